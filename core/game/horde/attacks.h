// How monsters hurt the player and the objective, and the warnings that come first.
#pragma once

#include "core/game/run/warning.h"
#include "core/game/run/world.h"

namespace hs {

/// Touches, wind-ups, shots, dashes, fuses and blasts.
void attackPlayer(World& world);

/// Of monsters and bosses.
std::vector<Warning> warningsOf(const RunState& state, const Terrain& terrain);

/// The value of the attack that it is winding up, before the player's defence.
std::optional<double> intentOf(const RunState& state, const Monster& monster);

} // namespace hs
