#pragma once

#include "core/data/problem.h"
#include "db/csv/encoding.h"
#include "db/csv/header_match.h"
#include "db/model/table.h"

namespace hs::db {

/// A decoded CSV file, from which a table can be read.
class CsvFile {
public:
    /// `encoding` may be empty, to detect it. Throws Error.
    CsvFile(std::string fileName, std::string_view bytes, const std::string& encoding = {});

    const std::string& fileName() const { return layout_.fileName; }
    /// The table that a line near the top is clearly the header of.
    const TableSchema* detectSchema(const ColumnMap& map) const;
    /// Whether a line near the top names all the schema's key columns.
    bool hasKeysOf(const TableSchema& schema, const ColumnMap& map) const;

    /// Reads it as a built-in table, or with no schema as a plain one. Faults of its form are added to `problems`;
    /// the cells' values are left to validation. Throws Error when it is empty or over a limit.
    Table read(const std::string& tableName, const TableSchema* schema, const ColumnMap& map,
               std::vector<Problem>& problems) const;

private:
    /// A line near the top that may be the header.
    struct Candidate {
        std::size_t offset = 0;
        std::vector<std::string> cells;
        bool isComment = false;
    };

    const Candidate& findHeader(const TableSchema* schema, const ColumnMap& map) const;

    DecodedText decoded_;
    Layout layout_;
    std::vector<Candidate> candidates_;
};

} // namespace hs::db
