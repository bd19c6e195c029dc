#pragma once

#include "db/formats/xlsx/open_workbook.h"

namespace hs::db {

/// A game's importer reads the stored results of formulas, and never calculates. So this brings up to date the
/// `unsettled` formulas, and those that depend on these or on the `changed` cells. One that cannot be worked out here
/// keeps its old result and is marked, and Excel is asked to calculate when it next opens the file.
void updateResults(OpenWorkbook& book, const CellSets& changed, const CellSets& unsettled);

} // namespace hs::db
