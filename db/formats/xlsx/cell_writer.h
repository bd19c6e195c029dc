#pragma once

#include "db/formats/base/sheet_edits.h"
#include "db/formats/xlsx/open_workbook.h"

#include <map>
#include <set>
#include <string>

namespace hs::db {

struct WrittenCells {
    std::set<CellPlace> changed{};
    /// Those that were left as they are, each with the reason. A formula's cell is always among them.
    std::map<CellPlace, std::string> heldBack{};
};

/// Puts the edits' cells into a sheet whose rows are already where the edits have them.
WrittenCells writeCells(OpenWorkbook& book, std::size_t sheet, const SheetEdits& edits);

/// Whether the cell shows that text, or a number that means the same in its column.
bool cellReadsAs(OpenWorkbook& book, std::size_t sheet, CellPlace place, const std::string& text,
                 const NumberReader& numberIn);

} // namespace hs::db
