// Monsters made of a movement, attacks and things on death, each from rows alone.
#include "core/game/horde/warnings.h"
#include "tests/support/yard.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// M has 1000 HP and an Attack of 5, and stands still, unless `monster` says otherwise.
Tables beast(const std::string& monster, const std::string& attack = "", Tables more = {}) {
    more.insert(
        {"Monster", oneRow({{"MonsterId", "M"}, {"Hp", "1000"}, {"Attack", "5"}, {"MoveSpeed", "0"}}, monster)});
    if (!attack.empty()) {
        more.insert({"MonsterAttack", oneRow({{"MonsterId", "M"}, {"CooldownSec", "99"}}, attack)});
    }
    return more;
}

using Hurts = std::vector<std::pair<Tick, double>>;

Hurts hurtsUntil(hs::Run& run, Tick until) {
    return transformed(watch<event::Hurt>(run, until),
                       [](const auto& hurt) { return std::pair(hurt.first, hurt.second.damage); });
}

std::vector<Warning> warningsIn(const hs::Run& run) {
    return warningsOf(run.state(), run.terrain());
}

const Tables killsAtOnce{{"Weapon", weaponWith("Motion=Beam Attack=5000 Range=9")}};

TEST(MonsterParts, ARingShooterWarnsOfEachLaneAndShootsAlongThem) {
    hs::Run run = yard(beast("", "Layout=Ring ProjectileCount=8 WindupSec=1 Speed=6 DamageFactor=2"), {{"M", {4, 0}}});
    playTo(run, 30);
    const std::vector<Warning> lanes = warningsIn(run);
    ASSERT_EQ(lanes.size(), 8);
    EXPECT_EQ(intentOf(run.state(), run.state().monsters[0]), 10);
    playTo(run, 71);
    ASSERT_EQ(run.state().shots.size(), 8);
    for (std::size_t i = 0; i < lanes.size(); ++i) {
        const Vec2 flown = run.state().shots[i].position - run.state().monsters[0].position;
        EXPECT_LT(length(flown + direction(static_cast<double>(i) / 8)), 0.001);
        EXPECT_NEAR(lanes[i].gapTo(run.state().shots[i].position), -0.18, 0.001);
    }
    const Hurts hurts = hurtsUntil(run, 300);
    ASSERT_EQ(hurts.size(), 1);
    EXPECT_NEAR(hurts[0].first, 61 + (4 - 0.58) * 10, 1);
    EXPECT_EQ(hurts[0].second, 10);
}

TEST(MonsterParts, AChargerThatSplitsDoesBothAndItsYoungChargeButDoNotSplit) {
    hs::Run run =
        yard(beast("Behavior=Charger Hp=40 WindupSec=0.5 DashDistance=8", "Motion=Split SplitCount=3 CooldownSec=",
                   {{"Weapon", weaponWith("Motion=Circle Range=30 Attack=40 WindupSec=2 CooldownSec=4")}}),
             {{"M", {4, 0}}});
    playTo(run, 120);
    EXPECT_NEAR(offsetOf(run, run.state().monsters.at(0).position).x, -4, 0.2);
    EXPECT_EQ(run.state().player.hp, 90);
    playTo(run, 121);
    EXPECT_THAT(transformed(run.state().monsters, &Monster::maxHp), ElementsAre(20, 20, 20));
    playTo(run, 160);
    EXPECT_EQ(std::ranges::count(run.state().monsters, Action::Dash, &Monster::action), 3);
    playTo(run, 362);
    EXPECT_THAT(run.state().monsters, IsEmpty());
}

TEST(MonsterParts, APuddleOnDeathHurtsWhoStandsInItUntilItDriesUp) {
    const Tables toad =
        beast("", "When=Death Motion=Zone WindupSec=0 Radius=1.5 DurationSec=2 TickSec=0.5 CooldownSec=", killsAtOnce);
    hs::Run near = yard(toad, {{"M", {1.8F, 0}}});
    playTo(near, 3);
    std::vector<Warning> hazards;
    addHazards(near.state(), hazards);
    EXPECT_NEAR(hazards.at(0).gapTo(near.state().player.position), 0.3, 0.001);
    EXPECT_EQ(hurtsUntil(near, 600), (Hurts{{32, 5}, {62, 5}, {92, 5}}));
    EXPECT_EQ(near.state().damage.takenFrom.at("M"), 20);
    hs::Run far = yard(toad, {{"M", {2, 0}}});
    EXPECT_THAT(hurtsUntil(far, 600), IsEmpty());
}

