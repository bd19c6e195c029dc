#include "core/game/crowd/crowd.h"

#include "core/game/crowd/pressing.h"

#include <array>
#include <utility>

namespace hs {
namespace {

/// Outweighs any monster.
constexpr float bodyMass = 1e15F;

using Lanes = std::array<float, laneCount>;

float massOf(const CrowdDisc& disc) {
    return disc.isBody ? bodyMass : disc.mass;
}

float shoveOf(const CrowdDisc& disc) {
    return disc.isBody ? bodyMass : disc.mass * crowdStiffness;
}

float sumOf(const Lanes& lanes) {
    std::array<float, laneCount / 2> half{};
    for (std::size_t i = 0; i < half.size(); ++i) {
        half[i] = lanes[i] + lanes[i + half.size()];
    }
    return (half[0] + half[2]) + (half[1] + half[3]);
}

/// The push on a disc in a pile: toward the emptier side of its cell, by a whole radius.
Vec2 wayOutOfPile(const CrowdGrid& grid, CrowdGrid::Place home, const CrowdDisc& self) {
    constexpr double goldenTurn = 0.3819660113;
    Vec2 slope;
    float all = 0;
    for (int around = 0; around < 9; ++around) {
        const int dx = around % 3 - 1;
        const int dy = around / 3 - 1;
        grid.forEachRun(home.y + dy, home.x + dx, home.x + dx, [&](CrowdGrid::Slots run) {
            const auto count = static_cast<float>(run.end - run.begin);
            slope -= Vec2{static_cast<float>(dx), static_cast<float>(dy)} * count;
            all += count;
        });
    }
    // Where the density is level, as in the middle of a pile, each disc takes a direction of its own.
    return normalized(slope + direction(self.monster * goldenTurn) * (all / 9)) * self.radius;
}

void addPush(CrowdPush& push, const CrowdDisc& self, const CrowdDisc& other, float overlap) {
    const Vec2 away = normalized(self.position - other.position, {self.monster < other.monster ? 1.0F : -1.0F, 0});
    push.step += away * (overlap * shoveOf(other) / (self.mass + massOf(other)));
    push.pressed += overlap * std::max(0.0F, dot(away, self.outward));
}

} // namespace

void pressOne(const Pressing& work, std::uint32_t slot) {
    const Crowd::Columns& columns = work.columns;
    const std::span<const std::uint32_t> order = work.grid.discs();
    const CrowdDisc& self = work.discs[order[slot]];
    const CrowdGrid::Place home = work.grid.placeOf(slot);
    std::array<CrowdGrid::Slots, 6> runs;
    std::size_t runCount = 0;
    for (int row = home.y - 1; row <= home.y + 1; ++row) {
        work.grid.forEachRun(row, home.x - 1, home.x + 1, [&](CrowdGrid::Slots run) { runs[runCount++] = run; });
    }
    const Vec2 at = self.position;
    const Vec2 outward = self.outward;
    const float radius = self.radius;
    const float mass = self.mass;
    Lanes stepX{};
    Lanes stepY{};
    Lanes pressed{};
    bool isInPile = false;
    for (auto [begin, end] : std::span(runs).first(runCount)) {
        if (end - begin > mostInRun) {
            isInPile = true;
            begin += (slot + work.round * mostInRun) % (end - begin - mostInRun + 1);
            end = begin + mostInRun;
        }
        for (; begin < end; begin += laneCount) {
            const float* x = &columns.x[begin];
            const float* y = &columns.y[begin];
            const float* radii = &columns.radius[begin];
            const float* masses = &columns.mass[begin];
            const float* shoves = &columns.shove[begin];
            const auto count = static_cast<int>(end - begin);
            for (int i = 0; i < laneCount; ++i) {
                const auto lane = static_cast<std::size_t>(i);
                const float dx = at.x - x[i];
                const float dy = at.y - y[i];
                const float distance = std::sqrt(dx * dx + dy * dy) + leastDistance;
                const float depth = radius + radii[i] - distance;
                const float overlap = (static_cast<int>(i < count) & static_cast<int>(depth > 0)) != 0 ? depth : 0;
                const float both = mass + masses[i];
                const float scale = overlap / (both * distance);
                const float ahead = dx * outward.x + dy * outward.y;
                stepX[lane] += dx * (scale * shoves[i]);
                stepY[lane] += dy * (scale * shoves[i]);
                pressed[lane] += (ahead > 0 ? ahead : 0) * (scale * both);
            }
        }
    }
    CrowdPush& push = work.pushes[order[slot]];
    push = {{sumOf(stepX), sumOf(stepY)}, sumOf(pressed)};
    if (isInPile) {
        push.step = normalized(push.step) * std::min(length(push.step), radius) + wayOutOfPile(work.grid, home, self);
    }
}

void Crowd::fillColumns() {
    constexpr float unfelt = -1e9F;
    const std::span<const std::uint32_t> order = grid_.discs();
    if (const std::size_t padded = order.size() + std::size_t{2} * laneCount; padded > columns_.x.size()) {
        for (std::vector<float>* column : {&columns_.x, &columns_.y, &columns_.radius, &columns_.mass, &columns_.shove,
                                           &settled_.x, &settled_.y, &settled_.radius}) {
            column->resize(padded, 1);
        }
    }
    const float common = grid_.commonRadius();
    for (std::size_t slot = 0; slot < order.size(); ++slot) {
        const CrowdDisc& disc = discs_[order[slot]];
        columns_.x[slot] = disc.position.x;
        columns_.y[slot] = disc.position.y;
        columns_.radius[slot] = disc.isSolid && disc.radius <= common ? disc.radius : unfelt;
        columns_.mass[slot] = massOf(disc);
        columns_.shove[slot] = shoveOf(disc);
    }
}

/// A large disc reaches past the adjacent cells, so it searches for its neighbours, and pushes common discs itself.
void Crowd::pressLarge(std::uint32_t index) {
    const CrowdDisc& self = discs_[index];
    pushes_[index] = {};
    grid_.forEachNear(self.position, self.radius + largestRadius(), laneCount, [&](std::uint32_t near) {
        const CrowdDisc& other = discs_[near];
        const float touching = self.radius + other.radius;
        if (near == index || lengthSquared(self.position - other.position) >= touching * touching) {
            return;
        }
        const float overlap = touching - length(self.position - other.position);
        if (other.isSolid) {
            addPush(pushes_[index], self, other, overlap);
        }
        if (self.isSolid && other.radius <= grid_.commonRadius()) {
            addPush(pushes_[near], other, self, overlap);
        }
    });
}

std::span<const CrowdPush> Crowd::press(std::uint32_t round, VectorUnits units) {
    grid_.build(discs_);
    fillColumns();
    pushes_.resize(discs_.size());
    isWide_ = units == VectorUnits::Widest && hasWideVectorUnits();
    const Pressing work{discs_, grid_, columns_, pushes_, round};
    if (isWide_) {
        pressWide(work);
    }
    for (std::uint32_t slot = 0; !isWide_ && slot < discs_.size(); ++slot) {
        pressOne(work, slot);
    }
    for (std::uint32_t i = 0; largestRadius() > grid_.commonRadius() && i < discs_.size(); ++i) {
        if (discs_[i].radius > grid_.commonRadius()) {
            pressLarge(i);
        }
    }
    return pushes_;
}

std::span<const std::uint32_t> Crowd::findWithin(Vec2 centre, float range, Found& found) const {
    const float reach = range * 1.01F + 2 * touchDepth; // With room for rounding.
    std::size_t count = findWide(settled_, static_cast<std::uint32_t>(discs_.size()), centre, reach, found.data());
    if (count > 0) {
        // One that a wall has thrown far, or a boss in a leap, is not found where there are many. Nor may it be here.
        const CrowdGrid::Span cells = grid_.spanOf(centre, range + largestRadius() + largestRadius());
        const std::span<const std::uint32_t> discs(found.data(), std::exchange(count, 0));
        for (const std::uint32_t disc : discs) {
            const bool isInSpan = grid_.isIn(cells, disc);
            found[count] = discs_[disc].monster;
            count += isInSpan ? 1 : 0;
        }
    }
    return {found.data(), count};
}

} // namespace hs
