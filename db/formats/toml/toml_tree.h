#pragma once

#include "db/formats/tree/tree_node.h"

#include <cstddef>
#include <utility>
#include <vector>

namespace hs::db {

/// A table under a heading, and a list of such, is a Block that reaches from its first heading to its last value.
/// Its keyEnd is where its own heading ends, and 0 if only those of the tables inside it name it. Throws Unreadable.
TreeNode parseToml(const SourceText& source);

/// Where each part of the dotted key at `offset` begins and ends. A heading's brackets are passed over.
std::vector<std::pair<std::size_t, std::size_t>> tomlKeyParts(std::string_view text, std::size_t offset);

} // namespace hs::db
