#include "core/game/maps/flow_field.h"

#include <algorithm>
#include <cstdlib>

namespace hs {

std::size_t FlowField::indexOf(Cell cell) const {
    const int index = (cell.y - goal_.y + side / 2) * side + cell.x - goal_.x + side / 2;
    return static_cast<std::size_t>(index);
}

void FlowField::aimAt(Cell goal) {
    constexpr std::size_t cells = std::size_t{side} * side;
    goal_ = goal;
    sights_.resize(cells);
    std::fill(sights_.begin(), sights_.end(), Sight::Unknown);
    ways_.assign(cells, 0);
    steps_.resize(cells);
    queue_.resize(cells);
    flooded_ = queued_ = 0;
}

bool FlowField::seesGoal(const Terrain& terrain, Cell cell) {
    constexpr Vec2 middle{0.5F, 0.5F};
    Sight& sight = sights_[indexOf(cell)];
    if (sight == Sight::Unknown) {
        sight = terrain.isClear(terrain.cornerOf(cell) + middle, terrain.cornerOf(goal_) + middle) ? Sight::Clear
                                                                                                   : Sight::Blocked;
    }
    return sight == Sight::Clear;
}

/// Once a cell is reached, so are all that have fewer steps. For a wall the search runs to its end.
void FlowField::floodUntil(const Terrain& terrain, std::size_t wanted) {
    std::uint16_t* steps = steps_.data();
    std::uint16_t* queue = queue_.data();
    if (queued_ == 0) {
        std::fill_n(steps, side * side, unreached);
        for (std::ptrdiff_t i = 0; i < side; ++i) {
            steps[i] = steps[i * side] = steps[i * side + side - 1] = steps[i + std::ptrdiff_t{side - 1} * side] =
                closed;
        }
        steps[indexOf(goal_)] = 0;
        queue[queued_++] = static_cast<std::uint16_t>(indexOf(goal_));
    }
    const Cell corner{goal_.x - side / 2, goal_.y - side / 2};
    std::size_t flooded = flooded_;
    std::size_t queued = queued_;
    for (; steps[wanted] >= closed && flooded < queued; ++flooded) {
        const int here = queue[flooded];
        const auto farther = static_cast<std::uint16_t>(steps[here] + 1);
        const auto enter = [&](int dx, int dy) {
            if (const int next = here + dy * side + dx; steps[next] == unreached) {
                const bool isSolid = terrain.isSolid({corner.x + here % side + dx, corner.y + here / side + dy});
                steps[next] = isSolid ? closed : farther;
                queue[queued] = static_cast<std::uint16_t>(next);
                queued += isSolid ? 0 : 1;
            }
        };
        enter(1, 0);
        enter(-1, 0);
        enter(0, 1);
        enter(0, -1);
    }
    flooded_ = flooded;
    queued_ = queued;
}

/// The middle of the adjacent cell that is the fewest steps from the goal.
Vec2 FlowField::wayDownhill(const Terrain& terrain, Cell home, Vec2 goal) {
    const auto neighbour = [&](int index) { return Cell{home.x + index % 3 - 1, home.y + index / 3 - 1}; };
    std::uint8_t& way = ways_[indexOf(home)];
    if (way == 0) {
        floodUntil(terrain, indexOf(home));
        std::uint16_t fewest = std::clamp<std::uint16_t>(steps_[indexOf(home)], 1, closed);
        way = 1;
        for (int i = 0; i < 9; ++i) {
            const Cell next = neighbour(i);
            // It must not cut a wall's corner.
            if (const std::uint16_t steps = steps_[indexOf(next)];
                steps < fewest && !terrain.isSolid({next.x, home.y}) && !terrain.isSolid({home.x, next.y})) {
                fewest = steps;
                way = static_cast<std::uint8_t>(i + 2);
            }
        }
    }
    return way == 1 ? goal : terrain.cornerOf(neighbour(way - 2)) + Vec2{0.5F, 0.5F};
}

Vec2 FlowField::wayRoundWalls(const Terrain& terrain, Vec2 from, Vec2 goal) {
    // Metres. Farther off and away from walls, all monsters in a cell share one line-of-sight test.
    constexpr float ownLook = 10;
    const bool looksItself = lengthSquared(goal - from) < ownLook * ownLook;
    if (looksItself && terrain.isClear(from, goal)) {
        return goal;
    }
    if (const Cell cell = terrain.cellAt(goal); sights_.empty() || goal_ != cell) {
        aimAt(cell);
    }
    const Cell home = terrain.cellAt(from);
    const bool isBeyond = std::abs(home.x - goal_.x) > reach || std::abs(home.y - goal_.y) > reach;
    if (isBeyond || (!looksItself && seesGoal(terrain, home) &&
                     (terrain.kindAt(home) == CellKind::Open || terrain.isClear(from, goal)))) {
        return goal;
    }
    return wayDownhill(terrain, home, goal);
}

} // namespace hs
