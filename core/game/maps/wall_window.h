#pragma once

#include "core/model/maps/grid.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace hs {

/// A copy of the cells round the player, where nearly all tests for walls are made. It is only a cache: reading it
/// costs the same on every kind of map, and it tells in four reads whether a rectangle holds a wall.
class WallWindow {
public:
    /// The most cells along an edge.
    static constexpr int side = 96;

    /// `area` must fit. `kindOf(cell)` gives the map's cells.
    template <class KindOf>
    void fill(const CellRect& area, const KindOf& kindOf) {
        area_ = area;
        for (int y = 0; y < area.height; ++y) {
            int inRow = 0;
            for (int x = 0; x < area.width; ++x) {
                const CellKind kind = kinds_[indexOf(x, y)] = kindOf(Cell{area.x + x, area.y + y});
                inRow += kind == CellKind::Wall ? 1 : 0;
                wallsBefore_[indexOf(x + 1, y + 1)] =
                    static_cast<std::uint16_t>(wallsBefore_[indexOf(x + 1, y)] + inRow);
            }
        }
    }
    void clear() { area_ = {}; }

    bool isFilled() const { return area_.width > 0; }
    bool contains(Cell cell) const {
        const auto isWithin = [](int line, int first, int count) {
            return static_cast<unsigned>(line) - static_cast<unsigned>(first) < static_cast<unsigned>(count);
        };
        return isWithin(cell.x, area_.x, area_.width) && isWithin(cell.y, area_.y, area_.height);
    }
    /// Of a cell that it contains.
    CellKind kindAt(Cell cell) const { return kinds_[indexOf(cell.x - area_.x, cell.y - area_.y)]; }
    /// In the rectangle that has these two cells, which it contains, as opposite corners.
    int wallsBetween(Cell a, Cell b) const {
        return wallsInside({a.x - area_.x, a.y - area_.y}, {b.x - area_.x, b.y - area_.y});
    }

    /// Tells of many cells whether the way to one goal is open. It is small enough to stay in registers.
    class Approach {
    public:
        /// It tells of none.
        Approach() = default;
        Approach(const WallWindow& window, Cell origin, Cell goal)
            : window_(&window), shift_{origin.x - window.area_.x, origin.y - window.area_.y},
              goal_{goal.x - window.area_.x, goal.y - window.area_.y},
              width_(window.contains(goal) ? static_cast<unsigned>(window.area_.width) : 0),
              height_(static_cast<unsigned>(window.area_.height)) {}

        /// Whether no wall is beside the cell, which is counted from the origin, or in its rectangle with the goal.
        [[gnu::always_inline]] bool isOpenFrom(Cell cell) const {
            const Cell at{cell.x + shift_.x, cell.y + shift_.y};
            // Without a sign, a cell before the window is beyond it too.
            const auto x = static_cast<unsigned>(at.x);
            const auto y = static_cast<unsigned>(at.y);
            return x < width_ && y < height_ &&
                   window_->wallsInside(at, goal_) + static_cast<int>(window_->kinds_[indexOf(at.x, at.y)]) == 0;
        }

    private:
        const WallWindow* window_ = nullptr;
        Cell shift_;
        Cell goal_;
        unsigned width_ = 0;
        unsigned height_ = 0;
    };

private:
    static_assert(static_cast<int>(CellKind::Open) == 0);

    /// As wallsBetween(), with cells counted from the window's corner.
    [[gnu::always_inline]] int wallsInside(Cell a, Cell b) const {
        const std::uint16_t* top = &wallsBefore_[indexOf(0, std::min(a.y, b.y))];
        const std::uint16_t* bottom = &wallsBefore_[indexOf(0, std::max(a.y, b.y) + 1)];
        const auto left = static_cast<unsigned>(std::min(a.x, b.x));
        const auto right = static_cast<unsigned>(std::max(a.x, b.x) + 1);
        return bottom[right] - bottom[left] - top[right] + top[left];
    }

    static constexpr std::size_t stride = side + 1;
    static std::size_t indexOf(int x, int y) { return static_cast<unsigned>(y) * stride + static_cast<unsigned>(x); }

    CellRect area_;
    std::array<CellKind, stride * side> kinds_{};
    /// A summed-area table: the walls above and to the left of each corner.
    std::array<std::uint16_t, stride * stride> wallsBefore_{};
};

} // namespace hs
