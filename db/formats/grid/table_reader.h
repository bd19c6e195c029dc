#pragma once

#include "db/formats/grid/table_builder.h"

namespace hs::db {

/// The options with which the table's file was read.
ReadOptions readOptionsOf(const Table& table);

/// Finds the header of a grid, says how well it fits a table, and reads the grid as one.
class TableReader {
public:
    /// `bytes` are what the grid was read from. Throws Error when it is empty or over a limit.
    TableReader(const std::string& fileName, std::string_view bytes, Grid grid);

    /// The table that a line near the top is clearly the header of.
    const TableSchema* detectSchema(const ReadOptions& options) const;
    /// What each header would be in that table. Those that are empty, repeated, switched off or said to be the
    /// designer's own are left out.
    std::vector<HeaderMatch> matchesWith(const TableSchema& schema, const ReadOptions& options) const;
    /// Whether the header names all the schema's key columns that have no constant.
    bool hasKeysOf(const TableSchema& schema, const ReadOptions& options, bool byAliasToo = true) const;

    /// Reads it as a built-in table, or with no schema as a plain one. Faults of its form are added to `problems`;
    /// the cells' values are left to validation. Throws Error when it is empty or over a limit.
    Table read(const std::string& tableName, const TableSchema* schema, const ReadOptions& options,
               std::vector<Problem>& problems) const;

private:
    const TopLine& findHeader(const TableSchema* schema, const ReadOptions& options) const;

    Layout layout_;
    Grid grid_;
    std::vector<TopLine> top_;
};

} // namespace hs::db
