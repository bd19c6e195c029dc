#pragma once

#include "core/game/horde/crowd.h"
#include "core/game/state/world.h"

namespace hs {

/// Moves the projectiles and yo-yos, and lets them hit what lies on their way.
void flyProjectiles(World& world, const Crowd& crowd);

} // namespace hs
