#pragma once

#include "core/game/maps/terrain.h"

namespace hs {

/// The way round walls to one goal. It is a cache: its answers depend only on the walls and the goal's cell.
class FlowField {
public:
    /// The point to walk at from `from`: the goal itself when it is in sight, or when no way is known.
    Vec2 waypoint(const Terrain& terrain, Vec2 from, Vec2 goal) {
        return terrain.hasWalls() ? wayRoundWalls(terrain, from, goal) : goal;
    }
    /// Call when the walls change.
    void reset() { sights_.clear(); }

private:
    /// Cells from the goal within which ways are known. It bounds the work on a large map.
    static constexpr int reach = 48;
    /// With a rim of one cell, which is never reached, so that the search needs no test for the edge.
    static constexpr int side = 2 * reach + 3;
    static constexpr std::uint16_t unreached = 0xFFFF;
    /// Of a wall that the search has met, and of the rim.
    static constexpr std::uint16_t closed = 0xFFFE;

    enum class Sight : std::uint8_t { Unknown, Clear, Blocked };

    Vec2 wayRoundWalls(const Terrain& terrain, Vec2 from, Vec2 goal);
    Vec2 wayDownhill(const Terrain& terrain, Cell home, Vec2 goal);
    void aimAt(Cell goal);
    bool seesGoal(const Terrain& terrain, Cell cell);
    void floodUntil(const Terrain& terrain, std::size_t wanted);
    /// Of a cell within reach, or on the rim.
    std::size_t indexOf(Cell cell) const;

    Cell goal_;
    /// The line of sight from each cell's middle to the goal's. Empty while there is no goal.
    std::vector<Sight> sights_;
    /// For each cell: 0 if it is not known yet, 1 for no way, or else 2 more than the index of its best neighbour.
    std::vector<std::uint8_t> ways_;
    /// The breadth-first search runs only as far as queries need. It has expanded the cells before `flooded_`, and has
    /// not begun while `queued_` is 0.
    std::vector<std::uint16_t> steps_;
    std::vector<std::uint16_t> queue_;
    std::size_t flooded_ = 0;
    std::size_t queued_ = 0;
};

} // namespace hs
