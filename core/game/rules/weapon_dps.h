#pragma once

#include "core/game/rules/outfit.h"
#include "core/model/rows/settings.h"

#include <span>

namespace hs {

/// How far an orbit goes in one tick.
double turnsPerTick(const WeaponRow& weapon);

/// An estimate, in which a weapon that covers an area hits ForecastTargets monsters at once.
double dpsOf(std::span<const HeldWeapon> weapons, const Settings& settings);

} // namespace hs
