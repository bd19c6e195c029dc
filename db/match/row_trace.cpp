#include "db/match/row_trace.h"

#include "db/match/compared_rows.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <tuple>
#include <unordered_map>

namespace hs::db {
namespace {

/// How many rows of its key, above and below, a changed row is tried against.
constexpr std::ptrdiff_t retimingReach = 32;

/// Marks as doubtful the rows that only seem unchanged: retiming similar rows by one slot gives each the content of the
/// next. Where that explains the file as simply as anything else, all those rows are doubtful. Where it takes one more
/// edit, only those whose neighbours changed are, at which a merge by lines would stop too.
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
        const Indexes rows = listAt(newsAt_, point);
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

/// Roughly how many pairs of changed rows are compared across keys. Beyond that, each meets only those near it.
constexpr std::size_t mostPairsAcrossKeys = 250'000;

class RowTracer {
public:
    RowTracer(const Table& older, const Table& newer)
        : rows_(older, newer, ComparedRows::Read::AllCells), matches_(matchRows(rows_)),
          keysIdentify_(older.schema() != nullptr ? older.schema()->keyIsUnique : !rows_.keysRepeat()),
          heirs_(rows_.olds().size()), rests_(rows_.codeLimit()) {}

    RowTrace trace() {
        findChangedRows();
        if (changedNews_.empty() && changedOlds_.empty()) {
            return {std::move(matches_), std::move(heirs_)};
        }
        if (!keysIdentify_) {
            partMovedEdits();
        }
        keysCameOrWent_ = contains(matches_.newerOf, std::nullopt) || contains(matches_.olderOf, std::nullopt);
        followNewKeys();
        if (rows_.keysRepeat()) {
            RetimingSearch(rows_, matches_).run();
        }
        const RowGaps gaps(matches_.newerOf, rows_.news().size());
        for (const std::size_t old : changedOlds_) {
            weighRivals(old, gaps);
        }
        return {std::move(matches_), std::move(heirs_)};
    }

private:
    /// The rows that have one content beside their keys.
    struct Rest {
        std::size_t olds = 0;
        std::size_t news = 0;
        std::size_t changedOlds = 0;
        std::size_t changedNews = 0;
        std::size_t lastChangedNew = 0;

        bool isUnique() const { return olds == 1 && news == 1; }
    };

    bool isUnchanged(std::optional<std::size_t> old, std::optional<std::size_t> now) const {
        return old && now && rows_.olds()[*old].whole == rows_.news()[*now].whole;
    }

    void findChangedRows() {
        for (std::size_t old = 0; old < rows_.olds().size(); ++old) {
            Rest& rest = rests_[rows_.olds()[old].rest];
            ++rest.olds;
            if (!isUnchanged(old, matches_.newerOf[old])) {
                changedOlds_.push_back(old);
                ++rest.changedOlds;
            }
        }
        for (std::size_t now = 0; now < rows_.news().size(); ++now) {
            Rest& rest = rests_[rows_.news()[now].rest];
            ++rest.news;
            if (!isUnchanged(matches_.olderOf[now], now)) {
                changedNews_.push_back(now);
                ++rest.changedNews;
                rest.lastChangedNew = now;
            }
        }
    }

    /// Where a key may repeat, a row that seems both edited and moved may as well be a new one.
    void partMovedEdits() {
        std::vector<std::optional<std::size_t>> landmarks = matches_.newerOf;
        for (const std::size_t old : changedOlds_) {
            landmarks[old].reset();
        }
        const RowGaps amongUnchanged(landmarks, rows_.news().size());
        const RowGaps amongAll(matches_.newerOf, rows_.news().size());
        for (const std::size_t old : changedOlds_) {
            if (const auto now = matches_.newerOf[old];
                now && !(amongUnchanged.isInPlace(old, *now) && amongAll.isInPlace(old, *now))) {
                heirs_[old] = now;
                matches_.unpair(old);
            }
        }
    }

