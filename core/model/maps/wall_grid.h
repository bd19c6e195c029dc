#pragma once

#include "core/model/maps/grid.h"

#include <optional>
#include <span>
#include <vector>

namespace hs {

/// One entry for each cell of an area that begins at (0, 0), row by row: 1 is a wall.
using WallMask = std::vector<std::uint8_t>;

/// The walls of a finite map. All outside it is wall.
class WallGrid {
public:
    WallGrid() = default;
    WallGrid(int width, int height, const WallMask& solid);

    CellKind kindAt(Cell cell) const { return area_.contains(cell) ? cellKinds_[area_.indexOf(cell)] : CellKind::Wall; }
    bool isSolid(Cell cell) const { return kindAt(cell) == CellKind::Wall; }
    /// The solid cells merged into rectangles: Box2D snags on a box for each tile.
    const std::vector<CellRect>& boxes() const { return boxes_; }
    /// Indexes of those that reach into the chunk.
    std::span<const std::uint32_t> boxesIn(Cell chunk) const;
    int width() const { return area_.width; }
    int height() const { return area_.height; }

private:
    void mergeBoxes();
    void addBox(const CellRect& box);

    CellRect area_;
    CellRect chunks_;
    std::vector<CellKind> cellKinds_;
    std::vector<CellRect> boxes_;
    std::vector<std::vector<std::uint32_t>> boxesByChunk_;
};

struct PlayArea {
    Cell start;
    /// Cells: of the area that can be walked, and of the largest that there was.
    std::size_t size = 0;
    std::size_t largest = 0;
};

/// Walls up all that cannot be walked to from the start, so that whatever stands on a free cell can reach the player.
/// A start that is in a wall, or that `insists` not, moves to the nearest cell of the largest area. Nothing if all is
/// wall.
std::optional<PlayArea> sealOffPockets(WallMask& solid, int width, int height, Cell start, bool insists);

} // namespace hs
