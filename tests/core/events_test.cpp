#include "core/balance/forecast.h"
#include "tests/support/worlds.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// `columns` and `cells` follow StageId, Kind and MonsterId. M walks at 2 m/s.
Tables withEvent(const std::string& columns, const std::string& cells, Tables more = {}) {
    more.insert({{"StageEvent", "StageId,Kind,MonsterId," + columns + "\n1," + cells},
                 {"Monster", "MonsterId,Name,Hp,Attack,MoveSpeed\nM,Moth,10,1,2\nS,Stone,1000,1,0"}});
    return more;
}

Vec2 middleOf(const hs::Run& run) {
    Vec2 sum;
    for (const Monster& monster : run.state().monsters) {
        sum += monster.position - run.state().player.position;
    }
    return sum * (1 / static_cast<float>(run.state().monsters.size()));
}

TEST(Event, ASwarmCrossesAsOneMassAndLeaves) {
    hs::Run run = passiveIn(withEvent("AtSec,Amount,Distance,SpeedFactor", "Swarm,M,1,20,12,2"));
    playTo(run, 60 + 48);
    const Vec2 from = middleOf(run);
    EXPECT_NEAR(length(from), 12, 0.5);
    // 24 m at 4 m/s.
    playTo(run, 60 + 48 + 359);
    ASSERT_EQ(run.state().monsters.size(), 20);
    EXPECT_LT(length(middleOf(run) + from), 2);
    for (const Monster& monster : run.state().monsters) {
        EXPECT_LT(length(monster.position - run.state().player.position - middleOf(run)), 4);
    }
    EXPECT_EQ(watch<event::Cull>(run, 60 + 48 + 360).size(), 20);
    EXPECT_EQ(run.state().kills, 0);
}

TEST(Event, ARumbleShakesTheGroundAndThenEruptsAllRound) {
    hs::Run run = passiveIn(withEvent("AtSec,Amount,RumbleSec", "Rumble,S,1,8,3"));
    playTo(run, 239);
    ASSERT_EQ(run.state().monsters.size(), 8);
    EXPECT_FALSE(run.state().hasEntered(run.state().monsters[0]));
    run.step();
    EXPECT_TRUE(run.state().hasEntered(run.state().monsters[0]));
    EXPECT_LT(length(middleOf(run)), 0.5);
    EXPECT_GE(distanceOf(run, 0), 5);
}

TEST(Event, ARingClosesOnWhereThePlayerStoodAndEndsWithItsLifetime) {
    hs::Run run = passiveIn(withEvent("AtSec,Amount,Distance,SpeedFactor,LifetimeSec", "Ring,M,0,12,10,0.5,6"));
    for (const auto& [tick, radius] : {std::pair(48, 10), {48 + 240, 6}}) {
        playTo(run, tick);
        for (std::size_t i = 0; i < 12; ++i) {
            EXPECT_NEAR(distanceOf(run, i), radius, 0.2);
        }
    }
    EXPECT_THAT(ticksOf(watch<event::Cull>(run, 900)), testing::AllOf(testing::SizeIs(12), testing::Each(48 + 360)));
}

TEST(Event, AnEliteHasItsAffixAndItsChest) {
    hs::Run run = runOf(cardArena(
        "", withEvent("AtSec,Affix", "Elite,M,0,Big",
                      {{"Affix", "AffixId\nBig"}, {"AffixEffect", "AffixId,Stat,Op,Value\nBig,MaxHp,Multiply,3"}})));
    EXPECT_EQ(run.state().monsters.at(0).maxHp, 30);
    playTo(run, 900);
    EXPECT_TRUE(run.state().offerIsChest);
}

TEST(Event, ABossHasABarAndDropsItsChests) {
    hs::Run run =
        runOf(cardArena("", withEvent("AtSec,Chests", "Boss,M,0,3", {{"Setting", "Key,Value\nDrawBank,true"}})));
    EXPECT_TRUE(run.state().ranksAsBoss(run.state().monsters.at(0)));
    playTo(run, 900);
    EXPECT_EQ(run.state().chestsOwed, 3);
}

