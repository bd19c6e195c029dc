#include "core/balance/batch.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

void expectBounds(const Interval& interval, double low, double high, double within) {
    EXPECT_NEAR(interval.low, low, within);
    EXPECT_NEAR(interval.high, high, within);
}

// The examples of Newcombe, Statistics in Medicine 17 (1998), 857-872.
TEST(Statistics, WilsonsIntervalHasThePublishedBounds) {
    expectBounds(wilsonInterval(81, 263), 0.2553, 0.3662, 5e-5);
    expectBounds(wilsonInterval(15, 148), 0.0624, 0.1605, 5e-5);
    expectBounds(wilsonInterval(0, 20), 0, 0.1611, 5e-5);
    expectBounds(wilsonInterval(1, 29), 0.0061, 0.1718, 5e-5);
}

// Those of his method 10 in the same volume, 873-890.
TEST(Statistics, TheIndependentDifferenceHasThePublishedBounds) {
    expectBounds(independentDifference({56, 70}, {48, 80}), 0.0524, 0.3339, 5e-5);
    expectBounds(independentDifference({9, 10}, {3, 10}), 0.1705, 0.8090, 5e-5);
}

// Those of his method 10 in the same volume, 2635-2650.
TEST(Statistics, ThePairedDifferenceHasThePublishedBounds) {
    expectBounds(pairedDifference({36, 12, 2, 0}), 0.0569, 0.3404, 5e-5);
    expectBounds(pairedDifference({20, 12, 2, 16}), 0.0562, 0.3292, 5e-5);
}

// Student's sleep data of 1908.
TEST(Statistics, TheMeansIntervalHasThePublishedBounds) {
    expectBounds(meanInterval(std::vector{1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4}), 0.7001, 2.4599, 2e-4);
}

// The 6-MP group of Freireich and others (1963), in weeks. A minus marks one that was censored.
TEST(Statistics, TheSurvivalCurveHasThePublishedSteps) {
    std::vector<Lifetime> lifetimes;
    for (const double weeks :
         {6, 6, 6, -6, 7, -9, 10, -10, -11, 13, 16, -17, -19, -20, 22, 23, -25, -32, -32, -34, -35}) {
        lifetimes.push_back({std::abs(weeks), weeks > 0});
    }
    const std::vector<SurvivalStep> curve = survivalCurve(lifetimes);
    const std::vector<std::pair<int, double>> published{{21, 0.857}, {17, 0.807}, {15, 0.753}, {12, 0.690},
                                                        {11, 0.627}, {7, 0.538},  {6, 0.448}};
    ASSERT_EQ(curve.size(), published.size());
    for (std::size_t i = 0; i < curve.size(); ++i) {
        EXPECT_EQ(curve[i].atRisk, published[i].first);
        EXPECT_NEAR(curve[i].alive.mean, published[i].second, 5e-4);
    }
    expectBounds(curve.front().alive, 0.620, 0.952, 5e-4);
    expectBounds(curve.back().alive, 0.188, 0.680, 5e-4);
}

RunRecord recordOf(RunResult result, int sec, float hp) {
    RunRecord record;
    record.result = result;
    record.ticks = sec * ticksPerSec;
    record.track.resize(static_cast<std::size_t>(sec / trackStepSec) + 1, {0, hp, 1, 0, 0});
    return record;
}

TEST(Batch, AnEarlyWinStaysAliveAndBandsAreOfThoseStillPlaying) {
    Batch batch;
    batch.add(recordOf(RunResult::Clear, 5, 90));
    batch.add(recordOf(RunResult::Fail, 10, 10));
    batch.add(recordOf(RunResult::Fail, 20, 30));
    batch.add(recordOf(RunResult::Running, 0, 50));
    EXPECT_NEAR(batch.survival().back().alive.mean, 1.0 / 3, 1e-9);
    EXPECT_NEAR(batch.winRate().mean, 1.0 / 3, 1e-9);
    EXPECT_THAT(batch.stillPlaying(), testing::ElementsAre(4, 3, 2, 1, 1));
    EXPECT_THAT(batch.band(Measure::Hp).median, testing::ElementsAre(40, 30, 20, 30, 30));
    EXPECT_NEAR(batch.band(Measure::Hp).low[1], 14, 1e-9);
    EXPECT_EQ(batch.deathNear(16), &batch.records()[2]);
    EXPECT_EQ(batch.typicalAt(2), &batch.records()[2]);
    EXPECT_EQ(batch.typicalAt(25), nullptr);
}

} // namespace
} // namespace hs::test
