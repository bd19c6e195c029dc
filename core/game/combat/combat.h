#pragma once

#include "core/game/horde/horde.h"
#include "core/game/run/world.h"

namespace hs {

/// Fires each weapon that is ready at the nearest monster in its range and in sight, turns the orbits, and lets the
/// zones burn.
void fireWeapons(World& world, const Horde& horde);

/// From the player to one of an orbit's spirits, `turns` further on than it is.
Vec2 spiritOffset(const HeldWeapon& weapon, int spirit, double turns = 0);

/// How far an orbit goes in one tick.
double turnsPerTick(const WeaponRow& weapon);

/// An estimate, in which a weapon that covers an area hits ForecastTargets monsters at once.
double dpsOf(std::span<const HeldWeapon> weapons, const Settings& settings);

} // namespace hs
