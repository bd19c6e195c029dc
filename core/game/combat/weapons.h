#pragma once

#include "core/game/crowd/crowd.h"
#include "core/game/state/world.h"

namespace hs {

/// The player's side of a tick: moves its shots, fires each weapon that is ready, and lets zones and statuses hurt.
void stepWeapons(World& world, const Crowd& crowd);

} // namespace hs