    /// A row has another key for sure when all else is the same, its place too, and that tells it from other rows.
    void followNewKeys() {
        const RowGaps gaps(matches_.newerOf, rows_.news().size());
        for (const std::size_t old : changedOlds_) {
            const Rest& rest = rests_[rows_.olds()[old].rest];
            if (rest.changedOlds == 1 && rest.changedNews == 1 && !matches_.newerOf[old] &&
                !matches_.olderOf[rest.lastChangedNew] && gaps.isInPlace(old, rest.lastChangedNew) &&
                rows_.filledCells(old) >= (rest.isUnique() ? 1U : 3U)) {
                matches_.pair(old, rest.lastChangedNew);
                heirs_[old].reset();
            }
        }
    }

    std::vector<std::size_t> candidatesFor(std::size_t old, const RowGaps& gaps) const {
        const auto reach =
            static_cast<std::ptrdiff_t>(std::max<std::size_t>(4, mostPairsAcrossKeys / changedOlds_.size()));
        const auto at = std::lower_bound(changedNews_.begin(), changedNews_.end(), gaps.startOf(old));
        std::vector<std::size_t> candidates(at - std::min(reach, at - changedNews_.begin()),
                                            at + std::min(reach, changedNews_.end() - at));
        if (const Rest& rest = rests_[rows_.olds()[old].rest]; rest.changedNews > 0) {
            candidates.push_back(rest.lastChangedNew);
        }
        return candidates;
    }

    /// Whether `old` having become `now` is about as likely as what `holder` is matched with. `holder` is `old`, or has
    /// `now`.
    bool isRival(std::size_t old, std::size_t now, std::size_t holder) const {
        const std::size_t held = rows_.differences(holder, *matches_.newerOf[holder]);
        const std::size_t rival = rows_.differences(old, now);
        if (rows_.olds()[old].key == rows_.news()[now].key) {
            return rival <= held + 1;
        }
        if (!keysIdentify_ && !matches_.keptPlace(holder)) {
            return rival <= held;
        }
        // Renumbering rows gives each the key of its neighbour.
        if (const std::size_t partner = *matches_.newerOf[holder]; keysIdentify_ && keysCameOrWent_ && holder == old &&
                                                                   (now == partner + 1 || now + 1 == partner) &&
                                                                   rival < held) {
            return true;
        }
        if (rival == 0 && rests_[rows_.olds()[old].rest].isUnique()) {
            return held >= (keysCameOrWent_ ? 1U : 2U);
        }
        return rival + 2 <= held && !(matches_.newerOf[old] && matches_.olderOf[now]);
    }

    /// Doubts the matches that `old` makes unsure, and finds its heir if it has no match.
    void weighRivals(std::size_t old, const RowGaps& gaps) {
        const std::optional<std::size_t> partner = matches_.newerOf[old];
        std::optional<std::tuple<bool, std::size_t, std::size_t>> best;
        for (const std::size_t now : candidatesFor(old, gaps)) {
            const std::optional<std::size_t> owner = matches_.olderOf[now];
            const bool hasSameKey = rows_.olds()[old].key == rows_.news()[now].key;
            if (partner && hasSameKey) {
                continue; // Matching has weighed those.
            }
            if (partner && now != partner && isRival(old, now, old)) {
                matches_.doubtful[old] = true;
            }
            const bool contests = owner && owner != old && isRival(old, now, *owner);
            if (contests && !hasSameKey) {
                matches_.doubtful[*owner] = true;
            }
            const std::size_t count = rows_.differences(old, now);
            const bool isInPlace = gaps.isInPlace(old, now);
            if (owner ? contests : isInPlace || (count <= 1 && rows_.filledCells(old) > 2 * count)) {
                const std::tuple candidate(!isInPlace, count + (hasSameKey ? 0 : 1), now);
                best = std::min(best.value_or(candidate), candidate);
            }
        }
        if (!partner && best && (!heirs_[old] || !std::get<0>(*best))) {
            heirs_[old] = std::get<2>(*best);
        }
    }

    ComparedRows rows_;
    RowMatches matches_;
    /// No two rows may have one key.
    bool keysIdentify_;
    bool keysCameOrWent_ = false;
    std::vector<std::optional<std::size_t>> heirs_;
    /// By their code.
    std::vector<Rest> rests_;
    /// Those that have no equal match.
    std::vector<std::size_t> changedOlds_;
    std::vector<std::size_t> changedNews_;
};

} // namespace

RowTrace traceRows(const Table& older, const Table& newer) {
    return RowTracer(older, newer).trace();
}

} // namespace hs::db
