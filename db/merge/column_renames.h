#pragma once

#include "db/model/table.h"

namespace hs::db {

/// Whether `newer` has lost a column of `older`. A built-in one is lost when its file lacks it and it is empty.
bool isColumnGone(const Table& older, std::size_t column, const Table& newer);

/// New names by old ones. A column that is gone was renamed if a new one has most of its values.
std::map<std::string, std::string> renamedColumns(const Table& older, const Table& newer);

/// `table` with all that its column `from` holds under the name and header of `to`. Formulas follow.
Table withColumnRenamed(const Table& table, const std::string& from, const TableColumn& to);

} // namespace hs::db
