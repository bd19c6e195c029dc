#include "core/balance/scenario.h"

#include "core/game/combat/combat.h"

#include <algorithm>

namespace hs {
namespace {

/// A weapon that covers an area hits ForecastTargets monsters at once.
double dpsOf(const HeldWeapon& held, const Settings& settings) {
    const WeaponRow& weapon = held.stats;
    const double perSec = 1 / std::max(weapon.cooldownSec, secondsAt(1));
    const double each = weapon.attack * (1 + held.critChance * (settings.critFactor - 1));
    switch (weapon.kind) {
    case WeaponKind::Projectile: return each * weapon.count * perSec;
    case WeaponKind::Yoyo: return each * weapon.count * 2 * perSec;
    case WeaponKind::Sword: return each * weapon.count * settings.forecastTargets * perSec;
    case WeaponKind::Zone:
        return each * weapon.count * std::ceil(onPaper(weapon.durationSec / weapon.tickSec)) *
               settings.forecastTargets * perSec;
    case WeaponKind::Aura: return each * settings.forecastTargets * perSec;
    case WeaponKind::Orbit: break;
    }
    return each * weapon.count * settings.forecastTargets * std::min(perSec, turnsPerTick(weapon) * ticksPerSec);
}

} // namespace

Scenario::Scenario(const GameData& data, const StageRow& stage, const Conditions& conditions) : act_(conditions.act) {
    const Loadout loadout = fitLoadout(data, conditions.rules.value_or(stage.rules), conditions.loadout);
    const DollRow& doll = *data.dolls.find(loadout.doll);
    std::set<double> starts{0};
    for (const auto& [id, tier] : loadout.contracts) {
        starts.insert(std::max(0.0, data.contracts.find(id)->startSec - conditions.playedSec));
    }
    for (const double sec : starts) {
        Outfit outfit = outfitOf(data, loadout, {.relics = doll.relics}, tickAt(sec + conditions.playedSec));
        Period& period = periods_.emplace_back(Period{sec, std::move(outfit.modifiers)});
        period.xpGain = statValue(1, Stat::XpGain, subjectOf(doll), period.modifiers);
        for (const HeldWeapon& weapon : outfit.weapons) {
            period.dps += dpsOf(weapon, data.settings);
        }
    }
}

const Scenario::Period& Scenario::periodAt(double sec) const {
    return *std::find_if(periods_.rbegin(), std::prev(periods_.rend()),
                         [&](const Period& period) { return period.fromSec <= sec; });
}

} // namespace hs