TEST(Event, RepeatsSoManyTimesAndByChance) {
    hs::Run run = passiveIn(withEvent("AtSec,EverySec,Times", "Elite,S,1,2.5,3"));
    EXPECT_THAT(ticksOf(watch<event::WorldEvent>(run, 1200)), ElementsAre(60, 210, 360));
    hs::Run rolled = passiveIn(withEvent("AtSec,EverySec,Times,Chance,LifetimeSec", "Rumble,S,1,0.1,1000,30,1"));
    EXPECT_NEAR(static_cast<double>(watch<event::WorldEvent>(rolled, 7000).size()), 300, 45);
}

TEST(Event, IsCountedInTheForecastAtItsChance) {
    const Forecast forecast = forecastStage(*passiveIn(withEvent("AtSec,Amount,EverySec,Chance", "Swarm,M,10,20,20,25",
                                                                 {{"Stage", "StageId,DurationSec\n1,50"}}))
                                                 .data(),
                                            stageOne);
    EXPECT_EQ(forecast.totalCount, 2 * 20 * 0.25); // At 10 and 30 s; 50 s is the end.
    EXPECT_EQ(forecast.totalHp, 100);
}

TEST(Event, OneThatIsStillToComeHoldsOffAnEarlyClear) {
    hs::Run run =
        runOf(cardArena(atOnce("M"), withEvent("AtSec", "Boss,M,20", {{"Setting", "Key,Value\nDrawBank,true"}})));
    playTo(run, 3000);
    EXPECT_EQ(run.state().result, RunResult::Clear);
    EXPECT_EQ(run.state().kills, 2);
}

TEST(Event, InAWavesStageHappensInItsWave) {
    hs::Run run = passiveIn(withEvent("AtSec,WaveNo", "Elite,S,2,1",
                                      {{"Stage", "StageId,Mode\n1,Waves"},
                                       {"Wave", "StageId,WaveNo,DurationSec\n1,1,10\n1,2,10"},
                                       {"WaveSpawn", "StageId,WaveNo,MonsterId,SpawnInterval\n1,1,S,0\n1,2,S,0"}}));
    EXPECT_THAT(ticksOf(watch<event::WorldEvent>(run, 600)), ElementsAre(120));
    const Forecast forecast = forecastStage(*run.data(), stageOne);
    EXPECT_EQ(forecast.waves.at(0).forecast.totalCount, 2);
    EXPECT_EQ(forecast.waves.at(1).forecast.totalCount, 1);
}

std::vector<std::string> linesSaid(hs::Run run, Tick untilTick) {
    std::vector<std::string> lines;
    for (const auto& [tick, said] : watch<event::Announce>(run, untilTick)) {
        lines.push_back(std::to_string(tick / 60) + " " + said.text);
    }
    return lines;
}

TEST(Announcer, CallsAnEventWithItsOwnLineTheStagesOrAnyStages) {
    const auto said = [](const std::string& ownLine, const std::string& lines, Tables more = {}) {
        more.emplace("AnnouncerLine", "Cue,Text,StageId\nRing,No,\nSwarm,{count} of {monster},\n" + lines);
        return linesSaid(passiveIn(withEvent("AtSec,Amount,Line", "Swarm,M,1,5," + ownLine, std::move(more))), 120);
    };
    EXPECT_THAT(said("", ""), ElementsAre("1 5 of Moth"));
    EXPECT_THAT(said("", "Swarm,Here,1"), ElementsAre("1 Here"));
    EXPECT_THAT(said("{monster} 떼!", "Swarm,Here,1"), ElementsAre("1 Moth 떼!"));
    EXPECT_THAT(said("Hush", "", {{"Setting", "Key,Value\nAnnouncer,false"}}), IsEmpty());
}

TEST(Announcer, ReportsTheThreatAsItChangesAndNoMoreOftenThanItsGap) {
    // Each Stone is 100 s of the weapon's 10 DPS.
    EXPECT_THAT(
        linesSaid(passiveIn({{"AnnouncerLine", "Cue,Text,FromThreatSec\nThreat,Some,150\nThreat,{count} alive,250"},
                             {"Setting", "Key,Value\nForecastTargets,1"}},
                            "1,S,0,5,1,0,1,3,3"),
                  3000),
        ElementsAre("5 Some", "25 3 alive"));
}

} // namespace
} // namespace hs::test
