// Danger, and the other figures of runs that go on after a loss.
#include "core/balance/forecast.h"
#include "tests/support/builds.h"
#include "tests/support/played.h"

#include <gmock/gmock.h>

#include <string>
#include <utility>

namespace hs::test {
namespace {

using testing::ElementsAre;

/// H reaches the player between 1 and 1.5 s, and from then on touches once a second.
Tables mauled(int attack, double sec, Tables more = {}) {
    more.insert(
        {{"Stage", "StageId,DurationSec\n1," + formatNumber(sec + 0.9)},
         {"Monster", "MonsterId,Hp,Attack,MoveSpeed,AttackIntervalSec\nH,100000," + std::to_string(attack) + ",20,1"}});
    return cardArena(atOnce("H"), std::move(more));
}

/// The weapon deals 10 a second to everything, from when they step in at 0.8 s.
Tables fightOf(const std::string& stage, const std::string& monsters, const std::string& rows) {
    return cardArena(rows, {{"Stage", "StageId,Mode,DurationSec,KillTarget,ObjectiveHp\n1," + stage},
                            {"Monster", "MonsterId,Behavior,Hp,Attack,MoveSpeed,Defence,Xp,Gold\n" + monsters}});
}

Tables arenaOf(const std::string& waves, const std::string& spawns, Tables more) {
    more.insert({{"Stage", "StageId,Mode\n1,Waves"},
                 {"Wave", "StageId,WaveNo,DurationSec,Kind\n" + waves},
                 {"WaveSpawn", "StageId,WaveNo,MonsterId,SpawnStartTime,SpawnInterval,SpawnAmount\n" + spawns}});
    return cardArena("", std::move(more));
}

TEST(Danger, IsTheDeepestFallOfHpAndRisesWithAttackWhereEveryRunIsWon) {
    for (const int attack : {1, 3, 9}) {
        const auto played = playedOf(mauled(attack, 10));
        EXPECT_EQ(played->batch.wins(), 1);
        EXPECT_NEAR(played->whole.danger.mean, 10 * attack / 100.0, 1e-9);
        EXPECT_EQ(played->whole.damageTaken, 10 * attack);
    }
}

TEST(Danger, CountsOnBelowZeroWhileTheRecordIsThatOfAnOrdinaryRun) {
    const GameDataPtr data = gameOf(stateOf(mauled(25, 10)));
    const auto played = playedOf(data);
    EXPECT_NEAR(played->whole.danger.mean, 2.5, 1e-9);
    EXPECT_NEAR(played->whole.sec, 10.9, 0.02);
    EXPECT_EQ(played->whole.survived.count, 0);
    const RunRecord ordinary = playWithBot(data, {.kind = stageOne, .seed = Seed{1}}, standingBot());
    const RunRecord& record = played->batch.records().front();
    EXPECT_EQ(record.result, RunResult::Fail);
    EXPECT_EQ(record.ticks, ordinary.ticks);
    EXPECT_EQ(record.killer, "H");
    EXPECT_EQ(played->fight(0)->at(4).left, 1); // The fourth touch comes between 4 and 5 s.
    EXPECT_EQ(played->fight(0)->at(5).left, 0);
}

TEST(Danger, IsNotTheSumOfWhatHealingGaveBack) {
    const auto played = playedOf(mauled(10, 20, {{"Doll", "DollId,Regen,Weapons\nD,30,W"}}));
    EXPECT_NEAR(played->whole.danger.mean, 0.1, 1e-9);
    EXPECT_NEAR(played->whole.damageTaken, 200, 1e-6);
}

TEST(Danger, CountsRevivalsAsHp) {
    // 100 HP, and 50 from the revival. Six touches of 20 are 120 of those 150.
    const auto played = playedOf(mauled(20, 6,
                                        {{"Doll", "DollId,Revivals,Weapons\nD,1,W"},
                                         {"Setting", "Key,Value\nReviveHeal,0.5\nReviveInvulnerableSec,0"}}));
    EXPECT_EQ(played->batch.wins(), 1);
    EXPECT_NEAR(played->whole.danger.mean, 0.8, 1e-9);
}

TEST(Danger, OverTimeIsTheHpLostInTheWindow) {
    const auto played = playedOf(mauled(2, 20, {{"Setting", "Key,Value\nDifficultyWindowSec,5"}}));
    EXPECT_NEAR(played->fight(0)->at(3).danger, 0.04, 1e-9);
    EXPECT_NEAR(played->fight(0)->at(15).danger, 0.1, 1e-9);
}

TEST(Danger, IsTheShareOfTheTimeNeededWhereTimeCanLose) {
    // Ten hits, at 0.8 to 9.8 s.
    const auto inTime = playedOf(fightOf("Kills,20,1,", "M,Chaser,100,0,0,0,0,0", atOnce("M")));
    EXPECT_NEAR(inTime->whole.danger.mean, 9.8 / 20, 0.01);
    // Five of the twenty hits that it needs.
    const auto late = playedOf(fightOf("Boss,5,,", "B,Boss,200,0,0,0,0,0", atOnce("B")));
    EXPECT_NEAR(late->whole.danger.mean, 4, 1e-9);
    EXPECT_EQ(late->batch.wins(), 0);
    EXPECT_EQ(playedOf(fightOf("Survival,20,,", "M,Chaser,100,0,0,0,0,0", atOnce("M")))->whole.danger.mean, 0);
}

TEST(Danger, IsTheShareOfTheObjectiveLost) {
    const auto played = playedOf(mauled(10, 10,
                                        {{"Stage", "StageId,Mode,DurationSec,ObjectiveHp\n1,Defence,10.9,40"},
                                         {"Setting", "Key,Value\nDefenceAggroDistance,0"}}));
    EXPECT_NEAR(played->whole.danger.mean, 2.5, 1e-9);
    EXPECT_TRUE(played->batch.records().front().lostObjective);
}

TEST(Danger, OfAWaveIsTheFallWithinIt) {
    const auto played = playedOf(arenaOf("1,1,5.9,Normal\n1,2,2.9,Normal\n1,3,5.9,Normal\n1,4,2.9,Normal",
                                         "1,1,H,0,0,1\n1,2,H,0,0,1\n1,3,H,0,0,1\n1,4,H,0,0,1",
                                         {{"Setting", "Key,Value\nWaveHeal,0\nWaveAttackGrowth,0\nWaveGold,0"}}));
    const auto dangerOf = [](const PlayedFight& fight) { return fight.whole.danger.mean; };
    // The run is lost in wave 3.
    EXPECT_THAT(transformed(played->fights, dangerOf), ElementsAre(0.5, 0.2, 1, 0.2));
    EXPECT_EQ(played->whole.danger.mean, 1.4);
    EXPECT_EQ(played->batch.records().front().wave, 3);
    EXPECT_EQ(played->fight(4)->whole.survived.trials, 0);
}

TEST(PlayedRuns, GoOnAfterABossWaveRunsOutOfTime) {
    const auto played =
        playedOf(arenaOf("1,1,5,Boss\n1,2,5,Normal", "1,1,B,0,0,1\n1,2,M,0,0,1",
                         {{"Monster", "MonsterId,Behavior,Hp,Attack,MoveSpeed\nB,Boss,100,0,0\nM,Chaser,1000,0,0"}}));
    ASSERT_EQ(played->fights.size(), 2);
    EXPECT_EQ(played->fight(1)->whole.danger.mean, 2);
    EXPECT_EQ(played->fight(1)->whole.bossKillSec, std::nullopt);
    EXPECT_EQ(played->fight(2)->whole.sec, 5);
    EXPECT_EQ(played->batch.records().front().ticks, 300);
}

TEST(PlayedRuns, MeasureTheTimeToKillTheEmptyFieldAndTheDps) {
    // Defence halves the hits: six of them kill, from 0.8 to 5.8 s. The boss takes four.
    const auto played = playedOf(
        fightOf("Survival,20,,", "M,Chaser,30,0,0,100,0,0\nB,Boss,40,0,0,0,0,0", atOnce("M", 2) + atOnce("B")));
    const PlayedSpan& whole = played->whole;
    EXPECT_EQ(whole.count, 3);
    EXPECT_EQ(whole.timesToKill.at("M").kills, 2);
    EXPECT_EQ(whole.timesToKill.at("M").hits, 6);
    EXPECT_NEAR(whole.timesToKill.at("M").sec, 5, 0.05);
    EXPECT_NEAR(whole.bossKillSec.value(), 3, 0.05);
    EXPECT_NEAR(whole.emptySec, 20 - 5.8, 0.1);
    EXPECT_NEAR(whole.meanAlive, (2 * 5.8 + 3.8) / 20, 0.02);
    EXPECT_NEAR(whole.meanDps, 100.0 / 20, 1e-9);
    EXPECT_NEAR(whole.availableDps, 160 / 5.8, 0.5);
    EXPECT_THAT(played->fight(0)->at(2).aliveByMonster, ElementsAre(2, 1));
}

TEST(PlayedRuns, ThoseThatHaveEndedStillCountInTheLevel) {
    Batch batch;
    for (const auto& [sec, level] : {std::pair(2, 9), {4, 1}}) {
        RunRecord record;
        FightProfile& fight = record.profile.emplace().fights.emplace_back();
        fight.minutes.emplace_back();
        fight.seconds.resize(static_cast<std::size_t>(sec));
        fight.seconds.back().level = level;
        batch.add(record);
    }
    EXPECT_EQ(summarizePlayed(batch, "", 30).fights.front().at(4).level, 5);
}

TEST(PlayedRuns, KeepTheBooksOfGoldAndExperience) {
    const auto played =
        playedOf(arenaOf("1,1,10,Normal\n1,2,10,Normal", "1,1,F,0,0,3\n1,2,F,0,0,1",
                         {{"Setting", "Key,Value\nEarlyClear,true"}, {"Card", "CardId,Source,Price\nA,Shop,20"}}));
    const Ledger& first = played->fight(1)->whole.ledger;
    EXPECT_EQ(first.gold[Account::Drops], 12);
    EXPECT_EQ(first.gold[Account::Waves], 50);
    EXPECT_EQ(first.gold[Account::Bonuses], 40); // No damage and a fast clear.
    EXPECT_EQ(first.xp[Account::Drops], 30);
    EXPECT_EQ(first.xp[Account::Bonuses], 20);
    EXPECT_LT(first.gold[Account::Purchases], 0);
    EXPECT_EQ(played->fight(2)->whole.typicalBuild.start.gold,
              102 + first.gold[Account::Purchases] + first.gold[Account::Rerolls]);
    EXPECT_EQ(played->whole.ledger.gold[Account::Waves], 150);
}

/// One kill, and so one level, every 10 s.
Tables levelling() {
    return cardArena("1,F,0,10,1,0,1,99,99", {{"Stage", "StageId,DurationSec\n1,130"},
                                              {"LevelXP", "Level,NeedXP\n1,10\n99,10"},
                                              {"Card", "CardId,Copies\nA,99"},
                                              {"CardEffect", "CardId,Stat,Op,Value\nA,Attack,Add,1"}});
}

TEST(PlayedRuns, ByMinuteHaveTheBuildThatALateStartTakes) {
    const GameDataPtr data = gameOf(stateOf(levelling()));
    const auto played = playedOf(data);
    EXPECT_THAT(transformed(played->minutes, &PlayedSpan::sec), ElementsAre(60, 60, 10));
    EXPECT_THAT(transformed(played->minutes, &PlayedSpan::level), ElementsAre(7, 13, 14));
    const HeadStart& start = played->minutes[1].typicalBuild.start;
    const hs::Run run(data, {.kind = stageOne, .startTick = tickAt(60), .headStart = start});
    EXPECT_EQ(run.state().player.level, 7);
    EXPECT_EQ(run.state().player.gold, 24);
    EXPECT_EQ(run.state().weapons.front().stats.attack, 16);
    EXPECT_TRUE(run.canStep());
}

TEST(PlannedWithPlayed, RefillsComeFromPlayAndFixedRowsStayExact) {
    Tables tables = cardArena("1,S,0,1,1,0,1,7,99", {{"Stage", "StageId,DurationSec\n1,20"}});
    tables["StageMonster"] = spawnHeader + ",MinAlive\n1,S,0,1,1,0,1,7,99,\n1,F,0,2,1,0,1,9999,99,5";
    const GameDataPtr data = gameOf(stateOf(tables));
    const Forecast unplayed = forecastStage(*data, stageOne);
    EXPECT_TRUE(unplayed.hasRefills);
    EXPECT_EQ(unplayed.rules[1].count, 5 + 9); // One top-up is certain, and then one at each firing.
    const Forecast forecast = forecastStage(*data, stageOne, {.played = playedOf(data)});
    EXPECT_THAT(transformed(forecast.rules, &ForecastRule::count), ElementsAre(7, 50));
    EXPECT_EQ(forecast.totalCount, 57);
    EXPECT_EQ(forecast.totalHp, 7050);
}

TEST(PlannedWithPlayed, AWavesTopUpIsPlannedOnAnEmptyFieldBesideWhatIsPlayed) {
    const GameDataPtr data = gameOf(stateOf(
        arenaOf("1,1,10,Normal", "",
                {{"WaveSpawn", "StageId,WaveNo,MonsterId,SpawnStartTime,SpawnInterval,MinAlive\n1,1,S,0,5,4"}})));
    const auto played = playedOf(data);
    const Forecast forecast = forecastStage(*data, stageOne, {.played = played});
    EXPECT_TRUE(topsUpWaves(forecast));
    EXPECT_EQ(forecast.totalCount, 4 + 4);
    EXPECT_EQ(played->whole.count, 4 + 1);
}

TEST(PlannedWithPlayed, WithoutRefillsTheCountStaysThePlannedOne) {
    const GameDataPtr data = gameOf(stateOf(cardArena("1,S,0,1,1,0,1,20,2", {{"Stage", "StageId,DurationSec\n1,30"}})));
    const auto played = playedOf(data);
    EXPECT_EQ(played->whole.count, 2);
    EXPECT_EQ(forecastStage(*data, stageOne, {.played = played}).totalCount, 20);
}

TEST(PlannedWithPlayed, DpsNeededCountsDefenceAndABossStaysWhileItLives) {
    // 40 hits, from 0.8 s on.
    const GameDataPtr data = gameOf(stateOf(fightOf("Survival,60,,", "B,Boss,200,1,0,100,0,0", atOnce("B"))));
    const Forecast forecast = forecastStage(*data, stageOne, {.played = playedOf(data)});
    EXPECT_NEAR(forecast.samples[35].dpsNeeded, 400.0 / 39, 0.05);
    EXPECT_NEAR(forecast.samples[35].difficulty, 200.0 / 39, 0.05);
    EXPECT_EQ(forecast.samples[45].difficulty, 0);
    const GameDataPtr duel = gameOf(stateOf(fightOf("Boss,50,,", "B,Boss,200,1,0,100,0,0", atOnce("B"))));
    EXPECT_EQ(forecastStage(*duel, stageOne).samples[45].dpsNeeded, 400.0 / 50);
    EXPECT_EQ(forecastStage(*duel, stageOne, {.played = playedOf(duel)}).samples[35].dpsNeeded, 400.0 / 50);
}

} // namespace
} // namespace hs::test
