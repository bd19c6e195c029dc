#include "core/data/text.h"
#include "db/merge/diff.h"
#include "db/merge/merge.h"
#include "db/merge/merge_header.h"
#include "db/merge/merge_order.h"
#include "db/merge/merge_version.h"
#include "db/merge/row_match.h"

#include <algorithm>
#include <array>
#include <set>

namespace hs::db {
namespace {

using RowsByContent = std::map<std::vector<std::string>, std::size_t>;

std::vector<std::string> contentBesideKey(const Table& table, std::size_t row) {
    std::vector<std::string> content;
    for (std::size_t c = table.keyCount(); c < table.columns().size(); ++c) {
        if (!trimmed(table.cell(row, c)).empty()) {
            content.push_back(table.columns()[c].name + "=" + table.keyPart(table.rows()[row], c));
        }
    }
    return content;
}

RowsByContent newRowsByContent(const Table& table, const RowMatches& matches) {
    RowsByContent rows;
    for (std::size_t r = 0; r < table.rowCount(); ++r) {
        if (!matches.olderOf[r]) {
            rows.emplace(contentBesideKey(table, r), r);
        }
    }
    return rows;
}

class TableMerger {
public:
    TableMerger(const Table& base, const Table& ours, const Table& theirs, Referee& referee)
        : referee_(referee), header_(mergeHeaders(base, ours, theirs, referee)), base_(base, header_),
          ours_(ours, header_), theirs_(theirs, header_), freshId_(static_cast<std::int64_t>(ours.nextRowId())) {}

    Table merge(bool hasCommonPast) {
        const RowMatches mine = matchRows(base_.table, ours_.table);
        const RowMatches other = matchRows(base_.table, theirs_.table);
        std::array rekeyed{newRowsByContent(ours_.table, mine), newRowsByContent(theirs_.table, other)};
        for (std::size_t b = 0; b < base_.table.rowCount(); ++b) {
            const Trio row{b, mine.newerOf[b], other.newerOf[b]};
            if (row.ours || row.theirs || !mergeRekeyedRow(b, rekeyed)) {
                mergeOldRow(row, mine.doubtful[b], other.doubtful[b]);
            }
        }
        mergeAddedRows(hasCommonPast);
        std::vector<Row> rows = inMergedOrder();
        dropRemovedColumns(rows);
        return ours_.table.rebuilt(std::move(header_), std::move(rows));
    }

private:
    /// One row's index in each version.
    struct Trio {
        std::optional<std::size_t> base, ours, theirs;
    };

    bool isSame(const Version& a, std::optional<std::size_t> inA, const Version& b,
                std::optional<std::size_t> inB) const {
        bool same = inA.has_value() == inB.has_value();
        for (std::size_t c = 0; same && c < header_.columns.size(); ++c) {
            const CellView x = a.cell(inA, c);
            const CellView y = b.cell(inB, c);
            same = x.entry() == y.entry() && x.extra.note == y.extra.note;
        }
        return same;
    }

    Conflict conflictAt(const Trio& row) const {
        return {.table = ours_.table.name(),
                .key = row.ours   ? ours_.addresses[*row.ours]
                       : row.base ? base_.addresses[*row.base]
                                  : "",
                .row = row.ours ? std::optional(ours_.table.rowId(*row.ours)) : std::nullopt};
    }

    void mergeOldRow(const Trio& row, bool oursIsDoubtful, bool theirsIsDoubtful) {
        const bool oursChanged = !isSame(base_, row.base, ours_, row.ours);
        const bool theirsChanged = !isSame(base_, row.base, theirs_, row.theirs);
        const bool isUnclear = (oursIsDoubtful && theirsChanged) || (theirsIsDoubtful && oursChanged);
        const bool isDeleted = !row.ours || !row.theirs;
        const bool agree =
            isSame(ours_, row.ours, theirs_, row.theirs) && !(isDeleted && isUnclear && differInRowsOfKey(*row.base));
        if (agree || (!isUnclear && !(isDeleted && oursChanged && theirsChanged))) {
            add(row, std::nullopt, !isDeleted);
            return;
        }
        settleWholeRow(row, isUnclear ? sayLater("unclear which row is which") : sayLater("deleted row"));
    }

    void settleWholeRow(const Trio& row, const char* what) {
        const auto shown = [](const Version& side, std::optional<std::size_t> at) {
            return at ? rowSummary(side.table, side.table.rows()[*at]) : say("deleted");
        };
        Conflict conflict = conflictAt(row);
        conflict.what = what;
        conflict.base = shown(base_, row.base);
        conflict.ours = shown(ours_, row.ours);
        conflict.theirs = shown(theirs_, row.theirs);
        const Side side = referee_.settle(conflict);
        add(row, side, (side == Side::Ours ? row.ours : row.theirs).has_value());
    }

