#include "core/game/maps/flow_field.h"

namespace hs {

std::uint16_t* FlowField::stepsAt(Cell cell) {
    const int x = cell.x - goal_.x + reach;
    const int y = cell.y - goal_.y + reach;
    const int index = y * side + x;
    return x >= 0 && y >= 0 && x < side && y < side ? &steps_[static_cast<std::size_t>(index)] : nullptr;
}

void FlowField::aimAt(Cell goal) {
    goal_ = goal;
    steps_.assign(std::size_t{side} * side, unreached);
    steps_[steps_.size() / 2] = 0;
    sights_.assign(steps_.size(), Sight::Unknown);
    queue_.reserve(steps_.size());
    queue_.assign(1, goal);
    flooded_ = 0;
}

bool FlowField::seesGoal(const Terrain& terrain, Cell cell) {
    constexpr Vec2 middle{0.5F, 0.5F};
    Sight& sight = sights_[static_cast<std::size_t>(stepsAt(cell) - steps_.data())];
    if (sight == Sight::Unknown) {
        sight = terrain.isClear(terrain.cornerOf(cell) + middle, terrain.cornerOf(goal_) + middle) ? Sight::Clear
                                                                                                   : Sight::Blocked;
    }
    return sight == Sight::Clear;
}

/// Once a cell is reached, so are all that have fewer steps.
void FlowField::floodUntil(const Terrain& terrain, const std::uint16_t& wanted) {
    for (; wanted == unreached && flooded_ < queue_.size(); ++flooded_) {
        const Cell cell = queue_[flooded_];
        const std::uint16_t* here = stepsAt(cell);
        for (const Cell neighbour :
             {Cell{cell.x + 1, cell.y}, {cell.x - 1, cell.y}, {cell.x, cell.y + 1}, {cell.x, cell.y - 1}}) {
            std::uint16_t* steps = stepsAt(neighbour);
            if (here != nullptr && steps != nullptr && *steps == unreached && !terrain.isSolid(neighbour)) {
                *steps = static_cast<std::uint16_t>(*here + 1);
                queue_.push_back(neighbour);
            }
        }
    }
}

Vec2 FlowField::wayRoundWalls(const Terrain& terrain, Vec2 from, Vec2 goal) {
    // Metres. Farther off and away from walls, all monsters in a cell share one line-of-sight test.
    constexpr float ownLook = 10;
    const bool looksItself = lengthSquared(goal - from) < ownLook * ownLook;
    if (looksItself && terrain.isClear(from, goal)) {
        return goal;
    }
    if (steps_.empty() || goal_ != terrain.cellAt(goal)) {
        aimAt(terrain.cellAt(goal));
    }
    const Cell home = terrain.cellAt(from);
    const std::uint16_t* own = stepsAt(home);
    if (own == nullptr || (!looksItself && seesGoal(terrain, home) &&
                           (terrain.kindAt(home) == CellKind::Open || terrain.isClear(from, goal)))) {
        return goal;
    }
    floodUntil(terrain, *own);
    std::uint16_t fewest = std::max<std::uint16_t>(*own, 1);
    Vec2 best = goal;
    for (int around = 0; around < 9; ++around) {
        const Cell cell{home.x + around % 3 - 1, home.y + around / 3 - 1};
        const std::uint16_t* steps = stepsAt(cell);
        const bool cutsCorner = terrain.isSolid({cell.x, home.y}) || terrain.isSolid({home.x, cell.y});
        if (steps != nullptr && *steps < fewest && !cutsCorner) {
            fewest = *steps;
            best = terrain.cornerOf(cell) + Vec2{0.5F, 0.5F};
        }
    }
    return best;
}

} // namespace hs
