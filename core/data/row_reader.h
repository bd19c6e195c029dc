#pragma once

// Turns one table's text into typed rows, with the checks that need no other table.

#include "core/data/game_data.h"
#include "core/data/problem.h"
#include "core/data/schema.h"
#include "core/data/table_text.h"

#include <functional>

namespace hs {

struct TableFindings {
    std::vector<Problem> problems;
    /// The first key cell of every row, and its whole key if that is unique; bad rows included, in canonical spelling.
    std::set<std::string> keys;
};

/// Fills a row struct with its columns' defaults.
void applyDefaults(const TableSchema& schema, void* row);

template <class Row>
Row defaultRow(const TableSchema& schema) {
    Row row;
    applyDefaults(schema, &row);
    return row;
}

/// For each row: `begin` gives a struct to fill, and `keep` is called if no cell of it is bad.
TableFindings readRows(const TableSchema& schema, const TableText& text, const std::function<void*(RowId)>& begin,
                       const std::function<void()>& keep);

template <class Row>
TableFindings readRows(const TableSchema& schema, const TableText& text, Rows<Row>& out) {
    const Row defaults = defaultRow<Row>(schema);
    std::vector<Row> rows;
    Row row;
    const auto begin = [&](RowId id) -> void* {
        row = defaults;
        row.row = id;
        return &row;
    };
    TableFindings findings = readRows(schema, text, begin, [&] { rows.push_back(row); });
    out = Rows<Row>(std::move(rows));
    return findings;
}

/// Reads the Setting table: each value by the type of the setting that its key names.
TableFindings readSettings(const TableText& text, Settings& out);

} // namespace hs
