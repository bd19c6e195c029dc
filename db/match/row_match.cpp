#include "db/match/row_match.h"

#include "db/match/compared_rows.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace hs::db {
namespace {

/// Likeness compares every pair of a key's changed rows, so more than this are matched in their order alone.
constexpr std::size_t mostPairs = 250'000;

/// The rows of each version that have something in common, in order.
struct RowGroup {
    std::vector<std::size_t> olds;
    std::vector<std::size_t> news;

    bool isOneToOne() const { return olds.size() == 1 && news.size() == 1; }
};

std::vector<RowGroup> groupsBy(const ComparedRows& rows, ComparedRows::Code ComparedRows::Line::* code) {
    std::vector<RowGroup> groups(rows.codeLimit());
    for (std::size_t r = 0; r < rows.olds().size(); ++r) {
        groups[rows.olds()[r].*code].olds.push_back(r);
    }
    for (std::size_t r = 0; r < rows.news().size(); ++r) {
        groups[rows.news()[r].*code].news.push_back(r);
    }
    return groups;
}

class RowMatcher {
public:
    explicit RowMatcher(const ComparedRows& rows) : rows_(rows), matches_(rows.olds().size(), rows.news().size()) {}

    RowMatches match() {
        const std::vector<RowGroup> keys = groupsBy(rows_, &ComparedRows::Line::key);
        matchSingles(keys);
        if (rows_.keysRepeat()) {
            const std::vector<RowGroup> twins = groupsBy(rows_, &ComparedRows::Line::whole);
            matchSingles(twins);
            matchTwinsByNeighbours();
            for (const RowGroup& group : twins) {
                matchInOrder(unmatchedOf(group));
            }
            for (const RowGroup& group : keys) {
                matchAlike(group);
            }
            doubtTwins(twins);
        }
        return std::move(matches_);
    }

private:
    void matchSingles(const std::vector<RowGroup>& groups) {
        for (const RowGroup& group : groups) {
            if (group.isOneToOne()) {
                matches_.pair(group.olds.front(), group.news.front());
            }
        }
    }

    RowGroup unmatchedOf(RowGroup group) const {
        std::erase_if(group.olds, [&](std::size_t old) { return matches_.newerOf[old].has_value(); });
        std::erase_if(group.news, [&](std::size_t now) { return matches_.olderOf[now].has_value(); });
        return group;
    }

    void matchInOrder(const RowGroup& group) {
        for (std::size_t i = 0; i < std::min(group.olds.size(), group.news.size()); ++i) {
            matches_.pair(group.olds[i], group.news[i]);
        }
    }

    /// Of identical rows, only its place tells which is which.
    void matchTwinsByNeighbours() {
        const auto pairIfEqual = [&](std::size_t old, std::size_t now) {
            if (now < rows_.news().size() && !matches_.newerOf[old] && !matches_.olderOf[now] &&
                rows_.olds()[old].whole == rows_.news()[now].whole) {
                matches_.pair(old, now);
            }
        };
        const std::size_t count = rows_.olds().size();
        for (std::size_t old = 0; old < count; ++old) {
            if (old == 0 || matches_.newerOf[old - 1]) {
                pairIfEqual(old, old == 0 ? 0 : *matches_.newerOf[old - 1] + 1);
            }
        }
        for (std::size_t next = count; next > 0; --next) {
            if (const std::size_t below = next == count ? rows_.news().size() : matches_.newerOf[next].value_or(0);
                below > 0) {
                pairIfEqual(next - 1, below - 1);
            }
        }
    }

    /// A run of identical rows is clear only where every one of them kept its place.
    void doubtTwins(const std::vector<RowGroup>& twins) {
        const auto isAmbiguous = [&](const ComparedRows::Line& line) {
            const RowGroup& group = twins[line.whole];
            return !group.olds.empty() && !group.news.empty() && !group.isOneToOne();
        };
        const std::vector<ComparedRows::Line>& olds = rows_.olds();
        for (std::size_t first = 0, end = 0; first < olds.size(); first = end) {
            bool isUnclear = false;
            for (; end < olds.size() && olds[end].whole == olds[first].whole; ++end) {
                const std::optional<std::size_t> now = matches_.newerOf[end];
                isUnclear = isUnclear || (!matches_.keptPlace(end) &&
                                          (isAmbiguous(olds[end]) || (now && isAmbiguous(rows_.news()[*now]))));
            }
            for (std::size_t old = first; isUnclear && old < end; ++old) {
                matches_.doubtful[old] = true;
            }
        }
    }

