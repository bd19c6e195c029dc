#include "core/model/maps/wall_grid.h"

#include <algorithm>
#include <limits>

namespace hs {
namespace {

/// Numbers the connected free areas from 1, and gives their sizes. Cells that touch only at a corner are not connected.
std::vector<std::size_t> labelAreas(const WallMask& solid, const CellRect& area, std::vector<std::uint32_t>& labels) {
    std::vector<std::size_t> sizes{0};
    std::vector<Cell> open;
    const auto reach = [&](Cell cell) {
        if (area.contains(cell) && solid[area.indexOf(cell)] == 0 && labels[area.indexOf(cell)] == 0) {
            labels[area.indexOf(cell)] = static_cast<std::uint32_t>(sizes.size() - 1);
            ++sizes.back();
            open.push_back(cell);
        }
    };
    for (std::size_t i = 0; i < solid.size(); ++i) {
        if (solid[i] != 0 || labels[i] != 0) {
            continue;
        }
        sizes.push_back(0);
        for (reach(area.cellAt(i)); !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            for (const Cell next :
                 {Cell{cell.x, cell.y + 1}, {cell.x, cell.y - 1}, {cell.x + 1, cell.y}, {cell.x - 1, cell.y}}) {
                reach(next);
            }
        }
    }
    return sizes;
}

} // namespace

WallGrid::WallGrid(int width, int height, const WallMask& solid)
    : area_{0, 0, width, height},
      chunks_{0, 0, (width + chunkCells - 1) / chunkCells, (height + chunkCells - 1) / chunkCells},
      cellKinds_(solid.size()), boxesByChunk_(chunks_.area()) {
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            CellKind& kind = cellKinds_[area_.indexOf({x, y})];
            kind = solid[area_.indexOf({x, y})] != 0 ? CellKind::Wall : CellKind::Open;
            for (int around = 0; around < 9 && kind == CellKind::Open; ++around) {
                const Cell next{x + around % 3 - 1, y + around / 3 - 1};
                kind = !area_.contains(next) || solid[area_.indexOf(next)] != 0 ? CellKind::BesideWall : kind;
            }
        }
    }
    mergeBoxes();
}

std::span<const std::uint32_t> WallGrid::boxesIn(Cell chunk) const {
    return chunks_.contains(chunk) ? boxesByChunk_[chunks_.indexOf(chunk)] : std::span<const std::uint32_t>();
}

void WallGrid::mergeBoxes() {
    std::vector<bool> covered(cellKinds_.size());
    const auto isOpenRun = [&](int x, int y, int length) {
        for (int i = 0; i < length; ++i) {
            if (!area_.contains({x + i, y}) || !isSolid({x + i, y}) || covered[area_.indexOf({x + i, y})]) {
                return false;
            }
        }
        return true;
    };
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); ++x) {
            CellRect box{x, y, 0, 0};
            while (isOpenRun(x + box.width, y, 1)) {
                ++box.width;
            }
            for (; box.width > 0 && isOpenRun(x, y + box.height, box.width); ++box.height) {
                for (int i = 0; i < box.width; ++i) {
                    covered[area_.indexOf({x + i, y + box.height})] = true;
                }
            }
            if (box.width > 0) {
                addBox(box);
            }
        }
    }
}

void WallGrid::addBox(const CellRect& box) {
    const Cell first = chunkOf({box.x, box.y});
    const Cell last = chunkOf({box.x + box.width - 1, box.y + box.height - 1});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            boxesByChunk_[chunks_.indexOf({x, y})].push_back(static_cast<std::uint32_t>(boxes_.size()));
        }
    }
    boxes_.push_back(box);
}

std::optional<PlayArea> sealOffPockets(WallMask& solid, int width, int height, Cell start, bool insists) {
    const CellRect area{0, 0, width, height};
    std::vector<std::uint32_t> labels(solid.size());
    const std::vector<std::size_t> sizes = labelAreas(solid, area, labels);
    const auto largest = static_cast<std::uint32_t>(std::max_element(sizes.begin(), sizes.end()) - sizes.begin());
    if (largest == 0) {
        return std::nullopt;
    }
    const std::uint32_t own = insists && area.contains(start) ? labels[area.indexOf(start)] : 0;
    const std::uint32_t kept = own != 0 ? own : largest;
    PlayArea play{start, sizes[kept], sizes[largest]};
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < solid.size(); ++i) {
        solid[i] = labels[i] == kept ? 0 : 1;
        const Cell cell = area.cellAt(i);
        const double dx = static_cast<double>(cell.x) - start.x;
        const double dy = static_cast<double>(cell.y) - start.y;
        if (solid[i] == 0 && dx * dx + dy * dy < nearest) {
            nearest = dx * dx + dy * dy;
            play.start = cell;
        }
    }
    return play;
}

} // namespace hs
