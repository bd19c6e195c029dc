#pragma once
#include <compare>
#include <cstddef>
#include <cstdint>

namespace hs {

/// A square metre of a map. Cell (0, 0) spans (0, 0) to (1, 1).
struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
};

struct CellRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool contains(Cell c) const { return c.x >= x && c.y >= y && c.x < x + width && c.y < y + height; }
    std::size_t area() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
    /// Of a cell that it contains, row by row.
    std::size_t indexOf(Cell c) const {
        return static_cast<std::size_t>(c.y - y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(c.x - x);
    }
    Cell cellAt(std::size_t index) const {
        return {x + static_cast<int>(index % static_cast<std::size_t>(width)),
                y + static_cast<int>(index / static_cast<std::size_t>(width))};
    }
    bool operator==(const CellRect&) const = default;
};

/// Infinite maps are generated, and all walls are given to Box2D, in squares of this many cells.
constexpr int chunkCells = 32;

/// Chunks are numbered like cells. The shift rounds down below zero too.
constexpr Cell chunkOf(Cell cell) {
    static_assert(chunkCells == 1 << 5);
    return {cell.x >> 5, cell.y >> 5};
}

constexpr CellRect cellsOfChunk(Cell chunk) {
    return {chunk.x * chunkCells, chunk.y * chunkCells, chunkCells, chunkCells};
}

/// BesideWall is any of a wall's eight neighbours.
enum class CellKind : std::uint8_t { Open, BesideWall, Wall };

} // namespace hs
