#pragma once

#include "core/game/horde/horde.h"
#include "core/game/state/world.h"

namespace hs {

/// Fires each weapon that is ready at the nearest monster in its range and in sight, turns the orbits, and lets the
/// zones burn.
void fireWeapons(World& world, const Horde& horde);

/// From the player to one of an orbit's spirits, `turns` further on than it is.
Vec2 spiritOffset(const HeldWeapon& weapon, int spirit, double turns = 0);

} // namespace hs
