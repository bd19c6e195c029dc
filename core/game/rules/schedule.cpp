#include "core/game/rules/schedule.h"

#include "core/base/limits.h"

#include <algorithm>

namespace hs {
namespace {

double lastSecOf(const SpawnRow& rule, const StageRow& stage) {
    return std::min(stage.hasTimeLimit() ? stage.durationSec : limits::stageSec,
                    rule.endSec.value_or(limits::stageSec));
}

} // namespace

double firingSec(const SpawnRow& rule, Firing k) {
    return snapDecimal(rule.startSec + static_cast<double>(k) * rule.intervalSec);
}

bool firingExists(const SpawnRow& rule, const StageRow& stage, Firing k) {
    return (!rule.waveCount || k < *rule.waveCount) && firingSec(rule, k) < lastSecOf(rule, stage);
}

Firing firstFiringAfter(const SpawnRow& rule, Tick tick) {
    // Due times never decrease with k, so bisect: a division could land on the wrong side of a tick.
    Firing low = 0;
    Firing high = Firing{1} << 31;
    while (low < high) {
        const Firing middle = (low + high) / 2;
        if (tickAt(firingSec(rule, middle)) > tick) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

int wantedCount(const SpawnRow& rule, Firing k, int alive) {
    if (rule.inWave && !rule.event) {
        const double growth = 1 + rule.inWave->growthPerMin * firingSec(rule, k) / 60;
        return static_cast<int>(std::min<double>(limits::monstersAlive, roundedHalfUp(rule.sizeStart * growth)));
    }
    const std::int64_t largest = rule.sizeMax.value_or(limits::none);
    const auto size = static_cast<int>(std::clamp<std::int64_t>(rule.sizeStart + k * rule.sizeGrowth, 0, largest));
    return std::max(size, rule.minAlive - alive);
}

int firingCount(const SpawnRow& rule, Firing k, int spent, int alive) {
    return std::max(0, std::min({wantedCount(rule, k, alive), rule.budget - spent, rule.aliveCap - alive}));
}

bool isExhausted(const SpawnRow& rule, const StageRow& stage, Firing k, int spent) {
    // WaveSizeStart is at least 1, so a size of 0 has shrunk to it and stays there.
    return spent >= rule.budget || !firingExists(rule, stage, k) || wantedCount(rule, k, 0) == 0;
}

bool isOpenEnded(const SpawnRow& rule) {
    return rule.budget == limits::none && !rule.endSec && !rule.waveCount;
}

double firingsToAllowFor(const SpawnRow& rule, const StageRow& stage) {
    const auto within = [&](double sec) { return std::max(0.0, std::ceil(snapDecimal(sec / rule.intervalSec))); };
    double firings = within(lastSecOf(rule, stage) - rule.startSec);
    const bool mayIdleForever = rule.minAlive > 0 && rule.sizeGrowth < 0;
    if (!stage.hasTimeLimit() && rule.hasBudget() && isOpenEnded(rule)) {
        firings = std::min(firings, within(3600));
    } else if (!stage.hasTimeLimit() && !mayIdleForever) {
        firings = std::min(firings, std::max<double>(rule.budget, within(3600)));
    }
    return rule.waveCount ? std::min<double>(firings, *rule.waveCount) : firings;
}

int mostAlive(const SpawnRow& rule, const StageRow& stage) {
    int alive = 0;
    for (Firing k = 0; firingExists(rule, stage, k); ++k) {
        const int count = firingCount(rule, k, alive, alive);
        if (count == 0) {
            break;
        }
        alive += count;
    }
    return alive;
}

double expectedCount(const SpawnRow& rule, int size) {
    return size > 0 ? snapDecimal(rule.chance() * (size + (rule.inWave ? rule.inWave->extraAmount / 2.0 : 0))) : 0;
}

int spentBefore(const SpawnRow& rule, const StageRow& stage, Firing k) {
    int spent = 0;
    for (Firing earlier = 0; earlier < k && rule.hasBudget() && !isExhausted(rule, stage, earlier, spent); ++earlier) {
        spent += firingCount(rule, earlier, spent, 0);
    }
    return spent;
}

bool outlasts(const SpawnRow& rule, const StageRow& stage, Tick tick) {
    const Firing next = firstFiringAfter(rule, tick);
    return !isExhausted(rule, stage, next, spentBefore(rule, stage, next));
}

} // namespace hs
