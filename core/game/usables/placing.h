// When and where things to use appear. No schedule is kept, so a live edit has nothing to update.
#pragma once

#include "core/game/state/world.h"

namespace hs {

/// At a stage's start, and when its map changes: places the map's usables, and moves any out of walls. `map` may be
/// null.
void placeMapUsables(World& world, const Map* map);

/// Places the usables that are due on this tick; or with `catchesUp`, one firing of each row that began earlier.
void placeDueUsables(World& world, bool catchesUp);

} // namespace hs
