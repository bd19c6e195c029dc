#pragma once

#include "db/merge/conflict.h"
#include "db/model/table.h"

namespace hs::db {

struct ThreeTables {
    Table base;
    Table ours;
    Table theirs;
};

/// Settles the columns that a side renamed or removed, so that cells can then be merged by their columns' names.
/// A renamed column has its new name in all three. Removing one that the other side changed is a conflict.
ThreeTables withColumnsAligned(ThreeTables tables, ConflictResolver& resolver);

} // namespace hs::db
