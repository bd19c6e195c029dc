#include "core/game/rules/schedule.h"

#include "core/base/limits.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

namespace hs {
namespace {

constexpr double ratesPerSec = 4;

double lastSecOf(const SpawnRow& rule, const StageRow& stage) {
    return std::min(stage.hasTimeLimit() ? stage.durationSec : limits::stageSec,
                    rule.endSec.value_or(limits::stageSec));
}

/// The mean interval, and how far a random one may be from it as a share.
std::pair<double, double> intervalAt(const SpawnRow& rule, double sec, int level) {
    const FiringMoment moment = momentOf(rule, sec, level);
    const double least = rule.intervalSec.at(moment);
    const double most = rule.intervalMaxSec ? std::max(least, rule.intervalMaxSec->at(moment)) : least;
    if (least >= 0 && most > 0 && std::isfinite(most)) {
        return {std::max((least + most) / 2, 1 / limits::firingsPerSec), (most - least) / (most + least)};
    }
    return {std::numeric_limits<double>::infinity(), 0};
}

double rateHoldsUntil(const Due& due) {
    return (std::floor(due.sinceSec * ratesPerSec) + 1) / ratesPerSec;
}

/// Finds when the firing that is owed comes. One that is due just as the rate is taken again waits for the new rate.
Due settled(Due due) {
    constexpr double roundingError = 1e-9;
    const double untilSec = rateHoldsUntil(due);
    due.fires = due.rate > 0 && due.owed < due.rate * (untilSec - due.sinceSec) - roundingError;
    due.sec = due.fires ? snapDecimal(due.sinceSec + (due.owed > roundingError ? due.owed / due.rate : 0)) : untilSec;
    return due;
}

Due withRateFrom(double sec, Due due, const SpawnRow& rule, int level) {
    due.sinceSec = sec;
    const auto [intervalSec, spread] = intervalAt(rule, (sec + rateHoldsUntil(due)) / 2, level);
    due.rate = 1 / intervalSec;
    due.spread = spread;
    return settled(due);
}

/// Rounded half up. `ifInfinite` is what a division by 0 counts as.
int wholeAt(const Varying& number, const FiringMoment& moment, int ifInfinite = 0) {
    if (!number.varies()) {
        return static_cast<int>(number.constant());
    }
    const double value = number.at(moment);
    return !(value > 0)        ? 0
           : std::isinf(value) ? ifInfinite
                               : static_cast<int>(std::min<double>(roundedHalfUp(value), limits::none));
}

bool anyNumberOf(const SpawnRow& rule, const auto& test) {
    const auto testIfSet = [&](const std::optional<Varying>& number) { return number && test(*number); };
    const SpawnTraits& traits = rule.traits;
    return test(rule.intervalSec) || testIfSet(rule.intervalMaxSec) || test(rule.sizeStart) ||
           testIfSet(rule.sizeUpTo) || testIfSet(rule.sizeMax) || test(rule.aliveCap) || test(rule.minAlive) ||
           test(traits.share) || test(traits.hpFactor) || test(traits.attackFactor) || test(traits.speedFactor);
}

bool sizeVaries(const SpawnRow& rule) {
    return rule.sizeStart.varies() || rule.minAlive.varies() || (rule.sizeUpTo && rule.sizeUpTo->varies()) ||
           (rule.sizeMax && rule.sizeMax->varies());
}

/// Goes through the firings before `untilSec` for as long as `visit` returns true.
template <class Visit>
void forEachFiring(const SpawnRow& rule, const StageRow& stage, double untilSec, const Spending& spending,
                   Visit visit) {
    for (Due due = firstDue(rule, 1);
         due.sec < untilSec && due.index <= limits::firings && !isExhausted(rule, stage, due, spending.spent);
         due = nextDue(rule, due, 1)) {
        if (due.fires && !visit(due, sizeAt(rule, due, 1))) {
            return;
        }
    }
}

double spendOnEmptyField(const SpawnRow& rule, const FiringSize& size, Spending& spending) {
    return spending.spend(rule, std::min<double>(spending.wanted(rule, size, 0), size.aliveCap));
}

} // namespace

FiringMoment momentOf(const SpawnRow& rule, double sec, int level) {
    return {rule.inWave ? snapDecimal(sec + rule.inWave->earlierWavesSec) : sec,
            static_cast<double>(rule.inWave ? rule.inWave->wave : 1), static_cast<double>(level)};
}

bool hasFormulas(const SpawnRow& rule) {
    return anyNumberOf(rule, [](const Varying& number) { return number.varies(); });
}

bool readsLevel(const SpawnRow& rule) {
    return anyNumberOf(rule, [](const Varying& number) { return number.readsLevel(); });
}

bool firesEvenly(const SpawnRow& rule) {
    return !rule.intervalSec.varies() && (!rule.intervalMaxSec || *rule.intervalMaxSec == rule.intervalSec);
}

double meanIntervalSec(const SpawnRow& rule, double sec, int level) {
    return firesEvenly(rule) ? rule.intervalSec.constant() : intervalAt(rule, sec, level).first;
}

Due evenDue(const SpawnRow& rule, Firing k) {
    return {k, snapDecimal(rule.startSec + static_cast<double>(k) * rule.intervalSec.constant())};
}

Due firstDue(const SpawnRow& rule, int level) {
    return firesEvenly(rule) ? evenDue(rule, 0) : withRateFrom(rule.startSec, {}, rule, level);
}

Due nextDue(const SpawnRow& rule, Due due, int level, double roll) {
    if (firesEvenly(rule)) {
        return evenDue(rule, due.index + 1);
    }
    if (!due.fires) {
        due.owed = std::max(0.0, due.owed - due.rate * (due.sec - due.sinceSec));
        return withRateFrom(due.sec, due, rule, level);
    }
    ++due.index;
    due.owed += 1 + (2 * roll - 1) * due.spread;
    return settled(due);
}

Due firstDueAfter(const SpawnRow& rule, Tick tick, int level) {
    if (!firesEvenly(rule)) {
        Due due = firstDue(rule, level);
        while (tickAt(due.sec) <= tick && isScheduled(rule, {}, due)) {
            due = nextDue(rule, due, level);
        }
        return due;
    }
    // Due times never decrease with k, so bisect: a division could land on the wrong side of a tick.
    Firing low = 0;
    Firing high = Firing{1} << 31;
    while (low < high) {
        const Firing middle = (low + high) / 2;
        if (tickAt(evenDue(rule, middle).sec) > tick) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return evenDue(rule, low);
}

bool isScheduled(const SpawnRow& rule, const StageRow& stage, const Due& due) {
    return (!rule.waveCount || due.index < *rule.waveCount) && due.sec < lastSecOf(rule, stage);
}

double FiringSize::mean(int alive) const {
    const double gap = minAlive - alive;
    // The sizes below the gap are raised to it.
    const double raised = std::clamp<double>(gap - least, 0, most - least + 1);
    const double sizes = most - least + 1;
    return raised == sizes ? gap : (least + static_cast<double>(most)) / 2 + raised * (raised + 1) / 2 / sizes;
}

double FiringSize::shareOf(double size, double& carry) const {
    constexpr double roundingError = 1e-6; // Three shares of 0.333333333 are one monster.
    if (share == 1) {
        return size;
    }
    carry += std::min<double>(size * share, limits::none);
    const double whole = std::floor(carry + roundingError);
    carry = std::max(0.0, carry - whole);
    return whole;
}

FiringSize sizeAt(const SpawnRow& rule, const Due& due, int level) {
    const FiringMoment moment = momentOf(rule, due.sec, level);
    const int start = wholeAt(rule.sizeStart, moment);
    const int extra = rule.sizeUpTo ? std::max(0, wholeAt(*rule.sizeUpTo, moment) - start) : 0;
    const double grown = rule.inWave && !rule.event
                             ? std::min<double>(limits::monstersAlive,
                                                roundedHalfUp(start * (1 + rule.inWave->growthPerMin * due.sec / 60)))
                             : static_cast<double>(start + due.index * rule.sizeGrowth);
    const double largest = rule.sizeMax ? wholeAt(*rule.sizeMax, moment, limits::none) : limits::none;
    const double share = rule.traits.share.at(moment);
    const auto least = static_cast<int>(std::clamp(grown, 0.0, largest));
    return {least, static_cast<int>(std::clamp(grown + std::min(extra, limits::monstersAlive), 0.0, largest)),
            wholeAt(rule.minAlive, moment), wholeAt(rule.aliveCap, moment, limits::none),
            share > 0 && std::isfinite(share) ? share : 0};
}

double Spending::wanted(const SpawnRow& rule, const FiringSize& size, int alive) {
    const double left = rule.budget - spent;
    return std::min(size.shareOf(size.mean(alive), carry), rule.chance() > 0 ? left / rule.chance() : left);
}

double Spending::spend(const SpawnRow& rule, double size) {
    const double count = snapDecimal(rule.chance() * std::max(0.0, size));
    spent = rule.spendsBudget() ? snapDecimal(spent + count) : spent;
    return count;
}

bool isExhausted(const SpawnRow& rule, const StageRow& stage, const Due& due, double spent) {
    if (spent >= rule.budget || !isScheduled(rule, stage, due)) {
        return true;
    }
    // A size that does not vary and is 0 has shrunk to it, and stays there.
    const bool mayBeEmpty = (rule.sizeGrowth < 0 || rule.sizeStart == 0) && !sizeVaries(rule);
    return mayBeEmpty && sizeAt(rule, due, 1).mean(0) == 0;
}

bool isOpenEnded(const SpawnRow& rule) {
    return rule.budget == limits::none && !rule.endSec && !rule.waveCount;
}

double firingsToAllowFor(const SpawnRow& rule, const StageRow& stage) {
    const auto within = [&](double sec) {
        const int samples = firesEvenly(rule) ? 1 : 64;
        double firings = 0;
        for (int i = 0; i < samples; ++i) {
            firings += sec / samples / meanIntervalSec(rule, rule.startSec + sec * (i + 0.5) / samples, 1);
        }
        return std::max(0.0, std::ceil(snapDecimal(firings)));
    };
    double firings = within(lastSecOf(rule, stage) - rule.startSec);
    const bool mayIdleForever = rule.minAlive != 0 && rule.sizeGrowth < 0;
    if (!stage.hasTimeLimit() && (rule.isStageMonster() || rule.inWave) && isOpenEnded(rule)) {
        firings = std::min(firings, within(3600));
    } else if (!stage.hasTimeLimit() && !mayIdleForever) {
        firings = std::min(firings, std::max<double>(rule.budget, within(3600)));
    }
    return rule.waveCount ? std::min<double>(firings, *rule.waveCount) : firings;
}

double mostAlive(const SpawnRow& rule, const StageRow& stage) {
    const bool mayPause = sizeVaries(rule) || rule.aliveCap.varies() || rule.traits.share != 1;
    Spending spending;
    forEachFiring(rule, stage, limits::stageSec, spending, [&](const Due&, const FiringSize& size) {
        const auto alive = static_cast<int>(spending.spent);
        const double count =
            spending.spend(rule, std::min(spending.wanted(rule, size, alive), size.aliveCap - spending.spent));
        return count > 0 || mayPause;
    });
    return spending.spent;
}

void planFirings(const SpawnRow& rule, const StageRow& stage, double untilSec,
                 const std::function<bool(double sec, double count)>& visit) {
    Spending spending;
    forEachFiring(rule, stage, untilSec, spending, [&](const Due& due, const FiringSize& size) {
        return visit(due.sec, spendOnEmptyField(rule, size, spending));
    });
}

Spending spendingBefore(const SpawnRow& rule, const StageRow& stage, Firing until) {
    Spending spending;
    if (rule.spendsBudget() && until > 0) {
        forEachFiring(rule, stage, limits::stageSec, spending, [&](const Due& due, const FiringSize& size) {
            spendOnEmptyField(rule, size, spending);
            return due.index + 1 < until;
        });
    }
    return spending;
}

bool outlasts(const SpawnRow& rule, const StageRow& stage, Tick tick) {
    const Due next = firstDueAfter(rule, tick, 1);
    return !isExhausted(rule, stage, next, spendingBefore(rule, stage, next.index).spent);
}

} // namespace hs
