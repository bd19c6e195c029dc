#include "core/balance/forecast.h"
#include "core/balance/statistics.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

Forecast forecastOf(const Tables& tables) {
    return forecastStage(*gameOf(stateOf(tables)), stageOne);
}

std::vector<std::pair<double, int>> firingsOf(const Forecast& forecast) {
    std::vector<std::pair<double, int>> firings;
    firings.reserve(forecast.spawns.size());
    for (const ForecastSpawn& spawn : forecast.spawns) {
        firings.emplace_back(spawn.sec, spawn.count);
    }
    return firings;
}

TEST(Forecast, SampleStageOneIsAsTheRulesSay) {
    const Forecast forecast = forecastStage(*sampleGame(), stageOne);
    EXPECT_EQ(forecast.totalCount, 180);
    ASSERT_EQ(forecast.rules.size(), 3);
    EXPECT_EQ(forecast.rules[0].lastSec, 30);
    EXPECT_EQ(forecast.rules[1].lastSec, 80);
    EXPECT_EQ(forecast.rules[2].lastSec, 156);
}

TEST(Forecast, SizesGrowToTheirMaximumAndTheLastTakesWhatIsLeft) {
    EXPECT_THAT(firingsOf(forecastOf(arena("1,A,1,2.5,2,2,5,13,99"))),
                ElementsAre(Pair(1, 2), Pair(3.5, 4), Pair(6, 5), Pair(8.5, 2)));
}

TEST(Forecast, NothingIsDueAtTheEndOfTheStage) {
    EXPECT_THAT(firingsOf(forecastOf(arena("1,A,0,30,1,0,1,99,99"))), ElementsAre(Pair(0, 1), Pair(30, 1)));
}

TEST(Forecast, EachRuleSaysWhatLimitsIt) {
    const Forecast forecast = forecastOf(
        arena("", {{"StageMonster", spawnHeader + ",SpawnEndSec,WaveCount\n1,A,0,1,1,0,1,5,9\n1,A,0,1,1,0,1,99,9,10\n"
                                                  "1,A,0,1,1,0,1,99,9,,4\n1,A,0,10,8,0,8,99,3\n1,A,0,10,1,0,1,99,9\n"
                                                  "1,A,0,1,3,-1,3,99,9"}}));
    std::vector<std::pair<int, RuleLimit>> limits;
    limits.reserve(forecast.rules.size());
    for (const ForecastRule& rule : forecast.rules) {
        limits.emplace_back(rule.count, rule.limit);
    }
    using enum RuleLimit;
    EXPECT_THAT(limits, ElementsAre(Pair(5, Budget), Pair(10, End), Pair(4, End), Pair(18, Cap), Pair(6, StageLength),
                                    Pair(6, Shrinking)));
}

TEST(Forecast, DifficultyIsTotalHpTimesMeanAttackOverDuration) {
    const Forecast forecast = forecastOf(
        arena("1,A,0,1,3,0,3,3,9\n1,B,40,1,1,0,1,1,9", {{"Monster", "MonsterId,Hp,Attack\nA,10,2\nB,90,10"}}));
    EXPECT_EQ(forecast.totalHp, 120);
    EXPECT_EQ(forecast.difficulty, 120.0 * 4 / 60);
    // The window is (t - 30, t].
    EXPECT_EQ(forecast.samples[29].difficulty, 30.0 * 2 / 30);
    EXPECT_EQ(forecast.samples[30].difficulty, 0);
    EXPECT_EQ(forecast.samples[40].difficulty, 90.0 * 10 / 30);
}

TEST(Forecast, WithNoTimeLimitTheStageLastsThirtySecondsPastItsLastSpawn) {
    EXPECT_EQ(forecastOf(arena("1,A,5,10,1,0,1,3,9", {{"Stage", "StageId,DurationSec\n1,"}})).durationSec, 55);
}

TEST(Forecast, OverridesAndGrowthScaleTheMonsters) {
    const Forecast forecast = forecastOf(arena("", {{"Stage", "StageId,DurationSec,HpGrowthPerMin\n1,100,50%"},
                                                    {"StageMonster", spawnHeader + ",Hp\n1,A,0,60,1,0,1,2,9,20"}}));
    EXPECT_EQ(forecast.totalHp, 20 + 30);
    EXPECT_EQ(forecast.monsters.front().mean.hp, 25);
}

TEST(Statistics, WilsonsIntervalMatchesAWorkedValue) {
    // 81 of 263, from Newcombe (1998).
    EXPECT_NEAR(wilsonInterval(81, 263).low, 0.2553, 5e-5);
    EXPECT_NEAR(wilsonInterval(81, 263).high, 0.3662, 5e-5);
    EXPECT_EQ(wilsonInterval(0, 20).low, 0);
}

} // namespace
} // namespace hs::test
