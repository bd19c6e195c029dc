// Each behaviour, watched in a running game. A monster steps in 48 ticks after its spawn, 6 m from the player.
#include "core/game/horde/warnings.h"
#include "core/model/game_data.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

/// One of each of these monsters at 0 s, in this order. `rows` are lines of a Monster table with these columns.
Tables zoo(const std::string& columns, const std::vector<std::string>& rows, Tables more = {}) {
    std::string monsters = "MonsterId,Behavior," + columns;
    std::string rules;
    for (const std::string& row : rows) {
        monsters += "\n" + row;
        rules += "1," + row.substr(0, row.find(',')) + ",0,1,1,0,1,1,1\n";
    }
    more.insert(
        {{"Monster", monsters}, {"Setting", "Key,Value\nSpawnMinDistance,6\nSpawnMaxDistance,6\nEarlyClear,false"}});
    return arena(rules, more);
}

/// The same run with its monsters moved to these places, measured from the player.
hs::Run placed(const Tables& tables, const std::vector<Vec2>& places, bool holdsFire = true) {
    const GameDataPtr data = gameOf(stateOf(tables));
    RunState state = passiveRun(data, false).state();
    for (std::size_t i = 0; i < places.size(); ++i) {
        state.monsters.at(i).position = state.player.position + places[i];
    }
    state.input.holdFire = holdsFire;
    return {data, state};
}

const std::string oneShot = "WeaponId,Attack,CooldownSec,Range,Knockback\nW,10,999,9,0";

TEST(Behavior, AChaserWalksStraightAtThePlayerAtItsSpeed) {
    hs::Run run = placed(zoo("MoveSpeed", {"A,Chaser,2"}), {{6, 0}});
    playTo(run, 47 + 60);
    EXPECT_NEAR(distanceOf(run, 0), 4, 0.01);
}

TEST(Behavior, AWandererRoamsNearThePlayerWithoutClosingIn) {
    hs::Run run = placed(zoo("MoveSpeed,RoamRadius", {"A,Wanderer,2,9"}), {{6, 0}});
    int awayTicks = 0;
    float farthest = 0;
    for (int tick = 0; tick < 3000; ++tick) {
        const float before = distanceOf(run, 0);
        run.step();
        awayTicks += distanceOf(run, 0) > before ? 1 : 0;
        farthest = std::max(farthest, distanceOf(run, 0));
    }
    EXPECT_GT(awayTicks, 900);
    EXPECT_LT(farthest, 9.1);
}

TEST(Behavior, ARangedMonsterKeepsItsDistanceWarnsAndShoots) {
    const Tables tables =
        zoo("Attack,MoveSpeed,KeepDistance,Range,WindupSec,ShotSpeed,CooldownSec", {"A,Ranged,7,2,4,6,1,10,5"});
    hs::Run run = placed(tables, {{2, 0}});
    playTo(run, 78);
    const std::vector<Warning> warnings = warningsOf(run.state(), run.terrain());
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_NEAR(distanceToLine(run.state().player.position, warnings[0].from, warnings[0].to), 0, 1e-4);
    EXPECT_FLOAT_EQ(warnings[0].progress, 0.5);

    const auto hurts = watch<event::Hurt>(run, 400);
    ASSERT_EQ(hurts.size(), 1);
    EXPECT_EQ(hurts[0].second.damage, 7);
    EXPECT_NEAR(hurts[0].first, 48 + 60 + (2 - 0.58) / 10 * 60, 1.5);
    EXPECT_NEAR(distanceOf(run, 0), 4, 0.31);

    hs::Run sidestep = placed(tables, {{2, 0}});
    playTo(sidestep, 60);
    sidestep.apply(Input{.moveY = 127, .holdFire = true});
    EXPECT_THAT(watch<event::Hurt>(sidestep, 300), testing::IsEmpty());
}

