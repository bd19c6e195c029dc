#pragma once

#include "db/sources/file_rows.h"

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

namespace hs::db {

/// Gathers one table's rows from the files, and finds its columns.
class TableDraft {
public:
    /// `parent` is the draft of the rows that hold this one's lists, or null.
    TableDraft(std::string origin, std::string scriptPath, const TableDraft* parent);

    const std::string& origin() const { return origin_; }
    const std::string& scriptPath() const { return scriptPath_; }
    const TableDraft* parent() const { return parent_; }
    const std::vector<Row>& rows() const { return rows_; }
    /// False for a script that has no fields.
    bool hasContent() const { return isList_ || !paths_.empty() || !lists_.empty(); }
    void noteList(const TreeNode& list) { hasKeys_ = hasKeys_ || list.kind == NodeKind::Map; }
    /// `parentRow` is an index in the parent's rows. Gives the row's own.
    std::size_t add(const std::string& file, const FoundRow& row, std::size_t parentRow);
    /// Takes the rows away. `rowsByFile` counts those of all tables. `parents` is the parent's table. Warns of the
    /// columns that are over the limit.
    Table finish(const std::string& name, const Table* parents, const std::map<std::string, std::size_t>& rowsByFile,
                 std::vector<Problem>& problems);

private:
    /// The fields that become columns, in order.
    std::vector<std::size_t> shownFields() const;
    /// Whether the field can stand first, as the table's key.
    bool identifiesRows(std::size_t field) const;
    /// Puts its file in front of each object's name that another file has too.
    void tellObjectsApart();

    std::string origin_;
    std::string scriptPath_;
    const TableDraft* parent_;
    bool isList_;
    bool hasKeys_ = false;
    std::vector<std::string> paths_;
    std::unordered_map<std::string, std::size_t> fields_;
    std::set<std::string> lists_;
    bool isTooWide_ = false;
    /// Their cells go by `paths_`, and may be fewer.
    std::vector<Row> rows_;
    /// For each row, its object's name or its key.
    std::vector<std::string> names_;
    std::vector<std::size_t> parentRows_;
};

} // namespace hs::db
