#include "core/balance/forecast.h"
#include "tests/support/worlds.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;

/// `columns` and `cells` follow the stage's id.
Tables stageWith(const std::string& columns, const std::string& cells, const std::string& spawnRows, Tables more = {}) {
    more.emplace("Stage", "StageId," + columns + "\n1," + cells);
    return cardArena(spawnRows, std::move(more));
}

std::pair<RunResult, Tick> endOf(hs::Run run) {
    playTo(run, 20'000);
    return {run.state().result, run.state().tick};
}

GoalForecast goalOf(const Tables& tables) {
    return forecastStage(*gameOf(stateOf(tables)), stageOne).goal.value();
}

const std::string oneEveryTwoSec = "1,F,0,2,1,0,1,999,999";

TEST(KillsMode, IsClearedOnTheKillThatReachesTheTarget) {
    const Tables tables = stageWith("Mode,DurationSec,KillTarget", "Kills,60,5", oneEveryTwoSec);
    hs::Run run = runOf(tables);
    const auto kills = watch<event::Kill>(run, 9000);
    ASSERT_EQ(kills.size(), 5);
    EXPECT_EQ(endOf(std::move(run)), std::pair(RunResult::Clear, kills.back().first));
    EXPECT_EQ(goalOf(tables).boundSec, 8);
}

TEST(KillsMode, IsLostWhenTheTimeOrTheMonstersRunOut) {
    const Tables late = stageWith("Mode,DurationSec,KillTarget", "Kills,10,50", oneEveryTwoSec);
    EXPECT_EQ(endOf(runOf(late)), std::pair(RunResult::Fail, 600));
    EXPECT_EQ(goalOf(late).boundSec, std::nullopt);
    const auto [result, tick] = endOf(runOf(stageWith("Mode,DurationSec,KillTarget", "Kills,60,5", atOnce("F", 4))));
    EXPECT_EQ(result, RunResult::Fail);
    EXPECT_LT(tick, 200);
}

Tables siege(const std::string& objectiveHp) {
    return stageWith("Mode,DurationSec,ObjectiveHp", "Defence,20," + objectiveHp, atOnce("H"),
                     {{"Setting", "Key,Value\nDefenceAggroDistance,0"}});
}

TEST(DefenceMode, MonstersGoForTheObjectiveAndItsFallIsADefeat) {
    hs::Run run = runOf(siege("35"));
    const std::vector<Tick> hits = ticksOf(watch<event::ObjectiveHurt>(run, 9000));
    ASSERT_EQ(hits.size(), 4);
    EXPECT_EQ(hits[3] - hits[0], 180);
    EXPECT_GT(run.state().player.hp, 0);
    EXPECT_EQ(endOf(std::move(run)), std::pair(RunResult::Fail, hits[3]));
    EXPECT_NEAR(goalOf(siege("35")).boundSec.value(), hits[3] / 60.0, 1.5);
}

TEST(DefenceMode, IsClearedWhenTheObjectiveOutlastsTheTime) {
    EXPECT_EQ(endOf(passiveRun(gameOf(stateOf(siege("500"))))), std::pair(RunResult::Clear, 1200));
    EXPECT_EQ(goalOf(siege("500")).boundSec, std::nullopt);
}

TEST(DefenceMode, ShotsDashesAndBlastsHurtTheObjectiveToo) {
    for (const std::string behavior : {"Ranged", "Charger", "Exploder", "Tank", "Splitter"}) {
        hs::Run run = passiveIn({{"Stage", "StageId,Mode,DurationSec\n1,Defence,60"},
                                 {"Setting", "Key,Value\nDefenceAggroDistance,0"},
                                 {"Monster", "MonsterId,Behavior,MoveSpeed\nM," + behavior + ",2"}},
                                atOnce("M"));
        EXPECT_FALSE(watch<event::ObjectiveHurt>(run, 1200).empty()) << behavior;
    }
}

TEST(EndlessMode, NeverClearsAndItsMonstersGrow) {
    hs::Run run =
        passiveIn({{"Stage", "StageId,Mode,DurationSec\n1,Endless,10"}, {"Setting", "Key,Value\nEarlyClear,true"}},
                  "1,S,0,120,1,0,1,2,2");
    const auto spawns = watch<event::Spawn>(run, 9000);
    EXPECT_EQ(spawns.at(0).second.stats.hp, 1000 * (1 + 0.2 * 2));
    EXPECT_EQ(run.state().result, RunResult::Running);
}

TEST(EndlessMode, EndsWithThePlayersDeath) {
    const Tables tables = stageWith("Mode", "Endless", atOnce("H"), {{"Doll", "DollId,MaxHp,Weapons\nD,30,W"}});
    hs::Run run = runOf(tables);
    const std::vector<Tick> hurts = ticksOf(watch<event::Hurt>(run, 9000));
    ASSERT_EQ(hurts.size(), 3);
    EXPECT_EQ(endOf(std::move(run)), std::pair(RunResult::Fail, hurts[2]));
}

TEST(EndlessMode, IsForecastForTwentyMinutes) {
    const Tables tables = stageWith("Mode", "Endless", "1,F,0,1,1,0,1,999999,999");
    EXPECT_EQ(forecastStage(*gameOf(stateOf(tables)), stageOne).totalCount, 1200);
}

TEST(Overtime, SweepsTheFieldAndEndsAsAClearWhenThePursuerKills) {
    hs::Run run = runOf(stageWith("DurationSec,PursuerId", "5,H", atOnce("S", 3)));
    EXPECT_THAT(ticksOf(watch<event::StageEnd>(run, 300)), ElementsAre(300));
    EXPECT_THAT(aliveByKind(run), ElementsAre(testing::Pair("H", 1)));
    playTo(run, 9000);
    EXPECT_LE(run.state().player.hp, 0);
    EXPECT_EQ(run.state().result, RunResult::Clear);
}

TEST(Overtime, ThePursuerGainsSpeedAndTheLimitEndsIt) {
    hs::Run run = passiveIn({{"Stage", "StageId,DurationSec,PursuerId,OvertimeSec\n1,5,H,40"}});
    playTo(run, 300 + 1800);
    EXPECT_NEAR(run.state().monsters.at(0).moveSpeed, 30, 0.01);
    EXPECT_EQ(endOf(std::move(run)), std::pair(RunResult::Clear, 300 + 2400));
}

} // namespace
} // namespace hs::test
