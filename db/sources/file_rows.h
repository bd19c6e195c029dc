#pragma once

// Which nodes of a file's trees are rows, and of which tables.
//
// A row's address is its object's id, and then for each list on the way the list's path and the row's place or key:
// `11400000/waves/2/spawns/0`. A table's origin is its script, and then those lists' paths. Slashes inside a part are
// escaped as in a JSON pointer.

#include "db/formats/tree/source_format.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace hs::db {

struct FoundRow {
    std::string address{};
    std::string origin{};
    const SourceObject* object = nullptr;
    const TreeNode* node = nullptr;
    /// The map's entry that it is, or is in. Null for a row that has no `key`.
    const TreeNode* keyed = nullptr;
    /// The list or map that it is an entry of. Null for an object's row.
    const TreeNode* list = nullptr;
    /// Its index among the file's rows.
    std::optional<std::size_t> parent{};
};

/// A list or a map, which has a table even when it is empty.
struct FoundList {
    std::string origin{};
    const SourceObject* object = nullptr;
    const TreeNode* node = nullptr;
    bool hasParent = false;
};

class FileRows {
public:
    explicit FileRows(std::vector<SourceObject> objects);
    FileRows(const FileRows&) = delete;
    FileRows& operator=(const FileRows&) = delete;

    const std::vector<SourceObject>& objects() const { return objects_; }
    /// In the file's order, each before those in its lists.
    const std::vector<FoundRow>& rows() const { return rows_; }
    const std::vector<FoundList>& lists() const { return lists_; }
    const FoundRow* find(std::string_view address) const;

private:
    void add(const FoundRow& row);
    void addLists(const FoundRow& owner, std::optional<std::size_t> index);

    std::vector<SourceObject> objects_;
    std::vector<FoundRow> rows_;
    std::vector<FoundList> lists_;
    mutable std::unordered_map<std::string_view, const FoundRow*> byAddress_;
};

/// Calls `visit` with the dotted path of each value and each list that a row has outside its lists.
void forEachField(const TreeNode& row, const std::function<void(const std::string&, const TreeNode&)>& visit);

/// A map whose entries are lists is one table, of all their items.
bool isMapOfLists(const TreeNode& node);

/// Whether the object is a row itself, or only has lists.
bool hasOwnRow(const SourceObject& object);

std::string addressPart(std::string_view text);
/// Of an address or an origin, unescaped.
std::vector<std::string> addressParts(std::string_view address);

/// Which script or list a table from sources is of, whatever it is called.
inline const std::string& originOf(const Table& table) {
    return table.layout().sourceHash;
}

} // namespace hs::db
