#pragma once

#include "core/base/vec2.h"
#include "core/model/maps/drawing.h"
#include "core/model/maps/wall_grid.h"
#include "core/model/rows/world_rows.h"

namespace hs {

/// An object of a Tiled map that has a name or a class, by which it may place the objective or a thing to use.
struct Marker {
    /// Both folded.
    std::string name;
    std::string type;
    /// Metres from the map's corner. It may be in a wall.
    Vec2 position;

    bool isCalled(const std::string& folded) const { return name == folded || type == folded; }
};

/// What a stage is played on: a Tiled map with its walls, or the biomes of an infinite one.
struct Map {
    /// Null for an infinite map.
    std::shared_ptr<const Drawing> drawing;
    /// The drawing's pixels to the metre, and its pixel at the corner of cell (0, 0).
    double pixelsPerMetre = 1;
    Point cornerPx;
    /// Every free cell can be walked to from the start.
    WallGrid walls;
    /// The middle of a free cell.
    Vec2 playerStart{0.5F, 0.5F};
    std::vector<Marker> markers;

    std::vector<BiomeRow> biomes;
    /// Metres.
    double biomeSize = 0;

    bool isInfinite() const { return !biomes.empty(); }
    /// The drawing's tile at a point in metres, as Tiled numbers it.
    Cell tileAt(Vec2 point) const {
        const Point px = cornerPx + Point{point.x, point.y} * pixelsPerMetre;
        return {static_cast<int>(std::floor(px.x / drawing->tileSize.x)),
                static_cast<int>(std::floor(px.y / drawing->tileSize.y))};
    }
};

} // namespace hs