TEST(Behavior, AChargerWindsUpAndThenDashesThroughThePlayerAsABody) {
    hs::Run run = placed(
        zoo("Attack,MoveSpeed,WindupSec,DashSpeed,DashDistance,DashFactor", {"A,Charger,5,0,1,12,8,3"}), {{5, 0}});
    playTo(run, 48 + 60);
    EXPECT_FLOAT_EQ(distanceOf(run, 0), 5);
    playTo(run, 48 + 70);
    EXPECT_TRUE(run.state().monsters[0].flying);
    EXPECT_NEAR(distanceOf(run, 0), 3, 0.01);

    const auto hurts = watch<event::Hurt>(run, 200);
    ASSERT_EQ(hurts.size(), 1);
    EXPECT_EQ(hurts[0].second.damage, 15);
    EXPECT_NEAR(run.state().monsters[0].position.x - run.state().player.position.x, -3, 0.01);
    EXPECT_FALSE(run.state().monsters[0].flying);
}

TEST(Behavior, ASplitterLeavesSmallerMonstersThatUseNoBudgetAndBlockAnEarlyClear) {
    hs::Run run =
        placed(zoo("Hp,Radius,SplitCount", {"A,Splitter,10,0.8,3"}, {{"Weapon", oneShot}, {"Setting", "Key,Value"}}),
               {{4, 0}}, false);
    const auto spawns = watch<event::Spawn>(run, 300);
    ASSERT_EQ(spawns.size(), 3);
    EXPECT_EQ(spawns[0].second.source, SpawnSource::Split);
    EXPECT_EQ(spawns[0].second.stats.hp, 5);
    EXPECT_LT(run.state().monsters.at(2).radius, 0.6);
    EXPECT_EQ(run.state().spawners[0].alive, 0);
    EXPECT_EQ(run.state().spawners[0].spent, 1);
    EXPECT_FALSE(run.state().isOver());
}

TEST(Behavior, ASplitterThatLeadsBackToItselfIsAnErrorThatBlocksItsUsers) {
    const Compiled compiled = compile(stateOf(arena(
        "1,A,0,1,1,0,1,1,1", {{"Monster", "MonsterId,Behavior,SplitInto\nA,Splitter,B\nB,Splitter,C\nC,Splitter,B"}})));
    EXPECT_THAT(summaries(compiled.problems),
                testing::ElementsAre("Monster:3 cycle SplitInto", "Monster:4 cycle SplitInto"));
    EXPECT_FALSE(compiled.data->isPlayable(stageOne));
}

TEST(Behavior, ATankStandsBetweenARangedAllyAndThePlayerAndStopsPiercingShots) {
    hs::Run run = placed(zoo("Hp,MoveSpeed,ScreenDistance", {"T,Tank,50,2,2", "R,Ranged,50,0,"},
                             {{"Weapon", "WeaponId,Attack,CooldownSec,Range,Knockback,Pierce\nW,10,999,9,0,5"}}),
                         {{4, 3}, {5, 0}});
    playTo(run, 300);
    EXPECT_LT(length(run.state().monsters[0].position - run.state().player.position - Vec2{3, 0}), 0.01);
    run.apply(Input{});
    playTo(run, 400);
    EXPECT_EQ(run.state().monsters[0].hp, 40);
    EXPECT_EQ(run.state().monsters[1].hp, 50);
}

TEST(Behavior, ABuffedAllyHitsFiftyPercentHarderAndIsFasterWithoutStacking) {
    const Tables tables = zoo("Attack,MoveSpeed,AuraRadius", {"A,Chaser,10,1,", "B,Buffer,1,0,5", "C,Buffer,1,0,5"});
    hs::Run run = placed(tables, {{3, 0}, {3, 2}, {3, -2}});
    playTo(run, 48 + 60);
    EXPECT_NEAR(distanceOf(run, 0), 3 - 1.3, 0.03);
    EXPECT_EQ(watch<event::Hurt>(run, 200).at(0).second.damage, 15);

    hs::Run apart = placed(tables, {{3, 0}, {-7, 2}, {-7, -2}});
    EXPECT_EQ(watch<event::Hurt>(apart, 300).at(0).second.damage, 10);
}

