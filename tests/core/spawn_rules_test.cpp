#include "app/analysis/analyzer.h"
#include "core/balance/forecast.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "db/base/files.h"
#include "db/edit/references.h"
#include "db/formula/calculator.h"
#include "db/views/viewed_rows.h"
#include "tests/support/games.h"
#include "tests/support/played.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string twoStill = "MonsterId,Hp,Attack,MoveSpeed\nA,10,2,0\nB,30,4,0";

/// Stage 1 of 60 s with StageMonster rows that have these columns, and no budget or cap unless they are among them.
Tables rulesWith(const std::string& columns, const std::vector<std::string>& rows, Tables more = {}) {
    std::string csv = "StageId," + columns;
    std::string limits;
    for (const char* limit : {"TotalBudget", "MaxAliveCap"}) {
        if (columns.find(limit) == std::string::npos) {
            csv.append(",").append(limit);
            limits += ",none";
        }
    }
    for (const std::string& row : rows) {
        csv.append("\n1,").append(row).append(limits);
    }
    more.insert({{"StageMonster", csv}, {"Monster", twoStill}});
    return arena("", more);
}

struct Arrivals {
    std::map<Tick, int> byTick;
    std::vector<ScaledStats> stats;
    double hp = 0;

    double count() const { return static_cast<double>(stats.size()); }
    std::vector<int> sizes() const {
        return transformed(byTick, [](const auto& entry) { return entry.second; });
    }
    std::vector<double> secs() const {
        return transformed(byTick, [](const auto& entry) { return secondsAt(entry.first); });
    }
};

/// What comes in a run in which nothing is killed.
Arrivals arrivalsIn(const GameDataPtr& data, double untilSec = 60, Seed seed = Seed{1}) {
    hs::Run run = passiveRun(data, true, seed);
    Arrivals seen;
    for (;; run.step()) {
        // Holding fire is a command, which has cleared the events of tick 0.
        for (const Monster& monster : run.state().monsters) {
            if (static_cast<std::size_t>(monster.id) > seen.stats.size()) {
                ++seen.byTick[run.state().tick];
                seen.stats.push_back({monster.maxHp, monster.attack, monster.moveSpeed});
                seen.hp += monster.maxHp;
            }
        }
        if (!run.canStep() || run.state().tick >= tickAt(untilSec)) {
            return seen;
        }
    }
}

Arrivals expectTotals(const Tables& tables, double count, double hp) {
    const GameDataPtr data = gameOf(stateOf(tables));
    const Forecast forecast = forecastStage(*data, stageOne);
    Arrivals played = arrivalsIn(data);
    EXPECT_EQ(forecast.totalCount, count) << "forecast";
    EXPECT_NEAR(forecast.totalHp, hp, 1e-6) << "forecast";
    EXPECT_EQ(played.count(), count) << "game";
    EXPECT_NEAR(played.hp, hp, 1e-6) << "game";
    return played;
}

std::vector<std::string> problemsWith(const std::string& columns, const std::string& row) {
    return summaries(compile(stateOf(rulesWith(columns, {row}))).problems);
}

TEST(SpawnFactors, MultiplyTheRowsOwnHpAttackAndSpeed) {
    const Arrivals played =
        expectTotals(rulesWith("MonsterId,WaveIntervalSec,Hp,HpFactor,AttackFactor,SpeedFactor", {"A,20,40,150%,3,0.5"},
                               {{"Monster", "MonsterId,Hp,Attack,MoveSpeed\nA,10,2,3"}}),
                     3, 3 * 60);
    EXPECT_EQ(played.stats[0].attack, 6);
    EXPECT_EQ(played.stats[0].moveSpeed, 1.5);
}

TEST(SpawnFactors, QuotasAndEventsHaveThemToo) {
    // The quota: 2 at 0 and at 30 s. The event: half of 6 at 10 s.
    expectTotals(
        rulesWith("MonsterId", {},
                  {{"StageQuota", "StageId,FromSec,MonsterId,MinAlive,IntervalSec,Amount,HpFactor\n1,0,A,0,30,2,2"},
                   {"StageEvent", "StageId,Kind,MonsterId,AtSec,Amount,HpFactor,Share\n1,Rumble,B,10,6,1 + t,0.5"}}),
        4 + 3, 4 * 20 + 3 * 30 * 11);
}

