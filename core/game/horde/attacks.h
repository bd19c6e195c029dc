// How monsters hurt the player, and the warnings that come first.
#pragma once

#include "core/game/run/world.h"

namespace hs {

/// Touches, wind-ups, shots, dashes, fuses and blasts.
void attackPlayer(World& world);

/// The ground that an attack is about to cover: all within `radius` of the line between two points.
struct Warning {
    Vec2 from;
    /// Equal to `from` for a circle.
    Vec2 to;
    float radius = 0;
    /// 0 as it appears, and 1 as the attack begins.
    float progress = 0;
};

/// The preview draws these and bots read them, so both see the same.
std::vector<Warning> warningsOf(const RunState& state, const Terrain& terrain);

} // namespace hs
