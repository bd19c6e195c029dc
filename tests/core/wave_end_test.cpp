#include "core/balance/forecast.h"
#include "core/model/game_data.h"
#include "tests/support/arenas.h"

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using testing::Contains;

/// An arena with no wave scaling. Each text is a header after StageId and WaveNo, and then rows that have those.
Tables wavesWith(const std::string& waves, const std::string& spawns) {
    return waveArena("", "",
                     {{"Wave", "StageId,WaveNo," + waves},
                      {"WaveSpawn", "StageId,WaveNo,MonsterId,SpawnStartTime," + spawns},
                      {"Setting", "Key,Value\nWaveHpGrowth,0\nSpawnMarkerSec,0"}});
}

GameDataPtr waveGame(const std::string& waves, const std::string& spawns) {
    return gameOf(stateOf(wavesWith(waves, spawns)));
}

/// The seconds and the spawns of the first wave.
std::pair<double, int> firstWaveOfRun(hs::Run run) {
    while (run.canStep() && run.state().tick < tickAt(100)) {
        run.step();
    }
    return {secondsAt(run.state().tick), static_cast<int>(run.state().spawned)};
}

std::pair<double, int> withKills(const GameDataPtr& data) {
    return firstWaveOfRun(hs::Run(data, RunSetup{.kind = stageOne, .invulnerable = true}));
}

std::pair<double, double> planned(const GameDataPtr& data) {
    const Forecast forecast = forecastStage(*data, stageOne).waves.at(0).forecast;
    return {forecast.durationSec, forecast.totalCount};
}

TEST(WaveRows, HaveABudgetACapAndAMinimum) {
    const GameDataPtr budget = waveGame("DurationSec,MaxAlive\n1,1,30,none", "SpawnAmount,TotalBudget\n1,1,S,0,8,50");
    EXPECT_EQ(firstWaveOfRun(passiveRun(budget)), std::pair(30.0, 50));
    EXPECT_EQ(planned(budget), std::pair(30.0, 50.0));
    EXPECT_EQ(forecastStage(*budget, stageOne).rules.at(0).limit, RuleLimit::Budget);

    const GameDataPtr capped = waveGame("DurationSec\n1,1,30", "SpawnInterval,SpawnAmount,MaxAliveCap\n1,1,S,0,10,3,4");
    EXPECT_EQ(firstWaveOfRun(passiveRun(capped)).second, 4);

    // Sizes of 1 to 4, topped up to 3, are 3, 3, 3 and 4.
    const GameDataPtr topped = waveGame("DurationSec\n1,1,40", "SpawnInterval,SpawnAmountMax,MinAlive\n1,1,S,0,10,4,3");
    EXPECT_EQ(planned(topped).second, 13);
    EXPECT_GE(passiveRun(topped).state().spawned, 3);
}

TEST(WaveRows, FormulasSeeTheWaveAndTheStagesTime) {
    const GameDataPtr data = waveGame("DurationSec,BreakAfter\n1,1,10,false\n1,2,10,false",
                                      "SpawnInterval,SpawnAmount,HpFactor\n1,1,S,0,0,wave,1 + t\n1,2,S,5,0,wave,1 + t");
    EXPECT_EQ(forecastStage(*data, stageOne).totalHp, 10 + 2 * 160);
    hs::Run run = passiveRun(data);
    playTo(run, tickAt(16));
    EXPECT_EQ(transformed(run.state().monsters, &Monster::maxHp), (std::vector<double>{10, 160, 160}));
    playTo(run, tickAt(30));
    EXPECT_EQ(run.state().tick, tickAt(20));
    EXPECT_EQ(run.state().result, RunResult::Clear);
}

TEST(WaveEnds, OnKills) {
    // Two come each 5 s, so the fifth kill is among those at 10 s.
    const GameDataPtr data = waveGame("DurationSec,KillTarget\n1,1,none,5", "SpawnInterval,SpawnAmount\n1,1,S,0,5,2");
    const auto [sec, spawned] = withKills(data);
    EXPECT_NEAR(sec, 11, 1);
    EXPECT_EQ(spawned, 6);
    EXPECT_EQ(planned(data), std::pair(15.0, 6.0));
    EXPECT_EQ(firstWaveOfRun(passiveRun(data)).first, 100);
}

TEST(WaveEnds, OnATotalThatNoRowPasses) {
    const GameDataPtr data =
        waveGame("DurationSec,SpawnTarget\n1,1,60,7", "SpawnInterval,SpawnAmount\n1,1,S,0,5,2\n1,1,A,1,5,1");
    // 2, 1, 2, 1, and one of the 2 at 10 s.
    EXPECT_EQ(firstWaveOfRun(passiveRun(data)), std::pair(10.0, 7));
    EXPECT_EQ(planned(data), std::pair(11.0, 7.0));
}

TEST(WaveEnds, AtTheFirstOrTheLastOfItsConditions) {
    const auto game = [](const std::string& cells) {
        return waveGame("DurationSec,SpawnTarget,EndsOn\n1,1," + cells, "SpawnInterval\n1,1,S,0,5");
    };
    EXPECT_EQ(firstWaveOfRun(passiveRun(game("12,5,Any"))), std::pair(12.0, 3));
    EXPECT_EQ(planned(game("12,5,Any")), std::pair(12.0, 3.0));
    EXPECT_EQ(firstWaveOfRun(passiveRun(game("12,5,All"))), std::pair(20.0, 5));
    EXPECT_EQ(planned(game("12,5,All")), std::pair(25.0, 5.0));
    EXPECT_EQ(firstWaveOfRun(passiveRun(game("12,0,All"))), std::pair(12.0, 3));
    EXPECT_EQ(withKills(game("40,5,All")), std::pair(40.0, 5));
    EXPECT_EQ(planned(game("40,5,All")), std::pair(40.0, 5.0));
}

TEST(WaveEnds, OnlyOnAnEmptyField) {
    const GameDataPtr data = waveGame("DurationSec,MustClear\n1,1,10,true", "SpawnInterval\n1,1,S,0,3");
    EXPECT_EQ(firstWaveOfRun(passiveRun(data)), std::pair(100.0, 4));
    EXPECT_LE(withKills(data).first, 11);
}

TEST(WaveEnds, WhenItsRowsHaveRunOutIfItHasNoTime) {
    const GameDataPtr data = waveGame("DurationSec,KillTarget\n1,1,none,99", "SpawnInterval,TotalBudget\n1,1,S,0,4,3");
    EXPECT_NEAR(withKills(data).first, 9, 1);
    EXPECT_EQ(planned(data), std::pair(8 + 30.0, 3.0));
    EXPECT_THAT(summaries(compile(stateOf(wavesWith("DurationSec\n1,1,none", "SpawnInterval\n1,1,S,0,4"))).problems),
                Contains("Wave:2 never-clears DurationSec"));
}

} // namespace
} // namespace hs::test