    /// A row that each side gave another key would pass for deleted, and come back twice. Says whether this is one.
    bool mergeRekeyedRow(std::size_t baseRow, std::array<RowsByContent, 2>& added) {
        const std::vector<std::string> content = contentBesideKey(base_.table, baseRow);
        if (content.empty() || !added[0].contains(content) || !added[1].contains(content)) {
            return false;
        }
        const Trio row{baseRow, added[0].extract(content).mapped(), added[1].extract(content).mapped()};
        if (isSame(ours_, row.ours, theirs_, row.theirs)) {
            add(row, std::nullopt, true);
        } else {
            settleWholeRow(row, sayLater("key"));
        }
        return true;
    }

    /// Two sides that seem to have deleted the same row may each have deleted another of its key.
    bool differInRowsOfKey(std::size_t baseRow) const {
        const auto rowsOfKey = [key = base_.table.keyOf(base_.table.rows()[baseRow])](const Table& table) {
            std::multiset<std::string> rows;
            for (const Row& row : table.rows()) {
                if (table.keyOf(row) == key) {
                    rows.insert(rowSummary(table, row));
                }
            }
            return rows;
        };
        return rowsOfKey(ours_.table) != rowsOfKey(theirs_.table);
    }

    /// Both sides' new rows are one row if they are equal, or if their key may not repeat.
    void mergeAddedRows(bool hasCommonPast) {
        const auto added = [](const Version& side) {
            std::vector<Row> rows;
            for (std::size_t r = 0; r < side.table.rowCount(); ++r) {
                if (side.lineNames[r].empty()) {
                    rows.push_back(side.table.rows()[r]);
                }
            }
            return side.table.rebuilt(side.table.header(), std::move(rows));
        };
        const auto repeatsKeys = [](const Table& table) {
            std::set<std::string> keys;
            return std::any_of(table.rows().begin(), table.rows().end(),
                               [&](const Row& row) { return !keys.insert(table.keyOf(row)).second; });
        };
        const TableSchema* schema = ours_.table.schema();
        const bool keyIsUnique =
            schema != nullptr ? schema->keyIsUnique : !repeatsKeys(ours_.table) && !repeatsKeys(theirs_.table);
        const Table mine = added(ours_);
        const Table other = added(theirs_);
        const RowMatches matches = matchRows(mine, other);
        for (std::size_t r = 0; r < mine.rowCount(); ++r) {
            Trio row{{},
                     ours_.table.findRow(mine.rowId(r)),
                     matches.newerOf[r] ? theirs_.table.findRow(other.rowId(*matches.newerOf[r])) : std::nullopt};
            if (hasCommonPast && !keyIsUnique && !isSame(ours_, row.ours, theirs_, row.theirs)) {
                row.theirs.reset();
            }
            add(row, row.theirs ? std::nullopt : std::optional(Side::Ours), true);
        }
        for (std::size_t r = 0; r < theirs_.table.rowCount(); ++r) {
            if (theirs_.lineNames[r].empty()) {
                add({{}, {}, r}, Side::Theirs, true);
            }
        }
    }

    /// Names the row in each version and, if it `survives`, merges it: cell by cell, or `whole` from one side.
    void add(const Trio& trio, std::optional<Side> whole, bool survives) {
        const std::string name = "r" + std::to_string(++lineCount_);
        for (const auto& [side, at] : {std::pair(&base_, trio.base), {&ours_, trio.ours}, {&theirs_, trio.theirs}}) {
            if (at) {
                side->lineNames[*at] = name;
            }
        }
        if (!survives) {
            return;
        }
        Row& row = rows_[name] = {trio.ours ? ours_.table.rowId(*trio.ours) : RowId{freshId_++}};
        for (std::size_t c = 0; c < header_.columns.size(); ++c) {
            CellView cell = !whole                 ? mergeCell(trio, c)
                            : *whole == Side::Ours ? ours_.cell(trio.ours, c)
                                                   : theirs_.cell(trio.theirs, c);
            // A typed value stays one when the other side gave its column a formula.
            cell.extra.fixed = !cell.driven && (!cell.extra.formula.empty() ||
                                                (!header_.columns[c].formula.empty() && !cell.text.empty()));
            row.setExtra(header_.columns[c].name, std::move(cell.extra));
            row.cells.push_back(std::move(cell.text));
        }
        const auto source = [](const Version& side, std::optional<std::size_t> at) {
            return at && side.hasFittingSources ? side.table.rows()[*at].source : "";
        };
        row.source = source(theirs_, trio.theirs);
        row.source = row.source.empty() ? source(ours_, trio.ours) : row.source;
    }

