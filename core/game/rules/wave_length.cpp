#include "core/game/rules/wave_length.h"

#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace hs {
namespace {

struct PlannedFiring {
    double sec = 0;
    double count = 0;
    bool isEvent = false;
};

/// In order of time. Each rule's end one firing after it has reached the targets by itself.
std::vector<PlannedFiring> firingsOf(const WavePlan& plan, double endlessSec) {
    const WaveRow& wave = plan.wave;
    const double enough =
        wave.hasTarget() ? std::max(wave.killTarget.value_or(0), wave.spawnTarget.value_or(0)) : limits::none;
    std::vector<PlannedFiring> firings;
    for (const SpawnRow& rule : plan.rules) {
        double total = 0;
        const bool neverEnds = isOpenEnded(rule) && !plan.fight.hasTimeLimit();
        planFirings(rule, plan.fight, neverEnds ? endlessSec : limits::stageSec, [&](double sec, double count) {
            if (count > 0) {
                firings.push_back({sec, count, rule.event.has_value()});
            }
            const bool goesOn = (total < enough || count == 0) && firings.size() < limits::firings;
            total += count;
            return goesOn;
        });
    }
    std::ranges::stable_sort(firings, {}, &PlannedFiring::sec);
    return firings;
}

/// The time of the first firing after those that reach the targets. None if they are not reached, or it has none.
std::optional<double> targetsReachedSec(const WaveRow& wave, const std::vector<PlannedFiring>& firings) {
    double spawned = 0;
    double kills = 0;
    for (auto firing = firings.begin(); wave.hasTarget() && firing != firings.end(); ++firing) {
        const double left = wave.spawnTarget.value_or(limits::none) - spawned;
        const double count = firing->isEvent ? firing->count : std::min(firing->count, left);
        spawned = snapDecimal(spawned + (firing->isEvent ? 0 : count));
        kills = snapDecimal(kills + count);
        if (endsAt(wave, {}, kills, spawned)) {
            const auto next = std::ranges::upper_bound(firings, firing->sec, {}, &PlannedFiring::sec);
            return next != firings.end() ? next->sec : snapDecimal(firing->sec + untimedTailSec);
        }
    }
    return std::nullopt;
}

double plannedSecOf(const WavePlan& plan, const Settings& settings) {
    if (plan.limitSec && !plan.wave.hasTarget()) {
        return *plan.limitSec;
    }
    const std::vector<PlannedFiring> firings = firingsOf(plan, settings.forecastEndlessSec);
    const std::optional<double> reachedSec = targetsReachedSec(plan.wave, firings);
    if (plan.fight.hasTimeLimit()) {
        return std::min(reachedSec.value_or(*plan.limitSec), *plan.limitSec);
    }
    const double ranOutSec = std::ranges::any_of(plan.rules, isOpenEnded)
                                 ? settings.forecastEndlessSec
                                 : snapDecimal((firings.empty() ? 0 : firings.back().sec) + untimedTailSec);
    return std::max(reachedSec.value_or(ranOutSec), plan.limitSec.value_or(0));
}

} // namespace

bool endsAt(const WaveRow& wave, std::optional<bool> timeIsUp, double kills, double spawned) {
    const auto reached = [](std::optional<int> target, double count) {
        return target ? std::optional(count >= *target) : std::nullopt;
    };
    const std::array conditions{timeIsUp, reached(wave.killTarget, kills), reached(wave.spawnTarget, spawned)};
    const auto has = [&](bool truth) {
        return std::ranges::find(conditions, std::optional(truth)) != conditions.end();
    };
    return has(true) && (wave.endsOn == WaveEnding::Any || !has(false));
}

void planWaveLengths(GameData& data) {
    for (auto& [stage, plans] : data.arenas) {
        double sec = 0;
        for (WavePlan& plan : plans) {
            for (SpawnRow& rule : plan.rules) {
                rule.inWave->earlierWavesSec = sec;
            }
            plan.startSec = sec;
            plan.plannedSec = plannedSecOf(plan, data.settings);
            sec += plan.plannedSec;
        }
    }
}

} // namespace hs
