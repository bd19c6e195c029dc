#include "db/merge/merge_lines.h"

#include "core/base/translation.h"
#include "db/formats/grid/text_layout.h"
#include "db/merge/filler_match.h"

#include <unordered_map>

namespace hs::db {
namespace {

RowMatches rowsOfOneName(const Version& older, const Version& newer) {
    RowMatches matches{std::vector<std::optional<std::size_t>>(newer.lineNames.size()),
                       std::vector<std::optional<std::size_t>>(older.lineNames.size()),
                       {}};
    std::unordered_map<std::string, std::size_t> olds;
    for (std::size_t r = 0; r < older.lineNames.size(); ++r) {
        olds.emplace(older.lineNames[r], r);
    }
    for (std::size_t r = 0; r < newer.lineNames.size(); ++r) {
        if (const auto old = olds.find(newer.lineNames[r]); old != olds.end()) {
            matches.pair(old->second, r);
        }
    }
    return matches;
}

/// Gives each filler a name that is the same in every version, and merges its text.
class FillerMerger {
public:
    FillerMerger(const Version& base, const Version& ours, const Version& theirs, ConflictResolver& resolver)
        : baseNames(textLayoutOf(base.table).fillers.size()), ourNames(textLayoutOf(ours.table).fillers.size()),
          theirNames(textLayoutOf(theirs.table).fillers.size()), base_(base.table), ours_(ours.table),
          theirs_(theirs.table), resolver_(resolver) {
        if (baseNames.empty() && ourNames.empty() && theirNames.empty()) {
            return;
        }
        const RowMatches mine = matchFillers(base_, ours_, rowsOfOneName(base, ours), Rewording::Followed);
        const RowMatches other = matchFillers(base_, theirs_, rowsOfOneName(base, theirs), Rewording::Followed);
        for (std::size_t f = 0; f < baseNames.size(); ++f) {
            add(f, mine.newerOf[f], other.newerOf[f]);
        }
        const RowMatches both = matchFillers(ours_, theirs_, rowsOfOneName(ours, theirs), Rewording::Ignored);
        for (std::size_t f = 0; f < ourNames.size(); ++f) {
            if (const std::optional<std::size_t> twin = both.newerOf[f]; ourNames[f].empty()) {
                add({}, f, twin && theirNames[*twin].empty() ? twin : std::nullopt);
            }
        }
        for (std::size_t f = 0; f < theirNames.size(); ++f) {
            if (theirNames[f].empty()) {
                add({}, {}, f);
            }
        }
    }

    Sequence baseNames;
    Sequence ourNames;
    Sequence theirNames;
    /// Of those that stay, by name.
    std::map<std::string, std::string> sources;

private:
    using Index = std::optional<std::size_t>;

    static std::optional<std::string> textOf(const Table& table, Index filler) {
        return filler ? std::optional(
                            fillerText(textLayoutOf(table).fillers[*filler].source, textLayoutOf(table).separator))
                      : std::nullopt;
    }

    void add(Index base, Index ours, Index theirs) {
        const std::string name = "f" + std::to_string(++count_);
        for (const auto& [names, at] : {std::pair(&baseNames, base), {&ourNames, ours}, {&theirNames, theirs}}) {
            if (at) {
                (*names)[*at] = name;
            }
        }
        const std::optional<std::string> old = textOf(base_, base);
        const std::optional<std::string> mine = textOf(ours_, ours);
        const std::optional<std::string> other = textOf(theirs_, theirs);
        std::optional<Side> side = changedSide(old, mine, other);
        if (!side) {
            side = resolver_.settle({ours_.name(), "", "", FileText::noop("comment"), old.value_or(""),
                                     mine.value_or(FileText::tr("deleted")), other.value_or(FileText::tr("deleted"))});
        } else if (base && ours && theirs && mine == other &&
                   textLayoutOf(theirs_).fillers[*theirs].source == textLayoutOf(base_).fillers[*base].source) {
            side = Side::Ours; // Its padding or line end may be new.
        }
        if (const Index kept = side == Side::Ours ? ours : theirs) {
            sources[name] = textLayoutOf(side == Side::Ours ? ours_ : theirs_).fillers[*kept].source;
        }
    }

    const Table& base_;
    const Table& ours_;
    const Table& theirs_;
    ConflictResolver& resolver_;
    std::size_t count_ = 0;
};

} // namespace

MergedLines mergeLines(const Version& base, const Version& ours, const Version& theirs, std::map<std::string, Row> rows,
                       ConflictResolver& resolver) {
    const FillerMerger fillers(base, ours, theirs, resolver);
    const Sequence old = base.lines(fillers.baseNames);
    const Sequence mine = ours.lines(fillers.ourNames);
    const Sequence other = theirs.lines(fillers.theirNames);
    std::optional<Sequence> order = mergedOrder(old, mine, other, [](const std::string&) { return true; });
    if (!order) {
        order = mergedOrder(old, mine, other, [&](const std::string& line) { return rows.contains(line); });
    }
    if (!order) {
        const Side side = resolver.settle({.table = ours.table.name(),
                                           .what = FileText::noop("order of rows"),
                                           .ours = FileText::tr("reordered"),
                                           .theirs = FileText::tr("reordered differently")});
        order = side == Side::Ours ? interleaved(mine, other) : interleaved(other, mine);
    }
    MergedLines merged;
    double place = 0;
    for (const std::string& line : *order) {
        if (const auto row = rows.find(line); row != rows.end()) {
            merged.rows.emplace_back(std::move(row->second)).order = ++place;
        } else if (const auto filler = fillers.sources.find(line); filler != fillers.sources.end()) {
            merged.fillers.push_back({merged.rows.empty() ? -1 : ++place, filler->second});
        }
    }
    return merged;
}

} // namespace hs::db
