#include "core/game/crowd/crowd.h"

#include <array>

namespace hs {
namespace {

constexpr int laneCount = 8;
/// The most neighbours read from three cells in a row. A packed crowd has 4 there.
constexpr std::uint32_t mostInRun = 3 * laneCount;
/// Metres: discs that are nearer than this have no direction between them.
constexpr float leastDistance = 1e-6F;
/// Outweighs any monster.
constexpr float bodyMass = 1e15F;

using Lanes = std::array<float, laneCount>;

float massOf(const CrowdDisc& disc) {
    return disc.isBody ? bodyMass : disc.mass;
}

float shoveOf(const CrowdDisc& disc) {
    return disc.isBody ? bodyMass : disc.mass * crowdStiffness;
}

[[gnu::always_inline]] inline float sumOf(const Lanes& lanes) {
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

struct Pressing {
    std::span<const CrowdDisc> discs;
    const CrowdGrid& grid;
    const Crowd::Columns& columns;
    std::span<CrowdPush> pushes;
    std::uint32_t round;
};

/// The pushes between discs of common size. It is inlined into each caller, and so compiled for its vector units.
[[gnu::always_inline]] inline void pressCommon(const Pressing& work) {
    const Crowd::Columns& columns = work.columns;
    const std::span<const std::uint32_t> order = work.grid.discs();
    for (std::uint32_t slot = 0; slot < order.size(); ++slot) {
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
            push.step =
                normalized(push.step) * std::min(length(push.step), radius) + wayOutOfPile(work.grid, home, self);
        }
    }
}

#if defined(__x86_64__) && defined(__GNUC__)
[[gnu::target("avx2")]] void pressWithAvx2(const Pressing& work) {
    pressCommon(work);
}
#endif

void pressWith([[maybe_unused]] VectorUnits units, const Pressing& work) {
#if defined(__x86_64__) && defined(__GNUC__)
    if (units == VectorUnits::Widest && hasWideVectorUnits()) {
        pressWithAvx2(work);
        return;
    }
#endif
    pressCommon(work);
}

void addPush(CrowdPush& push, const CrowdDisc& self, const CrowdDisc& other, float overlap) {
    const Vec2 away = normalized(self.position - other.position, {self.monster < other.monster ? 1.0F : -1.0F, 0});
    push.step += away * (overlap * shoveOf(other) / (self.mass + massOf(other)));
    push.pressed += overlap * std::max(0.0F, dot(away, self.outward));
}

} // namespace

bool hasWideVectorUnits() {
#if defined(__x86_64__) && defined(__GNUC__)
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

void Crowd::fillColumns() {
    constexpr float unfelt = -1e9F;
    const std::span<const std::uint32_t> order = grid_.discs();
    for (std::vector<float>* column : {&columns_.x, &columns_.y, &columns_.radius, &columns_.mass, &columns_.shove}) {
        column->resize(order.size() + laneCount, 1);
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
    pressWith(units, {discs_, grid_, columns_, pushes_, round});
    for (std::uint32_t i = 0; largestRadius() > grid_.commonRadius() && i < discs_.size(); ++i) {
        if (discs_[i].radius > grid_.commonRadius()) {
            pressLarge(i);
        }
    }
    return pushes_;
}

} // namespace hs
