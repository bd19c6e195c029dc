#pragma once

// A list that a file spreads over several fields, by repeating its header.

#include "db/model/table.h"

namespace hs::db {

/// For each such list: its own column, and then those that continue it, in the file's order.
std::vector<std::vector<std::size_t>> spreadLists(const std::vector<TableColumn>& columns);

/// The cell that these fields make together.
std::string joinedList(const std::vector<std::string>& fields);

/// A name for each of `count` fields. The last also takes those that are left over.
std::vector<std::string> spreadList(const std::string& cell, std::size_t count);

} // namespace hs::db
