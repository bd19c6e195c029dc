// Keeps a crowd apart.
//
// Neighbours are taken eight at a time, each in a lane of its own, and the lanes are summed in one fixed order. The
// compiler maps that onto whatever vector units there are, and the result is the same to the bit on all of them.
#pragma once

#include "core/game/crowd/crowd_grid.h"

namespace hs {

/// The share of an overlap that one tick removes. More than about 0.6 makes a packed crowd jitter.
constexpr float crowdStiffness = 0.5F;

/// Walkers stop this far inside touching distance, in metres, so that rounding does not break the contact.
constexpr float touchDepth = 0.05F;

/// What its neighbours do to a disc.
struct CrowdPush {
    /// Metres.
    Vec2 step;
    /// How deep the disc presses into those between it and its target, times the length of `outward`.
    float pressed = 0;

    bool operator==(const CrowdPush&) const = default;
};

enum class VectorUnits {
    /// What every processor of this kind has, such as SSE2 or NEON.
    Common,
    /// AVX2 where the processor has it.
    Widest
};

/// Whether `Widest` differs from `Common` on this processor.
bool hasWideVectorUnits();

/// Works out how discs push each other. It keeps no state from one tick to the next.
class Crowd {
public:
    /// Fill these, and then call press().
    std::vector<CrowdDisc>& discs() { return discs_; }
    const std::vector<CrowdDisc>& discs() const { return discs_; }

    /// One push for each disc. The work for a disc is bounded: in a pile it feels a sample of its neighbours, which
    /// `round` picks, and is driven to where there are fewer.
    std::span<const CrowdPush> press(std::uint32_t round, VectorUnits units = VectorUnits::Widest);

    float largestRadius() const { return grid_.largestRadius(); }
    /// As CrowdGrid::forEachNear, but visits monster indexes, and allows for the pushes since the grid was built.
    template <class Visit>
    void forEachNear(Vec2 centre, float reach, std::uint32_t mostPerCell, const Visit& visit) const {
        grid_.forEachNear(centre, reach + largestRadius(), mostPerCell,
                          [&](std::uint32_t disc) { visit(discs_[disc].monster); });
    }

    /// A structure of arrays, indexed by grid slot, and padded so that eight can be read from any slot.
    struct Columns {
        std::vector<float> x;
        std::vector<float> y;
        /// Far below 0 for a disc that the vector loop must ignore: a large one, or one that is not solid.
        std::vector<float> radius;
        std::vector<float> mass;
        /// `shove` / (its mass + the other's) is the share of an overlap by which it moves the other.
        std::vector<float> shove;
    };

private:
    void fillColumns();
    void pressLarge(std::uint32_t index);

    std::vector<CrowdDisc> discs_;
    CrowdGrid grid_;
    Columns columns_;
    std::vector<CrowdPush> pushes_;
};

} // namespace hs
