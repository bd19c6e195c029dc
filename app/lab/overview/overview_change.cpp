#include "app/lab/overview/overview_change.h"

#include "core/base/lists.h"
#include "core/base/time.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <utility>

namespace hs::lab {
namespace {

using RowStatus = ComparedRow::Status;
using RunEnd = std::pair<bool, double>;

Interval exactChange(double before, double now) {
    const double change = snapDecimal(now - before);
    return {change, change, change};
}

/// Seed by seed, unless some runs are missing on one side.
Interval meanChange(const std::vector<double>& before, const std::vector<double>& now) {
    if (before.size() == now.size()) {
        std::vector<double> changes(now.size());
        std::ranges::transform(now, before, changes.begin(), [](double a, double b) { return snapDecimal(a - b); });
        return meanInterval(changes);
    }
    const Interval first = meanInterval(before);
    const Interval second = meanInterval(now);
    const double half = std::hypot(first.high - first.mean, second.high - second.mean);
    return {second.mean - first.mean, second.mean - first.mean - half, second.mean - first.mean + half};
}

std::optional<Interval> winRateChange(const RowPlay& before, const RowPlay& now) {
    if (before.wins.trials == 0 || now.wins.trials == 0) {
        return std::nullopt;
    }
    if (now.ends.empty() || now.ends.size() != before.ends.size()) {
        return independentDifference(now.wins, before.wins);
    }
    PairedCounts counts;
    for (std::size_t i = 0; i < now.ends.size(); ++i) {
        ++(now.ends[i].first ? (before.ends[i].first ? counts.both : counts.onlyFirst)
                             : (before.ends[i].first ? counts.onlySecond : counts.neither));
    }
    return pairedDifference(counts);
}

RowChange rowChangeOf(const OverviewRow& before, const OverviewRow& now, bool isCampaign) {
    RowChange change;
    if (!before.hasRefills && !now.hasRefills && !(isCampaign && now.played)) {
        change.count = exactChange(before.planned.count, now.planned.count);
    }
    if (!now.played) {
        change.sec = exactChange(before.planned.sec, now.planned.sec);
    }
    if (!now.played || !before.played) {
        return change;
    }
    const auto changeIn = [&](double SpanRun::* figure) {
        return meanChange(transformed(before.played->byRun, figure), transformed(now.played->byRun, figure));
    };
    change.danger = changeIn(&SpanRun::danger);
    change.sec = changeIn(&SpanRun::sec);
    if (!change.count) {
        // Round the counts that are shown, one of which may be a planned one.
        const Interval runs = changeIn(&SpanRun::count);
        const double shown = now.totals().count - before.totals().count;
        change.count = {shown, shown + runs.low - runs.mean, shown + runs.high - runs.mean};
    }
    if (now.played->medianSec && before.played->medianSec) {
        change.lastedSec = meanChange(transformed(before.played->ends, &RunEnd::second),
                                      transformed(now.played->ends, &RunEnd::second));
    } else if (!now.played->medianSec && !before.played->medianSec) {
        change.winRate = winRateChange(*before.played, *now.played);
    }
    return change;
}

RowStatus statusOf(const RowChange& change) {
    for (const auto& [figure, harder] :
         {std::pair(&change.lastedSec, -1), {&change.danger, 1}, {&change.winRate, -1}}) {
        if (isClear(*figure)) {
            return (*figure)->mean * harder > 0 ? RowStatus::Harder : RowStatus::Easier;
        }
    }
    return isClear(change.sec) || isClear(change.count) ? RowStatus::Changed : RowStatus::Same;
}

} // namespace

std::vector<ComparedRow> compareRows(const OverviewItem& item, bool hasBase) {
    if (!item.now || !item.now->error.empty()) {
        return {{0, nullptr, item.now ? RowStatus::Error : RowStatus::Removed}};
    }
    if (!item.before || !item.before->error.empty()) {
        const RowStatus status = !hasBase ? RowStatus::Same : item.before ? RowStatus::ErrorBefore : RowStatus::Added;
        return transformed(item.now->rows, [&](const OverviewRow& row) { return ComparedRow{row.part, &row, status}; });
    }
    std::set<int> parts;
    for (const OverviewEntry* entry : {&*item.now, &*item.before}) {
        for (const OverviewRow& row : entry->rows) {
            parts.insert(row.part);
        }
    }
    return transformed(parts, [&](int part) -> ComparedRow {
        const OverviewRow* now = item.now->row(part);
        const OverviewRow* before = item.before->row(part);
        if (now == nullptr || before == nullptr) {
            return {part, now, now == nullptr ? RowStatus::Removed : RowStatus::Added};
        }
        const RowChange change = rowChangeOf(*before, *now, item.setup.campaign() != nullptr);
        return {part, now, statusOf(change), change};
    });
}

} // namespace hs::lab
