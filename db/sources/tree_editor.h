#pragma once

#include "db/sources/field_writer.h"
#include "db/sources/relations.h"

#include <map>
#include <string>
#include <vector>

namespace hs::db {

/// The tables from sources, by the origin of the rows that hold their lists. Those of objects are under "".
using TablesByOwner = std::map<std::string, std::vector<const Table*>>;

/// An error at that row, for an edit that is left out.
Problem unwritable(RowAt row, const std::string& column, const std::string& message);

/// It is new and has nothing in it, and so is not written.
bool isBlankRow(RowAt row);

/// Makes copies of one file's trees hold what the tables hold.
class TreeEditor {
public:
    TreeEditor(const Relations& relations, const TablesByOwner& tables, SourceCells& cells, const std::string& file,
               std::vector<Problem>& problems)
        : relations_(relations), tables_(tables), cells_(cells), fields_(cells, file), problems_(problems) {}

    /// The row's cells and its lists.
    void editRow(TreeNode& node, RowAt row);
    /// The lists of a file that has no row of its own.
    void editLists(TreeNode& root, const std::string& origin);

private:
    void editList(TreeNode& owner, const Table& table, std::vector<RowAt> rows);
    void fill(TreeNode& list, const Table& table, const std::vector<RowAt>& rows);
    std::vector<TreeNode> itemsOf(const TreeNode& list, const std::vector<RowAt>& rows);
    std::vector<TreeNode> entriesOf(const TreeNode& map, const std::vector<RowAt>& rows);
    std::vector<TreeNode> listsOf(const TreeNode& map, const std::vector<RowAt>& rows);
    /// False for a new row that is to be left out.
    bool editEntry(TreeNode& entry, RowAt row);
    /// What a row of `list` starts from: itself as it was read, or else its original or a neighbour.
    TreeNode startOf(RowAt row, const TreeNode& list, const TreeNode* above);
    /// A row of the table that is in a file, or null.
    const FoundRow* exampleIn(const Table& table);
    /// The row's key, or an empty one after reporting that it has none.
    std::string keyOf(RowAt row);

    const Relations& relations_;
    const TablesByOwner& tables_;
    SourceCells& cells_;
    FieldWriter fields_;
    std::vector<Problem>& problems_;
    std::map<const Table*, const FoundRow*> examples_;
};

} // namespace hs::db
