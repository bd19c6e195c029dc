#pragma once

#include "db/model/project_state.h"

namespace hs::db {

/// A workbook with a sheet for each table in use: its values under our column names, and notes as comments. Text
/// stays text, whatever it looks like. Throws Error for a table that a workbook cannot hold.
std::string writeWorkbook(const ProjectState& state);

/// Each table's sheet name, which Excel limits to 31 characters, to the table's.
std::map<std::string, std::string> tablesBySheetName(const ProjectState& state);

} // namespace hs::db
