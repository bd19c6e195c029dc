#include "app/analysis/analyzer.h"
#include "core/balance/forecast.h"
#include "core/model/game_data.h"
#include "tests/support/arenas.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> reviewOf(Tables tables) {
    tables.insert({"Monster", "MonsterId\nA\nB"});
    return summaries(app::Analyzer().review(stateOf(tables)).problems);
}

TEST(WaveForecast, TargetsAreInterpolatedAndOffspringAndElitesAreCounted) {
    const GameDataPtr data = gameOf(stateOf(waveArena(
        "", "1,1,A,50,0,2,1\n1,2,P,100,0,0,3\n1,4,A,100,0,0,10",
        {{"Wave",
          "StageId,WaveNo,DurationSec,TargetDifficulty,EliteChance\n1,1,10,100,\n1,2,10,,\n1,4,10,400,20\n1,5,10,,"},
         {"Monster", "MonsterId,Behavior,Hp,SplitInto,SplitCount\nA,Chaser,20,,\nP,Splitter,20,Q,2\nQ,Splitter,20,A,3"},
         {"Affix", "AffixId\nBig"},
         {"AffixEffect", "AffixId,Stat,Op,Value\nBig,MaxHp,Multiply,3"}})));
    const Forecast forecast = forecastStage(*data, stageOne);
    EXPECT_EQ(forecast.totalCount, 2.5 + 3 + 10);
    EXPECT_EQ(forecast.offspringCount, 3 * 2 + 3 * 2 * 3);
    EXPECT_EQ(forecast.waves[1].targetIndex, 200);
    EXPECT_EQ(forecast.waves[3].targetIndex, std::nullopt);
    EXPECT_EQ(forecast.waves[1].index, 100.0 * (3 * 23) / (2.5 * 20));
    EXPECT_EQ(forecast.waves[2].forecast.eliteCount, 2);
    EXPECT_EQ(forecast.waves[2].forecast.totalHp, 8 * 29 + 2 * 29 * 3);
    EXPECT_EQ(forecast.waves[1].dpsNeeded, 6.9);
    EXPECT_EQ(forecast.spawns.back().sec, 20);
}

TEST(DesignChecks, AWaveFarOffItsCountOrDifficultyOrTheGuide) {
    const std::string waves =
        "StageId,WaveNo,DurationSec,TargetCount,TargetDifficulty\n1,1,10,13,100\n1,2,10,14,\n1,3,10,,300";
    const std::string spawns = "1,1,A,100,0,1,1\n1,2,A,100,0,1,1\n1,3,A,100,0,1,2";
    EXPECT_THAT(reviewOf(waveArena("", spawns, {{"Wave", waves}})),
                ElementsAre("Wave:3 count-off-target TargetCount", "Wave:3 difficulty-off-target TargetDifficulty"));
    EXPECT_THAT(
        reviewOf(waveArena("", spawns, {{"Wave", waves}, {"CountGuide", "DurationSec,MinCount,MaxCount\n10,5,15"}})),
        testing::Contains("Wave:4 count-off-target TargetCount"));
}

TEST(DesignChecks, AFirstWaveWithNoDifficultyLeavesNoIndex) {
    EXPECT_THAT(reviewOf(waveArena("", "1,2,A,100,0,1,1",
                                   {{"Wave", "StageId,WaveNo,DurationSec,TargetDifficulty\n1,1,10,100\n1,2,10,200"}})),
                testing::Contains("Wave:2 no-index WaveNo"));
}

TEST(DesignChecks, AMonsterOrSquadBeforeItsFirstWave) {
    EXPECT_THAT(reviewOf(waveArena(
                    "1,1,10", "",
                    {{"Monster", "MonsterId,Behavior,FirstWave\nR,Ranged,\nEarly,Ranged,1\nT,Tank,"},
                     {"WaveSpawn",
                      "StageId,WaveNo,MonsterId,SquadId\n1,1,R,\n1,1,Early,\n1,1,T,ShieldWall\n1,1,R,ShieldWall"}})),
                ElementsAre("WaveSpawn:2 early-monster MonsterId", "WaveSpawn:4 early-squad SquadId"));
}

TEST(DesignChecks, ASilenceOfThirtySecondsBetweenFirings) {
    EXPECT_THAT(reviewOf(arena("1,A,0,1,1,0,1,1,1\n1,B,29.9,1,1,0,1,1,1")), IsEmpty());
    EXPECT_THAT(reviewOf(arena("1,A,0,1,1,0,1,1,1\n1,B,30,1,1,0,1,1,1")),
                ElementsAre("StageMonster:3 silence SpawnStartSec"));
    EXPECT_THAT(reviewOf(waveArena("1,1,200", "1,1,A,100,0,40,1")), ElementsAre("WaveSpawn:2 silence SpawnInterval"));
}

