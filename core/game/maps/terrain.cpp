#include "core/game/maps/terrain.h"

#include <array>

namespace hs {

std::vector<CellRect> Terrain::boxesIn(Cell chunk) const {
    std::vector<CellRect> boxes;
    if (grid_ != nullptr) {
        for (const std::uint32_t index : grid_->boxesIn(chunk)) {
            boxes.push_back(grid_->boxes()[index]);
        }
    } else if (chunks_ != nullptr) {
        for (const Obstacle& obstacle : chunks_->at(chunk).obstacles) {
            boxes.push_back(obstacle.box);
        }
    }
    return boxes;
}

std::optional<Vec2> Terrain::freeNear(Vec2 point, float radius, int reach) const {
    if (fits(point, radius)) {
        return point;
    }
    const Cell home = cellAt(point);
    const CellRect around{home.x - reach, home.y - reach, 2 * reach + 1, 2 * reach + 1};
    std::optional<Vec2> nearest;
    for (std::size_t i = 0; i < around.area(); ++i) {
        const Vec2 middle = cornerOf(around.cellAt(i)) + Vec2{0.5F, 0.5F};
        if (!isSolid(around.cellAt(i)) &&
            (!nearest || lengthSquared(middle - point) < lengthSquared(*nearest - point))) {
            nearest = middle;
        }
    }
    return nearest;
}

CellKind Terrain::kindOnMap(Cell cell) const {
    return grid_ != nullptr ? grid_->kindAt(cell) : chunks_ != nullptr ? chunks_->kindAt(cell) : CellKind::Open;
}

[[gnu::always_inline]] inline bool Terrain::isSurelyOpen(Vec2 a, Vec2 b, float margin) const {
    const Cell first = cellAt({std::min(a.x, b.x) - margin, std::min(a.y, b.y) - margin});
    const Cell last = cellAt({std::max(a.x, b.x) + margin, std::max(a.y, b.y) + margin});
    return isInWindow(first) && isInWindow(last) && window_->wallsBetween(first, last) == 0;
}

bool Terrain::missesWalls(Vec2 from, Vec2 to) const {
    const Cell first = cellAt(from);
    // A short line, such as a projectile's in one tick, meets no wall from a cell that is beside none.
    if (lengthSquared(to - from) < 0.9F && kindAt(first) == CellKind::Open) {
        return true;
    }
    const Cell last = cellAt(to);
    // Walks the cells that the line crosses, one axis at a time, so it cannot slip between two diagonal walls.
    const auto walk = [&](const auto& cells) {
        const Vec2 inCell = from - cornerOf(first);
        const Vec2 span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
        const Cell step{to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
        Vec2 toEdge{step.x > 0 ? 1 - inCell.x : inCell.x, step.y > 0 ? 1 - inCell.y : inCell.y};
        for (Cell cell = first; cells.kindAt(cell) != CellKind::Wall;) {
            if (cell == last) {
                return true;
            }
            if (cell.y == last.y || (cell.x != last.x && toEdge.x * span.y < toEdge.y * span.x)) {
                cell.x += step.x;
                toEdge.x += 1;
            } else {
                cell.y += step.y;
                toEdge.y += 1;
            }
        }
        return false;
    };
    // The walk keeps to the rectangle between its ends.
    return isInWindow(first) && isInWindow(last) ? window_->wallsBetween(first, last) == 0 || walk(*window_)
                                                 : walk(*this);
}

bool Terrain::fits(Vec2 centre, float radius) const {
    return !hasWalls() || (!isSolid(cellAt(centre)) && pushedOut(centre, wallRadius(radius)) == centre);
}

Vec2 Terrain::slideAlongWalls(Vec2 from, Vec2 delta, float radius) const {
    const float margin = wallRadius(radius) + 0.01F; // More than the rounding of a few steps adds up to.
    const Vec2 end = from + delta;
    // A step of under half a metre that ends a whole cell from any wall has met none.
    if (isOneStep(delta, radius) ? isSurelyOpen(end, end, margin)
                                 : lengthSquared(delta) < 0.25F && kindAt(cellAt(end)) == CellKind::Open) {
        return end;
    }
    // A step shorter than the radius leaves the centre outside the wall, which is what says which way is out.
    radius = wallRadius(radius);
    const int steps = 1 + static_cast<int>(length(delta) / (radius * 0.8F));
    const Vec2 step = delta * (1 / static_cast<float>(steps));
    constexpr int fewSteps = 16;
    const bool isFree = steps > 1 && steps <= fewSteps && isSurelyOpen(from, end, margin);
    for (int i = 0; i < steps; ++i) {
        if (isFree || (steps > 1 && isSurelyOpen(from + step, from + step, margin))) {
            from += step;
        } else if (const Vec2 next = pushedOut(from + step, radius); !isSolid(cellAt(next))) {
            from = next;
        }
    }
    return from;
}

Vec2 Terrain::pushedOut(Vec2 centre, float radius) const {
    const Cell home = cellAt(centre);
    if (kindAt(home) == CellKind::Open) {
        return centre;
    }
    // Sides before corners: otherwise the seam between two tiles of a flat wall would deflect it.
    static constexpr std::array<Cell, 8> around{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    for (const Cell offset : around) {
        const Cell cell{home.x + offset.x, home.y + offset.y};
        if (!isSolid(cell)) {
            continue;
        }
        const Vec2 corner = cornerOf(cell);
        const Vec2 nearest{std::clamp(centre.x, corner.x, corner.x + 1), std::clamp(centre.y, corner.y, corner.y + 1)};
        if (lengthSquared(centre - nearest) < radius * radius) {
            centre = nearest + normalized(centre - nearest) * radius;
        }
    }
    return centre;
}

} // namespace hs
