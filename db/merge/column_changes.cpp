#include "db/merge/column_changes.h"

#include "core/base/translation.h"
#include "db/formats/grid/text_layout.h"
#include "db/match/row_trace.h"
#include "db/merge/column_renames.h"

#include <algorithm>
#include <utility>

namespace hs::db {
namespace {

/// Those renames of `side` whose new name `other` has not given to another column.
std::map<std::string, std::string> withoutClashes(std::map<std::string, std::string> renames, const Table& base,
                                                  const Table& other,
                                                  const std::map<std::string, std::string>& otherRenames) {
    std::erase_if(renames, [&](const auto& rename) {
        const auto same = otherRenames.find(rename.first);
        const auto isTakenIn = [&](const Table& table) {
            const std::optional<std::size_t> column = table.columnNamed(rename.second);
            return column && table.isPresent(*column);
        };
        return isTakenIn(base) || (isTakenIn(other) && (same == otherRenames.end() || same->second != rename.second));
    });
    return renames;
}

/// Gives the old names by the new ones.
std::map<std::string, std::string> alignRenames(ThreeTables& tables, ConflictResolver& resolver) {
    const auto allOurs = renamedColumns(tables.base, tables.ours);
    const auto allTheirs = renamedColumns(tables.base, tables.theirs);
    const auto ours = withoutClashes(allOurs, tables.base, tables.theirs, allTheirs);
    const auto theirs = withoutClashes(allTheirs, tables.base, tables.ours, allOurs);
    std::map<std::string, std::string> oldNames;
    for (const TableColumn& old : std::vector(tables.base.columns())) {
        const std::string mine = ours.contains(old.name) ? ours.at(old.name) : old.name;
        const std::string other = theirs.contains(old.name) ? theirs.at(old.name) : old.name;
        if (mine == old.name && other == old.name) {
            continue;
        }
        const std::optional<Side> side = changedSide(old.name, mine, other);
        const bool takesOurs = (side ? *side
                                     : resolver.settle({tables.ours.name(), "", mine, FileText::noop("column name"),
                                                        old.name, mine, other})) == Side::Ours;
        const Table& winner = takesOurs ? tables.ours : tables.theirs;
        const TableColumn column = winner.columns()[winner.columnNamed(takesOurs ? mine : other).value()];
        tables.base = withColumnRenamed(tables.base, old.name, column);
        tables.ours = withColumnRenamed(withColumnRenamed(tables.ours, mine, column), old.name, column);
        tables.theirs = withColumnRenamed(withColumnRenamed(tables.theirs, other, column), old.name, column);
        oldNames[column.name] = old.name;
    }
    return oldNames;
}

Table withColumnEmptied(const Table& table, const std::string& name) {
    const std::size_t column = table.columnNamed(name).value();
    std::vector<Row> rows = table.rows();
    for (Row& row : rows) {
        row.cells[column].clear();
    }
    return table.rebuilt(table.header(), std::move(rows));
}

/// `side` as if it had not removed this column of `base`.
Table withColumnBack(const Table& side, const Table& base, std::size_t column) {
    const RowMatches matches = traceRows(base, side).matches;
    TableHeader header = side.header();
    TableColumn back = base.columns()[column];
    if (back.field) {
        back.field = std::min(*back.field, header.fieldCount());
        for (TableColumn& other : header.columns) {
            other.field = other.field >= back.field ? std::optional(*other.field + 1) : other.field;
        }
        textLayoutOf(header).headerSource.clear();
        header.layout.sourceFields = header.fieldCount() + 1;
    }
    // A plain table's columns stand in its file's order, with the key first.
    const std::optional<std::size_t> there = side.columnNamed(back.name);
    const std::size_t place =
        there.value_or(side.schema() == nullptr ? std::min(column, header.columns.size()) : header.columns.size());
    if (!there) {
        header.columns.emplace(header.columns.begin() + static_cast<std::ptrdiff_t>(place));
    }
    header.columns[place] = back;
    std::vector<Row> rows = side.rows();
    for (std::size_t r = 0; r < rows.size(); ++r) {
        if (!there) {
            rows[r].cells.emplace(rows[r].cells.begin() + static_cast<std::ptrdiff_t>(place));
        }
        if (const std::optional<std::size_t> old = matches.olderOf[r]) {
            rows[r].cells[place] = base.cell(*old, column);
            rows[r].setExtra(back.name, base.rows()[*old].extra(back.name));
        }
        rows[r].source.resize(back.field ? 0 : rows[r].source.size());
    }
    return side.rebuilt(std::move(header), std::move(rows));
}

/// One for each value that `keeper` put into a column of `base`, with that value as ours.
std::vector<Conflict> editsToColumn(const Table& base, std::size_t column, const Table& keeper) {
    const std::string& name = base.columns()[column].name;
    const std::size_t kept = keeper.columnNamed(name).value();
    const RowMatches matches = traceRows(base, keeper).matches;
    const std::vector<std::string> addresses = keeper.rowAddresses();
    std::vector<Conflict> edits;
    for (std::size_t r = 0; r < keeper.rowCount(); ++r) {
        const Row& row = keeper.rows()[r];
        const Row* old = matches.olderOf[r] ? &base.rows()[*matches.olderOf[r]] : nullptr;
        if (!row.cells[kept].empty() && keeper.formulaAt(row, kept).empty() &&
            (old == nullptr || base.keyPart(*old, column) != keeper.keyPart(row, kept))) {
            edits.push_back({keeper.name(), addresses[r], name, FileText::noop("deleted column"),
                             old != nullptr ? old->cells[column] : "", row.cells[kept], FileText::tr("deleted"),
                             row.id});
        }
    }
    return edits;
}

/// Whether a column that only `keeper` still has stays.
bool staysForKeeper(std::vector<Conflict> edits, Side keeper, ConflictResolver& resolver) {
    bool stays = false;
    for (Conflict& conflict : edits) {
        if (keeper == Side::Theirs) {
            std::swap(conflict.ours, conflict.theirs);
            conflict.row.reset();
        }
        stays = resolver.settle(conflict) == keeper || stays;
    }
    return stays;
}

} // namespace

ThreeTables withColumnsAligned(ThreeTables tables, ConflictResolver& resolver) {
    const std::map<std::string, std::string> oldNames = alignRenames(tables, resolver);
    for (std::size_t c = 0; c < tables.base.columns().size(); ++c) {
        const bool oursKeeps = !isColumnGone(tables.base, c, tables.ours);
        if (oursKeeps == !isColumnGone(tables.base, c, tables.theirs)) {
            continue;
        }
        const std::string name = tables.base.columns()[c].name;
        Table& keeper = oursKeeps ? tables.ours : tables.theirs;
        Table& remover = oursKeeps ? tables.theirs : tables.ours;
        std::vector<Conflict> edits = editsToColumn(tables.base, c, keeper);
        if (oldNames.contains(name)) {
            edits.push_back({keeper.name(), "", name, FileText::noop("deleted column"), oldNames.at(name), name,
                             FileText::tr("deleted")});
        }
        if (staysForKeeper(std::move(edits), oursKeeps ? Side::Ours : Side::Theirs, resolver)) {
            remover = withColumnBack(remover, tables.base, c);
        } else if (c >= tables.base.keyCount()) {
            // Its going is then no change to each row.
            tables.base = withColumnEmptied(tables.base, name);
            keeper = withColumnEmptied(keeper, name);
        }
    }
    return tables;
}

} // namespace hs::db
