#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Removes the dead, drops their loot, and lets splitters split. One that blew itself up drops nothing.
void buryDead(World& world);

} // namespace hs
