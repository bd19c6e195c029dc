#include "db/match/row_trace.h"

#include "db/match/compared_rows.h"
#include "db/match/retimed_rows.h"
#include "db/match/row_gaps.h"

#include <algorithm>
#include <tuple>

namespace hs::db {
namespace {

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
        const auto lacksOne = [](const auto& rows) { return std::count(rows.begin(), rows.end(), std::nullopt) > 0; };
        keysCameOrWent_ = lacksOne(matches_.newerOf) || lacksOne(matches_.olderOf);
        followNewKeys();
        doubtRetimedRows(rows_, matches_);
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
