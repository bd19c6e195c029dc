#include "app/analysis/built_ins.h"
#include "core/balance/batch.h"
#include "core/balance/bot.h"
#include "core/balance/forecast.h"
#include "core/game/horde/deaths.h"
#include "core/game/run/recording.h"
#include "core/game/spawning/spawn_batch.h"
#include "core/game/spawning/spawners.h"
#include "core/game/state/clock.h"
#include "core/game/waves/waves.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "tests/support/arenas.h"
#include "tests/support/property.h"

#include <gmock/gmock.h>

#include <numeric>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

hs::Run waveRun(const Tables& tables, bool fires, Seed seed = Seed{1}) {
    hs::Run run(gameOf(stateOf(tables)), RunSetup{stageOne, seed});
    run.apply(Input{.holdFire = !fires});
    return run;
}

/// Plays to the end of the current wave, and gives its tick and its reward.
std::pair<Tick, WaveReward> finishWave(hs::Run& run) {
    const auto ends = watch<event::WaveEnd>(run, 100'000);
    return {ends.at(0).first, ends.at(0).second.reward};
}

void goToNextWave(hs::Run& run) {
    while (!run.canStep() && !run.state().isOver()) {
        run.apply(run.state().offer.empty() ? Command(command::Proceed{}) : command::ChooseCard{0});
    }
}

TEST(Waves, AFightIsFollowedByItsSummaryTheShopAndTheNextWave) {
    hs::Run run = waveRun(waveArena("1,1,5\n1,2,8", "1,1,S,100,0,0,2\n1,2,S,100,0,0,1"), false);
    EXPECT_EQ(clockFace(run.state(), run.data()->settings).text, "00:05");
    EXPECT_EQ(finishWave(run).first, 300);
    EXPECT_TRUE(run.state().isIn(WavePhase::Summary));
    EXPECT_THAT(run.state().monsters, IsEmpty());
    EXPECT_EQ(run.state().player.gold, 50 + 25) << "those that time kills drop nothing";
    EXPECT_EQ(run.state().player.xp, 100);

    run.step();
    run.apply(command::Proceed{});
    EXPECT_TRUE(run.state().isIn(WavePhase::Shop));
    run.apply(command::Proceed{});
    EXPECT_EQ(run.state().tick, 300);
    EXPECT_EQ(run.state().monsters.size(), 1);
    EXPECT_EQ(clockFace(run.state(), run.data()->settings).text, "00:08");
    EXPECT_EQ(finishWave(run).first, 300 + 480);
    EXPECT_EQ(run.state().result, RunResult::Clear);
}

TEST(Waves, AWaveEndsEarlyOnlyWhenNothingMoreIsDue) {
    hs::Run run = waveRun(waveArena("1,1,30", "1,1,S,100,0,10,1"), true);
    const Tick end = finishWave(run).first;
    EXPECT_GT(end, 20 * 60 + 48);
    EXPECT_LT(end, 22 * 60);
    EXPECT_EQ(run.state().kills, 3);
}

TEST(Waves, EmptyCellsTakeTheLengthAndCapOfTheirNumber) {
    const GameDataPtr data =
        gameOf(stateOf(waveArena("1,3\n1,4\n1,6\n1,7\n1,9\n1,10,,Boss\n1,11\n1,12,,Bonus\n1,13,,Survival", "")));
    std::vector<std::pair<double, int>> plans;
    for (const WavePlan& plan : data->wavesOf(stageOne)) {
        plans.emplace_back(plan.fight.durationSec, plan.maxAlive);
    }
    EXPECT_EQ(plans, (decltype(plans){
                         {30, 10}, {45, 15}, {45, 15}, {60, 20}, {60, 20}, {90, 25}, {60, 25}, {20, 25}, {120, 25}}));
}

TEST(Rewards, NoDamageAddsHalfTheGold) {
    for (const auto& [monster, gold] : {std::pair("S", 3 * 50 * 1.5), {"A", 3 * 50}}) {
        hs::Run run = waveRun(waveArena("1,3,20", std::string("1,3,") + monster + ",100,0,0,1"), false);
        const WaveReward reward = finishWave(run).second;
        EXPECT_EQ(reward.gold(), gold);
        EXPECT_EQ(reward.xp(), 300);
        EXPECT_EQ(run.state().player.gold, gold);
    }
}

TEST(Rewards, EndingWithinHalfTheTimeAddsThirtyPercentAndKillingAllAFifthOfTheExperience) {
    for (const auto& [startSec, gold] : {std::pair("7", 100 * 1.8), {"10", 100 * 1.5}}) {
        hs::Run run = waveRun(waveArena("1,2,20", std::string("1,2,S,100,") + startSec + ",0,1"), true);
        const WaveReward reward = finishWave(run).second;
        EXPECT_EQ(reward.gold(), gold);
        EXPECT_EQ(reward.xp(), 240);
        EXPECT_EQ(run.state().player.gold, gold + 7) << "what lay on the ground is gathered";
        EXPECT_EQ(run.state().player.xp, 240 + 10);
    }
}

TEST(Cull, ASpawnOverTheCapRemovesTheOldestButNoBossAndItDropsNothing) {
    hs::Run run = waveRun(
        waveArena("1,1,20,Normal,3", "1,1,B,100,0,0,1\n1,1,S,100,1,0,1\n1,1,A,100,2,0,1\n1,1,S,100,3,0,1"), false);
    const auto culls = watch<event::Cull>(run, 200);
    ASSERT_EQ(culls.size(), 1);
    EXPECT_EQ(culls[0].first, 180);
    std::vector<EntityId> alive;
    for (const Monster& monster : run.state().monsters) {
        alive.push_back(monster.id);
    }
    EXPECT_THAT(alive, ElementsAre(EntityId{1}, EntityId{3}, EntityId{4}));
    EXPECT_THAT(run.state().orbs, IsEmpty());
    EXPECT_EQ(run.state().kills, 0);

    run.apply(Input{});
    EXPECT_EQ(finishWave(run).second.xp(), 100) << "a cull spoils the bonus for killing all";
    EXPECT_EQ(run.state().player.xp, 100 + 3 * 10);
}

TEST(Cull, AnotherMonsterThatHasJustDiedIsStillAKill) {
    const hs::Run run = waveRun(waveArena("1,1,20,Normal,2", "1,1,S,100,0,0,2"), false);
    RunState state = run.state();
    std::vector<Event> events;
    World world{*run.data(), state, run.terrain(), events};
    state.monsters.at(1).hp = 0;
    SpawnBatch(world).add(state.monsters.at(0), {});
    removeDead(world);
    EXPECT_EQ(state.wave->culled, 1);
    EXPECT_EQ(state.kills, 1);
    EXPECT_EQ(state.spawners.at(0).alive, 1);
}

TEST(Cull, OffspringCountAgainstTheCap) {
    hs::Run run = waveRun(
        waveArena("1,1,20,Normal,2", "1,1,P,100,0,0,1", {{"Monster", "MonsterId,Behavior,SplitCount\nP,Splitter,5"}}),
        true);
    EXPECT_EQ(watch<event::Cull>(run, 1000).size(), 3);
    EXPECT_EQ(run.state().kills, 1 + 2);
}

TEST(BossWave, ItEndsWithTheBossAndTheSecondPaysDoubleWithNoBonusOnIt) {
    std::set<int> chests;
    int items = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        hs::Run run =
            waveRun(waveArena("1,1,90,Boss\n1,2,90,Boss", "1,1,B,100,0,0,1\n1,2,B,100,0,0,1\n1,2,S,100,30,5,1"), true,
                    Seed{seed});
        EXPECT_EQ(finishWave(run).second.gold(), 50 * 1.8 + 500);
        goToNextWave(run);
        const auto [tick, reward] = finishWave(run);
        EXPECT_LT(tick, 300);
        EXPECT_EQ(reward.gold(), 100 * 1.8 + 1000);
        EXPECT_EQ(run.state().player.diamonds, 5 + 10);
        EXPECT_EQ(run.state().chestsOwed, reward.chests);
        chests.insert(reward.chests);
        items += !reward.item.empty() && run.state().build.cards.back() == reward.item ? 1 : 0;
    }
    EXPECT_THAT(chests, ElementsAre(1, 2, 3));
    EXPECT_NEAR(items, 60 * 0.3, 11);
}

