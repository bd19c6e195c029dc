#pragma once

#include "core/schema/problem.h"
#include "db/formats/grid/header_find.h"

namespace hs::db {

/// What the designer has said about a file, where detection would not do.
struct ReadOptions {
    ColumnMap map{};
    /// By our column's name: its value is the file's times this.
    std::map<std::string, double> scales{};
    /// By our column's name: what every row has, if the file lacks the column.
    std::map<std::string, std::string> fills{};
    /// From 1. With 0 it is detected.
    std::size_t headerLine = 0;
};

/// Binds the header to columns, and collects the rows below it. `layout` has what is known of the file beforehand.
Table buildTable(const std::string& name, const TableSchema* schema, const Grid& grid, const TopLine& headerLine,
                 const Layout& layout, const ReadOptions& options, std::vector<Problem>& problems);

} // namespace hs::db
