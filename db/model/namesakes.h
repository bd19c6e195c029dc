// Some of our tables and columns are younger than the first release, so a designer may have one of the same name: a
// Status table, or an Armor column. Theirs is then called PlainStatus or `Armor (2)`. In their formulas, views, column
// types, commands and exports the name goes on meaning theirs, and ours is exported as Status_Hordesmith or
// Armor_Hordesmith.
#pragma once

#include "db/model/project_state.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hs::db {

/// Whether it names one of our younger tables, whatever the case, spaces and underscores.
bool isYoungTable(std::string_view name);
bool isYoungColumn(const Column* column);

/// What the designer's table of that name is called here: PlainStatus for Status, and PlainStatus.items for its list.
std::string ownTableName(const std::string& given);
/// The reverse. Both leave any other name as it is.
std::string givenTableName(const std::string& own);

/// As ProjectState::findTable, for a name that the designer wrote.
const Table* findOwnFirst(const ProjectState& state, std::string_view name);
/// As Table::findColumn, likewise.
std::optional<std::size_t> findOwnFirst(const Table& table, std::string_view name);

/// The name of its JSON file, sheet and class.
std::string exportedName(const ProjectState& state, const Table& table);
/// The name of its JSON field, workbook column and member.
std::string exportedName(const Table& table, const TableColumn& column);

/// Gives each younger column that has no place in the file, and has a namesake, a header of its own.
void keepHeadersApart(std::vector<TableColumn>& columns);
/// Gives each younger table that came from no file, and whose file would be its namesake's, a file of its own.
void keepFilesApart(ProjectState& state);

} // namespace hs::db
