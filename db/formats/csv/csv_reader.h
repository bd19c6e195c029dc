#pragma once

#include "core/schema/problem.h"
#include "db/formats/csv/encoding.h"
#include "db/formats/csv/header_find.h"
#include "db/model/table.h"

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

/// Those with which the table's file was read.
ReadOptions readOptionsOf(const Table& table);

/// A decoded CSV file, from which a table can be read.
class CsvFile {
public:
    /// `encoding` may be empty, to detect it. Throws Error, also for JSON, an engine's asset and the like.
    CsvFile(std::string fileName, std::string_view bytes, const std::string& encoding = {});

    const std::string& fileName() const { return layout_.fileName; }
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
    std::size_t findHeader(const TableSchema* schema, const ReadOptions& options) const;

    DecodedText decoded_;
    Layout layout_;
    std::vector<TopLine> top_;
};

} // namespace hs::db