TEST(BossWave, ItsTimeOutIsADefeatUnlessTheColumnSaysOtherwise) {
    for (const auto& [cell, result] : {std::pair("", RunResult::Fail), {"false", RunResult::Clear}}) {
        hs::Run run = waveRun(
            waveArena("", "1,1,B,100,0,0,1",
                      {{"Wave", std::string("StageId,WaveNo,DurationSec,Kind,TimeoutIsDefeat\n1,1,5,Boss,") + cell}}),
            false);
        playTo(run, 1000);
        EXPECT_EQ(run.state().tick, 300);
        EXPECT_EQ(run.state().result, result);
        EXPECT_EQ(run.state().player.diamonds, 0) << "a boss that lives pays nothing";
    }
}

TEST(WaveKinds, ABonusWaveHasOnlySuppliesAndASurvivalWaveKeepsGrowing) {
    const Tables monsters{{"Monster", "MonsterId,Behavior,Hp\nA,Chaser,10\nBox,Supply,10"}};
    const db::ProjectState bonus = stateOf(waveArena("1,1,,Bonus", "1,1,A,100,0,0,1\n1,1,Box,100,0,0,2", monsters));
    EXPECT_THAT(summaries(compile(bonus).problems), ElementsAre("WaveSpawn:2 not-a-supply MonsterId"));
    EXPECT_EQ(passiveRun(gameOf(bonus)).state().monsters.size(), 2);
    const db::ProjectState pooled =
        stateOf(waveArena("1,1,,Bonus", "1,1,Mix", {{"MonsterPool", "PoolId,MonsterId\nMix,A"}}));
    EXPECT_THAT(summaries(compile(pooled).problems), testing::Contains("WaveSpawn:2 not-a-supply MonsterId"));

    hs::Run run = waveRun(waveArena("1,1,,Survival", "1,1,A,100,30,60,4", monsters), true);
    std::map<Tick, std::pair<int, double>> firings;
    for (const auto& [tick, spawn] : watch<event::Spawn>(run, 7200)) {
        firings[tick] = {firings[tick].first + 1, spawn.stats.hp};
    }
    EXPECT_EQ(firings, (decltype(firings){{1800, {5, 12.5}}, {5400, {7, 17.5}}}));
}

