#pragma once

#include "app/editing/cell_ref.h"

#include <map>
#include <string>
#include <utility>

namespace hs::ui {

/// Tells how a viewed cell is to be painted. Tracing a cell is too slow for that, so a view's first and last rows speak
/// for all of a column.
class ViewedCells {
public:
    enum class Kind {
        /// No view makes the row.
        Own,
        /// An edit goes back to a cell of the game's.
        Traced,
        /// It is worked out from several cells, or from none.
        WorkedOut,
        /// Its view leaves the column out.
        Unfilled,
    };

    Kind kindOf(const db::ProjectState& state, const app::CellRef& cell);
    /// Call after each edit.
    void forget() { kinds_.clear(); }

private:
    /// By view and column.
    std::map<std::pair<std::string, std::size_t>, Kind> kinds_;
};

/// Whether a grid shows the column without being asked for the unused ones. In a table that only views fill, those are
/// the columns that a view fills or that a value was typed into.
bool isColumnInUse(const db::ProjectState& state, const db::Table& table, std::size_t column);

} // namespace hs::ui
