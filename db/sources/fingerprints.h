#pragma once

// A row's fingerprint is a hash of its cells, of the row before it, and of how many rows its file has. So the files
// that edits concern are known without parsing any.

#include "db/model/project_state.h"

#include <cstddef>
#include <set>
#include <string>

namespace hs::db {

/// `rowsInFile` counts those of all tables. `previous` is the table's row before it, or null.
std::string fingerprintOf(const TableHeader& header, const Row& row, const Row* previous, std::size_t rowsInFile);

/// The files whose rows are all there, in their order and as they were read. New rows are not looked at.
std::set<std::string> untouchedFiles(const ProjectState& state);

} // namespace hs::db
