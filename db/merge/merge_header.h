#pragma once

#include "db/merge/conflict.h"
#include "db/model/table.h"

namespace hs::db {

/// The merged columns and layout, without fillers. It has the columns of both sides: one that a side removed stays,
/// outside the file, for the caller to drop if nothing is left in it.
TableHeader mergeHeaders(const Table& base, const Table& ours, const Table& theirs, ConflictResolver& resolver);

/// Whether `side`'s source records fit a file with this header, which they do by position.
bool sourcesFit(const Table& side, const TableHeader& header);

} // namespace hs::db
