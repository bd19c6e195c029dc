#include "db/merge/row_match.h"

#include <algorithm>
#include <tuple>

namespace hs::db {
namespace {

/// Likeness compares every pair of changed rows, so more than this are matched in their order alone.
constexpr std::size_t mostPairs = 250'000;

/// Matches the rows of one key. Its indexes count within that key's rows.
class GroupMatcher {
public:
    using Contents = std::vector<std::vector<std::string>>;

    GroupMatcher(Contents olds, Contents news)
        : matches{std::vector<std::optional<std::size_t>>(news.size()),
                  std::vector<std::optional<std::size_t>>(olds.size()), std::vector<bool>(olds.size())},
          olds_(std::move(olds)), news_(std::move(news)) {
        matchEqual();
        std::vector<std::size_t> leftOld;
        std::vector<std::size_t> leftNew;
        for (std::size_t i = 0; i < std::max(olds_.size(), news_.size()); ++i) {
            if (i < olds_.size() && !matches.newerOf[i]) {
                leftOld.push_back(i);
            }
            if (i < news_.size() && !matches.olderOf[i]) {
                leftNew.push_back(i);
            }
        }
        matchAlike(leftOld, leftNew);
        for (std::size_t i = 0; leftOld.size() * leftNew.size() <= mostPairs && i < leftOld.size(); ++i) {
            doubtIfMoved(leftOld[i]);
        }
    }

    RowMatches matches;

private:
    void pair(std::size_t old, std::size_t now) {
        matches.newerOf[old] = now;
        matches.olderOf[now] = old;
    }

    std::size_t differences(std::size_t old, std::size_t now) const {
        std::size_t count = 0;
        for (std::size_t c = 0; c < olds_[old].size(); ++c) {
            count += olds_[old][c] != news_[now][c] ? 1 : 0;
        }
        return count;
    }

    void matchEqual() {
        std::map<std::vector<std::string>, std::pair<std::vector<std::size_t>, std::vector<std::size_t>>> twins;
        for (std::size_t i = 0; i < olds_.size(); ++i) {
            twins[olds_[i]].first.push_back(i);
        }
        for (std::size_t i = 0; i < news_.size(); ++i) {
            twins[news_[i]].second.push_back(i);
        }
        for (auto& entry : twins) {
            auto& [olds, news] = entry.second;
            for (const std::size_t old : olds) {
                // Of identical rows that became fewer or more, only its place hints at which is which.
                matches.doubtful[old] = !news.empty() && news.size() != olds.size();
                if (news.size() != olds.size() && std::binary_search(news.begin(), news.end(), old)) {
                    pair(old, old);
                }
            }
            std::erase_if(olds, [&](std::size_t old) { return matches.newerOf[old].has_value(); });
            std::erase_if(news, [&](std::size_t now) { return matches.olderOf[now].has_value(); });
            for (std::size_t i = 0; i < std::min(olds.size(), news.size()); ++i) {
                pair(olds[i], news[i]);
            }
        }
    }

    void matchAlike(const std::vector<std::size_t>& olds, const std::vector<std::size_t>& news) {

        if (olds.size() * news.size() > mostPairs) {
            for (std::size_t i = 0; i < olds.size(); ++i) {
                if (i < news.size()) {
                    pair(olds[i], news[i]);
                }
                matches.doubtful[olds[i]] = true;
            }
            return;
        }
        std::vector<std::tuple<std::size_t, std::size_t, std::size_t, std::size_t>> candidates;
        for (const std::size_t old : olds) {
            for (const std::size_t now : news) {
                candidates.emplace_back(differences(old, now), std::max(old, now) - std::min(old, now), old, now);
            }
        }
        std::sort(candidates.begin(), candidates.end());
        for (const auto& [count, distance, old, now] : candidates) {
            if (!matches.newerOf[old] && !matches.olderOf[now]) {
                pair(old, now);
            }
        }
        // A match is clear when it is alike, and every rival is well behind: by two cells, or by one if it kept its
        // place.
        for (const auto& [count, distance, old, now] : candidates) {
            const auto isRivalOf = [&, &count = count](std::size_t o, std::size_t n) {
                return count < differences(o, n) + (o == n && olds_.size() == news_.size() ? 1 : 2);
            };
            const std::optional<std::size_t> mine = matches.newerOf[old];
            const std::optional<std::size_t> owner = matches.olderOf[now];
            if (mine == now) {
                const bool isOnlyEdit = candidates.size() == 1 && old == now && olds_.size() == news_.size();
                matches.doubtful[old] = matches.doubtful[old] || (2 * count > olds_[old].size() && !isOnlyEdit);
            } else if ((mine && isRivalOf(old, *mine)) || (owner && isRivalOf(*owner, now))) {
                matches.doubtful[old] = matches.doubtful[owner.value_or(old)] = true;
            }
        }
    }

