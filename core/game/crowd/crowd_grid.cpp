#include "core/game/crowd/crowd_grid.h"

#include <numeric>

namespace hs {

void CrowdGrid::build(std::span<const CrowdDisc> discs) {
    constexpr float commonToMean = 1.5F;
    constexpr float narrowestCell = 0.1F;
    float radii = 0;
    float largest = 0;
    for (const CrowdDisc& disc : discs) {
        radii += disc.radius;
        largest = std::max(largest, disc.radius);
    }
    largestRadius_ = commonRadius_ = largest;
    if (const float limit = commonToMean * radii / static_cast<float>(discs.size() + (discs.empty() ? 1 : 0));
        largest > limit) {
        commonRadius_ = std::accumulate(discs.begin(), discs.end(), 0.0F, [&](float most, const CrowdDisc& disc) {
            return disc.radius <= limit ? std::max(most, disc.radius) : most;
        });
    }
    cellsPerMetre_ = 1 / std::max(narrowestCell, 2 * commonRadius_);
    // A packed crowd has several discs to a cell, so a grid with a cell for each disc does not wrap it onto itself.
    for (sideBits_ = 2; std::size_t{1} << (2 * sideBits_) < discs.size();) {
        ++sideBits_;
    }
    side_ = 1 << sideBits_;

    starts_.assign((std::size_t{1} << (2 * sideBits_)) + 1, 0);
    cellOfDisc_.resize(discs.size());
    cellOfSlot_.resize(discs.size());
    discs_.resize(discs.size());
    const int mask = side_ - 1;
    const int bits = sideBits_;
    const float scale = cellsPerMetre_;
    std::uint32_t* starts = starts_.data();
    std::uint32_t* cellOfDisc = cellOfDisc_.data();
    for (std::size_t i = 0; i < discs.size(); ++i) {
        const Vec2 at = discs[i].position;
        const int cell = ((lineAt(at.y * scale) & mask) << bits) + (lineAt(at.x * scale) & mask);
        cellOfDisc[i] = static_cast<std::uint32_t>(cell);
        ++starts[cell];
    }
    // Four at a time, since there are up to four cells to a disc and the loop's own steps would cost the most.
    std::uint32_t sum = 0;
    for (std::uint32_t* four = starts; four != &starts_.back(); four += 4) {
        four[0] = sum += four[0];
        four[1] = sum += four[1];
        four[2] = sum += four[2];
        four[3] = sum += four[3];
    }
    starts_.back() = sum;
    // Each entry is now its cell's end. Filling backwards moves it to the start, and leaves the cell in order.
    for (auto i = static_cast<std::uint32_t>(discs.size()); i-- > 0;) {
        const std::uint32_t cell = cellOfDisc[i];
        const std::uint32_t slot = --starts[cell];
        discs_[slot] = i;
        cellOfSlot_[slot] = cell;
    }
}

} // namespace hs