TEST(SpawnFactors, AreWorkedOutAtEachFiring) {
    // At 0, 20 and 40 s.
    expectTotals(rulesWith("MonsterId,WaveIntervalSec,HpFactor", {"A,20,1 + t / 10"}), 3, 10 + 30 + 50);
}

TEST(SpawnShare, CarriesItsFractionToTheNextFiring) {
    const Arrivals played =
        expectTotals(rulesWith("MonsterId,WaveIntervalSec,WaveSizeStart,Share", {"A,12,3,0.5"}), 7, 70);
    EXPECT_THAT(played.sizes(), ElementsAre(1, 2, 1, 2, 1));
}

TEST(SpawnShare, ThirdsAddUpAndABudgetCountsWhatCame) {
    const Arrivals played =
        expectTotals(rulesWith("MonsterId,WaveIntervalSec,Share,TotalBudget", {"A,1,0.333333333,4"}), 4, 40);
    EXPECT_THAT(played.secs(), ElementsAre(2, 5, 8, 11));
}

TEST(SpawnMix, BringsItsMembersByWeight) {
    const GameDataPtr data =
        gameOf(stateOf(rulesWith("MonsterId,WaveIntervalSec,WaveSizeStart", {"A:3 | B:1 | C:0,60,800"})));
    EXPECT_EQ(forecastStage(*data, stageOne).totalHp, 600 * 10 + 200 * 30);
    // 200 of B, give or take 12.
    EXPECT_NEAR(arrivalsIn(data, 0).hp, 600 * 10 + 200 * 30, 40 * (30 - 10));
    EXPECT_TRUE(data->standInMonsters.empty());
}

TEST(SpawnMix, MayNameAPoolAndAMonsterTwice) {
    const GameDataPtr data = gameOf(stateOf(rulesWith("MonsterId,WaveIntervalSec,WaveSizeStart", {"A|P|A|A,60,8"},
                                                      {{"MonsterPool", "PoolId,MonsterId\nP,A\nP,B"}})));
    EXPECT_EQ(forecastStage(*data, stageOne).totalHp, 7 * 10 + 1 * 30);
}

TEST(SpawnMix, ItsMembersAreCheckedOneByOne) {
    EXPECT_THAT(compile(stateOf(rulesWith("MonsterId", {"A:2|Ghost"}))).data->standInMonsters, ElementsAre("Ghost"));
    EXPECT_THAT(problemsWith("MonsterId", "A:0|B:0"), Contains("StageMonster:2 bad-mix MonsterId"));
    EXPECT_THAT(problemsWith("MonsterId", "A:-1|B"), Contains("StageMonster:2 bad-mix MonsterId"));
    EXPECT_FALSE(compile(stateOf(rulesWith("MonsterId", {"A|B"}, {{"Monster", "MonsterId,Hp\nA,1\nB,oops"}})))
                     .data->isPlayable(stageOne));
}

TEST(SpawnMix, FollowsARename) {
    db::ProjectState state = stateOf(rulesWith("MonsterId", {"A:3| B :1", "A"}));
    EXPECT_EQ(db::findUses(state, {"Monster", "B"}).size(), 1);
    db::renameKey(state, {"Monster", "B"}, "Wolf").swapWith(state);
    EXPECT_EQ(state.table(TableId::StageMonster).cell(0, 1), "A:3| Wolf :1");
}

TEST(SpawnRange, ASizeIsAnyOfItsRangeAndIsForecastAsTheMean) {
    const GameDataPtr data =
        gameOf(stateOf(rulesWith("MonsterId,WaveIntervalSec,WaveSizeStart,WaveSizeUpTo", {"A,1,2,5"})));
    EXPECT_EQ(forecastStage(*data, stageOne).totalCount, 60 * 3.5);
    const std::vector<int> sizes = arrivalsIn(data).sizes();
    EXPECT_THAT(std::set<int>(sizes.begin(), sizes.end()), ElementsAre(2, 3, 4, 5));
}

