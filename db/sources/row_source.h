#pragma once

// What Row::source holds in a table from sources: the row's address in Row::file. A copy that is in no file yet has
// its original's file, and that address behind a mark. Any other new row has neither.

#include "db/model/table.h"

#include <string_view>

namespace hs::db {

/// In front of the original's address.
constexpr char copyMark = '=';
/// In front of the original's row id, in a change set that has not been applied. See list_edits.h.
constexpr char freshCopyMark = '+';

inline bool isInFile(const Row& row) {
    return !row.source.empty() && row.source.front() != copyMark && row.source.front() != freshCopyMark;
}

/// Its own, or its original's.
inline std::string_view addressOf(const Row& row) {
    return std::string_view(row.source).substr(row.source.starts_with(copyMark) ? 1 : 0);
}

// The columns that are no field of the game's.
constexpr const char* objectColumn = "object";
constexpr const char* parentColumn = "parent";
constexpr const char* keyColumn = "key";

} // namespace hs::db
