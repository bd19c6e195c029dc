#include "core/model/maps/drawing.h"

#include "core/base/text.h"
#include "core/base/vec2.h"

#include <algorithm>
#include <iterator>

namespace hs {
namespace {

/// Where Tiled draws a tile in a box of that size, from the box's top left corner.
Placement fittedTile(const Drawing& drawing, Gid gid, Point box) {
    const Tileset* set = drawing.tilesetOf(gid);
    const Point own = drawing.sizeOf(gid);
    Point size = box;
    if (set != nullptr && set->keepsAspect) {
        size = own * std::min(box.x / own.x, box.y / own.y);
    }
    Point middle = box * 0.5;
    if (set != nullptr) {
        middle = middle + Point{set->offset.x * size.x / own.x, set->offset.y * size.y / own.y};
    }
    if (gid.flipsDiagonally()) { // The box turns over, and its bottom left corner stays.
        size = {size.y, size.x};
        middle = middle + Point{1, 1} * ((box.y - box.x) / 2);
    }
    return {middle - size * 0.5, {size.x, 0}, {0, size.y}};
}

} // namespace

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
    return set != nullptr ? entryOf(set->tiles, gid.id() - set->firstGid) : nullptr;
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
    const Point box = set != nullptr && set->fitsGrid ? tileSize : sizeOf(gid);
    Placement placement = fittedTile(*this, gid, box);
    placement.corner = placement.corner + Point{cell.x * tileSize.x, (cell.y + 1) * tileSize.y - box.y};
    return placement;
}

Placement Drawing::placeObject(const DrawnObject& object) const {
    Placement level{{}, {object.size.x, 0}, {0, object.size.y}};
    if (const Tileset* set = tilesetOf(object.gid); object.shape == DrawnObject::Shape::Tile) {
        const Point box = object.size.x > 0 && object.size.y > 0 ? object.size : sizeOf(object.gid);
        const Point anchor = set != nullptr ? set->anchor : Tileset().anchor;
        level = fittedTile(*this, object.gid, box);
        level.corner = level.corner - Point{anchor.x * box.x, anchor.y * box.y};
    }
    return {object.position + turned(level.corner, object.rotationDeg), turned(level.across, object.rotationDeg),
            turned(level.down, object.rotationDeg)};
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