TEST(WaveScaling, TheGameAndTheForecastAgreeWithTheRules) {
    const Tables tables = waveArena("1,10,5", "1,10,A,100,1,0,1\n1,10,Own,100,1,0,1\n1,10,B,100,1,0,1",
                                    {{"Monster", "MonsterId,Behavior,Hp,Attack,MoveSpeed,HpPerWave,AttackPerWave\nA,"
                                                 "Chaser,10,1,1,,\nOwn,Chaser,10,1,2,2.5,0.25\nB,Boss,100,5,1,7,"}});
    hs::Run run = waveRun(tables, false);
    const auto spawns = watch<event::Spawn>(run, 100);
    const Forecast forecast = forecastStage(*run.data(), stageOne);
    const std::vector<std::array<double, 3>> expected{{24, 2, 1.45}, {32.5, 3.25, 2.9}, {100, 5, 1}};
    for (std::size_t i = 0; i < expected.size(); ++i) {
        for (const ScaledStats& stats :
             {spawns.at(i).second.stats, forecast.waves.at(0).forecast.monsters.at(i).mean}) {
            EXPECT_EQ((std::array{stats.hp, stats.attack, stats.moveSpeed}), expected[i]);
        }
    }
    EXPECT_EQ(run.data()->monsters.find("A")->hp, 10);
}

