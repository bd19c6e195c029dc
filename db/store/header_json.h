#pragma once

// The JSON inside a project file. Its field names are part of the file format.

#include "db/model/project_state.h"

#include <map>

namespace hs::db {

/// A row's cell texts by column name.
using Spellings = std::map<std::string, std::string>;

using Extras = std::map<std::string, CellExtra>;

std::string toJson(const TableHeader& header);
/// All of the file's facts, but not its bytes.
std::string toJson(const SeenFile& file);

/// The columns come as they were stored, which for an older format may be fewer than the schema's.
/// Nothing when the text is damaged.
std::optional<TableHeader> headerFromJson(const std::string& text, const TableSchema* schema);
/// When the text is damaged it has no hash, and so matches no file.
SeenFile seenFileFromJson(const std::string& text);

/// For Spellings and Extras.
template <class Map>
std::string cellsToJson(const Map& cells);
/// Empty when the text is empty or damaged: the SQL values then stand as they are.
template <class Map>
Map cellsFromJson(const std::string& text);

} // namespace hs::db
