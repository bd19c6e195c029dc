#pragma once

#include "db/merge/conflict.h"
#include "db/model/table.h"

namespace hs::db {

/// As mergeTablesIfAny, but a table that several files fill is merged file by file. Conflicts name the whole table.
std::optional<Table> mergeFiles(const Table* base, const Table* ours, const Table* theirs, ConflictResolver& resolver);

} // namespace hs::db
