#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Removes the dead, drops their loot, and lets splitters split. A monster that blew itself up drops nothing.
void removeDead(World& world);

} // namespace hs
