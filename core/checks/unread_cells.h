// Filled cells that their rows never read. They are noted as a table is read, and worded with the other warnings.
#pragma once

#include "core/base/ids.h"
#include "core/schema/column.h"
#include "core/schema/problem.h"
#include "core/schema/row_cells.h"

#include <memory>
#include <string>
#include <vector>

namespace hs {

struct UnreadCell {
    const TableSchema* table = nullptr;
    RowId row{};
    const Column* column = nullptr;
    std::string text;
    /// What keeps it from being read, and the value that the row has there.
    const ReadCondition* cause = nullptr;
    std::string causeText;
};

/// Those of one block of rows.
using UnreadCells = std::shared_ptr<const std::vector<UnreadCell>>;

/// The code of every warning about such a cell.
constexpr const char* unreadCode = "unread-cell";

/// False for the row's own default or preset, and for the 0 with which a game's file says "none".
bool saysSomething(const RowCells& cells, const Column& column, const Value& value);

/// Adds the row's. `values` has each column's, and monostate for an empty cell.
void noteUnreadCells(const TableSchema& schema, const RowCells& cells, RowId row, const std::vector<Value>& values,
                     std::vector<UnreadCell>& found);

Problem toWarning(const UnreadCell& cell);

/// Where more than a few cells of one column are unread, leaves only the first warning, which then counts the rest.
void groupUnreadCells(std::vector<Problem>& problems);

} // namespace hs
