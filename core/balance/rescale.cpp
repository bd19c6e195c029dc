#include "core/balance/rescale.h"

#include "core/base/limits.h"
#include "core/game/rules/schedule.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace hs {
namespace {

constexpr double mostOfAnything = 1e9;

int roundedTimes(double value, double factor, int least) {
    return static_cast<int>(std::clamp(roundedHalfUp(value * factor), static_cast<double>(least), mostOfAnything));
}

/// No limit stays no limit.
int limitTimes(const Varying& limit, double factor, int least) {
    return limit == limits::none ? limits::none : roundedTimes(limit.constant(), factor, least);
}

int sizeOfFiring(const SpawnRow& rule, Firing k) {
    const FiringSize size = sizeAt(rule, evenDue(rule, k), 1);
    return std::min(std::max(size.least, size.minAlive), size.aliveCap);
}

/// Firings `first` up to `end` of a rule, as a rule of their own.
struct Stretch {
    Firing first = 0;
    Firing end = 0;
    int spentBefore = 0;
    int count = 0;
};

SpawnRow ruleFor(const SpawnRow& rule, const Stretch& stretch, bool isLast) {
    SpawnRow part = rule;
    part.startSec = evenDue(rule, stretch.first).sec;
    part.sizeStart = std::max(1, sizeAt(rule, evenDue(rule, stretch.first), 1).least);
    if (rule.budget != limits::none || (!isLast && !rule.endSec && !rule.waveCount)) {
        part.budget = isLast ? rule.budget - stretch.spentBefore : stretch.count;
    }
    if (rule.waveCount) {
        part.waveCount = static_cast<int>((isLast ? *rule.waveCount : stretch.end) - stretch.first);
    }
    if (rule.endSec && !isLast) {
        part.endSec = evenDue(rule, stretch.end).sec;
    }
    return part;
}

/// Makes a rule that brings `count` in `firings` bring about `wanted` before `untilSec`. Gives what it then brings.
int scaleRule(SpawnRow& rule, Firing firings, int count, int wanted, double factor, double untilSec) {
    const bool budgetBinds = count >= rule.budget;
    const double spanSec =
        std::min(static_cast<double>(firings) * rule.intervalSec.constant(), untilSec - rule.startSec);
    const int sizeStart = roundedTimes(rule.sizeStart.constant(), factor, 1);
    rule.sizeStart = sizeStart;
    rule.sizeGrowth =
        rule.sizeGrowth < 0 ? -roundedTimes(-rule.sizeGrowth, factor, 0) : roundedTimes(rule.sizeGrowth, factor, 0);
    rule.sizeMax = rule.sizeMax ? std::optional<Varying>(limitTimes(*rule.sizeMax, factor, sizeStart)) : std::nullopt;
    rule.aliveCap = limitTimes(rule.aliveCap, factor, 1);
    rule.minAlive = roundedTimes(rule.minAlive.constant(), factor, 0);

    Firing needed = 0;
    std::int64_t brought = 0;
    while (brought < wanted && needed < limits::firings && sizeOfFiring(rule, needed) > 0) {
        brought += sizeOfFiring(rule, needed++);
    }
    if (needed != firings) {
        // Up to a millisecond, so that the firing after the last needed one is not due before the end.
        const double exact = spanSec / static_cast<double>(needed);
        const double rounded = std::ceil(snapDecimal(exact * 1000)) / 1000;
        rule.intervalSec = snapDecimal(rounded * static_cast<double>(needed - 1) < spanSec ? rounded : exact);
    }
    if (rule.waveCount) {
        rule.waveCount = static_cast<int>(std::max<Firing>(needed, *rule.waveCount > firings ? *rule.waveCount : 0));
    }
    if (rule.budget != limits::none) {
        rule.budget = budgetBinds || brought > wanted ? wanted : roundedTimes(rule.budget, factor, wanted);
    }
    return static_cast<int>(std::min<std::int64_t>(brought, rule.budget));
}

} // namespace

bool isPlain(const SpawnRow& rule) {
    return firesEvenly(rule) && rule.traits.share == 1 && !rule.sizeUpTo && !rule.sizeStart.varies() &&
           !rule.sizeMax.value_or(0).varies() && !rule.aliveCap.varies() && !rule.minAlive.varies();
}

std::vector<RescaledRule> rescaleRules(const std::vector<SpawnRow>& rules, const StageRow& stage, TimeRange range,
                                       double factor) {
    std::vector<RescaledRule> result;
    // What rounding has cost each monster so far, so that many small rules still add up to the factor.
    std::map<std::string, double> owed;
    for (const SpawnRow& rule : rules) {
        // Before, inside and after the range.
        std::array<Stretch, 3> stretches{};
        int spent = 0;
        for (Firing k = 0; k < limits::firings && !isExhausted(rule, stage, evenDue(rule, k), spent); ++k) {
            const double sec = evenDue(rule, k).sec;
            Stretch& stretch = stretches[sec < range.fromSec ? 0 : sec < range.toSec ? 1 : 2];
            stretch = stretch.count > 0 ? stretch : Stretch{k, k, spent};
            stretch.end = k + 1;
            stretch.count += std::min(sizeOfFiring(rule, k), rule.budget - spent);
            spent = stretch.spentBefore + stretch.count;
        }
        const auto& [earlier, inside, later] = stretches;
        if (inside.count == 0) {
            continue;
        }
        SpawnRow scaled = ruleFor(rule, inside, later.count == 0);
        const double exact = inside.count * factor + owed[rule.monster];
        // A rule with no budget that fires no more after the range keeps its own end, and gets no budget.
        const double toSec = rule.budget == limits::none && later.count == 0 && (rule.endSec || stage.hasTimeLimit())
                                 ? limits::stageSec
                                 : range.toSec;
        const double untilSec =
            std::min({toSec, rule.endSec.value_or(toSec), stage.hasTimeLimit() ? stage.durationSec : toSec});
        // If the range ends before the rule does, only its budget keeps a changed interval from running on.
        scaled.budget = untilSec < std::min(scaled.endSec.value_or(limits::stageSec),
                                            stage.hasTimeLimit() ? stage.durationSec : limits::stageSec)
                            ? inside.count
                            : scaled.budget;
        owed[rule.monster] = exact - scaleRule(scaled, inside.end - inside.first, inside.count,
                                               roundedTimes(exact, 1, 1), factor, untilSec);

        RescaledRule changed{rule, {scaled}};
        if (earlier.count > 0) {
            changed.parts.insert(changed.parts.begin(), ruleFor(rule, earlier, false));
        }
        if (later.count > 0) {
            changed.parts.push_back(ruleFor(rule, later, true));
        }
        if (scaled != ruleFor(rule, inside, later.count == 0)) {
            result.push_back(std::move(changed));
        }
    }
    return result;
}

} // namespace hs
