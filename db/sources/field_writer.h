#pragma once

#include "db/sources/source_cells.h"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace hs::db {

/// Puts cells' text into the trees that they were read from, as values of the types that those have.
class FieldWriter {
public:
    /// `file` is the one that the trees are to be written into.
    FieldWriter(SourceCells& cells, std::string file) : cells_(cells), file_(std::move(file)) {}

    /// `node` is the row's. Throws Error, and changes nothing, if the file cannot hold the text.
    void write(TreeNode& node, RowAt row, std::size_t column) const;

private:
    void clear(TreeNode& node, const std::vector<const TreeNode*>& path, RowAt row, std::size_t column) const;
    /// `like` has the type, or is null if nothing shows it.
    TreeNode valueOf(const TreeNode* like, RowAt row, std::size_t column) const;
    TreeNode numberOf(const TreeNode& like, RowAt row, std::size_t column) const;
    TreeNode referenceOf(RowAt row, std::size_t column) const;

    SourceCells& cells_;
    std::string file_;
};

/// The node at a dotted path, which is added as a Null if the row lacks it. `example` is such a path in another row,
/// or empty. Throws Error if something else is in the way.
TreeNode& makeField(TreeNode& row, const std::string& path, const std::vector<const TreeNode*>& example);

/// Throws Error if entries cannot be added to the container or removed from it.
void requireLoose(const TreeNode& container);

} // namespace hs::db
