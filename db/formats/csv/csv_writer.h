#pragma once

// Lays a table out as the text of its file.

#include "db/model/table.h"

namespace hs::db {

/// What came in, with the edited cells spliced in. A row that would be read back as a comment, a total or a type row
/// gets quotes round its first cell.
std::string csvText(const Table& table);

/// A line of that text which the reader takes for something else than the table does: a row that quotes do not help,
/// or a line that an earlier release sorted by other rules.
struct MisreadLine {
    /// Null where the table has no row, and the reader finds one.
    const Row* row = nullptr;
    /// Without its line end.
    std::string text;
    /// It is a row to both, but the reader refuses its quoting, which a forced import let pass.
    bool isMisquoted = false;
};

std::vector<MisreadLine> misreadLines(const Table& table);

/// The rows that the reader would leave out.
std::vector<RowId> rowsNotReadBack(const Table& table);

/// The mark that the table's file would show. After edits, it may differ from the table's own.
DecimalMark decimalMarkOfFile(const Table& table);

} // namespace hs::db
