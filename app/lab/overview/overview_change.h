// What has changed in a row of the overview since another version.
#pragma once

#include "app/lab/overview/overview.h"

#include <optional>
#include <vector>

namespace hs::lab {

/// Now minus before, with the 95% interval. An exact change has an interval with no width. Each is none where the two
/// versions cannot be compared in it.
struct RowChange {
    std::optional<Interval> danger;
    /// As a share.
    std::optional<Interval> winRate;
    /// In an Endless stage, in place of the win rate: the mean time that a run lasts.
    std::optional<Interval> lastedSec;
    std::optional<Interval> sec;
    std::optional<Interval> count;
};

/// Whether there is a change that chance does not explain.
inline bool isClear(const std::optional<Interval>& change) {
    return change && !change->holds(0);
}

/// A stage, a campaign, a wave or an act in both versions. It points into an OverviewItem.
struct ComparedRow {
    enum class Status { Same, Changed, Harder, Easier, Added, Removed, Error, ErrorBefore };

    int part = 0;
    /// Null where it is removed or has an error.
    const OverviewRow* now = nullptr;
    Status status{};
    RowChange change{};
};

/// The whole, and then its waves or acts in both versions, in order. Without `hasBase`, all but an error is the Same.
std::vector<ComparedRow> compareRows(const OverviewItem& item, bool hasBase);

} // namespace hs::lab
