// The crowd's two inner loops in AVX2. The compiler's own translation of pressOne() takes twice as long.

#include "core/game/crowd/pressing.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#include <algorithm>
#include <array>
#include <bit>

namespace hs {
namespace {

/// A bit for each of the eight circles from `first` on whose edge is within `reach` of the point.
template <class Circles>
[[gnu::target("avx2"), gnu::always_inline]] inline std::uint32_t bitsWithin(const Circles& circles, std::uint32_t first,
                                                                            Vec2 centre, float reach) {
    const __m256 dx = _mm256_loadu_ps(&circles.x[first]) - centre.x;
    const __m256 dy = _mm256_loadu_ps(&circles.y[first]) - centre.y;
    const __m256 most = _mm256_loadu_ps(&circles.radius[first]) + reach;
    return static_cast<std::uint32_t>(_mm256_movemask_ps(_mm256_cmp_ps(dx * dx + dy * dy, most * most, _CMP_LE_OQ)));
}

/// The columns' addresses, which the compiler would otherwise read again after every push that it writes.
struct ColumnStarts {
    const float* x;
    const float* y;
    const float* radius;
    const float* mass;
    const float* shove;
};

/// One disc's lanes, which stay in registers.
class WideLanes {
public:
    [[gnu::target("avx2"), gnu::always_inline]] explicit WideLanes(const CrowdDisc& self)
        : x_(_mm256_set1_ps(self.position.x)), y_(_mm256_set1_ps(self.position.y)),
          outwardX_(_mm256_set1_ps(self.outward.x)), outwardY_(_mm256_set1_ps(self.outward.y)),
          radius_(_mm256_set1_ps(self.radius)), mass_(_mm256_set1_ps(self.mass)) {}

    /// Adds up to eight slots. Lanes past `count` add zeros, which change no sum.
    [[gnu::target("avx2"), gnu::always_inline]] void add(const ColumnStarts& columns, std::size_t first,
                                                         std::size_t count) {
        static constexpr std::array<int, 16> masks{-1, -1, -1, -1, -1, -1, -1, -1};
        const __m256 isInRun = _mm256_loadu_ps(reinterpret_cast<const float*>(&masks[laneCount - count]));
        const __m256 dx = x_ - _mm256_loadu_ps(columns.x + first);
        const __m256 dy = y_ - _mm256_loadu_ps(columns.y + first);
        const __m256 distance = _mm256_sqrt_ps(dx * dx + dy * dy) + leastDistance;
        const __m256 depth = radius_ + _mm256_loadu_ps(columns.radius + first) - distance;
        const __m256 both = mass_ + _mm256_loadu_ps(columns.mass + first);
        const __m256 scale = _mm256_and_ps(_mm256_max_ps(depth, __m256{}), isInRun) / (both * distance);
        const __m256 shove = scale * _mm256_loadu_ps(columns.shove + first);
        stepX_ += dx * shove;
        stepY_ += dy * shove;
        pressed_ += _mm256_max_ps(dx * outwardX_ + dy * outwardY_, __m256{}) * (scale * both);
    }

