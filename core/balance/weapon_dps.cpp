#include "core/balance/weapon_dps.h"

#include "core/game/rehearsal/dummies.h"
#include "core/game/rehearsal/weapon_show.h"
#include "core/game/run/run.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <cmath>
#include <variant>

namespace hs {
namespace {

/// The time after which the weapon does the same again.
double periodSecOf(const WeaponRow& weapon) {
    if (weapon.motion != Motion::Orbit) {
        return std::max(weapon.cooldownSec, secondsAt(1));
    }
    return weapon.lifetimeSec ? secondsAt(tickAt(*weapon.lifetimeSec + weapon.cooldownSec))
                              : secondsAt(1) / turnsPerTick(weapon);
}

/// Until as many shots, zones and stacks end in a second as begin.
double warmUpSecOf(const Run& run, const WeaponRow& weapon) {
    constexpr double longest = 120;
    double sec = 1 + weapon.windupSec + weapon.burstDelaySec * weapon.volleys();
    if (!weapon.isInstant() && weapon.motion != Motion::Zone) {
        sec += weapon.lifetimeSec.value_or(2 * (weapon.range + weapon.height) / weapon.speed);
    }
    if (weapon.radiusOfZone() > 0) {
        sec += weapon.durationSec;
    }
    if (const StatusRow* status = run.data()->statuses.find(weapon.status)) {
        const double period = periodSecOf(weapon);
        const double lasts = statValue(status->durationSec, Stat::Duration, subjectOf(weapon), run.state().modifiers);
        sec += lasts + (lasts >= period ? period * status->maxStacks : 0);
    }
    return std::min(longest, sec);
}

/// Whether one period differs from the next, so that more of them are needed.
bool isUneven(const RunState& state, const WeaponRow& weapon) {
    return weapon.aim == Aim::Random || weapon.layout == ShotLayout::Scatter || weapon.motion == Motion::Orbit ||
           (!weapon.status.empty() && weapon.statusPercent < 100) || !state.triggers.empty();
}

/// What the last step dealt.
double damageOfTick(const Run& run) {
    const double critFactor = run.data()->settings.critFactor;
    double sum = 0;
    for (const Event& happened : run.events()) {
        if (const auto* hit = std::get_if<event::Hit>(&happened)) {
            const double chance = hit->weapon ? run.state().weapons[*hit->weapon].stats.critChance : 0;
            sum += hit->damage / (hit->isCritical && critFactor > 0 ? critFactor : 1) * (1 + chance * (critFactor - 1));
        }
    }
    return sum;
}

} // namespace

double measureDps(const GameDataPtr& data, const std::string& weapon, int level, int dummies,
                  const std::stop_token& stop) {
    constexpr double longestSec = 1200;
    Rehearsal rehearsal;
    rehearsal.once = true;
    rehearsal.weapon = weapon;
    rehearsal.weaponLevel = level;
    rehearsal.dummies = dummies;
    Run run(data, {rehearsal, Seed{1}});
    const WeaponRow stats = run.state().weapons.front().stats;

    // An even number of whole periods, so that no attack and neither side counts more than its share. A crowd evens
    // chance out sooner.
    const double wantedSec = !isUneven(run.state(), stats) ? 20 : dummies > 1 ? 60 : 240;
    const double twoPeriods = 2 * periodSecOf(stats);
    const double measuredSec = std::min(longestSec, twoPeriods * std::ceil(wantedSec / twoPeriods));
    const Tick from = tickAt(warmUpSecOf(run, stats));
    double damage = 0;
    while (run.state().tick < from + tickAt(measuredSec) && run.canStep() && !stop.stop_requested()) {
        run.step();
        damage += run.state().tick > from ? damageOfTick(run) : 0;
    }
    return snapDecimal(damage / measuredSec);
}

std::vector<LevelDps> measureLevels(const GameDataPtr& data, const std::string& weapon, const std::stop_token& stop) {
    const WeaponRow& row = *data->weapons.find(weapon);
    std::vector<LevelDps> levels;
    for (int level = firstLevelOf(*data, row); level <= row.maxLevel && !stop.stop_requested(); ++level) {
        levels.push_back(
            {level, measureDps(data, weapon, level, 1, stop), measureDps(data, weapon, level, crowdOfDummies, stop)});
    }
    return levels;
}

} // namespace hs
