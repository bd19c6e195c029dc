#pragma once

#include "core/game/maps/chunks.h"

#include <algorithm>

namespace hs {

/// The radius used against walls. It is capped, so that whatever the path-finder sends through a gap fits it.
inline float wallRadius(float radius) {
    return std::min(radius, 0.45F);
}

/// The one wall geometry, which feeds physics, the crowd, path-finding and spawning. It is in a run's coordinates,
/// whose zero is the corner of the cell `origin`.
class Terrain {
public:
    /// A null map is an open field. An infinite map needs its chunks.
    Terrain(const Map* map, Cell origin, Chunks* chunks = nullptr)
        : grid_(map != nullptr && !map->isInfinite() ? &map->walls : nullptr), chunks_(chunks), origin_(origin) {}

    bool hasWalls() const { return grid_ != nullptr || chunks_ != nullptr; }
    /// Each is null for the other kind of map, and on an open field.
    const WallGrid* grid() const { return grid_; }
    Chunks* chunks() const { return chunks_; }
    CellKind kindAt(Cell cell) const {
        return grid_ != nullptr ? grid_->kindAt(cell) : chunks_ != nullptr ? chunks_->kindAt(cell) : CellKind::Open;
    }
    bool isSolid(Cell cell) const { return kindAt(cell) == CellKind::Wall; }
    /// The wall boxes that reach into the chunk. What is outside a finite map is not among them.
    std::vector<CellRect> boxesIn(Cell chunk) const;

    Cell cellAt(Vec2 p) const { return {floorOf(p.x) + origin_.x, floorOf(p.y) + origin_.y}; }
    Vec2 cornerOf(Cell cell) const {
        return {static_cast<float>(cell.x - origin_.x), static_cast<float>(cell.y - origin_.y)};
    }

    /// Whether the straight line between two points enters no wall.
    bool isClear(Vec2 from, Vec2 to) const { return !hasWalls() || missesWalls(from, to); }
    /// Whether a circle touches no wall.
    bool fits(Vec2 centre, float radius) const;
    /// Where a circle ends that tries to move by `delta`: it slides along walls, and passes none at any speed.
    Vec2 slide(Vec2 from, Vec2 delta, float radius) const {
        // A step of under half a metre that ends a whole cell from any wall has met none.
        const bool isFree =
            !hasWalls() || (lengthSquared(delta) < 0.25F && kindAt(cellAt(from + delta)) == CellKind::Open);
        return isFree ? from + delta : slideAlongWalls(from, delta, radius);
    }

    /// The point itself if a circle fits there, or else the middle of the nearest free cell within `reach` cells.
    std::optional<Vec2> freeNear(Vec2 point, float radius, int reach) const;

private:
    bool missesWalls(Vec2 from, Vec2 to) const;
    Vec2 slideAlongWalls(Vec2 from, Vec2 delta, float radius) const;
    Vec2 pushedOut(Vec2 centre, float radius) const;

    const WallGrid* grid_;
    Chunks* chunks_;
    Cell origin_;
};

} // namespace hs
