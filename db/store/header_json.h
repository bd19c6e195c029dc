#pragma once

// The JSON inside a project file. Its field names are part of the file format.

#include "db/model/project_state.h"

#include <map>

namespace hs::db {

/// A row's cell texts by column name.
using Spellings = std::map<std::string, std::string>;

using Extras = std::map<std::string, CellExtra>;

std::string toJson(const Extras& extras);
std::string toJson(const TableHeader& header);
std::string toJson(const Spellings& spellings);
/// All but its bytes.
std::string toJson(const SeenFile& file);

/// The columns come as they were stored, which for an older format may be fewer than the schema's.
/// Nothing when the text is damaged.
std::optional<TableHeader> headerFromJson(const std::string& text, const TableSchema* schema);
/// Empty when the text is empty or damaged: the values then speak for themselves.
Spellings spellingsFromJson(const std::string& text);
Extras extrasFromJson(const std::string& text);
/// When the text is damaged it has no hash, and so matches no file.
SeenFile seenFileFromJson(const std::string& text);

} // namespace hs::db
