#pragma once

#include "core/game/run/state.h"

#include <algorithm>

namespace hs {

/// The monsters that have stepped in, sorted into a uniform grid. The grid wraps round, so its size follows their
/// number and not the area that they cover; a query may therefore also meet far monsters, and must check distance.
class CrowdGrid {
public:
    void build(const RunState& state);

    /// The largest radius among them.
    float largestRadius() const { return largestRadius_; }

    /// Calls `visit(index into the state's monsters)` once for each that was within `reach` of `centre` at the build.
    /// It looks at no more than `mostPerCell` in one cell, which bounds the work when thousands pile on one spot.
    template <class Visit>
    void forEachNear(Vec2 centre, float reach, std::uint32_t mostPerCell, const Visit& visit) const {
        const int left = lineOf(centre.x - reach);
        const int top = lineOf(centre.y - reach);
        const int right = std::min(lineOf(centre.x + reach), left + side_ - 1);
        const int bottom = std::min(lineOf(centre.y + reach), top + side_ - 1);
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                const std::size_t cell = cellOf(x, y);
                const std::uint32_t count = std::min(starts_[cell + 1] - starts_[cell], mostPerCell);
                for (std::uint32_t i = 0; i < count; ++i) {
                    visit(members_[starts_[cell] + i]);
                }
            }
        }
    }

private:
    int lineOf(float metres) const { return static_cast<int>(std::floor(metres * cellsPerMetre_)); }
    std::size_t cellOf(int x, int y) const {
        const int cell = (y & (side_ - 1)) * side_ + (x & (side_ - 1));
        return static_cast<std::size_t>(cell);
    }

    /// A power of two.
    int side_ = 1;
    float cellsPerMetre_ = 1;
    float largestRadius_ = 0;
    /// Cell c holds members_[starts_[c]] up to members_[starts_[c + 1]], in order of id.
    std::vector<std::uint32_t> starts_{0, 0};
    std::vector<std::uint32_t> members_;
};

} // namespace hs
