#pragma once

#include "db/formats/tree/tree_node.h"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace hs::db {

struct LaidEntry {
    std::string text{};
    /// Which of the container's entries it was, or is a copy of.
    std::optional<std::size_t> place{};
};

/// Text in place of the container's entries, from the first one's comments to the last one's.
struct LaidEntries {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text{};
};

/// Parts the entries as the container parts its own, of which it has at least one. The comments above an entry and
/// behind it go where it goes. `spacing` follows the comma if the container has only one entry.
LaidEntries layOut(const TreeNode& container, std::vector<LaidEntry> entries, const std::string& spacing);

} // namespace hs::db