    /// In the order of the portable code.
    [[gnu::target("avx2"), gnu::always_inline]] void sumInto(CrowdPush& push) const {
        const __m128 x = _mm256_castps256_ps128(stepX_) + _mm256_extractf128_ps(stepX_, 1);
        const __m128 y = _mm256_castps256_ps128(stepY_) + _mm256_extractf128_ps(stepY_, 1);
        const __m128 pressed = _mm256_castps256_ps128(pressed_) + _mm256_extractf128_ps(pressed_, 1);
        const __m128 pairs = _mm_unpacklo_ps(x, y) + _mm_unpackhi_ps(x, y);
        const __m128 step = pairs + _mm_movehl_ps(pairs, pairs);
        const __m128 half = pressed + _mm_movehl_ps(pressed, pressed);
        push.step = {step[0], step[1]};
        push.pressed = half[0] + half[1];
    }

private:
    __m256 x_;
    __m256 y_;
    __m256 outwardX_;
    __m256 outwardY_;
    __m256 radius_;
    __m256 mass_;
    __m256 stepX_{};
    __m256 stepY_{};
    __m256 pressed_{};
};

/// For a disc whose neighbours wrap round the grid, or are more than eight in a row.
[[gnu::target("avx2"), gnu::noinline]] void pressAnyRuns(const Pressing& work, const ColumnStarts& columns,
                                                         std::uint32_t slot) {
    const std::uint32_t disc = work.grid.discs()[slot];
    const CrowdGrid::Place home = work.grid.placeOf(slot);
    const int side = work.grid.side();
    const int first = (home.x - 1) & (side - 1);
    WideLanes lanes(work.discs[disc]);
    for (int row = home.y - 1; row <= home.y + 1; ++row) {
        const std::uint32_t* starts = work.grid.startsOf(row);
        for (int from = first, to = first + 3; to > 0; from = 0, to -= side) {
            const std::uint32_t end = starts[std::min(to, side)];
            if (end - starts[from] > mostInRun) {
                pressOne(work, slot);
                return;
            }
            for (std::uint32_t begin = starts[from]; begin < end; begin += laneCount) {
                lanes.add(columns, begin, std::min<std::uint32_t>(end - begin, laneCount));
            }
        }
    }
    lanes.sumInto(work.pushes[disc]);
}

/// For a disc in the first or last cell of a row, whose neighbours are two runs in each row. Small grids have many.
[[gnu::target("avx2"), gnu::noinline]] void pressAtEdge(const Pressing& work, const ColumnStarts& columns,
                                                        std::uint32_t slot) {
    const std::uint32_t disc = work.grid.discs()[slot];
    const CrowdGrid::Place home = work.grid.placeOf(slot);
    const int side = work.grid.side();
    const int first = (home.x - 1) & (side - 1);
    WideLanes lanes(work.discs[disc]);
    for (int row = home.y - 1; row <= home.y + 1; ++row) {
        const std::uint32_t* starts = work.grid.startsOf(row);
        const std::uint32_t before = starts[std::min(first + 3, side)] - starts[first];
        const std::uint32_t after = starts[std::max(first + 3 - side, 0)] - starts[0];
        if (std::max(before, after) > laneCount) {
            pressAnyRuns(work, columns, slot);
            return;
        }
        lanes.add(columns, starts[first], before);
        lanes.add(columns, starts[0], after);
    }
    lanes.sumInto(work.pushes[disc]);
}

/// Among so few, most touch no other, which is quicker to see than to work out their pushes.
[[gnu::target("avx2")]] void pressFew(const Pressing& work, const ColumnStarts& columns) {
    const std::span<const std::uint32_t> order = work.grid.discs();
    const std::uint32_t all = (1U << order.size()) - 1;
    for (std::uint32_t slot = 0; slot < order.size(); ++slot) {
        const CrowdDisc& self = work.discs[order[slot]];
        const float reach = self.radius + touchDepth;
        const std::uint32_t near = bitsWithin(columns, 0, self.position, reach) |
                                   bitsWithin(columns, laneCount, self.position, reach) << laneCount;
        if ((near & all & ~(1U << slot)) != 0) {
            pressAtEdge(work, columns, slot);
        } else {
            work.pushes[order[slot]] = {};
        }
    }
}

[[gnu::target("avx2")]] void pressMany(const Pressing& work, const ColumnStarts& forAnyRuns) {
    const ColumnStarts columns = forAnyRuns;
    const CrowdGrid& grid = work.grid;
    const std::uint32_t* order = grid.discs().data();
    const std::uint32_t* cells = grid.cells().data();
    const CrowdDisc* discs = work.discs.data();
    CrowdPush* pushes = work.pushes.data();
    const auto side = static_cast<std::uint32_t>(grid.side());
    for (int row = 0; row < grid.side(); ++row) {
        const std::uint32_t* above = grid.startsOf(row - 1);
        const std::uint32_t* level = grid.startsOf(row);
        const std::uint32_t* below = grid.startsOf(row + 1);
        std::uint32_t slot = level[0];
        for (; slot < level[1]; ++slot) {
            pressAtEdge(work, forAnyRuns, slot);
        }
        // Nearly all have one run in each row that fits the lanes, and need no branch.
        for (const std::uint32_t end = level[side - 1]; slot < end; ++slot) {
            const std::size_t x = cells[slot] & (side - 1);
            const std::uint32_t countAbove = above[x + 2] - above[x - 1];
            const std::uint32_t countLevel = level[x + 2] - level[x - 1];
            const std::uint32_t countBelow = below[x + 2] - below[x - 1];
            if (const std::uint32_t most = std::max(countAbove, countLevel); std::max(most, countBelow) > laneCount) {
                pressAnyRuns(work, forAnyRuns, slot);
                continue;
            }
            WideLanes lanes(discs[order[slot]]);
            lanes.add(columns, above[x - 1], countAbove);
            lanes.add(columns, level[x - 1], countLevel);
            lanes.add(columns, below[x - 1], countBelow);
            lanes.sumInto(pushes[order[slot]]);
        }
        for (; slot < level[side]; ++slot) {
            pressAtEdge(work, forAnyRuns, slot);
        }
    }
}

[[gnu::target("avx2")]] std::size_t findWithAvx2(const Crowd::Settled& places, std::uint32_t count, Vec2 centre,
                                                 float reach, std::uint32_t* found) {
    std::size_t many = 0;
    for (std::uint32_t first = 0; first < count; first += 2 * laneCount) {
        std::uint32_t bits = bitsWithin(places, first, centre, reach) |
                             bitsWithin(places, first + laneCount, centre, reach) << laneCount;
        for (; bits != 0; bits &= bits - 1) {
            if (const std::uint32_t index = first + static_cast<std::uint32_t>(std::countr_zero(bits)); index < count) {
                found[many++] = index;
            }
        }
    }
    return many;
}

} // namespace

bool hasWideVectorUnits() {
    return __builtin_cpu_supports("avx2");
}

void pressWide(const Pressing& work) {
    const Crowd::Columns& own = work.columns;
    const ColumnStarts columns{own.x.data(), own.y.data(), own.radius.data(), own.mass.data(), own.shove.data()};
    (work.discs.size() <= std::size_t{2} * laneCount ? pressFew : pressMany)(work, columns);
}

std::size_t findWide(const Crowd::Settled& places, std::uint32_t count, Vec2 centre, float reach,
                     std::uint32_t* found) {
    return findWithAvx2(places, count, centre, reach, found);
}

} // namespace hs

#else

namespace hs {

bool hasWideVectorUnits() {
    return false;
}
void pressWide(const Pressing&) {}
std::size_t findWide(const Crowd::Settled&, std::uint32_t, Vec2, float, std::uint32_t*) {
    return 0;
}

} // namespace hs

#endif
