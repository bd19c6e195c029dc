#include "core/game/crowd/crowd.h"
#include "tests/support/hordes.h"

#include <gtest/gtest.h>

#include <vector>

namespace hs::test {
namespace {

/// Of mixed sizes and masses, in a square of that side. Every fiftieth is large.
Crowd scattered(std::uint32_t count, float side) {
    Random random(Seed{count}, "crowd");
    Crowd crowd;
    for (std::uint32_t i = 0; i < count; ++i) {
        const Vec2 at{random.between(-side, side) / 2, random.between(-side, side) / 2};
        crowd.discs().push_back(
            {at, normalized(at), i % 50 == 0 ? 2 : random.between(0.3F, 0.5F), random.between(1, 9), i});
    }
    return crowd;
}

TEST(Crowd, EachIsPushedByAllThatOverlapItAsComparingEveryPairFinds) {
    Crowd crowd = scattered(1500, 40);
    const std::span<const CrowdPush> pushes = crowd.press(0);
    int pushed = 0;
    for (const CrowdDisc& self : crowd.discs()) {
        Vec2 step;
        for (const CrowdDisc& other : crowd.discs()) {
            const Vec2 away = self.position - other.position;
            if (const float overlap = self.radius + other.radius - length(away); overlap > 0 && &other != &self) {
                step += normalized(away) * (crowdStiffness * overlap * other.mass / (self.mass + other.mass));
            }
        }
        pushed += step != Vec2{} ? 1 : 0;
        ASSERT_LT(length(pushes[self.monster].step - step), 1e-4) << self.monster;
    }
    EXPECT_GT(pushed, 1000);
}

TEST(Crowd, EveryKindOfVectorUnitGivesTheSameBits) {
    if (!hasWideVectorUnits()) {
        GTEST_SKIP() << "This processor has no AVX2, so there is only one path to compare.";
    }
    for (const std::uint32_t count : {1U, 7U, 16U, 17U, 90U, 3000U}) {
        for (const float side : {60.0F, 20.0F, 6.0F, 2.0F}) {
            Crowd common = scattered(count, side);
            Crowd widest = scattered(count, side);
            EXPECT_TRUE(std::ranges::equal(common.press(5, VectorUnits::Common), widest.press(5, VectorUnits::Widest)))
                << count << " in " << side;
        }
    }
}

TEST(Crowd, ASearchVisitsOnceEachWhoseEdgeIsInRange) {
    constexpr float range = 3;
    for (const VectorUnits units : {VectorUnits::Common, VectorUnits::Widest}) {
        for (const std::uint32_t count : {5U, 33U, 300U, 2000U}) {
            Crowd crowd = scattered(count, 20);
            crowd.press(0, units);
            for (const CrowdDisc& disc : crowd.discs()) {
                crowd.settle(disc.monster, disc.position, disc.radius);
            }
            const Vec2 centre = crowd.discs().back().position + Vec2{1, 2};
            std::vector<int> visits(count);
            crowd.forEachWithin(centre, range, [&](std::uint32_t monster) { ++visits.at(monster); });
            for (const CrowdDisc& disc : crowd.discs()) {
                const bool isInRange = length(disc.position - centre) - disc.radius <= range;
                ASSERT_TRUE(visits[disc.monster] == 1 || (visits[disc.monster] == 0 && !isInRange)) << count;
            }
        }
    }
}

TEST(Crowd, TenThousandStayUnderThreeASquareMetreNearThePlayer) {
    HordeFight fight(hordeGame(10'000));
    for (int second = 0; second < 12; ++second) {
        fight.play(ticksPerSec);
        ASSERT_LT(fight.density(), 3) << second;
    }
    EXPECT_GT(fight.density(), 1);
    EXPECT_GT(fight.hits(), 100);
    EXPECT_GT(fight.run().state().monsters.size(), 9900);
}

TEST(Crowd, ThousandsOnOneSpotSpreadOut) {
    HordeFight fight(hordeGame(4000), [](int) { return Vec2{2, 0}; });
    EXPECT_GT(fight.density(), 50);
    fight.play(6 * ticksPerSec);
    EXPECT_LT(fight.density(), 3);
}

} // namespace
} // namespace hs::test
