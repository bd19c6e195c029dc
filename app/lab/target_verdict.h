// Whether what was measured meets a target.
#pragma once

#include "core/balance/statistics.h"

#include <functional>
#include <optional>
#include <vector>

namespace hs::lab {

enum class TargetVerdict { Met, Missed, Inconclusive, NotMeasured };

/// In English, as JSON has it. Show it through `LabText::tr`.
const char* verdictName(TargetVerdict verdict);

/// The values that meet a target.
struct TargetRange {
    double value = 0;
    double tolerance = 0;

    bool holds(double found) const;
    /// Met if every interval lies within the range, and missed if any lies wholly outside it.
    TargetVerdict judge(const std::vector<Interval>& found) const;
    /// How many runs in all would give a verdict if the estimates stayed where they are, rounded up. `foundWith` gives
    /// the intervals of so many runs. None if no target can have that many, as when an estimate lies on a bound.
    std::optional<int> runsToSettle(int runs, const std::function<std::vector<Interval>(int runs)>& foundWith) const;
};

/// The interval round the same estimate that `more` runs would give in place of `runs`.
Interval narrowed(const Interval& found, int runs, int more);

} // namespace hs::lab
