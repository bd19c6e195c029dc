#pragma once

// Finds the header among a file's titles, descriptions and type rows.

#include "db/formats/grid/grid.h"
#include "db/formats/grid/header_match.h"

#include <functional>

namespace hs::db {

/// A line near the top of a file that is not blank.
struct TopLine {
    std::size_t offset = 0;
    /// From 1.
    std::size_t number = 0;
    std::vector<std::string> cells;
    bool isComment = false;
};

/// Whether the cells name types, such as int and string.
bool isTypeRow(const std::vector<std::string>& cells);

/// The index of the line that names most of the schema's columns, or else of the one that looks most like a header.
std::size_t findHeaderLine(const std::vector<TopLine>& lines, const TableSchema* schema, const ColumnMap& map);

/// The fields whose cells pass the test.
std::vector<std::size_t> fieldsWhere(const std::vector<std::string>& cells,
                                     const std::function<bool(const std::string&)>& test);

/// Whether a line has words in two or more of the number fields, and a number in none: units or descriptions.
bool isDescriptionRow(const std::vector<std::string>& cells, const std::vector<std::size_t>& numberFields);

} // namespace hs::db
