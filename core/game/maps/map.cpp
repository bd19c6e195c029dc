#include "core/game/maps/map.h"

#include <limits>

namespace hs {

WallGrid::WallGrid(int width, int height, const std::vector<bool>& solid)
    : width_(width), height_(height), flags_(solid.begin(), solid.end()) {
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            for (int around = 0; around < 9; ++around) {
                if (isSolid({x + around % 3 - 1, y + around / 3 - 1})) {
                    flags_[indexOf({x, y})] |= nearFlag;
                    break;
                }
            }
        }
    }
    mergeBoxes();
}

void WallGrid::mergeBoxes() {
    std::vector<bool> covered(flags_.size());
    const auto isOpenRun = [&](int x, int y, int length) {
        for (int i = 0; i < length; ++i) {
            if (!contains({x + i, y}) || !isSolid({x + i, y}) || covered[indexOf({x + i, y})]) {
                return false;
            }
        }
        return true;
    };
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            CellRect box{x, y, 0, 0};
            while (isOpenRun(x + box.width, y, 1)) {
                ++box.width;
            }
            for (; box.width > 0 && isOpenRun(x, y + box.height, box.width); ++box.height) {
                for (int i = 0; i < box.width; ++i) {
                    covered[indexOf({x + i, y + box.height})] = true;
                }
            }
            if (box.width > 0) {
                boxes_.push_back(box);
            }
        }
    }
}

Cell WallGrid::nearestFree(Cell cell) const {
    Cell best = cell;
    double nearest = isSolid(cell) ? std::numeric_limits<double>::infinity() : 0;
    for (int y = 0; y < height_ && nearest > 0; ++y) {
        for (int x = 0; x < width_; ++x) {
            const double dx = x - cell.x;
            const double dy = y - cell.y;
            if (!isSolid({x, y}) && dx * dx + dy * dy < nearest) {
                nearest = dx * dx + dy * dy;
                best = {x, y};
            }
        }
    }
    return best;
}

} // namespace hs