TEST(Behavior, ABufferFleesAndItsAuraEndsWithIt) {
    hs::Run run = placed(
        zoo("Hp,MoveSpeed,KeepDistance,AuraRadius", {"B,Buffer,10,2,5,9", "A,Chaser,99,0,,"}, {{"Weapon", oneShot}}),
        {{1, 0}, {8, 0}});
    playTo(run, 300);
    EXPECT_NEAR(distanceOf(run, 0), 5, 0.31);
    EXPECT_EQ(run.state().monsters[1].attack, 1.5);
    run.apply(Input{});
    playTo(run, 400);
    ASSERT_EQ(run.state().monsters.size(), 1);
    EXPECT_EQ(run.state().monsters[0].attack, 1);
}

TEST(Behavior, AHealerHealsHurtAlliesNearItOnItsCooldownAndNeverPastFull) {
    const Tables tables = zoo("Hp,MoveSpeed,HealAmount,CooldownSec,AuraRadius",
                              {"A,Chaser,50,0,,,", "H,Healer,50,0,4,1,3"}, {{"Weapon", oneShot}});
    hs::Run run = placed(tables, {{3, 0}, {5, 0}}, false);
    const auto heals = watch<event::Heal>(run, 600);
    ASSERT_EQ(heals.size(), 3);
    EXPECT_EQ(heals[1].first - heals[0].first, 60);
    EXPECT_EQ(heals[1].second.amount, 4);
    EXPECT_EQ(heals[2].second.amount, 2);

    hs::Run apart = placed(tables, {{3, 0}, {-5, 0}}, false);
    playTo(apart, 600);
    EXPECT_EQ(apart.state().monsters[0].hp, 40);
}

TEST(Behavior, AnExploderLightsItsFuseAndBlowsUpOnThoseWhoStay) {
    const Tables tables =
        zoo("Attack,MoveSpeed,FuseDistance,FuseSec,BlastRadius,BlastFactor", {"A,Exploder,4,2,0.7,1,2,3"});
    hs::Run run = placed(tables, {{3.5, 0}});
    playTo(run, 48 + 75);
    ASSERT_EQ(warningsOf(run.state(), run.terrain()).size(), 1);
    EXPECT_EQ(warningsOf(run.state(), run.terrain())[0].radius, 2);
    const auto hurts = watch<event::Hurt>(run, 400);
    ASSERT_EQ(hurts.size(), 1);
    EXPECT_NEAR(hurts[0].first, 48 + 60 + 60, 1);
    EXPECT_EQ(hurts[0].second.damage, 12);
    EXPECT_THAT(run.state().monsters, testing::IsEmpty());
    EXPECT_THAT(run.state().orbs, testing::IsEmpty());
    EXPECT_EQ(run.state().player.xp, 0);

    hs::Run fled = placed(tables, {{3.5, 0}});
    playTo(fled, 48 + 75);
    fled.apply(Input{.moveX = -127, .holdFire = true});
    EXPECT_EQ(watch<event::Swing>(fled, 400).size(), 1);
    EXPECT_EQ(fled.state().player.hp, 100);
}

TEST(Behavior, ASupplyIsHarmlessAndDropsGoldAndAHeart) {
    hs::Run run =
        placed(zoo("Attack,MoveSpeed,LootGold,LootHeal", {"A,Supply,50,0,30,8"}, {{"Weapon", oneShot}}), {{0.7F, 0}});
    EXPECT_THAT(watch<event::Hurt>(run, 599), testing::IsEmpty());
    run.step();
    RunState hurt = run.state();
    hurt.player.hp = 50;
    hurt.input = {};
    hs::Run looting(run.data(), hurt);
    playTo(looting, 700);
    EXPECT_EQ(looting.state().player.gold, 30);
    EXPECT_EQ(looting.state().player.hp, 58);
}

