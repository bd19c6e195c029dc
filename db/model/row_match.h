#pragma once

#include "db/model/table.h"

namespace hs::db {

/// For each row of `newer`, the index of the same row in `older`, if any. Rows match by key. Among rows that share a
/// key, the most alike match first, and equally alike ones in their order.
std::vector<std::optional<std::size_t>> matchRows(const Table& older, const Table& newer);

/// `newer` as the next version of `older`: matched rows keep their ids, and their cells in the columns that neither
/// file has, so that importing again loses no preview-only data.
Table asNextVersion(const Table& older, const Table& newer);

} // namespace hs::db
