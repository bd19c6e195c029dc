#include "core/game/maps/drawing.h"

#include "core/data/text.h"
#include "core/math/vec2.h"

#include <algorithm>
#include <iterator>

namespace hs {

std::string DrawnLayer::fullName() const {
    return joined(path, "/");
}

const Tileset* Drawing::tilesetOf(Gid gid) const {
    const auto after = std::upper_bound(tilesets.begin(), tilesets.end(), gid.id(),
                                        [](std::uint32_t id, const Tileset& set) { return id < set.firstGid; });
    return after != tilesets.begin() && gid.id() != 0 ? &*std::prev(after) : nullptr;
}

const DrawnTile* Drawing::tileOf(Gid gid) const {
    const Tileset* set = tilesetOf(gid);
    if (set == nullptr) {
        return nullptr;
    }
    const auto found = set->tiles.find(gid.id() - set->firstGid);
    return found != set->tiles.end() ? &found->second : nullptr;
}

Point Drawing::sizeOf(Gid gid) const {
    const auto hasArea = [](Point size) { return size.x > 0 && size.y > 0; };
    const Tileset* set = tilesetOf(gid);
    const DrawnTile* tile = tileOf(gid);
    return tile != nullptr && hasArea(tile->size)     ? tile->size
           : set != nullptr && hasArea(set->tileSize) ? set->tileSize
                                                      : tileSize;
}

Placement Drawing::placeTile(Gid gid, Cell cell) const {
    const Tileset* set = tilesetOf(gid);
    const Point own = sizeOf(gid);
    const Point size = set != nullptr && set->fitsGrid ? tileSize : gid.flipsDiagonally() ? Point{own.y, own.x} : own;
    return {Point{cell.x * tileSize.x, (cell.y + 1) * tileSize.y - size.y} + (set != nullptr ? set->offset : Point()),
            {size.x, 0},
            {0, size.y}};
}

Placement Drawing::placeObject(const DrawnObject& object) const {
    Point size = object.size;
    Point corner;
    if (const Tileset* set = tilesetOf(object.gid); object.shape == DrawnObject::Shape::Tile) {
        const Point own = sizeOf(object.gid);
        size = size.x > 0 && size.y > 0 ? size : own;
        const Tileset plain;
        const Tileset& rules = set != nullptr ? *set : plain;
        corner = {(rules.offset.x / own.x - rules.anchor.x) * size.x,
                  (rules.offset.y / own.y - rules.anchor.y) * size.y};
    }
    return {object.position + turned(corner, object.rotationDeg), turned({size.x, 0}, object.rotationDeg),
            turned({0, size.y}, object.rotationDeg)};
}

Point placed(const Placement& placement, Gid gid, Point share) {
    share = gid.flipsDiagonally() ? Point{share.y, share.x} : share;
    return placement.corner + placement.across * (gid.flipsHorizontally() ? 1 - share.x : share.x) +
           placement.down * (gid.flipsVertically() ? 1 - share.y : share.y);
}

Point turned(Point point, double degrees) {
    const Vec2 turn = direction(degrees / 360);
    return {point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
}

} // namespace hs
