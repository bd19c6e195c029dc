// The ground that a boss's steps cover.
#pragma once

#include "core/game/maps/terrain.h"
#include "core/game/state/state.h"
#include "core/game/state/warning.h"

#include <vector>

namespace hs {

/// The corners of the way that a circle takes, reflecting off walls. Each leg is `distance` long at most.
std::vector<Vec2> laneFrom(const Terrain& terrain, Vec2 from, Vec2 heading, float distance, float radius, int bounces);

/// All that a step with a Radius will cover.
Warning wholeArea(const Strike& strike);

/// The part of it that an active ring or sweep passes over on this tick.
Warning areaOnTick(const Strike& strike, Tick tick);

/// What the bosses' steps are about to cover, and what they still cover.
void addBossWarnings(const RunState& state, std::vector<Warning>& warnings);

/// Whether any of those can hurt.
bool bossesThreaten(const RunState& state);

} // namespace hs
