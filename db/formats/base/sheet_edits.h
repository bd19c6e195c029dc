#pragma once

#include "db/formats/base/file_format.h"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hs::db {

/// A row as a sheet is to have it. Rows and columns count from 0.
struct EditedRow {
    /// The row that it was. None for a new one.
    std::optional<std::size_t> from{};
    /// The cells that change, by column. An empty text clears one.
    std::map<std::size_t, std::string> cells{};

    bool operator==(const EditedRow&) const = default;
};

/// The rows from `begin` up to but not including `end`.
struct RowSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// The number that a text stands for in a cell of the new rows, if any: 240 for 04:00, and 30 or 0.3 for 30%.
using NumberReader = std::function<std::optional<double>(CellPlace place, const std::string& text)>;

struct SheetEdits {
    std::string sheet;
    /// How many rows the sheet has, down to its last value.
    std::size_t rowCount = 0;
    /// What is to stand in their place, from the top. A row that none of these comes from is removed.
    std::vector<EditedRow> rows{};
    /// Where the table's own rows are, without its header and totals: now, and in `rows`.
    RowSpan body{};
    RowSpan newBody{};
    NumberReader numberIn{};
};

struct EditedWorkbook {
    std::string bytes;
    /// The edits' rows without what is held back.
    std::vector<EditedRow> rows{};
    /// An error for each edit that is held back, with its row as the line and no file.
    std::vector<Problem> heldBack{};
};

} // namespace hs::db