    /// A row that seems to have been both edited and moved past others has two more readings. It was deleted, and a new
    /// one added that is just as like its neighbours. Or the rows between all had the same kind of edit: retiming
    /// similar rows by one slot gives each the content of the next.
    void doubtIfMoved(std::size_t old) {
        const std::optional<std::size_t> now = matches.newerOf[old];
        bool passedAny = false;
        bool isLikeAnother = false;
        for (std::size_t other = 0; now && other < olds_.size(); ++other) {
            const bool passed = matches.newerOf[other] && (other < old) != (*matches.newerOf[other] < *now);
            bool differsInEditAlone = true;
            for (std::size_t c = 0; c < olds_[old].size(); ++c) {
                differsInEditAlone =
                    differsInEditAlone && (olds_[other][c] == olds_[old][c] || olds_[old][c] != news_[*now][c]);
            }
            matches.doubtful[other] = matches.doubtful[other] || (passed && differsInEditAlone);
            passedAny = passedAny || passed;
            isLikeAnother = isLikeAnother || (other != old && differences(other, *now) <= differences(old, *now));
        }
        matches.doubtful[old] = matches.doubtful[old] || (passedAny && isLikeAnother);
    }

    Contents olds_;
    Contents news_;
};

GroupMatcher::Contents contentsOf(const Table& table, const std::vector<std::size_t>& rows,
                                  const std::vector<std::size_t>& columns) {
    GroupMatcher::Contents contents;
    for (const std::size_t row : rows) {
        std::vector<std::string>& cells = contents.emplace_back();
        for (const std::size_t column : columns) {
            cells.push_back(table.keyPart(table.rows()[row], column));
        }
    }
    return contents;
}

} // namespace

RowMatches matchRows(const Table& older, const Table& newer) {
    std::vector<std::size_t> oldColumns;
    std::vector<std::size_t> newColumns;
    for (std::size_t c = newer.keyCount(); c < newer.columns().size(); ++c) {
        if (const auto old = older.columnNamed(newer.columns()[c].name);
            old && older.columns()[*old].field && newer.columns()[c].field) {
            oldColumns.push_back(*old);
            newColumns.push_back(c);
        }
    }
    // A plain table's key is its first column, which another may have been put in front of.
    const std::optional<std::size_t> movedKey =
        newer.schema() == nullptr ? newer.columnNamed(older.columns().front().name) : std::nullopt;
    std::map<std::string, std::pair<std::vector<std::size_t>, std::vector<std::size_t>>> groups;
    for (std::size_t r = 0; r < older.rowCount(); ++r) {
        groups[older.keyOf(older.rows()[r])].first.push_back(r);
    }
    for (std::size_t r = 0; r < newer.rowCount(); ++r) {
        groups[movedKey ? newer.keyPart(newer.rows()[r], *movedKey) : newer.keyOf(newer.rows()[r])].second.push_back(r);
    }

    RowMatches all{std::vector<std::optional<std::size_t>>(newer.rowCount()),
                   std::vector<std::optional<std::size_t>>(older.rowCount()), std::vector<bool>(older.rowCount())};
    for (const auto& entry : groups) {
        const auto& [olds, news] = entry.second;
        const RowMatches group =
            olds.size() == 1 && news.size() == 1
                ? RowMatches{{0}, {0}, {false}}
                : GroupMatcher(contentsOf(older, olds, oldColumns), contentsOf(newer, news, newColumns)).matches;
        for (std::size_t i = 0; i < olds.size(); ++i) {
            all.doubtful[olds[i]] = group.doubtful[i];
            if (const std::optional<std::size_t> now = group.newerOf[i]) {
                all.newerOf[olds[i]] = news[*now];
                all.olderOf[news[*now]] = olds[i];
            }
        }
    }
    return all;
}

} // namespace hs::db
