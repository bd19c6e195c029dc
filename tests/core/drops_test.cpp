#include "tests/support/yard.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The weapon kills a Lamp or a Rat within 3 m on the first tick. A Lamp has the drop.
Tables dropping(const std::string& drop, Tables more = {}) {
    more.insert({{"Drop", oneRow({{"MonsterId", "Lamp"}}, drop)},
                 {"Weapon", weaponWith("Motion=Circle Range=3")},
                 {"Monster", "MonsterId,Hp,MoveSpeed,Attack,Xp,Tags\nLamp,1,0,0,0,light\nRat,1,0,0,5,\nPost,1000,0,0,0,"
                             "\nWalker,1000,2,0,0,"}});
    return more;
}

/// Walks to the last thing that was dropped, and stops a tick after it is taken.
void fetchDrop(hs::Run& run) {
    playTo(run, std::max(1, run.state().tick));
    const Vec2 way = normalized(offsetOf(run, run.state().orbs.back().position));
    run.apply(Input{static_cast<std::int8_t>(way.x * 127), static_cast<std::int8_t>(way.y * 127)});
    for (int tick = 0; tick < 200 && watch<event::Pickup>(run, run.state().tick + 1).empty(); ++tick) {
    }
    walk(run, 0, 0);
    run.step();
}

TEST(Drops, FoodLiesUntilItIsWalkedOverAndThenHeals) {
    const hs::Run start = yard(dropping("Effect=Heal Value=30"), {{"Lamp", {1.3F, 0}}});
    RunState hurt = start.state();
    hurt.player.hp = 50;
    hs::Run run(start.data(), hurt);
    playTo(run, 300); // It is well within the pickup radius.
    EXPECT_EQ(run.state().player.hp, 50);
    fetchDrop(run);
    EXPECT_EQ(run.state().player.hp, 80);
    EXPECT_THAT(run.state().orbs, IsEmpty());
}

TEST(Drops, AMagnetDrawsInAllTheExperienceWhereverItLies) {
    Tables tables = dropping("Effect=Magnet");
    tables["Weapon"] = weaponWith("Motion=Circle Range=50");
    hs::Run run = yard(tables, {{"Rat", {-40, 0}}, {"Rat", {0, 20}}, {"Lamp", {2, 0}}});
    playTo(run, 120);
    EXPECT_EQ(run.state().player.xp, 0);
    fetchDrop(run);
    playTo(run, 600);
    EXPECT_EQ(run.state().player.xp, 10);
}

TEST(Drops, ABombHitsAllWithinItsRadiusOfThePlayerAndTheKillsDropTheirLoot) {
    hs::Run run = yard(dropping("Effect=Damage Value=300 Radius=10 Name=Bomb"),
                       {{"Post", {9, 0}}, {"Post", {-12, 0}}, {"Rat", {0, 8}}, {"Lamp", {2, 0}}});
    fetchDrop(run);
    EXPECT_THAT(lostHp(run), ElementsAre(300, 0));
    EXPECT_EQ(run.state().orbs.at(0).value, 5);
    EXPECT_EQ(run.state().damage.dealtBy.at("Bomb"), 301);
}

TEST(Drops, AFreezeStopsAllThatAreNear) {
    hs::Run run = yard(dropping("Effect=Status StatusId=Ice", {{"Status", "StatusId,DurationSec,Freezes\nIce,5,true"}}),
                       {{"Walker", {-12, 0}}, {"Lamp", {2, 0}}});
    fetchDrop(run);
    run.step();
    const float before = distanceOf(run, 0);
    playTo(run, run.state().tick + 299 + 60);
    EXPECT_NEAR(before - distanceOf(run, 0), 2, 0.04);
}

TEST(Drops, AnyEffectCanBeDroppedAndAStatLastsItsTime) {
    hs::Run run = yard(dropping("Stat=MoveSpeed Op=Multiply Value=2 DurationSec=3"), {{"Lamp", {2, 0}}});
    fetchDrop(run);
    EXPECT_EQ(run.state().player.moveSpeed, 7);
    playTo(run, run.state().tick + 180);
    EXPECT_EQ(run.state().player.moveSpeed, 3.5);
}

TEST(Drops, GoldExperienceAndChestsComeOnTopOfTheMonstersOwn) {
    Tables tables = dropping("");
    tables["Drop"] = "MonsterId,Effect,Value,Attracted\nRat,Xp,20,\nRat,Gold,7,\nRat,Chest,,true";
    hs::Run run = yard(tables, {{"Rat", {1.2F, 0}}});
    playTo(run, 60);
    EXPECT_TRUE(run.state().offerIsChest && !run.state().offer.empty());
    run.apply(command::ChooseCard{0});
    playTo(run, 60);
    EXPECT_EQ(run.state().player.xp, 25);
    EXPECT_EQ(run.state().player.gold, 7);
}

TEST(Drops, EachRowRollsItsChanceForTheMonstersOfItsIdOrTag) {
    Tables tables = dropping("", {{"Doll", "DollId,PickupRadius\nHero,0"}});
    tables["Weapon"] = weaponWith("Motion=Circle Range=99");
    tables["Drop"] = "MonsterId,Name,Effect,Value,Chance\nLamp,ById,Heal,1,100\nlight,ByTag,Heal,1,50\nmonster,Any,"
                     "Heal,1,10\nelite,None,Heal,1,100";
    hs::Run run(gameOf(stateOf(arena("1,Lamp,0,9,1000,0,1000,1000,1000\n1,Rat,0,9,1000,0,1000,1000,1000", tables))),
                RunSetup{stageOne, Seed{1}});
    playTo(run, 48);
    Counts counts;
    for (const Orb& orb : run.state().orbs) {
        ++counts[orb.drop ? run.state().drops[*orb.drop].name : ""];
    }
    EXPECT_NEAR(counts["ById"], 1000, 10); // A few fall on the player.
    EXPECT_NEAR(counts["ByTag"], 500, 50);
    EXPECT_NEAR(counts["Any"], 200, 40);
    EXPECT_EQ(counts["None"], 0);
}

TEST(Drops, APickUpOrAnOrbMayExpire) {
    hs::Run run =
        yard(dropping("Effect=Heal Value=30 LifetimeSec=2"), {{"Lamp", {3, 0}}, {"Rat", {-3, 0}}}, "OrbLifetimeSec,3");
    for (const auto& [tick, lying] : {std::pair(120, 2U), {121, 1U}, {180, 1U}, {181, 0U}}) {
        playTo(run, tick);
        EXPECT_EQ(run.state().orbs.size(), lying) << tick;
    }
    EXPECT_EQ(run.state().player.xp, 0);
}

} // namespace
} // namespace hs::test
