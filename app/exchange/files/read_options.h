#pragma once

#include "db/formats/grid/table_reader.h"
#include "db/model/project_state.h"

namespace hs::app {

/// How to read a file or a sheet. What is left unsaid is remembered from its last import, or else detected.
struct SourceOptions {
    std::string table{};
    bool plain = false;
    /// Their header and our column. With no column, the header stays the designer's own.
    std::vector<std::pair<std::string, std::string>> columnMap{};
    std::string encoding{};
    /// From 1; 0 is unsaid.
    std::size_t headerLine = 0;
    /// By our column. A scale of 1 and an empty constant forget the remembered one.
    std::map<std::string, double> scales{};
    std::map<std::string, std::string> fills{};
    bool skip = false;
};

/// The options that were `said` now, over those remembered from `old`, which may be null. Without `isOwnFile`, the
/// remembered header line and key fills belonged to another file, and are dropped.
db::ReadOptions readOptionsFor(const db::Table* old, bool isSheet, bool isOwnFile, const SourceOptions& said);

/// A column that a game's file lacks gets its neutral value. Where `old` already lacked the column, its meaning stays.
void fillNeutralValues(db::ReadOptions& options, const TableSchema& schema, const db::Table* old);

/// Earlier bytes of the file of `like`, or of a sheet of it, as that table. Nothing if they cannot be read.
std::optional<db::Table> readLike(const db::Table& like, const db::SeenFile& file);

} // namespace hs::app
