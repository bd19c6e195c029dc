#pragma once

#include "db/formats/tree/tree_node.h"

namespace hs::db {

/// Takes comments and a comma after the last entry, as games' own readers do. Throws Unreadable.
TreeNode parseJson(const SourceText& source);

} // namespace hs::db
