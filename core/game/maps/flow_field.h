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
    void reset() { steps_.clear(); }

private:
    /// Cells from the goal within which ways are known. It bounds the work on a large map.
    static constexpr int reach = 48;
    static constexpr int side = 2 * reach + 1;
    static constexpr std::uint16_t unreached = 0xFFFF;

    enum class Sight : std::uint8_t { Unknown, Clear, Blocked };

    Vec2 wayRoundWalls(const Terrain& terrain, Vec2 from, Vec2 goal);
    void aimAt(Cell goal);
    bool seesGoal(const Terrain& terrain, Cell cell);
    void floodUntil(const Terrain& terrain, const std::uint16_t& wanted);
    std::uint16_t* stepsAt(Cell cell);

    Cell goal_;
    std::vector<std::uint16_t> steps_;
    /// The line of sight from each cell's middle to the goal's.
    std::vector<Sight> sights_;
    /// The breadth-first search runs only as far as queries need. It has expanded the cells before `flooded_`.
    std::vector<Cell> queue_;
    std::size_t flooded_ = 0;
};

} // namespace hs
