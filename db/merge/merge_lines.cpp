#include "db/merge/merge_lines.h"

#include "core/base/translation.h"
#include "db/merge/filler_match.h"

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <list>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace hs::db {
namespace {

/// `leading`'s lines in its order. Each that only `other` has goes below the line that it follows there, and below
/// any that `leading` added at the same place.
Sequence interleaved(const Sequence& leading, const Sequence& other) {
    std::list<std::string> lines;
    std::unordered_map<std::string, std::list<std::string>::iterator> places;
    for (const std::string& line : leading) {
        places[line] = lines.insert(lines.end(), line);
    }
    const std::unordered_set<std::string> inOther(other.begin(), other.end());
    auto next = lines.begin();
    for (const std::string& line : other) {
        if (const auto place = places.find(line); place != places.end()) {
            next = std::next(place->second);
        } else {
            next = std::find_if(next, lines.end(), [&](const std::string& later) { return inOther.contains(later); });
            lines.insert(next, line);
        }
    }
    return {lines.begin(), lines.end()};
}

/// The lines of both sides, with the moves that each made among those that `count`. Nothing when the two put different
/// lines below one.
std::optional<Sequence> mergedOrder(const Sequence& base, const Sequence& ours, const Sequence& theirs,
                                    const std::function<bool(const std::string&)>& counts) {
    std::array shared{base, ours, theirs};
    std::unordered_map<std::string, int> versions;
    for (const Sequence& lines : shared) {
        for (const std::string& line : lines) {
            ++versions[line];
        }
    }
    for (Sequence& lines : shared) {
        std::erase_if(lines, [&](const std::string& line) { return versions[line] != 3 || !counts(line); });
    }
    if (const std::optional<Side> side =
            shared[2] == shared[0] ? Side::Ours : changedSide(shared[0], shared[1], shared[2])) {
        return side == Side::Ours ? interleaved(ours, theirs) : interleaved(theirs, ours);
    }
    // Which line follows a line is merged like a cell. The empty name stands for the top and for the end.
    std::unordered_map<std::string, std::array<std::string, 3>> followers;
    for (std::size_t version = 0; version < shared.size(); ++version) {
        for (std::size_t i = 0; i < shared[version].size(); ++i) {
            followers[i > 0 ? shared[version][i - 1] : ""][version] = shared[version][i];
        }
    }
    Sequence order;
    for (std::string line; order.size() <= shared[0].size(); order.push_back(line)) {
        const auto& [old, mine, other] = followers[line];
        const std::optional<Side> side = changedSide(old, mine, other);
        if (!side) {
            return std::nullopt;
        }
        line = side == Side::Ours ? mine : other;
        if (line.empty()) {
            break;
        }
    }
    return order.size() == shared[0].size() ? std::optional(interleaved(interleaved(order, ours), theirs))
                                            : std::nullopt;
}

RowMatches rowsOfOneName(const Version& older, const Version& newer) {
    RowMatches matches(older.lineNames.size(), newer.lineNames.size());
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
