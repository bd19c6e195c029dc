#include "app/workbench/tables/viewed_cells.h"

#include "app/editing/source_cells.h"
#include "core/model/rows/build_rows.h"
#include "db/views/viewed_rows.h"

#include <algorithm>
#include <array>

namespace hs::ui {
namespace {

/// Without these columns, an empty level table would have nothing to type into.
bool statesALevel(const db::Table& table, const Column& column) {
    using enum TableId;
    return contains(std::array{WeaponLevel, PassiveLevel, DollLevel}, table.name()) &&
           contains(std::array<ColumnHandle, 3>{&EffectRow::stat, &EffectRow::op, &EffectRow::value}, column.handle);
}

} // namespace

ViewedCells::Kind ViewedCells::kindOf(const db::ProjectState& state, const app::CellRef& cell) {
    const db::ViewedRow* viewed = db::viewedRow(state, *cell.row);
    if (viewed == nullptr || viewed->from.empty()) {
        return Kind::Own;
    }
    const db::ViewResult& result = *viewed->from.front().result;
    const auto [entry, isNew] = kinds_.try_emplace({result.view.id, *cell.column}, Kind::WorkedOut);
    if (isNew) {
        // The last row may count as an earlier one that equals it, and then has no trace of its own.
        for (const RowId row : {result.rows.front().id, result.rows.back().id, *cell.row}) {
            if (const auto trace = app::traceAt(state, {cell.table, row, cell.column});
                trace && (trace->isEditable || trace->formula.empty())) {
                entry->second = trace->isEditable ? Kind::Traced : Kind::Unfilled;
                break;
            }
        }
    }
    return entry->second;
}

bool isColumnInUse(const db::ProjectState& state, const db::Table& table, std::size_t column) {
    const Column* builtIn = table.columns()[column].builtIn;
    const bool isMade = state.viewResults && builtIn != nullptr && table.ownRows().empty() &&
                        std::ranges::any_of(state.viewResults->views, [&](const auto& result) {
                            return result->schema == table.schema() && !result->rows.empty();
                        });
    if (!isMade) {
        return table.isPresent(column) ||
               (builtIn != nullptr && (builtIn->isStandard || statesALevel(table, *builtIn)));
    }
    const auto fills = [&](const auto& result) {
        return result->schema == table.schema() &&
               std::ranges::any_of(result->view.columns, [&](const db::Binding& each) {
                   return db::columnFilledBy(each, *table.schema()) == column;
               });
    };
    return std::ranges::any_of(state.viewResults->views, fills) ||
           std::ranges::any_of(table.rows(), [&](const db::Row& row) {
               return !row.cells[column].empty() && row.cells[column] != builtIn->neutralText;
           });
}

} // namespace hs::ui
