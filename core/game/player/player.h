#pragma once

#include "core/game/run/world.h"

namespace hs {

/// Turns the input into a velocity, a roll or a jump, and settles stamina and regeneration. Physics does the moving.
void controlPlayer(World& world);

/// Deals `attack` through the player's defence, unless the player is invulnerable. Says whether it landed.
bool hurtPlayer(World& world, double attack, std::optional<Threat> threat = std::nullopt);

} // namespace hs
