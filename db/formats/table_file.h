#pragma once

// Reads and writes a table's file in whichever format takes it.

#include "db/formats/base/file_format.h"
#include "db/formats/grid/table_reader.h"
#include "db/model/project_state.h"

namespace hs::db {

/// `encoding` may be empty, to detect it. Throws Error.
TableReader openTable(const std::string& fileName, std::string_view bytes, const std::string& encoding = {});
/// A later version of the file of `like`, in the same encoding unless it has been saved in another. Throws Error.
TableReader openTableLike(const Table& like, const std::string& fileName, std::string_view bytes);
/// Reads a sheet's cells. `bytes` are the CSV file that it is remembered as. Throws Error.
TableReader openSheet(const std::string& fileName, std::string_view bytes, const Grid& sheet);

const TableFormat& formatOf(const Table& table);

/// The table's file: what came in, byte for byte, with the edited cells spliced in. Nothing when its encoding cannot
/// hold a cell; those cells are then added to `problems`, if given.
std::optional<std::string> tableBytes(const Table& table, std::vector<Problem>* problems = nullptr);

} // namespace hs::db
