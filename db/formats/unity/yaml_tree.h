#pragma once

#include "db/formats/tree/tree_node.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace hs::db {

/// `{fileID: 11400000, guid: ..., type: 2}`. Without a guid it is to an object of the same file.
struct UnityLink {
    std::int64_t id = 0;
    std::string guid{};
    std::string type{};

    /// From a reference as a file has it. What the text lacks is 0 or empty.
    static UnityLink in(std::string_view text);
    /// From a Reference that parseYaml made, or else a link to nothing.
    static UnityLink of(const TreeNode* node);
    std::string text() const;
};

/// 0 for text that begins with no number.
std::int64_t leadingInteger(std::string_view text);

/// Parses the one document between those offsets. A `{fileID: ...}` is a Reference, with no text or target yet.
/// `values` counts those of the whole file. Throws Unreadable.
TreeNode parseYaml(const SourceText& source, std::size_t begin, std::size_t end, std::size_t& values);

} // namespace hs::db
