#include "app/lab/target_verdict.h"

#include "core/base/time.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cmath>

namespace hs::lab {

const char* verdictName(TargetVerdict verdict) {
    switch (verdict) {
    case TargetVerdict::Met: return LabText::noop("met");
    case TargetVerdict::Missed: return LabText::noop("missed");
    case TargetVerdict::Inconclusive: return LabText::noop("inconclusive");
    case TargetVerdict::NotMeasured: break;
    }
    return LabText::noop("not measured");
}

bool TargetRange::holds(double found) const {
    return std::isfinite(found) && snapDecimal(std::abs(found - value)) <= snapDecimal(tolerance);
}

TargetVerdict TargetRange::judge(const std::vector<Interval>& found) const {
    const auto isWithin = [this](const Interval& one) { return holds(one.low) && holds(one.high); };
    const auto isOutside = [this](const Interval& one) { return !holds(std::clamp(value, one.low, one.high)); };
    return std::ranges::any_of(found, isOutside)  ? TargetVerdict::Missed
           : std::ranges::all_of(found, isWithin) ? TargetVerdict::Met
                                                  : TargetVerdict::Inconclusive;
}

std::optional<int> TargetRange::runsToSettle(int runs,
                                             const std::function<std::vector<Interval>(int runs)>& foundWith) const {
    constexpr int mostRuns = 1'000'000; // As in the column Runs.
    // Numbers of two significant digits, since the estimates will move anyway.
    for (int step = 1, more = 1; runs + more <= mostRuns; more += step) {
        if (judge(foundWith(runs + more)) != TargetVerdict::Inconclusive) {
            return runs + more;
        }
        step *= more == 100 * step ? 10 : 1;
    }
    return std::nullopt;
}

Interval narrowed(const Interval& found, int runs, int more) {
    const double share = std::sqrt(static_cast<double>(runs) / more);
    return {found.mean, found.mean - share * (found.mean - found.low), found.mean + share * (found.high - found.mean)};
}

} // namespace hs::lab
