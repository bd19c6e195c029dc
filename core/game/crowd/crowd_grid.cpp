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
    discs_.resize(discs.size());
    const int mask = side_ - 1;
    const int bits = sideBits_;
    for (std::size_t i = 0; i < discs.size(); ++i) {
        const Vec2 at = discs[i].position;
        cellOfDisc_[i] = static_cast<std::uint32_t>(((lineOf(at.y) & mask) << bits) + (lineOf(at.x) & mask));
        ++starts_[cellOfDisc_[i]];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    // Each entry is now its cell's end. Filling backwards moves it to the start, and leaves the cell in order.
    for (auto i = static_cast<std::uint32_t>(discs.size()); i-- > 0;) {
        discs_[--starts_[cellOfDisc_[i]]] = i;
    }
}

} // namespace hs
