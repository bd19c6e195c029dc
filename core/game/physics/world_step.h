#pragma once

#include "core/base/time.h"
#include "core/game/maps/terrain.h"

#include <cstdint>

class b2World;

namespace hs {

class DiscSolver;

constexpr std::uint16_t wallLayer = 1;
constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;

/// Call while the world is still empty.
void prepareWorld(b2World& world);

/// Moves the bodies for one tick, to the same bits as b2World::Step. The only static body holds walls of `terrain`, and
/// each other body is one circle that has no friction and cannot turn. There is no gravity.
void stepWorld(b2World& world, const Terrain& terrain, DiscSolver& solver);

} // namespace hs
