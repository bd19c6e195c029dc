#pragma once

#include "core/game/maps/map.h"

#include <algorithm>

namespace hs {

/// Against walls nothing is wider than this, so that whatever the path-finder sends through a gap fits it.
inline float wallRadius(float radius) {
    return std::min(radius, 0.45F);
}

/// A map's walls in a run's coordinates, whose zero is the corner of the cell `origin`.
class Terrain {
public:
    /// No map is an open field.
    Terrain(const Map* map, Cell origin) : walls_(map != nullptr ? &map->walls : nullptr), origin_(origin) {}

    const WallGrid* walls() const { return walls_; }
    Cell cellAt(Vec2 p) const {
        return {static_cast<int>(std::floor(p.x)) + origin_.x, static_cast<int>(std::floor(p.y)) + origin_.y};
    }
    Vec2 cornerOf(Cell cell) const {
        return {static_cast<float>(cell.x - origin_.x), static_cast<float>(cell.y - origin_.y)};
    }

    /// Whether the straight line between two points enters no wall.
    bool isClear(Vec2 from, Vec2 to) const;
    /// Whether a circle touches no wall.
    bool fits(Vec2 centre, float radius) const;
    /// Where a circle ends that tries to move by `delta`: it slides along walls, and passes none at any speed.
    Vec2 slide(Vec2 from, Vec2 delta, float radius) const;

private:
    Vec2 pushedOut(Vec2 centre, float radius) const;

    const WallGrid* walls_;
    Cell origin_;
};

} // namespace hs
