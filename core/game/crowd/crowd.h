// Keeps a crowd apart.
//
// Neighbours are taken eight at a time, each in a lane of its own, and the lanes are summed in one fixed order. So
// the result is the same to the bit, whatever vector units there are.
#pragma once

#include "core/game/crowd/crowd_grid.h"

#include <algorithm>
#include <array>
#include <limits>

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

    /// Tells where a disc has ended up after its push. Call it for each, before forEachWithin().
    void settle(std::size_t disc, Vec2 position, float radius) {
        settled_.x[disc] = position.x;
        settled_.y[disc] = position.y;
        settled_.radius[disc] = radius;
    }
    /// Visits once each monster whose edge is within `range` of `centre`, or just beyond it, and perhaps others.
    template <class Visit>
    void forEachWithin(Vec2 centre, float range, const Visit& visit) const {
        if (isWide_ && discs_.size() <= mostToScan) {
            Found found; // Clearing it would cost as much as the search.
            std::ranges::for_each(findWithin(centre, range, found), visit);
        } else {
            forEachNear(centre, range + largestRadius(), std::numeric_limits<std::uint32_t>::max(), visit);
        }
    }

    /// Indexed by disc, and padded like the columns.
    struct Settled {
        std::vector<float> x;
        std::vector<float> y;
        std::vector<float> radius;
    };
    /// A structure of arrays, indexed by grid slot, and padded so that sixteen can be read from any slot.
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
    /// Up to this many, testing all of them, eight at a time, is quicker than the grid.
    static constexpr std::size_t mostToScan = 640;
    using Found = std::array<std::uint32_t, mostToScan>;

    std::span<const std::uint32_t> findWithin(Vec2 centre, float range, Found& found) const;
    void fillColumns();
    void pressLarge(std::uint32_t index);

    std::vector<CrowdDisc> discs_;
    CrowdGrid grid_;
    Columns columns_;
    std::vector<CrowdPush> pushes_;
    Settled settled_;
    bool isWide_ = false;
};

} // namespace hs
