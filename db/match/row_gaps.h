#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace hs::db {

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
