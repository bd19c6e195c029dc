#pragma once

// A plain table's first line is read as its header. In a file that has none, that line must merge as the row it is.

#include "db/model/table.h"

namespace hs::db {

/// Whether a side changed the first line, and that line is data.
bool isFirstLineData(const Table& base, const Table& ours, const Table& theirs);

/// The file's columns are then named by their places.
Table withFirstLineAsRow(const Table& table);

/// Undoes withFirstLineAsRow(). The columns take the names that the two sides have for them.
Table withFirstRowAsHeader(const Table& merged, const Table& ours, const Table& theirs);

} // namespace hs::db
