#pragma once

// Where a cell stands in the game's own tables and files.

#include "app/editing/cell_ref.h"
#include "db/views/trace.h"

#include <optional>
#include <string>
#include <vector>

namespace hs::app {

CellRef cellRefOf(const db::ProjectState& state, const db::SourceCell& cell);

/// Nothing unless a view makes the cell's row. A whole row is traced by its first column.
std::optional<db::Trace> traceAt(const db::ProjectState& state, const CellRef& cell);

/// The cell of the game's that a viewed cell leads to, or the row that a viewed row is made from.
std::optional<CellRef> sourceOf(const db::ProjectState& state, const CellRef& cell);

/// The different files that hold the table's rows.
std::vector<std::string> filesOf(const db::Table& table);

/// "Assets/Waves/Wave1.asset:17" for a cell or a row that was read from a Unity, Godot, JSON or TOML file. For any
/// other, nothing.
std::string placeInSources(const db::ProjectState& state, const CellRef& cell);

} // namespace hs::app
