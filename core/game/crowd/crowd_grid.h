#pragma once

#include "core/base/vec2.h"

#include <cstdint>
#include <span>
#include <vector>

namespace hs {

/// A monster as the crowd feels it.
struct CrowdDisc {
    Vec2 position;
    /// From the monster's target to the monster. Discs that it overlaps on the target's side slow it down.
    Vec2 outward;
    float radius = 0;
    float mass = 0;
    /// Index into the state's monsters.
    std::uint32_t monster = 0;
    /// It has a Box2D body, which shoves walkers and is not pushed by them.
    bool isBody = false;
    /// Others bump into it.
    bool isSolid = true;
};

/// Discs sorted into a uniform grid, row by row, so that a run of cells is a run of slots. The grid wraps round, so its
/// size follows their number and not the area that they cover; a query may therefore also meet far ones, and must check
/// distance.
class CrowdGrid {
public:
    /// From `begin` up to `end`.
    struct Slots {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };
    struct Place {
        int x = 0;
        int y = 0;
    };

    /// Cells from one corner to the other, which may wrap round, but hold no cell twice.
    struct Span {
        Place first;
        Place last;
    };

    void build(std::span<const CrowdDisc> discs);

    /// For each slot: the index of its disc, and its cell.
    std::span<const std::uint32_t> discs() const { return discs_; }
    std::span<const std::uint32_t> cells() const { return cellOfSlot_; }
    Place placeOf(std::uint32_t slot) const {
        const auto cell = static_cast<int>(cellOfSlot_[slot]);
        return {cell & (side_ - 1), cell >> sideBits_};
    }
    /// The cells along an edge, which is a power of two.
    int side() const { return side_; }
    /// For each cell of a row, and one more: its first slot. Rows wrap round.
    const std::uint32_t* startsOf(int row) const { return starts_.data() + ((row & (side_ - 1)) << sideBits_); }
    float largestRadius() const { return largestRadius_; }
    /// At most half a cell. Two discs up to this size touch only if their cells do.
    float commonRadius() const { return commonRadius_; }

    /// Calls `visit(Slots)` for the cells `left` to `right` of a row: once, or twice where they wrap round.
    template <class Visit>
    void forEachRun(int row, int left, int right, const Visit& visit) const {
        const std::uint32_t* starts = startsOf(row);
        const int first = left & (side_ - 1);
        const int last = first + right - left + 1;
        for (int from = first, to = last; to > 0; from = 0, to -= side_) {
            visit(Slots{starts[from], starts[std::min(to, side_)]});
        }
    }

    Span spanOf(Vec2 centre, float reach) const {
        const Place first{lineOf(centre.x - reach), lineOf(centre.y - reach)};
        return {first,
                {std::min(lineOf(centre.x + reach), first.x + side_ - 1),
                 std::min(lineOf(centre.y + reach), first.y + side_ - 1)}};
    }
    bool isIn(const Span& span, std::uint32_t disc) const {
        const auto cell = static_cast<int>(cellOfDisc_[disc]);
        return ((cell - span.first.x) & (side_ - 1)) <= span.last.x - span.first.x &&
               (((cell >> sideBits_) - span.first.y) & (side_ - 1)) <= span.last.y - span.first.y;
    }

    /// Calls `visit(index of the disc)` once for each that was within `reach` of `centre` at the build. It looks at no
    /// more than `mostPerCell` to a cell on average, which bounds the work when thousands pile on one spot.
    template <class Visit>
    void forEachNear(Vec2 centre, float reach, std::uint32_t mostPerCell, const Visit& visit) const {
        const auto [first, last] = spanOf(centre, reach);
        const std::uint64_t most = std::uint64_t{mostPerCell} * static_cast<std::uint64_t>(last.x - first.x + 1);
        for (int y = first.y; y <= last.y; ++y) {
            forEachRun(y, first.x, last.x, [&](Slots run) {
                for (const std::uint32_t disc :
                     std::span(discs_).subspan(run.begin, std::min<std::uint64_t>(run.end - run.begin, most))) {
                    visit(disc);
                }
            });
        }
    }

private:
    int lineOf(float metres) const { return lineAt(metres * cellsPerMetre_); }
    static int lineAt(float cells) {
        constexpr float farthest = 1e9F; // Keeps it an int.
        return floorOf(std::abs(cells) < farthest ? cells : std::copysign(farthest, cells));
    }

    /// `side_` is 2 to the power of `sideBits_`.
    int sideBits_ = 0;
    int side_ = 1;
    float cellsPerMetre_ = 1;
    float largestRadius_ = 0;
    float commonRadius_ = 0;
    /// Cell c holds the slots from starts_[c] up to starts_[c + 1], in the discs' order.
    std::vector<std::uint32_t> starts_{0, 0};
    std::vector<std::uint32_t> discs_;
    std::vector<std::uint32_t> cellOfDisc_;
    std::vector<std::uint32_t> cellOfSlot_;
};

} // namespace hs
