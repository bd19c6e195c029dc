#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Removes the dead, with all that follows a death: loot, attacks and splits.
void removeDead(World& world);

} // namespace hs
