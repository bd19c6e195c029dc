#include "app/analysis/built_ins.h"
#include "app/lab/tuning/knobs.h"
#include "core/balance/forecast.h"
#include "tests/support/arenas.h"
#include "tests/support/programs/lab.h"

#include <tuple>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

using Tune = LabProject;

TEST_F(Tune, LandsNearAWinRateThatItStartsFarFrom) {
    // Three attacks: with one, the win rate would jump wherever the player can take a hit fewer.
    Tables tables = skirmish();
    tables["Monster"] = "MonsterId,Hp,Attack,MoveSpeed\nImp,30,1.5,5.5\nRat,20,0.7,5.5\nOgre,40,2.6,5.5";
    tables["StageMonster"] = spawnHeader + "\n1,Imp,0,2,2,0,2,18,99\n1,Rat,0,2,1,0,1,9,99\n1,Ogre,0,2,1,0,1,9,99";
    make(tables);
    ASSERT_GT(winRate(), 0.9);
    const json result = query("tune", {"--stage", "1", "--win-rate", "60", "--apply"});
    EXPECT_NEAR(winRate({"--seed", "5000000"}, 500), 0.6, 0.07);
    for (const json& change : result["changes"]) {
        const double to = change["to"];
        EXPECT_DOUBLE_EQ(QString::number(to, 'g', 2).toDouble(), to);
    }
}

TEST_F(Tune, FindsWhichWayEachCellWorksAndKeepsToItsBounds) {
    make(skirmish("12"));
    const json result =
        query("tune", {"Doll[Hero].Hp=50:400", "Monster[Imp].Attack*=0.5:2", "--stage", "1", "--win-rate", "70"});
    EXPECT_THAT(result["changes"][0]["to"].get<double>(), testing::AllOf(testing::Gt(100), testing::Le(400)));
    EXPECT_THAT(result["changes"][1]["to"].get<double>(), testing::AllOf(testing::Ge(6), testing::Lt(12)));
    EXPECT_EQ(query("show", {"Doll"})[0]["Hp"], 100);
}

TEST_F(Tune, SaysWhenATargetIsOutOfReachAndThenAppliesNothing) {
    make(skirmish("100"));
    const Outcome outcome =
        cli("tune", {"Monster[Imp].Attack=90:110", "--stage", "1", "--win-rate", "95", "--apply", "--runs", "50"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("out of reach"));
    EXPECT_EQ(query("show", {"Monster"})[0]["Attack"], 100);
}

TEST_F(Tune, MovesOnlyWhatTheGameReadsAndWarnsOfStandIns) {
    make(arena("1,Imp,0,2,4,0,4,36,99"));
    query("my-game", {"--hp", "50"});
    const json result = query("tune", {"--stage", "1", "--count", "80", "--apply"});
    EXPECT_NEAR(query("forecast", {"--stage", "1"})["totalCount"], 80, 8);
    EXPECT_THAT(result["notes"].dump(), HasSubstr("rests on stand-ins (monster Imp"));
    EXPECT_THAT(cli("tune", {"Doll[*].Hp", "--stage", "1", "--win-rate", "50"}).err,
                HasSubstr("does not read Doll.Hp"));
}

TEST_F(Tune, FitsWavesToTheirCountsAndTheirCurve) {
    make(
        {{"Stage", "StageId,Mode\n1,Waves"},
         {"Monster", "MonsterId,Hp,Attack\nSmall,10,1\nBig,50,3"},
         {"Wave", "StageId,WaveNo,DurationSec,TargetCount,TargetDifficulty\n1,1,30,10,100\n1,2,30,20,\n1,3,30,25,1200"},
         {"WaveSpawn", "StageId,WaveNo,MonsterId,SpawnChance,SpawnInterval\n1,1,Small,70,3\n1,2,Small,50,2\n1,2,Big,50,"
                       "4\n1,3,Small,50,2\n1,3,Big,50,4"}});
    const json third = query("tune", {"--stage", "1", "--only-wave", "3"});
    EXPECT_EQ(third["targets"].size(), 2);
    ASSERT_FALSE(third["changes"].empty());
    for (const json& change : third["changes"]) {
        EXPECT_THAT(change["cell"].get<std::string>(), testing::StartsWith("WaveSpawn[1,3,"));
    }
    EXPECT_THAT(cli("tune", {"--stage", "1", "--only-wave", "4"}).err, HasSubstr("no wave 4"));
    EXPECT_THAT(cli("tune", {"--stage", "1", "--only-wave", "4", "--count", "60"}).err, HasSubstr("no wave 4"));
    query("tune", {"--stage", "1", "--apply"});
    EXPECT_THAT(query("tune", {"--stage", "1"})["changes"], testing::IsEmpty());
    const json waves = query("forecast", {"--stage", "1"})["waves"];
    for (const auto& [wave, count, index] : {std::tuple(0U, 10, 100), {1U, 20, 650}, {2U, 25, 1200}}) {
        EXPECT_NEAR(waves[wave]["totalCount"], count, count * 0.1);
        EXPECT_NEAR(waves[wave]["index"], index, index * 0.1);
    }
}

TEST_F(Tune, ChoosesOnlyTheMonstersOfTheOneWave) {
    const lab::Trial trial(stateOf(waveArena("1,1\n1,2", "1,1,A\n1,2,B", {{"Monster", "MonsterId\nA\nB"}})),
                           lab::setupFor(stageOne), "average");
    EXPECT_THAT(lab::strengthCells(trial, true, 2), testing::ElementsAre("Monster[B].Hp", "Monster[B].Attack"));
}

TEST(SampleTunedArena, IsWithinATenthOfItsCountsAndIndexes) {
    const Forecast forecast = forecastStage(*sampleGame(), StageId{4});
    ASSERT_EQ(forecast.waves.size(), 20);
    for (const WaveForecast& wave : forecast.waves) {
        EXPECT_NEAR(wave.forecast.totalCount / wave.row.targetCount.value(), 1, 0.1) << wave.row.number;
        if (wave.row.kind != WaveKind::Bonus) {
            EXPECT_NEAR(wave.index.value() / wave.targetIndex.value(), 1, 0.1) << wave.row.number;
        }
    }
}

} // namespace
} // namespace hs::test
