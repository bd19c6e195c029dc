#pragma once

#include "core/game/maps/chunks.h"
#include "core/game/maps/wall_window.h"

#include <algorithm>

namespace hs {

/// The radius used against walls. It is capped, so that whatever the path-finder sends through a gap fits it.
inline float wallRadius(float radius) {
    return std::min(radius, 0.45F);
}

/// Metres. A slide that is shorter is not divided, and from a cell that is not beside a wall it reaches none.
inline float oneStep(float radius) {
    return 0.75F * wallRadius(radius);
}

/// The one wall geometry, which feeds physics, the crowd, path-finding and spawning. It is in a run's coordinates,
/// whose zero is the corner of the cell `origin`.
class Terrain {
public:
    /// A null map is an open field. An infinite map needs its chunks. A window onto the map only saves time.
    Terrain(const Map* map, Cell origin, Chunks* chunks = nullptr, const WallWindow* window = nullptr)
        : grid_(map != nullptr && !map->isInfinite() ? &map->walls : nullptr), chunks_(chunks), window_(window),
          origin_(origin), hasWalls_(grid_ != nullptr || chunks_ != nullptr) {}

    bool hasWalls() const { return hasWalls_; }
    /// Each is null for the other kind of map, and on an open field.
    const WallGrid* grid() const { return grid_; }
    Chunks* chunks() const { return chunks_; }
    CellKind kindAt(Cell cell) const { return isInWindow(cell) ? window_->kindAt(cell) : kindOnMap(cell); }
    bool isSolid(Cell cell) const { return kindAt(cell) == CellKind::Wall; }
    /// The wall boxes that reach into the chunk. What is outside a finite map is not among them.
    std::vector<CellRect> boxesIn(Cell chunk) const;

    Cell cellAt(Vec2 p) const { return {floorOf(p.x) + origin_.x, floorOf(p.y) + origin_.y}; }
    Vec2 cornerOf(Cell cell) const {
        return {static_cast<float>(cell.x - origin_.x), static_cast<float>(cell.y - origin_.y)};
    }

    /// Whether the straight line between two points enters no wall.
    bool isClear(Vec2 from, Vec2 to) const { return !hasWalls() || missesWalls(from, to); }
    WallWindow::Approach approachTo(Vec2 goal) const {
        return window_ != nullptr ? WallWindow::Approach(*window_, origin_, cellAt(goal)) : WallWindow::Approach();
    }
    /// Whether a circle touches no wall.
    bool fits(Vec2 centre, float radius) const;
    /// Where a circle ends that tries to move by `delta`: it slides along walls, and passes none at any speed.
    [[gnu::always_inline]] Vec2 slide(Vec2 from, Vec2 delta, float radius) const {
        const bool isFree = !hasWalls() || (isOneStep(delta, radius) && kindAt(cellAt(from)) == CellKind::Open);
        return isFree ? from + delta : slideAlongWalls(from, delta, radius);
    }

    /// The point itself if a circle fits there, or else the middle of the nearest free cell within `reach` cells.
    std::optional<Vec2> freeNear(Vec2 point, float radius, int reach) const;

private:
    static bool isOneStep(Vec2 delta, float radius) { return lengthSquared(delta) < oneStep(radius) * oneStep(radius); }
    bool isInWindow(Cell cell) const { return window_ != nullptr && window_->contains(cell); }
    CellKind kindOnMap(Cell cell) const;
    /// A quick test that no wall is within `margin` of the box round the two points. False also where it cannot tell.
    bool isSurelyOpen(Vec2 a, Vec2 b, float margin) const;
    bool missesWalls(Vec2 from, Vec2 to) const;
    Vec2 slideAlongWalls(Vec2 from, Vec2 delta, float radius) const;
    Vec2 pushedOut(Vec2 centre, float radius) const;

    const WallGrid* grid_;
    Chunks* chunks_;
    const WallWindow* window_;
    Cell origin_;
    bool hasWalls_;
};

} // namespace hs
