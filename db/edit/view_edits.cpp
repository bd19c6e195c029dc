#include "db/edit/view_edits.h"

#include "core/model/rows/view_rows.h"
#include "db/base/files.h"
#include "db/edit/edits.h"
#include "db/views/trace.h"
#include "db/views/viewed_rows.h"

#include <map>

namespace hs::db {
namespace {

/// `wanted` are the rows to have, each with its key cells first.
ChangeSet withJustRows(const Table& table, const std::vector<NamedCells>& wanted) {
    std::map<std::string, RowId> unused;
    std::vector<RowId> gone;
    for (const Row& row : table.rows()) {
        if (!unused.emplace(table.keyOf(row), row.id).second) {
            gone.push_back(row.id);
        }
    }
    std::vector<CellEdit> edits;
    std::vector<NamedCells> added;
    for (const NamedCells& cells : wanted) {
        const auto old =
            unused.extract(joined(transformed(std::span(cells).first(table.keyCount()), &NamedCell::text), ","));
        for (std::size_t c = 0; old && c < cells.size(); ++c) {
            edits.push_back({old.mapped(), table.columnNamed(cells[c].column).value(), cells[c].text});
        }
        if (!old) {
            added.push_back(cells);
        }
    }
    append(gone, transformed(unused, [](const auto& entry) { return entry.second; }));
    ChangeSet set = setCells(table, edits);
    set.append(removeRows(table, gone));
    set.append(insertRows(withChangesTo(table, set), std::nullopt, added));
    return set;
}

} // namespace

ChangeSet setViews(const ProjectState& state, const std::vector<View>& views) {
    std::vector<NamedCells> rows;
    std::vector<NamedCells> columns;
    for (const View& view : views) {
        rows.push_back({{&ViewRow::id, view.id},
                        {&ViewRow::table, view.table},
                        {&ViewRow::source, view.source},
                        {&ViewRow::groupBy, view.groupBy},
                        {&ViewRow::each, view.each},
                        {&ViewRow::where, view.where},
                        {&ViewRow::isGuess, std::string(view.isGuess ? "true" : "")}});
        for (const Binding& binding : view.columns) {
            if (!binding.formula.empty()) {
                columns.push_back({{&ViewColumnRow::view, view.id},
                                   {&ViewColumnRow::column, binding.column},
                                   {&ViewColumnRow::formula, binding.formula}});
            }
        }
    }
    ChangeSet set{EditText::tr("Change the views")};
    set.append(withJustRows(state.table(TableId::View), rows));
    set.append(withJustRows(state.table(TableId::ViewColumn), columns));
    return set;
}

ChangeSet copyViewedRows(const ProjectState& state, const std::vector<RowId>& rows) {
    std::map<std::string, std::vector<RowId>> sources;
    for (const RowId row : rows) {
        const ViewedRow* viewed = viewedRow(state, row);
        if (viewed == nullptr || viewed->from.empty()) {
            throw Error("", EditText::tr("Duplicate the rows that views make apart from the others."));
        }
        const ViewedFrom& from = viewed->from.front();
        if (!from.result->view.each.empty() || from.result->schema->keyIsUnique) {
            throw EditAtSource(from.row->origin.table,
                               EditText::tr("The row is made from a row of this table. Duplicate it there."),
                               {from.row->origin.table, from.row->origin.row});
        }
        sources[from.row->origin.table].push_back(from.row->origin.row);
    }
    ChangeSet set;
    for (const auto& [table, originals] : sources) {
        const ChangeSet copies =
            copyRows(state.tables().at(table), originals, std::vector<NamedCells>(originals.size()));
        set.label = copies.label;
        set.append(copies);
    }
    return set;
}

} // namespace hs::db
