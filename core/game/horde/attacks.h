// How monsters hurt the player, and the warnings that come first.
#pragma once

#include "core/game/run/warning.h"
#include "core/game/run/world.h"

namespace hs {

/// Touches, wind-ups, shots, dashes, fuses and blasts.
void attackPlayer(World& world);

/// Of monsters and bosses.
std::vector<Warning> warningsOf(const RunState& state, const Terrain& terrain);

} // namespace hs
