#pragma once

#include "core/game/horde/horde.h"

namespace hs {

/// Fires each weapon that is ready at the nearest monster in its range and in sight, turns the orbits, and lets the
/// zones burn.
void fireWeapons(World& world, const Horde& horde);

/// The offset from the player to one of an orbit's spirits, `turns` ahead of where the spirit is now.
Vec2 spiritOffset(const HeldWeapon& weapon, int spirit, double turns = 0);

/// Moves the projectiles and yo-yos, and lets them hit what lies on their way.
void flyProjectiles(World& world, const Crowd& crowd);

} // namespace hs
