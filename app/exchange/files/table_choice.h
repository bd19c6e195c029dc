#pragma once

// Which table a file fills.

#include "db/formats/grid/table_reader.h"
#include "db/model/project_state.h"

namespace hs::app {

/// By the file's name, where its header bears that out, else by its header alone. Null for a plain table.
const TableSchema* schemaOfFile(const db::TableReader& reader, const std::string& stem, const db::ReadOptions& options);

/// For a file that is new to the project. Any game may have a Movement or a Layout of its own design, so each of our
/// younger columns that holds other things is mapped to be the designer's. Gives their headers.
std::vector<std::string> keepUnlikeColumns(const db::TableReader& reader, const TableSchema& schema,
                                           db::ReadOptions& options);

/// The warning for a file that has the name of the table `named`, and is not taken for it.
std::string whyKeptPlain(const db::TableReader& reader, const TableSchema& named, const db::ReadOptions& options);

/// Throws db::Error unless a table format takes the file, since nearly any text would split into lines and commas.
void refuseUnknownFormat(const std::string& fileName, std::string_view bytes);

/// `wanted` as a plain table's name: usable, and in the letter case of a table that has it already.
std::string plainTableName(const db::ProjectState& state, const std::string& wanted);

} // namespace hs::app
