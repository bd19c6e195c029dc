#pragma once

#include "tests/support/archives.h"

#include <string>
#include <vector>

namespace hs::test {

struct TestSheet {
    std::string name;
    /// Each with commas between its cells. A cell is a number, TRUE or FALSE, a text (with ' in front if it looks like
    /// a number), or `=FORMULA:>RESULT` with semicolons for its commas. `@N` at its end gives it style N: 1 h:mm, 2
    /// mm:ss, 3 a date, 4 000, 5 a percentage, 6 bold, 7 0"분".
    std::vector<std::string> rows;
    /// XML that follows the rows.
    std::string after{};
};

/// A whole workbook, as Excel stores it. The first sheet is xl/worksheets/sheet1.xml.
ArchiveParts partsOfWorkbook(const std::vector<TestSheet>& sheets);

inline std::string workbookOf(const std::vector<TestSheet>& sheets) {
    return zipped(partsOfWorkbook(sheets));
}

/// A sheet's rows as they are read, each with commas between its cells.
std::vector<std::string> rowsOfSheet(const std::string& workbook, std::size_t sheet = 0);

} // namespace hs::test
