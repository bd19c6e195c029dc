#pragma once

#include "db/formats/base/sheet_edits.h"
#include "db/model/table.h"

#include <string>
#include <vector>

namespace hs::app {

/// What turns a sheet into a table, cell by cell and row by row.
class SheetChanges {
public:
    /// `now` is the sheet's CSV file. Throws db::Error for a change that a sheet cannot take at all.
    SheetChanges(const std::string& sheet, const std::string& now, const db::Table& table);

    db::SheetEdits edits;

    /// The sheet's CSV file with these rows, spelled as they were typed.
    std::string bytesWith(const std::vector<db::EditedRow>& rows) const;

private:
    std::vector<std::vector<std::string>> lines_;
};

} // namespace hs::app
