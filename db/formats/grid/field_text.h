#pragma once

// Between the fields of a file and the cells of a table: units, decimal marks, and lists that take several fields.

#include "db/model/table.h"

namespace hs::db {

/// A cell of a column with a unit scale, from the file's text to ours, and back. What is no number stays as it is.
std::string fromFileUnits(const TableColumn& column, const std::string& text, DecimalMark mark);
std::string toFileUnits(const TableColumn& column, const std::string& text, DecimalMark mark);

/// A comma file has decimal points. In the others, the first number that can be read only one way decides.
/// The cells are as the file has them, before any scale or fill.
DecimalMark detectDecimalMark(char separator, const std::vector<TableColumn>& columns, const std::vector<Row>& rows);

/// For each list that the file spreads over several fields by repeating its header: its own column, and then those that
/// continue it, in the file's order.
std::vector<std::vector<std::size_t>> spreadLists(const std::vector<TableColumn>& columns);

/// The cell that these fields make together.
std::string joinedList(const std::vector<std::string>& fields);

/// A name for each of `count` fields. The last also takes those that are left over.
std::vector<std::string> spreadList(const std::string& cell, std::size_t count);

/// For a cell of a file whose decimal mark is not yet known.
std::optional<double> numberInEitherMark(std::string_view cell);

inline bool isNumberCell(const std::string& cell) {
    return numberInEitherMark(cell).has_value();
}

inline bool isFilledCell(const std::string& cell) {
    return !trimmed(cell).empty();
}

} // namespace hs::db
