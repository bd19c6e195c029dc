#include "app/analysis/analyzer.h"
#include "core/balance/forecast.h"
#include "core/model/game_data.h"
#include "tests/support/played.h"
#include "tests/support/worlds.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

const std::string quotaHeader = "StageId,FromSec,MonsterId,MinAlive,IntervalSec,Amount\n";

TEST(Quota, TopsTheStageUpAndHandsOverToTheNextRow) {
    hs::Run run = passiveIn({{"StageQuota", quotaHeader + "1,0,S,4,1,0\n1,10,F,7,1,0\n1,20,,99,1,0"}});
    playTo(run, 599);
    EXPECT_THAT(aliveByKind(run), ElementsAre(Pair("S", 4)));
    playTo(run, 1800);
    EXPECT_THAT(aliveByKind(run), ElementsAre(Pair("F", 3), Pair("S", 4)));
}

TEST(Quota, RefillsWhatIsKilled) {
    hs::Run run = runOf(cardArena("", {{"StageQuota", quotaHeader + "1,0,F,5,2,0"}}));
    playTo(run, 9 * 60 + 59);
    EXPECT_EQ(run.state().spawned, 25);
}

TEST(Quota, AmountComesAboveTheMinimumUntilTheStagesCap) {
    hs::Run run =
        passiveIn({{"Stage", "StageId,DurationSec,MaxAlive\n1,60,12"}, {"StageQuota", quotaHeader + "1,0,S,5,1,2"}});
    playTo(run, 120);
    EXPECT_EQ(run.state().monsters.size(), 9);
    playTo(run, 900);
    EXPECT_EQ(run.state().spawned, 12);
}

TEST(Quota, AnEventAtTheCapTakesThePlaceOfTheFarthest) {
    hs::Run run = passiveIn({{"Stage", "StageId,DurationSec,MaxAlive\n1,60,10"},
                             {"StageQuota", quotaHeader + "1,0,S,10,1,0"},
                             {"StageEvent", "StageId,Kind,MonsterId,AtSec,Amount\n1,Rumble,F,2,4"}});
    playTo(run, 119);
    std::vector<float> distances;
    distances.reserve(10);
    for (std::size_t i = 0; i < 10; ++i) {
        distances.push_back(distanceOf(run, i));
    }
    std::sort(distances.begin(), distances.end());
    EXPECT_EQ(watch<event::Cull>(run, 120).size(), 4);
    EXPECT_THAT(aliveByKind(run), ElementsAre(Pair("F", 4), Pair("S", 6)));
    for (std::size_t i = 0; i < 6; ++i) {
        EXPECT_LT(distanceOf(run, i), distances[5] + 0.01F);
    }
}

TEST(Pool, MixesByWeightInTheGameAndInTheForecast) {
    const hs::Run run = passiveIn({{"MonsterPool", "PoolId,MonsterId,Weight\nMix,S,3\nMix,F,1"}}, atOnce("Mix", 2000));
    EXPECT_NEAR(aliveByKind(run).at("S"), 1500, 60);
    const Forecast forecast = forecastStage(*run.data(), stageOne);
    EXPECT_EQ(forecast.monsters.at(0).count, 1500);
    EXPECT_EQ(forecast.totalHp, 1500 * 1000 + 500);
}

TEST(HpPerLevel, FollowsThePlayersLevelAtTheSpawn) {
    hs::Run run = runOf(cardArena(atOnce("F") + "1,L,0,5,1,0,1,2,2",
                                  {{"Monster", "MonsterId,Hp,MoveSpeed,Xp,HpPerLevel\nF,1,0,20,\nL,1000,0,0,25%"},
                                   {"LevelXP", "Level,NeedXP\n1,10\n2,10\n3,0"},
                                   {"Setting", "Key,Value\nDrawBank,true"}}));
    playTo(run, 300);
    ASSERT_EQ(run.state().player.level, 3);
    EXPECT_EQ(run.state().monsters.at(0).maxHp, 1000);
    EXPECT_EQ(run.state().monsters.at(1).maxHp, 1500);
}

TEST(Quota, TheForecastCountsRefillsFromPlay) {
    const auto count = [](const std::string& monster) {
        const GameDataPtr data = gameOf(stateOf(cardArena(
            "", {{"Stage", "StageId,DurationSec\n1,20"}, {"StageQuota", quotaHeader + "1,0," + monster + ",5,4,0"}})));
        return forecastStage(*data, stageOne, {.played = playedOf(data)}).totalCount;
    };
    EXPECT_EQ(count("F"), 25); // Each of five firings finds the field empty.
    EXPECT_EQ(count("H"), 5);  // Nothing dies.
}

TEST(Quota, InAStageWithNoTimeLimitIsWarnedOf) {
    const db::ProjectState state =
        stateOf(cardArena("", {{"Stage", "StageId\n1"}, {"StageQuota", quotaHeader + "1,0,F,5,4,0"}}));
    EXPECT_THAT(summaries(app::Analyzer().review(state).problems),
                testing::Contains("Stage:2 never-clears DurationSec"));
}

TEST(SampleQuota, LastsHalfAnHourWithANewMixEachMinuteAndAtMost300) {
    const GameDataPtr data = sampleGame();
    const StageRow& stage = *data->stages.find(StageId{9});
    EXPECT_EQ(stage.durationSec, 1800);
    EXPECT_TRUE(data->assets.findMap(stage.tilemap)->isInfinite());
    std::map<double, std::string> mixes;
    for (const QuotaRow& row : data->quotas) {
        mixes[row.fromSec] = row.monster;
    }
    for (int minute = 1; minute < 30; ++minute) {
        EXPECT_NE(mixes.at(minute * 60), mixes.at(minute * 60 - 60));
    }
    hs::Run run(data,
                RunSetup{.kind = stage.id, .seed = Seed{1}, .invulnerable = true, .startTick = 1770 * ticksPerSec});
    run.apply(Input{.holdFire = true});
    std::size_t most = 0;
    while (run.canStep() && !run.state().world.overtimeSince) {
        most = std::max(most, run.state().monsters.size());
        run.step();
    }
    EXPECT_EQ(most, 300);
    EXPECT_THAT(aliveByKind(run), ElementsAre(Pair("Reaper", 1)));
}

} // namespace
} // namespace hs::test