    void matchAlike(const RowGroup& key) {
        const RowGroup left = unmatchedOf(key);
        if (left.olds.size() * left.news.size() > mostPairs) {
            matchInOrder(left);
            for (const std::size_t old : left.olds) {
                matches_.doubtful[old] = true;
            }
            return;
        }
        // How far apart two rows stand among those of their key.
        const auto distanceOf = [&](std::size_t old, std::size_t now) {
            const auto from = std::lower_bound(key.olds.begin(), key.olds.end(), old) - key.olds.begin();
            const auto to = std::lower_bound(key.news.begin(), key.news.end(), now) - key.news.begin();
            return std::max(from, to) - std::min(from, to);
        };
        const auto keptRank = [&](std::size_t old, std::size_t now) {
            return key.olds.size() == key.news.size() && distanceOf(old, now) == 0;
        };
        std::vector<std::tuple<std::size_t, std::ptrdiff_t, std::size_t, std::size_t>> candidates;
        for (const std::size_t old : left.olds) {
            for (const std::size_t now : left.news) {
                candidates.emplace_back(rows_.differences(old, now), distanceOf(old, now), old, now);
            }
        }
        std::sort(candidates.begin(), candidates.end());
        for (const auto& [count, distance, old, now] : candidates) {
            if (!matches_.newerOf[old] && !matches_.olderOf[now]) {
                matches_.pair(old, now);
            }
        }
        // A match is clear when it is alike, and every rival is well behind: by two cells, or by one if it kept its
        // rank.
        for (const auto& [count, distance, old, now] : candidates) {
            const auto isRivalOf = [&, &count = count](std::size_t o, std::size_t n) {
                return count < rows_.differences(o, n) + (keptRank(o, n) ? 1 : 2);
            };
            const std::optional<std::size_t> mine = matches_.newerOf[old];
            const std::optional<std::size_t> owner = matches_.olderOf[now];
            if (mine == now) {
                const bool isOnlyEdit = candidates.size() == 1 && keptRank(old, now);
                matches_.doubtful[old] =
                    matches_.doubtful[old] || (2 * count > rows_.width() && !isOnlyEdit) ||
                    (left.olds.size() * key.olds.size() <= 4 * mostPairs && mayBeNewRow(key, old, now));
            } else if ((mine && isRivalOf(old, *mine)) || (owner && isRivalOf(*owner, now))) {
                matches_.doubtful[old] = matches_.doubtful[owner.value_or(old)] = true;
            }
        }
    }

    /// A row that seems to have been both edited and moved past others may have been deleted, and a new one added that
    /// is just as like its neighbours.
    bool mayBeNewRow(const RowGroup& key, std::size_t old, std::size_t now) const {
        const auto wasPassed = [&](std::size_t other) {
            return matches_.newerOf[other] && (other < old) != (*matches_.newerOf[other] < now);
        };
        const auto isAsAlike = [&](std::size_t other) {
            return other != old && rows_.differences(other, now) <= rows_.differences(old, now);
        };
        return std::ranges::any_of(key.olds, wasPassed) && std::ranges::any_of(key.olds, isAsAlike);
    }

    const ComparedRows& rows_;
    RowMatches matches_;
};

} // namespace

void RowMatches::pair(std::size_t old, std::size_t now) {
    unpair(old);
    if (const std::optional<std::size_t> owner = olderOf[now]) {
        unpair(*owner);
    }
    newerOf[old] = now;
    olderOf[now] = old;
}

void RowMatches::unpair(std::size_t old) {
    if (const std::optional<std::size_t> now = std::exchange(newerOf[old], std::nullopt)) {
        olderOf[*now].reset();
    }
}

bool RowMatches::keptPlace(std::size_t old) const {
    const std::optional<std::size_t> now = newerOf[old];
    return now && (old == 0 ? *now == 0 : *now > 0 && newerOf[old - 1] == *now - 1) &&
           (old + 1 == newerOf.size() ? *now + 1 == olderOf.size() : newerOf[old + 1] == *now + 1);
}

RowMatches matchRows(const Table& older, const Table& newer) {
    return matchRows(ComparedRows(older, newer, ComparedRows::Read::CellsIfKeysRepeat));
}

RowMatches matchRows(const ComparedRows& rows) {
    return RowMatcher(rows).match();
}

RowGaps::RowGaps(const std::vector<std::optional<std::size_t>>& landmarks, std::size_t newCount) {
    std::vector<std::optional<std::size_t>> newLandmarks(newCount);
    for (const std::optional<std::size_t>& now : landmarks) {
        if (now) {
            newLandmarks[*now] = now;
        }
    }
    const auto fill = [&](const std::vector<std::optional<std::size_t>>& marks, std::vector<std::size_t>& above,
                          std::vector<std::size_t>& below) {
        above.assign(marks.size(), 0);
        below.assign(marks.size(), newCount);
        for (std::size_t r = 1; r < marks.size(); ++r) {
            above[r] = marks[r - 1] ? *marks[r - 1] + 1 : above[r - 1];
            const std::size_t back = marks.size() - r;
            below[back - 1] = marks[back].value_or(below[back]);
        }
    };
    fill(landmarks, oldAbove_, oldBelow_);
    fill(newLandmarks, newAbove_, newBelow_);
}

bool RowGaps::isInPlace(std::size_t old, std::size_t now) const {
    return oldAbove_[old] == newAbove_[now] || oldBelow_[old] == newBelow_[now];
}

} // namespace hs::db
