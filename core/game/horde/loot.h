#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Leaves the monster's own experience, gold and chests, and what the Drop rows give it.
void dropLoot(World& world, const Monster& monster);

} // namespace hs
