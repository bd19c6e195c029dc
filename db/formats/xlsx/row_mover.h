#pragma once

#include "db/formats/xlsx/open_workbook.h"
#include "db/formats/xlsx/row_map.h"

#include <string>

namespace hs::db {

struct MovedRows {
    /// What stands in the way, as a sentence. The workbook is then half edited, and must be dropped.
    std::string obstacle{};
    /// The formulas whose results may change with the rows.
    CellSets unsettled{};
};

/// Renumbers a sheet's rows, and all that refers to them, as Excel does when rows are cut, inserted and deleted.
/// A new row is left as a gap.
MovedRows moveRows(OpenWorkbook& book, std::size_t sheet, const RowMap& map);

} // namespace hs::db
