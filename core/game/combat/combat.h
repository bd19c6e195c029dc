#pragma once

#include "core/game/horde/crowd_grid.h"
#include "core/game/run/world.h"

namespace hs {

/// Moves the projectiles, and lets them hit what lies on their way.
void flyProjectiles(World& world, const CrowdGrid& grid);

/// Fires each weapon that is ready at the nearest monster in its range and in sight.
void fireWeapons(World& world);

} // namespace hs
