#pragma once

// What Row::source holds in a table from sources: the row's address in Row::file, and behind a line end its
// fingerprint (fingerprints.h). A copy that is in no file yet has its original's file, and that address behind a mark.
// Any other new row has neither.

#include "db/model/table.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace hs::db {

/// In front of the original's address.
constexpr char copyMark = '=';
/// In front of the original's row id, in a change set that has not been applied. See list_edits.h.
constexpr char freshCopyMark = '+';

inline std::string freshCopyOf(RowId original) {
    return freshCopyMark + std::to_string(static_cast<std::int64_t>(original));
}

inline bool isInFile(const Row& row) {
    return !row.source.empty() && row.source.front() != copyMark && row.source.front() != freshCopyMark;
}

/// Its own, or its original's.
inline std::string_view addressOf(const Row& row) {
    const std::string_view source = row.source;
    return source.starts_with(copyMark) ? source.substr(1) : source.substr(0, source.rfind('\n'));
}

// The columns that are no field of the game's.
constexpr const char* objectColumn = "object";
constexpr const char* parentColumn = "parent";
constexpr const char* keyColumn = "key";

} // namespace hs::db
