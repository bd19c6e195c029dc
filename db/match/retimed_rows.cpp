#include "db/match/retimed_rows.h"

#include "db/match/compared_rows.h"
#include "db/match/row_gaps.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <unordered_map>

namespace hs::db {
namespace {

/// How many rows of its key, above and below, a changed row is tried against.
constexpr std::ptrdiff_t retimingReach = 32;

class RetimingSearch {
public:
    RetimingSearch(const ComparedRows& rows, RowMatches& matches)
        : rows_(rows), matches_(matches), unchanged_(unchangedRows(rows, matches)),
          gaps_(unchanged_, rows.news().size()) {
        for (std::size_t old = 0; old < rows.olds().size(); ++old) {
            oldAt_.emplace(rows.pointOfOld(old), old);
            if (unchanged_[old]) {
                unchangedOfKey_[rows.olds()[old].key].push_back(old);
            }
        }
        for (std::size_t now = 0; now < rows.news().size(); ++now) {
            newsAt_[rows.pointOfNew(now)].push_back(now);
        }
    }

    void run() {
        for (std::size_t old = 0; old < rows_.olds().size(); ++old) {
            for (const std::size_t next : unchanged_[old] ? Indexes() : unchangedNear(rows_.olds()[old].key, old)) {
                if (rows_.isOneEditApart(old, *unchanged_[next])) {
                    followFrom(old, next);
                }
            }
        }
        for (std::size_t now = 0, above = 0; now < rows_.news().size(); ++now) {
            above = matches_.olderOf[now].value_or(above);
            for (const std::size_t last : isChanged(now) ? unchangedNear(rows_.news()[now].key, above) : Indexes()) {
                if (rows_.isOneEditApart(last, now)) {
                    followBackFrom(now, last);
                }
            }
        }
    }

private:
    using Indexes = std::span<const std::size_t>;

    static std::vector<std::optional<std::size_t>> unchangedRows(const ComparedRows& rows, const RowMatches& matches) {
        std::vector<std::optional<std::size_t>> unchanged = matches.newerOf;
        for (std::size_t old = 0; old < unchanged.size(); ++old) {
            if (unchanged[old] && rows.olds()[old].whole != rows.news()[*unchanged[old]].whole) {
                unchanged[old].reset();
            }
        }
        return unchanged;
    }

    bool isChanged(std::size_t now) const { return !matches_.olderOf[now] || !unchanged_[*matches_.olderOf[now]]; }

    Indexes unchangedNear(ComparedRows::Code key, std::size_t old) {
        const std::vector<std::size_t>& all = unchangedOfKey_[key];
        const auto at = std::lower_bound(all.begin(), all.end(), old);
        return {at - std::min(retimingReach, at - all.begin()), at + std::min(retimingReach, all.end() - at)};
    }

    /// The nearest newer row with this point, below `place` or above it: retiming leaves rows in their order.
    std::optional<std::size_t> nearestAt(std::uint64_t point, std::size_t place, bool isBelow) const {
        const auto found = newsAt_.find(point);
        if (found == newsAt_.end()) {
            return std::nullopt;
        }
        const std::vector<std::size_t>& rows = found->second;
        const auto below = std::upper_bound(rows.begin(), rows.end(), place);
        return below == (isBelow ? rows.end() : rows.begin()) ? std::nullopt
                                                              : std::optional(*(below - (isBelow ? 0 : 1)));
    }

    /// Supposes that the changed row `first` took the content of `second`, that one the next by the same step, and so
    /// on.
    void followFrom(std::size_t first, std::size_t second) {
        const std::uint64_t step = rows_.pointOfOld(second) - rows_.pointOfOld(first);
        std::vector<std::size_t> chain{first, second};
        std::optional<std::size_t> end;
        while (!end && step != 0) {
            const std::size_t old = chain.back();
            const std::size_t place = *unchanged_[old];
            const bool goesDown = chain[chain.size() - 2] < old;
            const std::optional<std::size_t> next = nearestAt(rows_.pointOfOld(old) + step, place, goesDown);
            if (!next) {
                // The last of them may have had another edit too.
                if (const std::size_t beside = goesDown ? place + 1 : place - 1;
                    beside < rows_.news().size() && !matches_.olderOf[beside] &&
                    rows_.isEditRepeated(first, *unchanged_[second], old, beside)) {
                    end = beside;
                }
                break;
            }
            if (isChanged(*next)) {
                end = next;
            } else {
                chain.push_back(*matches_.olderOf[*next]);
            }
        }
        // A row that still has its time and its place, with another edit, is unlikely to have been retimed.
        if (end && (!matches_.keptPlace(first) ||
                    rows_.doEditsOverlap(first, *matches_.newerOf[first], *unchanged_[second]))) {
            chain.push_back(matches_.olderOf[*end].value_or(first));
        } else if (gaps_.isInPlace(first, *unchanged_[second])) {
            std::erase_if(chain, [&](std::size_t old) { return old != first && matches_.keptPlace(old); });
        } else {
            return;
        }
        for (std::size_t i = 0; chain.size() > 1 && i < chain.size(); ++i) {
            matches_.doubtful[chain[i]] = true;
        }
    }

    /// Supposes that `last` became the changed row `now`, pushed on by a row that was put in at an earlier slot.
    void followBackFrom(std::size_t now, std::size_t last) {
        const std::uint64_t step = rows_.pointOfNew(now) - rows_.pointOfOld(last);
        if (step == 0 || !gaps_.isInPlace(last, now) || !oldAt_.contains(rows_.pointOfOld(last) - step)) {
            return;
        }
        for (auto at = oldAt_.find(rows_.pointOfOld(last)); at != oldAt_.end() && unchanged_[at->second];
             at = oldAt_.find(at->first - step)) {
            matches_.doubtful[at->second] = matches_.doubtful[at->second] || !matches_.keptPlace(at->second);
        }
    }

    const ComparedRows& rows_;
    RowMatches& matches_;
    /// For each older row that seems unchanged, its newer index.
    std::vector<std::optional<std::size_t>> unchanged_;
    RowGaps gaps_;
    std::unordered_map<ComparedRows::Code, std::vector<std::size_t>> unchangedOfKey_;
    /// Rows by their points.
    std::unordered_map<std::uint64_t, std::size_t> oldAt_;
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> newsAt_;
};

} // namespace

void doubtRetimedRows(const ComparedRows& rows, RowMatches& matches) {
    if (rows.keysRepeat()) {
        RetimingSearch(rows, matches).run();
    }
}

} // namespace hs::db
