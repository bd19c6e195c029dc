#pragma once

#include "db/model/table.h"

namespace hs::db {

/// A comma file has decimal points. In the others, the first number that can be read only one way decides.
/// The cells are as the file has them, before any scale or fill.
DecimalMark detectDecimalMark(char separator, const std::vector<TableColumn>& columns, const std::vector<Row>& rows);

/// The mark that the table's file would show. After edits that need not be the table's own.
DecimalMark decimalMarkOfFile(const Table& table);

} // namespace hs::db