TEST(WaveSpawns, AFiringStandsInTheRingWithinItsRadiusOfOnePoint) {
    const GameDataPtr data = gameOf(stateOf(waveArena("1,1,5,Normal,99", "1,1,S,50,0,0,12")));
    int fired = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const RunState state = passiveRun(data, true, Seed{seed}).state();
        ASSERT_THAT(state.monsters.size(), testing::AnyOf(0, 12));
        fired += state.monsters.empty() ? 0 : 1;
        for (const Monster& monster : state.monsters) {
            EXPECT_NEAR(length(monster.position - state.player.position), 6.5, 1.5);
            EXPECT_LE(length(monster.position - state.monsters.front().position), 2 * 2);
        }
    }
    EXPECT_NEAR(fired, 50, 15);
}

TEST(WaveSpawns, ASquadComesWholeAndInFormation) {
    const GameDataPtr data = gameOf(stateOf(waveArena(
        "1,1,5", "",
        {{"WaveSpawn",
          waveSpawnHeader +
              ",SpawnAmountMax,SquadId,Place\n1,1,A,50,0,0,1,2,Bulwark,Front\n1,1,S,50,0,0,3,4,Bulwark,Back"}})));
    std::set<std::size_t> sizes;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const RunState state = passiveRun(data, true, Seed{seed}).state();
        sizes.insert(state.monsters.size());
        for (const Monster& monster : state.monsters) {
            EXPECT_EQ(length(monster.position - state.player.position) < 6.5, state.kinds[monster.kind].id == "A");
            EXPECT_LE(length(monster.position - state.monsters.front().position), 2 * 2);
        }
    }
    EXPECT_THAT(sizes, ElementsAre(0, 4, 5, 6));
}

/// Adds to each wave's count what its rows spawned.
void countTableSpawns(const std::vector<Event>& events, const RunState& state, std::map<int, double>& counts) {
    for (const Event& happened : events) {
        if (const auto* spawn = std::get_if<event::Spawn>(&happened);
            spawn != nullptr && spawn->source == SpawnSource::Table) {
            ++counts[state.wave->row.number];
        }
    }
}

/// A firing's rolls follow from the seed, its row and its time alone, so all of a wave's can be made at its end, with
/// no fight.
std::map<int, double> spawnsWithoutFighting(const GameDataPtr& data, Seed seed) {
    const hs::Run run(data, RunSetup{sampleArena, seed});
    RunState state = run.state();
    std::vector<Event> events = run.events();
    World world{*data, state, run.terrain(), events};
    std::map<int, double> counts;
    do {
        counts[state.wave->row.number] = 0;
        state.tick += tickAt(state.fight().durationSec);
        fireSpawners(world);
        countTableSpawns(events, state, counts);
        clearField(world);
        events.clear();
        state.wave->phase = WavePhase::Shop;
    } while (proceed(world) == RunResult::Running);
    return counts;
}

TEST(WaveSpawns, TheMeanOverTwoHundredSeedsAgreesWithTheForecast) {
    const int seeds = casesToTry(200);
    db::ProjectState state = app::sampleProject();
    set(state, "Weapon[*].Attack=1000");
    const GameDataPtr data = gameOf(state);
    std::map<int, std::vector<double>> counts;
    for (int seed = 0; seed < seeds; ++seed) {
        for (const auto& [wave, count] : spawnsWithoutFighting(data, Seed{static_cast<std::uint64_t>(seed)})) {
            counts[wave].push_back(count);
        }
    }
    std::map<int, double> played;
    playWithBot(data, {sampleArena, Seed{0}, true}, *data->bots.find("average"),
                [&](const hs::Run& run) { countTableSpawns(run.events(), run.state(), played); });
    const Forecast forecast = forecastStage(*data, sampleArena);
    ASSERT_EQ(forecast.waves.size(), 20);
    for (const WaveForecast& wave : forecast.waves) {
        const std::vector<double>& runs = counts[wave.row.number];
        ASSERT_EQ(runs.size(), seeds);
        const double mean = std::accumulate(runs.begin(), runs.end(), 0.0) / seeds;
        const double variance =
            (std::inner_product(runs.begin(), runs.end(), runs.begin(), 0.0) - seeds * mean * mean) / (seeds - 1);
        if (wave.row.kind != WaveKind::Boss) {
            EXPECT_EQ(played[wave.row.number], runs.front()) << "wave " << wave.row.number;
            // Student's t for 1 in 1,000, nearly: 16 waves pass together 98 times in 100.
            EXPECT_NEAR(mean, wave.forecast.totalCount, (3.3 + 12.0 / seeds) * std::sqrt(variance / seeds))
                << "wave " << wave.row.number;
        }
    }
}

