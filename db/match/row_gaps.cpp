#include "db/match/row_gaps.h"

namespace hs::db {

RowGaps::RowGaps(const std::vector<std::optional<std::size_t>>& landmarks, std::size_t newCount) {
    std::vector<std::optional<std::size_t>> newLandmarks(newCount);
    for (const std::optional<std::size_t>& now : landmarks) {
        if (now) {
            newLandmarks[*now] = now;
        }
    }
    const auto fill = [&](const std::vector<std::optional<std::size_t>>& marks, std::vector<std::size_t>& above,
                          std::vector<std::size_t>& below) {
        above.assign(marks.size(), 0);
        below.assign(marks.size(), newCount);
        for (std::size_t r = 1; r < marks.size(); ++r) {
            above[r] = marks[r - 1] ? *marks[r - 1] + 1 : above[r - 1];
            const std::size_t back = marks.size() - r;
            below[back - 1] = marks[back].value_or(below[back]);
        }
    };
    fill(landmarks, oldAbove_, oldBelow_);
    fill(newLandmarks, newAbove_, newBelow_);
}

bool RowGaps::isInPlace(std::size_t old, std::size_t now) const {
    return oldAbove_[old] == newAbove_[now] || oldBelow_[old] == newBelow_[now];
}

} // namespace hs::db
