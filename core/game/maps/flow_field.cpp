#include "core/game/maps/flow_field.h"

namespace hs {

std::uint16_t* FlowField::stepsAt(Cell cell) {
    const int x = cell.x - goal_.x + reach;
    const int y = cell.y - goal_.y + reach;
    const int index = y * side + x;
    return x >= 0 && y >= 0 && x < side && y < side ? &steps_[static_cast<std::size_t>(index)] : nullptr;
}

void FlowField::flood(const Terrain& terrain, Cell goal) {
    goal_ = goal;
    steps_.assign(std::size_t{side} * side, unreached);
    steps_[steps_.size() / 2] = 0;
    queue_.assign(1, goal);
    for (std::size_t next = 0; next < queue_.size(); ++next) {
        const Cell cell = queue_[next];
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

Vec2 FlowField::waypoint(const Terrain& terrain, Vec2 from, Vec2 goal) {
    if (terrain.isClear(from, goal)) {
        return goal;
    }

    if (steps_.empty() || goal_ != terrain.cellAt(goal)) {
        flood(terrain, terrain.cellAt(goal));
    }
    const Cell home = terrain.cellAt(from);
    std::uint16_t fewest = unreached;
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
