#pragma once

#include "db/model/project_state.h"

#include <variant>

namespace hs::db {

// Each change holds a value that it exchanges with the project's. None means "does not exist", so one kind of change
// adds, edits and removes, and applying it a second time undoes it.

struct SwapRow {
    std::string table;
    RowId id{};
    std::optional<Row> row;
};

struct SwapHeader {
    std::string table;
    TableHeader header;
};

struct SwapTable {
    std::string table;
    std::optional<Table> value;
};

struct SwapProperty {
    std::string name;
    std::optional<std::string> value;
};

template <class File>
struct SwapFile {
    std::string path;
    std::optional<File> value;
};

using SwapAsset = SwapFile<Asset>;
using SwapBase = SwapFile<BaseFile>;
using SwapSeen = SwapFile<SeenFile>;
using SwapSource = SwapFile<SourceFiles::mapped_type>;

using Change = std::variant<SwapRow, SwapHeader, SwapTable, SwapAsset, SwapProperty, SwapBase, SwapSeen, SwapSource>;

/// One edit: one transaction and one undo step.
struct ChangeSet {
    /// For the Undo menu: "Edit TotalBudget".
    std::string label{};
    std::vector<Change> changes{};

    /// Adds a change of the table's header, unless it has this one already.
    void setHeader(const Table& table, TableHeader header);
    /// Applies the changes, and becomes the change set that takes them back.
    void swapWith(ProjectState& state);
    /// Adds changes that were made for the state after this set's.
    void append(const ChangeSet& later) { changes.insert(changes.end(), later.changes.begin(), later.changes.end()); }
};

/// A copy of `table` with changes applied that are all to it.
Table withChangesTo(Table table, ChangeSet changes);

/// The changes that give `from` the tables, source files and assets of `to`.
ChangeSet changesBetween(const ProjectState& from, const ProjectState& to);

} // namespace hs::db
