#pragma once

#include "db/formats/tree/tree_node.h"

namespace hs::db {

/// Turns the records whose keys are data into maps: those whose entries are records that are alike, or lists that
/// are. All the nodes at one path are judged together, so that they fill one table.
/// With `isFile` the root may be one too, and then even with a single record in it.
void markMaps(TreeNode& root, bool isFile);

} // namespace hs::db
