#pragma once

#include "db/model/table.h"

namespace hs::db {

/// A cell of a column with a unit scale, from the file's text to ours, and back. What is no number stays as it is.
std::string fromFileUnits(const TableColumn& column, const std::string& text, DecimalMark mark);
std::string toFileUnits(const TableColumn& column, const std::string& text, DecimalMark mark);

} // namespace hs::db