TEST(Behavior, ABossIsABodyThatShovesWalkersAndHurtsOnTouch) {
    hs::Run run = placed(zoo("Attack,MoveSpeed,Radius", {"B,Boss,9,2,1", "A,Chaser,0,0,0.4"}), {{6, 0}, {4, 0.2F}});
    const auto hurts = watch<event::Hurt>(run, 200);
    EXPECT_TRUE(run.state().monsters[0].flying);
    EXPECT_NEAR(run.state().monsters[0].position.y, run.state().player.position.y, 1e-3);
    EXPECT_GT(run.state().monsters[1].position.y - run.state().player.position.y, 1.2);
    EXPECT_EQ(hurts.at(0).second.damage, 9);
}

TEST(Behavior, EveryAttackerFindsItsWayRoundAWall) {
    for (const std::string behavior : {"Chaser", "Ranged", "Charger", "Splitter", "Tank", "Exploder", "Boss"}) {
        const GameDataPtr data = onMap(gameOf(stateOf(zoo("MoveSpeed", {"A," + behavior + ",2"}))),
                                       {"...............", ".......#.......", ".......#.......", "....@..#.......",
                                        ".......#.......", ".......#......."});
        RunState state = passiveRun(data, false).state();
        state.monsters.at(0).position = state.player.position + Vec2{5, 1};
        hs::Run run(data, state);
        while (run.state().player.hp == 100 && run.state().tick < 900) {
            run.step();
            for (const Monster& monster : run.state().monsters) {
                ASSERT_TRUE(run.terrain().isClear(monster.position, monster.position)) << behavior;
            }
        }
        EXPECT_LT(run.state().player.hp, 100) << behavior;
    }
}

TEST(Elite, AnAffixChangesStatsSizeAndDrops) {
    Tables tables =
        zoo("Hp,Attack,MoveSpeed,Xp,Gold", {"A,Chaser,4,2,0,10,1"},
            {{"Weapon", oneShot},
             {"Affix", "AffixId,SizeFactor,DropFactor,ChestChance\nBig,2,3,100\nOther,1,1,0"},
             {"AffixEffect", "AffixId,Stat,Op,Value\nBig,MaxHp,Multiply,2\nBig,MaxHp,Add,1\nBig,Attack,Add,5"}});
    tables["Stage"] = "StageId,DurationSec,EliteChance,Affixes\n1,60,100%,Big";
    hs::Run run = placed(tables, {{6, 0}}, false);
    EXPECT_EQ(run.state().monsters.at(0).maxHp, (4 + 1) * 2);
    EXPECT_EQ(run.state().monsters[0].attack, 7);
    EXPECT_FLOAT_EQ(run.state().monsters[0].radius, 0.8F);
    playTo(run, 200);
    std::map<OrbKind, double> drops;
    for (const Orb& orb : run.state().orbs) {
        drops[orb.kind] += orb.value;
    }
    EXPECT_EQ(drops, (std::map<OrbKind, double>{{OrbKind::Xp, 30}, {OrbKind::Gold, 3}, {OrbKind::Chest, 1}}));
}

TEST(Orbs, ThoseLeftLyingMergeWithNoExperienceLost) {
    const GameDataPtr data = gameOf(stateOf(arena("")));
    RunState state = passiveRun(data).state();
    for (const auto& [x, xp] : {std::pair(5.0F, 1.5), {5.5F, 2.0}, {6.2F, 4.0}, {9.0F, 8.0}}) {
        state.orbs.push_back({{x, 0}, {x, 0}, OrbKind::Xp, xp});
    }
    hs::Run run(data, state);
    playTo(run, 299);
    EXPECT_EQ(run.state().orbs.size(), 4);
    run.step();
    ASSERT_EQ(run.state().orbs.size(), 2);
    EXPECT_EQ(run.state().orbs[0].value, 7.5);
    EXPECT_EQ(run.state().orbs[1].value, 8);
}

} // namespace
} // namespace hs::test
