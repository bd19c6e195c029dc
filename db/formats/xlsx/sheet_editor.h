#pragma once

#include "db/formats/base/sheet_edits.h"

#include <string>
#include <string_view>

namespace hs::db {

/// XlsxFormat::write: moves the rows, writes the cells, and updates the results that depend on them.
EditedWorkbook editSheet(const std::string& fileName, std::string_view bytes, const SheetEdits& edits);

} // namespace hs::db
