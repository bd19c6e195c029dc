#pragma once

#include "core/math/vec2.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace hs {

/// A tile's place on a map. A tile is one metre wide, and tile (0, 0) spans (0, 0) to (1, 1).
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
};

struct CellRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// The one wall geometry, which feeds physics, the crowd, path-finding and spawning. All outside the map is wall.
class WallGrid {
public:
    WallGrid() = default;
    /// `solid` has one entry for each cell, row by row.
    WallGrid(int width, int height, const std::vector<bool>& solid);

    bool isSolid(Cell cell) const { return !contains(cell) || (flags_[indexOf(cell)] & solidFlag) != 0; }
    /// Whether the cell or one of its eight neighbours is solid.
    bool isNearWall(Cell cell) const { return !contains(cell) || flags_[indexOf(cell)] != 0; }
    /// The solid cells merged into rectangles: Box2D snags on a box for each tile.
    const std::vector<CellRect>& boxes() const { return boxes_; }
    /// The free cell nearest to `cell`, or `cell` when there is none.
    Cell nearestFree(Cell cell) const;
    int width() const { return width_; }
    int height() const { return height_; }

private:
    static constexpr std::uint8_t solidFlag = 1;
    static constexpr std::uint8_t nearFlag = 2;

    bool contains(Cell c) const { return c.x >= 0 && c.y >= 0 && c.x < width_ && c.y < height_; }
    std::size_t indexOf(Cell c) const {
        return static_cast<std::size_t>(c.y) * static_cast<std::size_t>(width_) + static_cast<std::size_t>(c.x);
    }
    void mergeBoxes();

    int width_ = 0;
    int height_ = 0;
    std::vector<std::uint8_t> flags_;
    std::vector<CellRect> boxes_;
};

/// Tiled's global tile id, whose four high bits are flips. 0 is no tile.
struct Gid {
    std::uint32_t bits = 0;

    std::uint32_t id() const { return bits & 0x0FFFFFFFU; }
    bool flipsHorizontally() const { return (bits & 0x80000000U) != 0; }
    bool flipsVertically() const { return (bits & 0x40000000U) != 0; }
    bool flipsDiagonally() const { return (bits & 0x20000000U) != 0; }
};

struct TileLayer {
    std::string name;
    bool visible = true;
    double opacity = 1;
    std::vector<Gid> tiles;
};

struct Tileset {
    std::uint32_t firstGid = 1;
    int tileWidthPx = 0;
    int tileHeightPx = 0;
    int marginPx = 0;
    int spacingPx = 0;
    /// The encoded image, which only the preview reads. Null when it was not found.
    std::shared_ptr<const std::string> image;
};

struct Map {
    int tileWidthPx = 0;
    int tileHeightPx = 0;
    std::vector<TileLayer> layers;
    /// In ascending order of firstGid.
    std::vector<Tileset> tilesets;
    WallGrid walls;
    /// The middle of a free cell.
    Vec2 playerStart;
};

} // namespace hs
