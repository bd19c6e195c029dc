#pragma once

#include "db/model/table.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace hs::db {

class ComparedRows;

/// Which rows of two versions of a table are the same row. All are indexes.
struct RowMatches {
    explicit RowMatches(std::size_t olds = 0, std::size_t news = 0) : olderOf(news), newerOf(olds), doubtful(olds) {}

    std::vector<std::optional<std::size_t>> olderOf;
    std::vector<std::optional<std::size_t>> newerOf;
    /// For each older row: what became of it is only the best of several likely guesses.
    std::vector<bool> doubtful;

    /// Matches the two rows, and undoes any match that either had.
    void pair(std::size_t old, std::size_t now);
    void unpair(std::size_t old);
    /// Whether the row still stands right between the same two rows.
    bool keptPlace(std::size_t old) const;
};

/// Rows match by key. Rows that share a key match by equal content, then by likeness, in the columns that both files
/// have.
RowMatches matchRows(const Table& older, const Table& newer);
RowMatches matchRows(const ComparedRows& rows);

/// Where an older row would stand among the newer ones, going by its nearest neighbours that are landmarks: rows whose
/// newer index is known.
class RowGaps {
public:
    /// `landmarks` has, for each older row that is one, its newer index.
    RowGaps(const std::vector<std::optional<std::size_t>>& landmarks, std::size_t newCount);

    /// No landmark stands between `now` and the one above `old`, or none between it and the one below.
    bool isInPlace(std::size_t old, std::size_t now) const;
    /// Of the newer rows, the first below the landmark that is above `old`.
    std::size_t startOf(std::size_t old) const { return oldAbove_[old]; }

private:
    /// Newer indexes: of the row below the nearest landmark above, and of the nearest landmark below.
    std::vector<std::size_t> oldAbove_, oldBelow_, newAbove_, newBelow_;
};

} // namespace hs::db
