#include "core/game/crowd/crowd.h"
#include "tests/support/hordes.h"

#include <gtest/gtest.h>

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
    for (const float side : {60.0F, 20.0F, 2.0F}) {
        Crowd common = scattered(3000, side);
        Crowd widest = scattered(3000, side);
        EXPECT_TRUE(std::ranges::equal(common.press(5, VectorUnits::Common), widest.press(5, VectorUnits::Widest)));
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
