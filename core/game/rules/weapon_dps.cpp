#include "core/game/rules/weapon_dps.h"

#include <numbers>

namespace hs {

namespace {

double dpsOfOne(const HeldWeapon& held, const Settings& settings) {
    const WeaponRow& weapon = held.stats;
    const double perSec = 1 / std::max(weapon.cooldownSec, secondsAt(1));
    const double each = weapon.attack * (1 + held.critChance * (settings.critFactor - 1));
    switch (weapon.kind) {
    case WeaponKind::Projectile: return each * weapon.count * perSec;
    case WeaponKind::Yoyo: return each * weapon.count * 2 * perSec;
    case WeaponKind::Sword: return each * weapon.count * settings.forecastTargets * perSec;
    case WeaponKind::Zone:
        return each * weapon.count * std::ceil(snapDecimal(weapon.durationSec / weapon.tickSec)) *
               settings.forecastTargets * perSec;
    case WeaponKind::Aura: return each * settings.forecastTargets * perSec;
    case WeaponKind::Orbit: break;
    }
    return each * weapon.count * settings.forecastTargets * std::min(perSec, turnsPerTick(weapon) * ticksPerSec);
}

} // namespace

double turnsPerTick(const WeaponRow& weapon) {
    constexpr double fastest = 0.1;
    return std::min(fastest, weapon.speed / (2 * std::numbers::pi * std::max(0.1, weapon.range)) / ticksPerSec);
}

double dpsOf(std::span<const HeldWeapon> weapons, const Settings& settings) {
    double dps = 0;
    for (const HeldWeapon& weapon : weapons) {
        dps += dpsOfOne(weapon, settings);
    }
    return dps;
}

} // namespace hs