TEST(MonsterParts, AnyNumberOfThingsHappenOnDeath) {
    Tables tables = killsAtOnce;
    tables["Monster"] = "MonsterId,Hp,Attack,MoveSpeed\nM,10,5,0\nA,1,0,0\nB,2,0,0";
    tables["MonsterAttack"] = "MonsterId,When,Motion,SplitInto,SplitCount,Range,WindupSec\nM,,Split,A,2,,\nM,,Split,B,"
                              "1,,\nM,Death,Circle,,,3,1";
    hs::Run run = yard(tables, {{"M", {3, 0}}});
    playTo(run, 30);
    EXPECT_THAT(transformed(run.state().monsters, &Monster::maxHp), ElementsAre(1, 1, 2));
    EXPECT_EQ(warningsIn(run).at(0).radius, 3);
    EXPECT_EQ(hurtsUntil(run, 200), (Hurts{{61, 5}}));
}

TEST(MonsterParts, EachAttackHasATimerOfItsOwn) {
    Tables tables = beast("Hp=1000 Attack=0.01 Movement=Roam");
    tables["MonsterAttack"] =
        "MonsterId,Motion,DamageFactor,WindupSec,CooldownSec,FirstAfterSec\nM,Beam,100,0,1,0\nM,Beam,200,0,5,2.5";
    hs::Run run = yard(tables, {{"M", {4, 0}}});
    const Hurts hurts = hurtsUntil(run, 600);
    EXPECT_EQ(std::ranges::count(hurts, 1, &Hurts::value_type::second), 10);
    EXPECT_EQ(std::ranges::count(hurts, 2, &Hurts::value_type::second), 2);
}

TEST(MonsterParts, WhatAWarningCoversIsWhatTheAttackHits) {
    for (const std::string attack :
         {"Motion=Band Range=4 Radius=0.7", "Motion=Circle Range=3.5", "Motion=Circle Aim=Nearest Range=9",
          "Motion=Beam Radius=0.5", "Motion=Throw Speed=50", "Motion=Zone Aim=Nearest",
          "Motion=Circle Aim=Nearest Range=9 Layout=Scatter ProjectileCount=3 Spacing=2",
          "Layout=Fan ProjectileCount=3 ArcDeg=40 Speed=50"}) {
        int hit = 0;
        int missed = 0;
        for (int way = 0; way < 24; ++way) {
            hs::Run run = yard(beast("", attack + " WindupSec=1"), {{"M", {3, 0}}});
            playTo(run, 1);
            const Vec2 heading = direction(way / 8.0 + 0.03);
            run.apply(Input{static_cast<std::int8_t>(heading.x * 127), static_cast<std::int8_t>(heading.y * 127), false,
                            false, false, true});
            playTo(run, 6 + 14 * (way / 8));
            walk(run, 0, 0);
            playTo(run, 60);
            const bool isCovered = std::ranges::any_of(
                warningsIn(run), [&](const Warning& area) { return area.gapTo(run.state().player.position) <= 0.4F; });
            EXPECT_EQ(!hurtsUntil(run, 200).empty(), isCovered) << attack << ", way " << way;
            ++(isCovered ? hit : missed);
        }
        EXPECT_GT(std::min(hit, missed), 0) << attack;
    }
}

TEST(MonsterParts, ABomberMayChaseWhileLitAndStillDropItsLoot) {
    hs::Run run = yard(
        beast(
            "MoveSpeed=1 Xp=28 TouchFactor=0",
            "Motion=Circle Range=2 StartDistance=4 WindupSec=2 KeepsMoving=true Afterwards=DiesAndDrops DamageFactor=4",
            {{"Doll", "DollId,PickupRadius\nHero,0"}}),
        {{"M", {4, 0}}});
    EXPECT_EQ(hurtsUntil(run, 300), (Hurts{{121, 20}}));
    EXPECT_THAT(run.state().monsters, IsEmpty());
    EXPECT_EQ(run.state().orbs.at(0).value, 28);
}

TEST(MonsterParts, ItMayPauseAfterItsTouchAndRecoverAfterAnAttack) {
    hs::Run run = yard(beast("MoveSpeed=2 PauseSec=1"), {{"M", {0.75F, 0}}});
    playTo(run, 1);
    const Vec2 stood = run.state().monsters[0].position;
    walk(run, -1, 0);
    playTo(run, 91);
    EXPECT_NEAR(stood.x - run.state().monsters[0].position.x, 1, 0.01);
    run = yard(beast("MoveSpeed=2", "Motion=Beam WindupSec=0.5 RecoverSec=1"), {{"M", {8, 0}}});
    playTo(run, 151);
    EXPECT_NEAR(distanceOf(run, 0), 8 - 61 / 30.0, 0.01);
}

