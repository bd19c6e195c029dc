// A Tiled map as it was drawn, whatever form it was saved in. Lengths are its pixels, and cells its tiles.
#pragma once

#include "core/model/maps/grid.h"

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hs {

struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double s) { return {a.x * s, a.y * s}; }
    bool operator==(const Point&) const = default;
};

/// Tiled's global tile id, whose four high bits are flips. 0 is no tile.
struct Gid {
    std::uint32_t bits = 0;

    std::uint32_t id() const { return bits & 0x0FFFFFFFU; }
    /// The fourth bit turns a hexagon, and means nothing here.
    bool isFlipped() const { return (bits & 0xE0000000U) != 0; }
    bool flipsHorizontally() const { return (bits & 0x80000000U) != 0; }
    bool flipsVertically() const { return (bits & 0x40000000U) != 0; }
    bool flipsDiagonally() const { return (bits & 0x20000000U) != 0; }
};

struct Picture {
    /// The encoded image, which only the preview reads. Null when it was not found.
    std::shared_ptr<const std::string> bytes{};
    Point size{};
    /// The colour that stands for transparent, in hexadecimal; or empty.
    std::string transparent{};
    /// From the map's folder. Empty for one that is embedded.
    std::string path{};
};

struct DrawnObject {
    enum class Shape { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text, Tile };

    int id = 0;
    std::string name;
    /// Tiled's type or class.
    std::string type;
    Shape shape{};
    Point position;
    Point size;
    /// Clockwise, about `position`.
    double rotationDeg = 0;
    /// From `position`.
    std::vector<Point> points;
    Gid gid;
    bool visible = true;
    /// Whether a property or its class says that it is a wall, if either speaks.
    std::optional<bool> collides;
};

struct DrawnTile {
    std::string type;
    std::optional<bool> collides;
    /// A property of its own says so, and not its class.
    bool hasOwnMark = false;
    std::vector<DrawnObject> shapes;
    /// In a collection of images: its own, and the part of that which it shows.
    Picture picture;
    Point corner;
    Point size;
};

struct Tileset {
    std::uint32_t firstGid = 1;
    Point tileSize;
    int marginPx = 0;
    int spacingPx = 0;
    Point offset;
    /// The point of a tile object that is its position, as shares of its size.
    Point anchor{0, 1};
    /// On a tile layer its tiles are scaled to the map's grid.
    bool fitsGrid = false;
    /// A scaled tile keeps its proportions, in the middle of its box.
    bool keepsAspect = false;
    /// Absent in a collection of images.
    std::optional<Picture> sheet;
    /// Those with anything of their own, by their id in the set.
    std::map<std::uint32_t, DrawnTile> tiles;
};

/// With what it inherits from its groups.
struct DrawnLayer {
    enum class Kind { Tiles, Objects, Image };

    Kind kind{};
    /// Its groups' names, then its own.
    std::vector<std::string> path;
    bool visible = true;
    double opacity = 1;
    /// Red, green and blue, from 0 to 1.
    std::array<double, 3> tint{1, 1, 1};
    Point offset;
    /// Whether its name, its class or a property says that it is walls.
    bool marksWalls = false;

    CellRect area;
    std::vector<Gid> tiles;
    /// In the order of drawing.
    std::vector<DrawnObject> objects;
    Picture picture;
    bool repeatsX = false;
    bool repeatsY = false;

    Gid tileAt(Cell cell) const { return area.contains(cell) ? tiles[area.indexOf(cell)] : Gid(); }
    /// `group/layer`.
    std::string fullName() const;
};

/// Where a tile's picture lies: its top left corner, and its top and left edges. Flips are not in it.
struct Placement {
    Point corner;
    Point across;
    Point down;
};

struct Drawing {
    /// For messages.
    std::string fileName;
    /// Of a map that Tiled calls infinite: the tiles that are used.
    CellRect area;
    bool isInfinite = false;
    Point tileSize;
    bool drawsLeftward = false;
    bool drawsUpward = false;
    /// As Tiled writes a colour; or empty.
    std::string background;
    /// In file order, groups flattened.
    std::vector<DrawnLayer> layers;
    /// In ascending order of firstGid.
    std::vector<Tileset> tilesets;
    /// Paths from the map's folder of the files that it names and that were not found.
    std::vector<std::string> missingFiles;

    /// Both are null when there is none.
    const Tileset* tilesetOf(Gid gid) const;
    const DrawnTile* tileOf(Gid gid) const;
    /// Before any flip or scaling.
    Point sizeOf(Gid gid) const;
    /// Neither has its layer's offset. A tile larger than the grid grows up and to the right.
    Placement placeTile(Gid gid, Cell cell) const;
    Placement placeObject(const DrawnObject& object) const;
};

/// Where a point of a tile's picture, in shares of its size, lies once the tile is flipped and placed.
Point placed(const Placement& placement, Gid gid, Point share);

/// `point` turned clockwise about zero.
Point turned(Point point, double degrees);

} // namespace hs
