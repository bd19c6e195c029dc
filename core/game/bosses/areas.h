// The ground that a boss's steps cover.
#pragma once

#include "core/game/maps/terrain.h"
#include "core/game/state/state.h"
#include "core/game/state/warning.h"

#include <vector>

namespace hs {

/// The corners of the path of a circle that reflects off walls. Each leg is `distance` long at most.
std::vector<Vec2> laneFrom(const Terrain& terrain, Vec2 from, Vec2 heading, float distance, float radius, int bounces);

/// The whole area that a step with a Radius will cover.
Warning wholeArea(const Strike& strike);

/// The part of that area which an active ring or sweep passes over on this tick.
Warning areaOnTick(const Strike& strike, Tick tick);

/// What the bosses' steps are about to cover, and what they still cover.
void addBossWarnings(const RunState& state, std::vector<Warning>& warnings);

/// Whether any step that a boss is playing can still hurt.
bool bossesThreaten(const RunState& state);

} // namespace hs
