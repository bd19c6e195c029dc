#pragma once

#include "db/model/table.h"

namespace hs::db {

class ComparedRows;

/// Which rows of two versions of a table are the same row. All are indexes.
struct RowMatches {
    std::vector<std::optional<std::size_t>> olderOf;
    std::vector<std::optional<std::size_t>> newerOf;
    /// For each older row: what became of it is only the best of several likely guesses.
    std::vector<bool> doubtful;

    /// Parts either from the row that it had.
    void pair(std::size_t old, std::size_t now);
    void unpair(std::size_t old);
    /// It still stands right between the same two rows.
    bool keptPlace(std::size_t old) const;
};

/// Rows match by key. Rows that share a key match by equal content, then by likeness, in the columns that both files
/// have.
RowMatches matchRows(const Table& older, const Table& newer);
RowMatches matchRows(const ComparedRows& rows);

} // namespace hs::db