TEST(MonsterParts, SpiritsMinesAndHomingShotsServeMonstersToo) {
    hs::Run orbit = yard(beast("", "Motion=Orbit Range=3 Speed=18.85 CooldownSec=0.5"), {{"M", {3, 0}}});
    EXPECT_EQ(hurtsUntil(orbit, 180).size(), 3); // A turn a second.

    hs::Run mine = yard(beast("", "Motion=Lying Aim=Facing Range=2 WindupSec=0"), {{"M", {5, 0}}});
    playTo(mine, 60);
    EXPECT_NEAR(offsetOf(mine, warningsIn(mine).at(0).from).x, 3, 0.001);
    walk(mine, 1, 0);
    EXPECT_NEAR(hurtsUntil(mine, 110).at(0).first, 60 + (3 - 0.8) / 3.5 * 60, 1);

    hs::Run homing = yard(beast("", "Motion=Homing Aim=Angle AimDeg=90 TurnDeg=180 WindupSec=0"), {{"M", {5, 0}}});
    EXPECT_EQ(hurtsUntil(homing, 300).size(), 1);
}

TEST(MonsterParts, ItsHitMayKnockThePlayerBackAndHealIt) {
    hs::Run run = yard(beast("", "Motion=Beam WindupSec=0.5 Knockback=12 LifeSteal=2",
                             {{"Weapon", weaponWith("Motion=Beam Attack=50")}}),
                       {{"M", {3, 0}}});
    playTo(run, 120);
    EXPECT_THAT(lostHp(run), ElementsAre(40));
    EXPECT_NEAR(distanceOf(run, 0), 3 + 12 / 6.0, 0.15);
}

TEST(MonsterParts, OneThatPassesThroughOthersOverlapsThemAndThePlayer) {
    hs::Run run = yard(beast("MoveSpeed=2 Attack=0 PassesMonsters=true"), {{"M", {3, 0}}, {"M", {3, 0.1F}}});
    playTo(run, 120);
    EXPECT_LT(std::max(distanceOf(run, 0), distanceOf(run, 1)), 0.01);
}

TEST(MonsterParts, OneThatPassesWallsComesStraightThroughAndSpawnsBeyondThem) {
    const std::vector<std::string> cut{"......#....", "....@.#....", "......#...."};
    for (const bool passes : {false, true}) {
        hs::Run run = yard(beast(std::string("MoveSpeed=2 PassesWalls=") + (passes ? "true" : "false")),
                           {{"M", {5, 0}}}, "", cut);
        EXPECT_EQ(!hurtsUntil(run, 130).empty(), passes);
        const hs::Run spawned = passiveRun(onMap(run.data(), {"...", ".@.", "..."}));
        EXPECT_EQ(distanceOf(spawned, 0) >= 5, passes);
    }
}

TEST(MonsterParts, OneThatIsLeftFarBehindVanishesWithNoReward) {
    hs::Run run = yard(beast("VanishDistance=12"), {{"M", {5, 0}}});
    walk(run, -1, 0);
    EXPECT_NEAR(watch<event::Cull>(run, 300).at(0).first, 135, 15);
    EXPECT_EQ(run.state().kills, 0);
    EXPECT_THAT(run.state().orbs, IsEmpty());
}

TEST(MonsterParts, AShieldTakesItsShareOfEachHitUntilItBreaks) {
    hs::Run run =
        yard(beast("ShieldHp=25 ShieldShare=0.5", "", {{"Weapon", weaponWith("Motion=Beam Attack=20 CooldownSec=1")}}),
             {{"M", {3, 0}}});
    EXPECT_THAT(
        transformed(watch<event::Hit>(run, 200), [](const auto& hit) { return snapDecimal(hit.second.damage); }),
        ElementsAre(10, 10, 15, 20));
}

TEST(MonsterParts, ABehaviorOnlyFillsThePartsThatAreEmpty) {
    const auto gapAfterWalking = [](const std::string& cells) {
        hs::Run run = yard(beast("MoveSpeed=2 Attack=0 WindupSec=0 " + cells), {{"M", {3, 0}}});
        playTo(run, 300);
        return distanceOf(run, 0);
    };
    EXPECT_NEAR(gapAfterWalking("Behavior=Ranged"), 4.2, 0.05);
    EXPECT_NEAR(gapAfterWalking("Behavior=Ranged Movement=Chase"), 0.75, 0.01);
    EXPECT_NEAR(gapAfterWalking("Behavior=Ranged Movement=Still"), 3, 0.001);
    EXPECT_NEAR(gapAfterWalking("Movement=KeepAway KeepDistance=8"), 7.7, 0.05);
}

TEST(MonsterParts, ASplitThatLeadsBackToItselfIsAnError) {
    const Tables tables{{"Monster", "MonsterId,Behavior,SplitInto\nA,Splitter,B\nB,,"},
                        {"MonsterAttack", "MonsterId,Motion,SplitInto\nB,Split,A"}};
    EXPECT_THAT(summaries(compile(stateOf(tables)).problems),
                testing::IsSupersetOf({"Monster:2 cycle SplitInto", "MonsterAttack:2 cycle SplitInto"}));
}

} // namespace
} // namespace hs::test
