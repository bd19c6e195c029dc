#include "app/editing/source_cells.h"

#include "db/sources/sources.h"
#include "db/views/viewed_rows.h"

#include <set>

namespace hs::app {

CellRef cellRefOf(const db::ProjectState& state, const db::SourceCell& cell) {
    const db::Table* table = entryOf(state.tables(), cell.table);
    return {cell.table, cell.row,
            table != nullptr && !cell.column.empty() ? table->columnNamed(cell.column) : std::nullopt};
}

std::optional<db::Trace> traceAt(const db::ProjectState& state, const CellRef& cell) {
    return rowAt(state, cell) != nullptr
               ? db::traceOf(state, state.tables().at(cell.table), *cell.row, cell.column.value_or(0))
               : std::nullopt;
}

std::optional<CellRef> sourceOf(const db::ProjectState& state, const CellRef& cell) {
    const db::ViewedRow* viewed = rowAt(state, cell) != nullptr ? db::viewedRow(state, *cell.row) : nullptr;
    if (viewed == nullptr || viewed->from.empty()) {
        return std::nullopt;
    }
    const db::Origin& origin = viewed->from.front().row->origin;
    return cell.column ? cellRefOf(state, traceAt(state, cell).value().source) : CellRef{origin.table, origin.row};
}

std::vector<std::string> filesOf(const db::Table& table) {
    std::set<std::string> files;
    if (table.layout().fromSources) {
        for (const db::Row& row : table.rows()) {
            files.insert(row.file);
        }
    } else {
        files.insert(table.layout().fileName);
        for (const db::TableHeader& more : table.header().moreFiles) {
            files.insert(more.layout.fileName);
        }
    }
    files.erase("");
    return {files.begin(), files.end()};
}

std::string placeInSources(const db::ProjectState& state, const CellRef& cell) {
    const db::Table* table = rowAt(state, cell) != nullptr ? &state.tables().at(cell.table) : nullptr;
    if (table == nullptr || !table->layout().fromSources) {
        return {};
    }
    const db::SourcePlace place =
        db::placeOf(state, *table, *cell.row, cell.column ? table->columns().at(*cell.column).name : std::string());
    return place.line > 0 ? place.file + ":" + std::to_string(place.line) : place.file;
}

} // namespace hs::app
