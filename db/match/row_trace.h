#pragma once

#include "db/match/row_match.h"

namespace hs::db {

/// What became of each row, with the care that putting another side's edit on it takes.
struct RowTrace {
    /// These also follow a row to another key, where that is sure.
    RowMatches matches;
    /// For an older row that seems deleted: the newer row that it may have become instead.
    std::vector<std::optional<std::size_t>> heirs;
};

RowTrace traceRows(const Table& older, const Table& newer);

} // namespace hs::db