TEST(SpawnRange, AnIntervalStaysInItsRangeAndIsForecastAsTheMean) {
    const GameDataPtr data = gameOf(stateOf(rulesWith("MonsterId,WaveIntervalSec,WaveIntervalMaxSec", {"A,0.5,1.5"})));
    EXPECT_EQ(forecastStage(*data, stageOne).totalCount, 60);
    const std::vector<double> secs = arrivalsIn(data).secs();
    std::set<double> gaps;
    for (std::size_t i = 1; i < secs.size(); ++i) {
        gaps.insert(secs[i] - secs[i - 1]);
    }
    EXPECT_NEAR(*gaps.begin(), 0.55, 0.07);
    EXPECT_NEAR(*gaps.rbegin(), 1.45, 0.07);
    EXPECT_EQ(arrivalsIn(data).secs(), secs);
    EXPECT_NE(arrivalsIn(data, 60, Seed{2}).secs(), secs);
}

TEST(SpawnRange, AnEditOfAnotherRowLeavesItsScheduleAlone) {
    db::ProjectState state = stateOf(rulesWith("MonsterId,WaveIntervalSec,WaveIntervalMaxSec", {"A,1,9"}));
    hs::Run run = passiveRun(gameOf(state));
    playTo(run, tickAt(30));
    const Due next = run.state().spawners[0].next;
    set(state, "Monster[B].Hp=31");
    run.apply(command::SwapData{gameOf(state)});
    EXPECT_EQ(run.state().spawners[0].next.index, next.index);
    EXPECT_EQ(run.state().spawners[0].next.owed, next.owed);
}

TEST(VaryingSpawns, ARateAddsUpToItsIntegral) {
    // A triangle of 60 s and 4 a second; the first firing is at the start.
    expectTotals(rulesWith("MonsterId,WaveIntervalSec", {R"x(A,"1 / curve(t, 0, 0, 60, 4)")x"}), 120, 1200);
    // Three firings a tick for 2 s, then 40 s of nothing, then 1 in 2 s.
    const Arrivals played = expectTotals(
        rulesWith("MonsterId,WaveIntervalSec", {R"x(A,"1 / if(t < 2, 180, if(t < 42, 0, 0.5))")x"}), 360 + 9, 3690);
    EXPECT_EQ(played.byTick.upper_bound(tickAt(2))->first, tickAt(42));
}

TEST(VaryingSpawns, ARuleWaitsUntilItsRateBegins) {
    const Arrivals played =
        expectTotals(rulesWith("MonsterId,WaveIntervalSec", {R"x(A,"1 / if(t < 45, 0, 0.2)")x"}), 3, 30);
    EXPECT_THAT(played.secs(), ElementsAre(45, 50, 55));
}

TEST(VaryingSpawns, ASteadyFormulaFiresAsItsNumberDoes) {
    const auto secsWith = [](const std::string& interval) {
        return arrivalsIn(gameOf(stateOf(rulesWith("MonsterId,SpawnStartSec,WaveIntervalSec", {"A,0.1," + interval}))))
            .secs();
    };
    EXPECT_EQ(secsWith("0.7 * wave"), secsWith("0.7"));
}

TEST(VaryingSpawns, SizesRoundHalfUpAndCapsFollowTheTime) {
    // 1, 1.5, 2, 2.5 at 0, 15, 30 and 45 s.
    EXPECT_THAT(expectTotals(rulesWith("MonsterId,WaveIntervalSec,WaveSizeStart", {"A,15,1 + t / 30"}), 8, 80).sizes(),
                ElementsAre(1, 2, 2, 3));
    const GameDataPtr capped =
        gameOf(stateOf(rulesWith("MonsterId,WaveIntervalSec,WaveSizeStart,MaxAliveCap", {"A,20,9,2 + t / 10"})));
    EXPECT_THAT(arrivalsIn(capped).sizes(), ElementsAre(2, 2, 2));
    EXPECT_EQ(forecastStage(*capped, stageOne).totalCount, 2 + 4 + 6);
}

TEST(VaryingSpawns, ALateStartTakesUpTheSchedule) {
    const GameDataPtr data =
        gameOf(stateOf(rulesWith("MonsterId,WaveIntervalSec,TotalBudget", {R"x(A,"if(t < 10, 1, 5)",13)x"})));
    // Ten before 10 s, and those at 10 and 15 s, are spent.
    hs::Run run(data, RunSetup{.kind = stageOne, .invulnerable = true, .startTick = tickAt(17)});
    const auto spawns = watch<event::Spawn>(run, tickAt(40));
    ASSERT_EQ(spawns.size(), 1);
    EXPECT_EQ(spawns[0].first, tickAt(20));
}

