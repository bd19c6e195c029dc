#pragma once

// What the side folder holds for a table that comes from source files (db/sources): its own columns and column
// formulas in one file, and its side cells in another. A table with none of these has no side file.

#include "db/side/folder_format.h"

#include <set>
#include <string>

namespace hs::db {

inline const std::string sideSources = sideFolder + "sources/";

std::set<std::string> sourceSidePaths(const std::string& table);

Files writeSourceSide(const Table& table, const Unplaced& unplaced);

/// Puts what `files` have for it into `table`. Throws Error when one is damaged.
Unplaced readSourceSide(const Files& files, Table& table);

/// The lines of the table's side cells in `files` that had lost their rows when they were written. Throws Error.
Unplaced parkedIn(const Files& files, const Table& table);

} // namespace hs::db
