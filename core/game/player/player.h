#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Turns the input into a velocity, a roll or a jump, and updates stamina and regeneration. Physics does the moving.
void controlPlayer(World& world);

/// Deals `attack` through the player's defence, unless the player is invulnerable. Says whether the hit landed.
bool hurtPlayer(World& world, double attack, MonsterRef attacker, std::optional<Threat> threat = std::nullopt);

/// Heals up to max HP. It does not revive, and a negative amount does not kill. Returns the HP gained.
double healPlayer(Player& player, double amount);

/// A positive amount is multiplied by the stat GoldGain. Returns what was added.
double gainGold(Player& player, double amount);

} // namespace hs