TEST(VaryingSpawns, LevelIsThePlayersInTheGameAndThePlayedOneInTheForecast) {
    // Each kill is one level, and each monster dies long before the next comes.
    const GameDataPtr data = gameOf(stateOf(rulesWith("MonsterId,WaveIntervalSec,HpFactor", {"A,20,level"},
                                                      {{"Weapon", "WeaponId,Attack,CooldownSec,Range\nW,1000,0.1,20"},
                                                       {"Doll", "DollId,PickupRadius,Weapons\nD,50,W"},
                                                       {"Setting", "Key,Value\nLevelDraws,false"},
                                                       {"LevelXP", "Level,NeedXP\n1,10"}})));
    EXPECT_EQ(forecastStage(*data, stageOne).totalHp, 3 * 10);
    EXPECT_EQ(forecastStage(*data, stageOne, {.played = playedOf(data)}).totalHp, 10 + 20 + 30);
    hs::Run run(data, RunSetup{.kind = stageOne, .invulnerable = true});
    EXPECT_THAT(
        transformed(watch<event::Spawn>(run, tickAt(59)), [](const auto& spawn) { return spawn.second.stats.hp; }),
        ElementsAre(20, 30));
}

TEST(VaryingSpawns, ABadResultIsSafeAndIsReported) {
    struct Case {
        const char* column;
        const char* formula;
        double count;
        double hp;
    };
    // Firings at 0, 20 and 40 s.
    for (const auto& [column, formula, count, hp] :
         {Case{"WaveSizeStart", "3 - t / 10", 3 + 1, 40}, Case{"WaveSizeStart", "40 / t", 2 + 1, 30},
          Case{"Share", "sqrt(20 - t) * 0 + 1", 2, 20}, Case{"MaxAliveCap", "30 - t", 2, 20},
          Case{"HpFactor", "1 - t / 30", 3, 10 + 10.0 / 3 + 0.01}, Case{"HpFactor", "40 / t", 3, 10 + 20 + 10}}) {
        SCOPED_TRACE(formula);
        const std::string columns = std::string("MonsterId,WaveIntervalSec,") + column;
        expectTotals(rulesWith(columns, {std::string("A,20,") + formula}), count, hp);
        EXPECT_THAT(problemsWith(columns, std::string("A,20,") + formula),
                    Contains(std::string("StageMonster:2 formula-out-of-range ") + column));
    }
    expectTotals(rulesWith("MonsterId,WaveIntervalSec", {R"x(A,"if(t < 10, 2, 0)")x"}), 5, 50);
    EXPECT_THAT(problemsWith("MonsterId,WaveIntervalSec", R"x(A,"if(t < 10, 2, 0)")x"),
                Contains(HasSubstr("formula-out-of-range")));
    EXPECT_THAT(problemsWith("MonsterId,WaveIntervalSec", R"x(A,"1 / curve(t, 9, 0, 20, 1)")x"),
                Not(Contains(HasSubstr("formula-out-of-range"))));
}

TEST(VaryingSpawns, OnlyFormulasOverTheThreeWordsAreTaken) {
    for (const char* text : {"1 + 2", "Hp * t", "2 * (t", "time"}) {
        EXPECT_THAT(problemsWith("MonsterId,Share", std::string("A,") + text),
                    Contains("StageMonster:2 not-a-number Share"))
            << text;
    }
    EXPECT_THAT(problemsWith("MonsterId,SpawnStartSec", "A,1 + t"),
                Contains("StageMonster:2 not-a-number SpawnStartSec"));
    EXPECT_THAT(summaries(compile(stateOf(rulesWith("MonsterId,WaveIntervalSec", {"A,0.0001 + t * 0"},
                                                    {{"Stage", "StageId,DurationSec\n1,600"}})))
                              .problems),
                Contains("StageMonster:2 too-many-firings WaveIntervalSec"));
}

TEST(VaryingSpawns, ACellsFormulaMayUseOtherCellsAndATableMayHaveDecimalCommas) {
    db::ProjectState state = stateOf(
        arena("", {{"Monster", twoStill}, {"StageMonster", "StageId;MonsterId;WaveIntervalSec;Hp\n1;A;30;2,5"}}));
    set(state, "StageMonster[1,A].HpFactor==Hp + t");
    set(state, "StageMonster[1,A].WaveSizeStart=1.5 + t / 30");
    db::recalculate(state).swapWith(state);
    EXPECT_EQ(forecastStage(*gameOf(state), stageOne).totalHp, 2 * 2.5 * 2.5 + 3 * 2.5 * 32.5);
    set(state, "StageMonster[1,A].WaveSizeStart*=2");
    EXPECT_EQ(forecastStage(*gameOf(state), stageOne).totalCount, 3 + 5);
}