    CellView mergeCell(const Trio& trio, std::size_t column) {
        const CellView base = base_.cell(trio.base, column);
        const CellView ours = ours_.cell(trio.ours, column);
        const CellView theirs = theirs_.cell(trio.theirs, column);
        const auto settle = [&](const char* what, const auto& show) {
            Conflict conflict = conflictAt(trio);
            conflict.column = header_.columns[column].name;
            conflict.what = what;
            conflict.base = show(base);
            conflict.ours = show(ours);
            conflict.theirs = show(theirs);
            return referee_.settle(conflict);
        };
        std::optional<Side> side = changedSide(base.entry(), ours.entry(), theirs.entry());
        if (ours.entry() == theirs.entry()) {
            side = theirs.text == base.text ? Side::Ours : Side::Theirs;
        } else if (!side || (!(ours.driven && theirs.driven) && !changedSide(base.value, ours.value, theirs.value))) {
            side = settle("", [](const CellView& cell) { return cell.shown(); });
        }
        CellView merged = side == Side::Ours ? ours : theirs;
        side = changedSide(base.extra.note, ours.extra.note, theirs.extra.note);
        merged.extra.note =
            ((side ? *side : settle(sayLater("note"), [](const CellView& cell) { return cell.extra.note; })) ==
                     Side::Ours
                 ? ours
                 : theirs)
                .extra.note;
        return merged;
    }

    std::vector<Row> inMergedOrder() {
        std::map<std::string, std::string> fillers;
        const Sequence base = base_.lines(fillers);
        const Sequence ours = ours_.lines(fillers);
        const Sequence theirs = theirs_.lines(fillers);
        const auto isRow = [&](const std::string& line) { return rows_.contains(line); };
        const auto isAny = [](const std::string&) { return true; };
        bool oursLeads = isReordered(base, ours, isRow) || !isReordered(base, theirs, isAny);
        if (isReordered(base, ours, isRow) && isReordered(base, theirs, isRow) && isReordered(ours, theirs, isRow)) {
            oursLeads = referee_.settle({.table = ours_.table.name(),
                                         .what = sayLater("order of rows"),
                                         .ours = say("reordered"),
                                         .theirs = say("reordered differently")}) == Side::Ours;
        }
        // A filler stays if it is new, or if both sides kept it.
        const std::set<std::string> old(base.begin(), base.end());
        std::map<std::string, int> sides;
        for (const Sequence* lines : {&ours, &theirs}) {
            for (const std::string& line : *lines) {
                ++sides[line];
            }
        }
        std::vector<Row> rows;
        double order = 0;
        for (const std::string& line : oursLeads ? interleaved(ours, theirs) : interleaved(theirs, ours)) {
            if (const auto row = rows_.find(line); row != rows_.end()) {
                rows.emplace_back(std::move(row->second)).order = ++order;
            } else if (fillers.contains(line) && (!old.contains(line) || sides[line] == 2)) {
                header_.layout.fillers.push_back({rows.empty() ? -1 : ++order, fillers[line]});
            }
        }
        return rows;
    }

    void dropRemovedColumns(std::vector<Row>& rows) {
        for (std::size_t c = header_.columns.size(); c-- > 0;) {
            const auto isUsed = [&](const Row& row) {
                return !row.cells[c].empty() || row.extras.contains(header_.columns[c].name);
            };
            if (base_.columns[c] && (!ours_.columns[c] || !theirs_.columns[c]) && !header_.columns[c].field &&
                std::none_of(rows.begin(), rows.end(), isUsed)) {
                header_.columns.erase(header_.columns.begin() + static_cast<std::ptrdiff_t>(c));
                for (Row& row : rows) {
                    row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(c));
                }
            }
        }
    }

    Referee& referee_;
    TableHeader header_;
    Version base_;
    Version ours_;
    Version theirs_;
    std::int64_t freshId_;
    std::size_t lineCount_ = 0;
    /// The merged rows, by their lines' names.
    std::map<std::string, Row> rows_;
};

} // namespace

Table mergeTables(const Table* base, const Table& ours, const Table& theirs, Referee& referee) {
    const Table empty(ours.name(), ours.schema(),
                      {ours.schema() != nullptr ? builtInColumns(*ours.schema())
                                                : std::vector{TableColumn{ours.columns().front().name}},
                       {}});
    return TableMerger(base != nullptr ? *base : empty, ours, theirs, referee).merge(base != nullptr);
}

} // namespace hs::db