TEST(DesignChecks, AnUnspentBudgetALateStartAndABlockingCap) {
    EXPECT_THAT(
        reviewOf(arena(
            "1,A,0,10,2,0,2,12,9\n1,A,0,10,2,0,2,13,9\n1,A,0,10,2,0,2,,9\n1,A,60,1,1,0,1,1,1\n1,B,0,10,9,0,9,99,4")),
        ElementsAre("StageMonster:3 unspent-budget TotalBudget", "StageMonster:5 starts-after-end SpawnStartSec",
                    "StageMonster:6 cap-blocks MaxAliveCap"));
    EXPECT_THAT(reviewOf(waveArena("1,1,10,Normal,4", "1,1,A,100,0,5,9\n1,1,A,100,10,0,1")),
                ElementsAre("Wave:2 cap-blocks MaxAlive", "WaveSpawn:3 starts-after-end SpawnStartTime"));
}

TEST(DesignChecks, AKeptAnalyzerFollowsEditsToAStageAndToWhatItUses) {
    db::ProjectState state = stateOf(waveArena("1,1,10", "1,1,A"));
    app::Analyzer analyzer;
    EXPECT_THAT(analyzer.review(state).problems, IsEmpty());
    set(state, "Monster[A].FirstWave=2");
    EXPECT_THAT(analyzer.review(state).problems.at(0).message, HasSubstr("before its first wave, 2"));
    set(state, "WaveSpawn[1,1,A].SpawnChance=0");
    EXPECT_THAT(analyzer.review(state).problems, IsEmpty());
}

TEST(DesignChecks, AnErrorInATargetBlocksNoStage) {
    const Compiled compiled =
        compile(stateOf(waveArena("1,1,10", "1,1,A", {{"Target", "TargetId,StageId,Tolerance\nT,1,150"}})));
    EXPECT_THAT(summaries(compiled.problems), ElementsAre("Target:2 out-of-range Tolerance"));
    EXPECT_TRUE(compiled.data->isPlayable(stageOne));
}

TEST(DesignChecks, LevelsThatEarnNoDrawRunNoDeckDry) {
    const auto review = [](const std::string& levelDraws) {
        return reviewOf(arena("1,A,0,1,1,0,1,5,5", {{"LevelXP", "Level,NeedXP\n1,10"},
                                                    {"Card", "CardId\nC"},
                                                    {"Setting", "Key,Value\nLevelDraws," + levelDraws}}));
    };
    EXPECT_THAT(review("true"), ElementsAre("Stage:2 deck-runs-dry StageId"));
    EXPECT_THAT(review("false"), IsEmpty());
}

TEST(WaveValidation, ErrorsBlockTheirStageAndWarningsNameTheirCell) {
    const Compiled repeated = compile(
        stateOf(waveArena("1,1\n1,01\n2,1", "1,1,A,101\n2,1,A,70%", {{"Stage", "StageId,Mode\n1,Waves\n2,Waves"}})));
    EXPECT_THAT(summaries(repeated.problems),
                ElementsAre("Wave:3 repeated-key WaveNo", "WaveSpawn:2 out-of-range SpawnChance"));
    EXPECT_FALSE(repeated.data->isPlayable(stageOne));
    EXPECT_EQ(forecastStage(*repeated.data, StageId{2}).totalCount, snapDecimal(0.7 * 29));

    EXPECT_THAT(summaries(compile(stateOf(waveArena("1,1\n1,3,,Boss\n7,1", "1,3,A,0.7\n1,2,A\n1,3,Who"))).problems),
                testing::UnorderedElementsAre("Wave:2 empty-wave WaveNo", "Wave:3 wave-gap WaveNo",
                                              "Wave:3 no-boss Kind", "Wave:4 unknown-stage StageId",
                                              "WaveSpawn:2 tiny-chance SpawnChance", "WaveSpawn:3 unknown-wave WaveNo",
                                              "WaveSpawn:4 unknown-monster MonsterId"));
    EXPECT_THAT(summaries(compile(stateOf(waveArena("1,1,2000", "1,1,A,100,0,0.001,1"))).problems),
                ElementsAre("WaveSpawn:2 too-many-firings SpawnInterval"));
    const Compiled empty = compile(stateOf(waveArena("", "")));
    EXPECT_THAT(summaries(empty.problems), ElementsAre("Stage:2 no-waves Mode"));
    EXPECT_FALSE(empty.data->isPlayable(stageOne));
}

} // namespace
} // namespace hs::test