TEST(HeldClock, StandsStillWithTheSpawnersUntilTheBossIsDead) {
    // The boss has 1,000 HP, and takes 100 a second.
    const GameDataPtr data = gameOf(stateOf(rulesWith("MonsterId,SpawnStartSec,WaveIntervalSec,HpFactor,HoldsClock",
                                                      {"A,10,10,1,", "A,25,60,100,true"},
                                                      {{"Weapon", "WeaponId,Attack,CooldownSec,Range\nW,100,1,20"}})));
    hs::Run run(data, RunSetup{.kind = stageOne, .invulnerable = true});
    playTo(run, tickAt(33));
    EXPECT_EQ(run.state().fightTick(), tickAt(25));
    EXPECT_EQ(run.state().spawned, 3);
    playTo(run, tickAt(60));
    const Tick held = run.state().heldTicks;
    EXPECT_NEAR(secondsAt(held), 10.5, 1.5);
    EXPECT_EQ(run.state().fightTick(), tickAt(60) - held);
    playTo(run, tickAt(100));
    EXPECT_EQ(run.state().tick, tickAt(60) + held);
    EXPECT_EQ(run.state().spawned, 6);
    const Forecast forecast = forecastStage(*data, stageOne);
    EXPECT_EQ(forecast.totalCount, 6);
}

TEST(SpeedUnits, DivideEveryMonstersSpeed) {
    const GameDataPtr data = gameOf(stateOf(rulesWith(
        "MonsterId", {"A"}, {{"Monster", "MonsterId,MoveSpeed\nA,40"}, {"Setting", "Key,Value\nUnitsPerMetre,16"}})));
    EXPECT_EQ(arrivalsIn(data, 0).stats.at(0).moveSpeed, 2.5);
}

/// A game whose own table Rows has a start, an end, an interval and a size, and whose monsters' speeds are pixels.
Tables viewedRules() {
    return {{"Rows", "who,from,until,every,many,px\nA,10,1510,0.5,3,40\nB,0,20,5,1,90"},
            {"View", "ViewId,Table,Source\ns,StageMonster,Rows\nm,Monster,Rows"},
            {"ViewColumn",
             "ViewId,Column,Formula\ns,StageId,1\ns,MonsterId,who\ns,SpawnStartSec,from\ns,SpawnEndSec,until\n"
             "s,WaveIntervalSec,every\ns,WaveSizeStart,many\nm,MonsterId,who\nm,MoveSpeed,px"}};
}

TEST(NeutralRules, AViewedRowFiresFromItsStartToItsEndWithNoLimit) {
    db::ProjectState state = stateOf(viewedRules());
    db::recalculate(state).swapWith(state);
    db::refreshViews(state);
    const GameDataPtr data = gameOf(state);
    const Forecast forecast = forecastStage(*data, stageOne);
    EXPECT_EQ(forecast.totalCount, 3000 * 3 + 4);
    EXPECT_EQ(forecast.durationSec, 1509.5 + 30);
    EXPECT_EQ(arrivalsIn(data, 39.9).count(), 60 * 3 + 4);
    EXPECT_EQ(data->settings.returnDistance, 0);
    EXPECT_EQ(data->monsters.find("A")->moveSpeed, 2.5);
}

TEST(NeutralRules, AFormulaOrAMixIsNotTracedIntoTheGamesCell) {
    db::ProjectState state = stateOf(viewedRules());
    db::refreshViews(state);
    EXPECT_THROW(set(state, "StageMonster[1,A].WaveSizeStart=1 + t"), db::Error);
    EXPECT_THROW(set(state, "StageMonster[1,A].MonsterId=A|B"), db::Error);
    set(state, "StageMonster[1,B].HpFactor=1 + t");
    EXPECT_EQ(forecastStage(*gameOf(state), stageOne).totalHp, 9000 * 10 + (1 + 6 + 11 + 16) * 10);
}

} // namespace
} // namespace hs::test