TEST(Waves, ABotPlaysTheSampleThroughItsShopsAndTheRunPlaysBack) {
    const GameDataPtr data = sampleGame();
    RecordedRun recorded(data, {sampleArena, Seed{5}, true});
    Bot bot(*data->bots.find("average"), Seed{5});
    std::set<int> wavesWithPurchases;
    while (!recorded.run().state().isOver()) {
        const Command command = bot.decide(recorded.run());
        if (std::holds_alternative<command::Buy>(command)) {
            wavesWithPurchases.insert(recorded.run().state().wave->row.number);
        }
        recorded.apply(command);
        if (std::holds_alternative<Input>(command)) {
            recorded.step();
        }
    }
    const RunState& end = recorded.run().state();
    EXPECT_EQ(end.result, RunResult::Clear);
    EXPECT_EQ(end.wave->row.number, 20);
    EXPECT_EQ(wavesWithPurchases.size(), 19);
    EXPECT_EQ(digestOf(playBack(recorded.recording(), {end.tick}).state()), digestOf(end));
    const std::vector<Keyframe> keyframes = keyframesOf(recorded.recording(), end.tick);
    for (std::size_t i = 0; i < keyframes.size(); i += 7) {
        EXPECT_EQ(digestOf(playBack(recorded.recording(), {end.tick}, &keyframes[i]).state()), digestOf(end));
    }
}

TEST(Waves, ALateStartHasWhatTheEarlierWavesPay) {
    const hs::Run run(gameOf(stateOf(waveArena("1,1\n1,2,,Boss\n1,3", "1,3,S", {{"Card", "CardId,Copies\nNone,0"}}))),
                      RunSetup{.kind = stageOne, .startWave = 3});
    EXPECT_EQ(run.state().wave->row.number, 3);
    EXPECT_EQ(run.state().player.gold, 50 + 100 + 500);
    EXPECT_EQ(run.state().player.xp, 100 + 200);
}

TEST(Waves, ALateStartKeepsToTheCardSlots) {
    const Tables tables = waveArena("1,1\n1,2", "1,2,S",
                                    {{"Card", "CardId,Copies\nA,1\nB,1\nC,1"},
                                     {"LevelXP", "Level,NeedXP\n1,1\n4,0"},
                                     {"Setting", "Key,Value\nCardSlots,1\nDrawSwap,true"}});
    const hs::Run run(gameOf(stateOf(tables)), RunSetup{.kind = stageOne, .startWave = 2});
    EXPECT_EQ(run.state().build.cards.size(), 1);
}

TEST(LiveEdit, AWaveTakesItsNewLengthAndRowsAndOutlivesItsDeletion) {
    db::ProjectState state = stateOf(waveArena("1,1,5\n1,2,30", "1,1,S,100,0,0,1\n1,2,S,100,0,10,1"));
    hs::Run run = passiveRun(gameOf(state));
    finishWave(run);
    goToNextWave(run);
    playTo(run, 300 + 90);
    set(state, "Wave[1,2].DurationSec=4");
    set(state, "WaveSpawn[1,2,S].SpawnInterval=1");
    run.apply(command::SwapData{gameOf(state)});
    EXPECT_EQ(watch<event::Spawn>(run, 300 + 150).size(), 1);

    set(state, "Wave[1,2].StageId=9");
    run.apply(command::SwapData{gameOf(state)});
    EXPECT_THAT(watch<event::Spawn>(run, 9999), IsEmpty());
    EXPECT_EQ(run.state().tick, 300 + 240);
    EXPECT_EQ(run.state().result, RunResult::Clear);
}

} // namespace
} // namespace hs::test
