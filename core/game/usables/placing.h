// When and where things to use appear. It keeps no schedule, so a live edit needs nothing to be caught up.
#pragma once

#include "core/game/state/world.h"

namespace hs {

/// At a stage's start, and when its map changes: puts the map's own in, and moves those in walls. `map` may be null.
void placeMapUsables(World& world, const Map* map);

/// Those that are due on this tick. With `catchesUp`, instead one firing of each row that began before.
void placeDueUsables(World& world, bool catchesUp);

} // namespace hs
