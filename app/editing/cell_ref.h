#pragma once

#include "db/model/project_state.h"

namespace hs::app {

/// A table, one of its rows, or one cell.
struct CellRef {
    std::string table{};
    std::optional<RowId> row{};
    std::optional<std::size_t> column{};

    bool operator==(const CellRef&) const = default;
};

/// Null when the reference names no row, or one that is gone.
inline const db::Row* rowAt(const db::ProjectState& state, const CellRef& cell) {
    const db::Table* table = entryOf(state.tables(), cell.table);
    return table != nullptr && cell.row && table->findRow(*cell.row) ? &table->row(*cell.row) : nullptr;
}

} // namespace hs::app
