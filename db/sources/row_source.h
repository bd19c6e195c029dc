#pragma once

// What Row::source holds in a table from sources: the row's address in Row::file. A copy that is in no file yet has
// its original's file, and that address behind a mark. Any other new row has neither.

#include "db/model/table.h"

#include <string_view>

namespace hs::db {

/// The copy's lists are still those of its original.
constexpr char bareCopyMark = '+';
/// The copy has rows of its own in the tables of its lists.
constexpr char wholeCopyMark = '=';

inline bool isCopy(const Row& row) {
    return row.source.starts_with(bareCopyMark) || row.source.starts_with(wholeCopyMark);
}

inline bool isInFile(const Row& row) {
    return !row.source.empty() && !isCopy(row);
}

/// Its own, or its original's.
inline std::string_view addressOf(const Row& row) {
    return std::string_view(row.source).substr(isCopy(row) ? 1 : 0);
}

// The columns that are no field of the game's.
constexpr const char* objectColumn = "object";
constexpr const char* parentColumn = "parent";
constexpr const char* keyColumn = "key";

} // namespace hs::db
