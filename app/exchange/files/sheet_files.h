#pragma once

// A workbook's sheets as the CSV files that stand for them (db/formats/sheet_path.h).

#include "core/schema/problem.h"
#include "db/formats/base/file_format.h"
#include "db/model/project_state.h"

#include <cstddef>
#include <string>
#include <vector>

namespace hs::app {

struct SheetFile {
    std::string sheet;
    /// The name that says which table it is.
    std::string stem;
    bool isHidden = false;
    /// As db::Sheet has them.
    std::vector<Problem> faults{};
    db::Grid grid{};
    /// The CSV file.
    std::string bytes{};
};

/// `path` is the workbook's, from the game's folder or from anywhere above. Throws db::Error.
std::vector<SheetFile> sheetFilesOf(const std::string& path, const std::string& bytes, const db::ProjectState& known);

/// Which table a sheet is, going by names. `isAlone`: the workbook shows no other.
std::string tableOfSheet(const std::string& sheet, const std::string& workbookStem, bool isAlone,
                         const db::ProjectState& state);

/// The CSV file of a sheet with this text.
std::string bytesOfSheet(const db::Grid& grid);

/// For each of the table's rows, its row in the sheet, from 0. The table was read from `grid`'s text.
std::vector<std::size_t> sheetRowsOf(const db::Table& table, const db::Grid& grid);

/// What a table whose file is a sheet is called where it is written as a CSV file.
std::string csvNameOfSheet(const db::Table& table);

} // namespace hs::app
