// The genre's everyday weapons, each made from rows alone.
#include "tests/support/yard.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::DoubleNear;
using testing::Each;
using testing::ElementsAre;

hs::Run wielding(const std::string& cells, const std::vector<Vec2>& posts, const std::string& settings = "",
                 const std::vector<std::string>& map = {}) {
    return yard({{"Weapon", weaponWith(cells)}},
                transformed(posts, [](Vec2 place) { return std::pair<std::string, Vec2>("Post", place); }), settings,
                map);
}

std::vector<Tick> ticksOfHits(hs::Run run, Tick until) {
    return transformed(watch<event::Hit>(run, until), [](const auto& hit) { return hit.first; });
}

TEST(WeaponParts, AWhipLashesRightAndThenLeftWhereverTheMonstersAre) {
    const std::string whip = "Motion=Band Aim=Sides NeedsTarget=false CooldownSec=1 Range=3 Radius=0.5";
    const std::vector<Vec2> posts{{3.3F, 0}, {-2, 0.8F}, {0, -1.5F}, {2, 1}, {3.5F, -0.9F}};
    EXPECT_THAT(lostHpAt(wielding(whip, posts), 60), ElementsAre(10, 0, 0, 0, 0));
    EXPECT_THAT(lostHpAt(wielding(whip, posts), 61), ElementsAre(10, 10, 0, 0, 0));
    EXPECT_THAT(lostHpAt(wielding(whip, posts), 121), ElementsAre(20, 10, 0, 0, 0));
    // A second lash follows the first, to the other side.
    EXPECT_THAT(ticksOfHits(wielding(whip + " ProjectileCount=2 BurstDelaySec=0.2", posts), 60), ElementsAre(1, 13));
}

TEST(WeaponParts, ABandRoundThePlayerReachesBothWaysAndCanAskForCentres) {
    const std::string band = "Motion=Band Aim=Self Range=2 Radius=0.8";
    const std::vector<Vec2> posts{{1.9F, 0.7F}, {-2.3F, 0}, {0, 1.1F}};
    EXPECT_THAT(lostHpAt(wielding(band, posts, "AreaReach,Edge"), 1), ElementsAre(10, 10, 10));
    EXPECT_THAT(lostHpAt(wielding(band + " NeedsTarget=false", posts, "AreaReach,Centre"), 1), ElementsAre(10, 0, 0));
}

TEST(WeaponParts, AKnifeFliesTheWayThePlayerLastWalkedAndNotAtTheNearest) {
    const std::string knife = "Aim=Facing NeedsTarget=false Range=8";
    const std::vector<Vec2> posts{{6, 0}, {0, 6}, {-2, 0}};
    EXPECT_THAT(lostHpAt(wielding(knife, posts), 60), ElementsAre(10, 0, 0));
    hs::Run run = wielding(knife, posts);
    walk(run, 0, 1);
    EXPECT_THAT(lostHpAt(std::move(run), 40), ElementsAre(0, 10, 0));
}

TEST(WeaponParts, ALobbedAxeRisesComesDownOnItsTargetAndFallsOn) {
    hs::Run run = wielding("Motion=Lob Height=3 Speed=10 Pierce=9", {{4, 0}, {2, -3.5F}, {5, 3.75F}});
    float highest = 0;
    std::vector<EntityId> struck;
    for (int tick = 0; tick < 120; ++tick) {
        for (const auto& [at, hit] : watch<event::Hit>(run, run.state().tick + 1)) {
            struck.push_back(hit.monster.id);
        }
        for (const Projectile& axe : run.state().projectiles) {
            highest = std::max(highest, -offsetOf(run, axe.position).y);
        }
    }
    // The parabola through the target: 3 m up at half way, and 3 × 4 × 1.25 × 0.25 m down a quarter past it.
    EXPECT_NEAR(highest, 3, 0.01);
    EXPECT_THAT(struck, ElementsAre(EntityId{2}, EntityId{1}, EntityId{3}));
    EXPECT_TRUE(run.state().projectiles.empty());
}

TEST(WeaponParts, ChainLightningJumpsToTheNearestOthersAndWeakens) {
    const std::string lightning = "Motion=Beam Attack=100 Range=3 ChainRange=2 ChainFalloff=0.5 ";
    const std::vector<Vec2> posts{{2, 0}, {4, 0}, {4, 2}, {6, 2}, {6, 5}};
    EXPECT_THAT(lostHpAt(wielding(lightning + "Chain=2", posts), 1), ElementsAre(100, 50, 25, 0, 0));
    EXPECT_THAT(lostHpAt(wielding(lightning + "Chain=9", posts), 1), ElementsAre(100, 50, 25, 12.5, 0));
    EXPECT_THAT(lostHpAt(wielding(lightning + "Chain=9 ChainFloor=0.4", posts), 1), ElementsAre(100, 50, 40, 40, 0));
}

TEST(WeaponParts, ABouncingShotTurnsAtTheViewsEdgeAndAtWalls) {
    const std::string prism = "Motion=Bounce Aim=Angle NeedsTarget=false Speed=6 LifetimeSec=3 ";
    // 0.1 m a tick. It touches a post 0.6 m early: 2.4 m out, then 5 + 1.4 m, then 5 + 5 + 2.4 m, and 5 + 10 + 1.4 m.
    const auto near = [](int tick) { return testing::AllOf(testing::Ge(tick - 2), testing::Le(tick + 2)); };
    EXPECT_THAT(ticksOfHits(wielding(prism, {{3, 0}, {-3, 0}}, "ViewWidth,10"), 999),
                ElementsAre(near(25), near(65), near(125), near(165)));
    EXPECT_THAT(ticksOfHits(wielding(prism + "BouncesOff=Walls", {{3, 0}, {-3, 0}}, "ViewWidth,10"), 999),
                ElementsAre(near(25)));
    const std::vector<std::string> room{"...........", ".....@.....", "..........."};
    EXPECT_THAT(ticksOfHits(wielding(prism + "BouncesOff=Walls", {{-3, 0}}, "", room), 150),
                ElementsAre(near(55 + 55 + 24)));
}

TEST(WeaponParts, AHomingMissileTurnsToAMonsterThatAStraightOneMisses) {
    const std::string upward = "Aim=Angle AimDeg=-90 Speed=6 Range=9 LifetimeSec=4 ";
    EXPECT_THAT(lostHpAt(wielding(upward + "Motion=Straight", {{5, 2}}), 300), ElementsAre(0));
    EXPECT_THAT(lostHpAt(wielding(upward + "Motion=Homing TurnDeg=0", {{5, 2}}), 300), ElementsAre(0));
    hs::Run run = wielding(upward + "Motion=Homing TurnDeg=180", {{5, 2}});
    playTo(run, 31); // Half a second: a quarter turn.
    EXPECT_NEAR(run.state().projectiles.at(0).heading.x, 1, 0.01);
    EXPECT_THAT(lostHpAt(std::move(run), 300), ElementsAre(10));
}

TEST(WeaponParts, AnOrbitingBookComesAndGoes) {
    // One turn a second, for 2 s in every 5.
    const std::vector<Tick> ticks = ticksOfHits(
        wielding("Motion=Orbit Range=2 Speed=12.5664 LifetimeSec=2 CooldownSec=3 RehitSec=0.5", {{-2, 0}}), 600);
    EXPECT_THAT(transformed(ticks, [](Tick tick) { return tick / 60; }), ElementsAre(0, 1, 5, 6));
}

TEST(WeaponParts, AGarlicAuraHurtsAllRoundThePlayerOnItsTimerAndPushesThemOut) {
    const std::string garlic = "Motion=Circle Range=2 CooldownSec=0.5 Attack=3";
    EXPECT_THAT(lostHpAt(wielding(garlic, {{2.3F, 0}, {0, -1}, {-2.5F, 0}}), 120), ElementsAre(12, 12, 0));
    hs::Run run = wielding(garlic + " Knockback=6", {{0, -1.5F}});
    playTo(run, 29);
    EXPECT_NEAR(offsetOf(run, run.state().monsters[0].position).y, -2.4, 0.15); // It slides about speed ÷ drag.
}

TEST(WeaponParts, AThrownPoolFliesOverMonstersAndBurnsWhereItLands) {
    hs::Run run = wielding("Motion=Throw Aim=Facing NeedsTarget=false Range=6 Height=2 Speed=10 ZoneRadius=1.5 "
                           "ZoneFactor=0.5 DurationSec=2 TickSec=0.5",
                           {{3, 0}, {6, 0}, {6, 1.8F}, {8.1F, 0}});
    playTo(run, 59); // (6 + 2 × 2) m at 10 m/s.
    EXPECT_THAT(lostHp(run), Each(0));
    playTo(run, 63);
    EXPECT_NEAR(offsetOf(run, run.state().zones.at(0).position).x, 6, 0.01);
    EXPECT_THAT(lostHpAt(std::move(run), 400), ElementsAre(0, 10 + 4 * 5, 4 * 5, 0));
}

TEST(WeaponParts, ABoomerangHitsAllOnItsWayOutAndBackToWhereThePlayerNowIs) {
    EXPECT_THAT(lostHpAt(wielding("Motion=Return Range=6", {{2, 0}, {4, 0}, {7, 0}}), 200), ElementsAre(20, 20, 0));
    hs::Run run = wielding("Motion=Return Range=6 Speed=6", {{2, 0}});
    playTo(run, 1);
    walk(run, 0, 1);
    Vec2 last;
    for (; !run.state().projectiles.empty(); run.step()) {
        last = offsetOf(run, run.state().projectiles.front().position);
    }
    EXPECT_LT(length(last), 0.3);
    EXPECT_THAT(lostHp(run), ElementsAre(10));
}

TEST(WeaponParts, AMineLiesAtTheFeetUntilItIsTrodOnOrItsTimeIsUp) {
    const std::string mine = "Motion=Lying Attack=40 BlastRadius=2 BlastFactor=0.5 LifetimeSec=5 ";
    hs::Run run = yard({{"Weapon", weaponWith(mine)}}, {{"Walker", {4.6F, 0}}, {"Post", {0, 2.2F}}, {"Post", {0, -3}}});
    playTo(run, 1);
    walk(run, -1, 0);
    const auto hits = watch<event::Hit>(run, 400);
    ASSERT_EQ(hits.size(), 2);
    EXPECT_NEAR(hits[0].first, 120, 1); // 4 m at 2 m/s.
    EXPECT_THAT(lostHp(run), ElementsAre(40, 20, 0));
    EXPECT_THAT(ticksOfHits(wielding(mine, {{0, 2.2F}}), 999), ElementsAre(301));
    EXPECT_THAT(ticksOfHits(wielding(mine + "Radius=1 ArmSec=2", {{0, 1}}), 999), ElementsAre(121));
}

TEST(WeaponParts, ABeamHealsThePlayerByAShareOfTheHpThatItTakes) {
    const hs::Run start = wielding("Motion=Beam Attack=8 CooldownSec=0.25 LifeSteal=0.25", {{3, 0}, {5, 0}});
    RunState hurt = start.state();
    hurt.player.hp = 50;
    hs::Run run(start.data(), hurt);
    playTo(run, 60);
    EXPECT_THAT(lostHp(run), ElementsAre(32, 0));
    EXPECT_EQ(run.state().player.hp, 58);
    EXPECT_THAT(lostHpAt(wielding("Motion=Beam Pierce=1", {{3, 0}, {5, 0}, {6.5F, 0}, {4, 1.5F}}), 1),
                ElementsAre(10, 10, 0, 0));
}

TEST(WeaponParts, AFireballBlastsTheOthersWhereItHitsOrEnds) {
    EXPECT_THAT(lostHpAt(wielding("BlastRadius=1.5 BlastFactor=0.6", {{4, 0}, {4.2F, 1.8F}, {6, 0}}), 60),
                ElementsAre(10, 6, 0));
    EXPECT_THAT(lostHpAt(wielding("Aim=Facing Range=5 BlastRadius=1.5", {{5, 1.5F}}), 60), ElementsAre(10));
}

TEST(WeaponParts, AimPicksTheNearestTheStrongestOrAnyInRange) {
    const Tables monsters{{"Monster", "MonsterId,Hp,MoveSpeed\nSmall,100000,0\nLarge,200000,0"}};
    const auto lostTo = [&](const std::string& aim) {
        Tables tables = monsters;
        tables["Weapon"] = weaponWith("Motion=Beam Attack=1 CooldownSec=0.1 Range=6 Aim=" + aim);
        return lostHpAt(yard(tables, {{"Small", {2, 0}}, {"Large", {0, 5}}, {"Small", {-4, 0}}, {"Large", {0, -7}}}),
                        3600);
    };
    EXPECT_THAT(lostTo("Nearest"), ElementsAre(600, 0, 0, 0));
    EXPECT_THAT(lostTo("Strongest"), ElementsAre(0, 600, 0, 0));
    const auto aThird = DoubleNear(200, 40);
    EXPECT_THAT(lostTo("Random"), ElementsAre(aThird, aThird, aThird, 0));
}

TEST(WeaponParts, ItWaitsForATargetOrFiresOnItsTimer) {
    const auto firstHit = [](const std::string& needs) {
        hs::Run run = yard({{"Weapon", weaponWith("Motion=Circle Range=1.6 CooldownSec=1.5 NeedsTarget=" + needs)}},
                           {{"Walker", {6, 0}}});
        return watch<event::Hit>(run, 300).at(0).first;
    };
    EXPECT_NEAR(firstHit("true"), 120, 1); // It comes within 2 m.
    EXPECT_EQ(firstHit("false"), 181);
}

TEST(WeaponParts, AWindUpAndABurstDelayTheShotsButNotTheNextAttack) {
    EXPECT_THAT(
        ticksOfHits(wielding("Motion=Beam CooldownSec=1 WindupSec=0.25 BurstCount=3 BurstDelaySec=0.1", {{3, 0}}), 85),
        ElementsAre(16, 22, 28, 76, 82));
}

TEST(WeaponParts, LayoutsSpreadTheShots) {
    const auto shots = [](const std::string& cells) {
        hs::Run run = wielding("ProjectileCount=4 Aim=Facing " + cells, {{6, 0}});
        playTo(run, 1);
        std::vector<std::pair<int, int>> ends; // Where each is 10 m on, in whole metres.
        for (const Projectile& shot : run.state().projectiles) {
            const Vec2 end = offsetOf(run, shot.position + shot.heading * 10);
            ends.emplace_back(floorOf(end.x + 0.5F), floorOf(end.y + 0.5F));
        }
        return ends;
    };
    using testing::Pair;
    EXPECT_THAT(shots("Layout=One"), ElementsAre(Pair(10, 0)));
    EXPECT_THAT(shots("Layout=Fan ArcDeg=30"), ElementsAre(Pair(10, 0), Pair(9, 5), Pair(9, -5), Pair(5, 9)));
    EXPECT_THAT(shots("Layout=Ring"), ElementsAre(Pair(10, 0), Pair(0, 10), Pair(-10, 0), Pair(0, -10)));
    EXPECT_THAT(shots("Layout=Line Spacing=2"), ElementsAre(Pair(10, 0), Pair(10, 2), Pair(10, -2), Pair(10, 4)));
    const auto scattered = shots("Layout=Scatter ArcDeg=60");
    EXPECT_THAT(scattered, Each(Pair(testing::Ge(9), testing::AllOf(testing::Ge(-5), testing::Le(5)))));
    EXPECT_GT(distinct(scattered).size(), 1);
    EXPECT_THAT(lostHpAt(wielding("Motion=Beam ProjectileCount=2", {{2, 0}, {4, 0}, {0, 5}}), 1),
                ElementsAre(10, 10, 0));
    EXPECT_THAT(lostHpAt(wielding("Motion=Beam ProjectileCount=3", {{2, 0}}), 1), ElementsAre(10));
}

TEST(WeaponParts, AWallStopsAnAttackUnlessItPassesWalls) {
    const std::vector<std::string> walled{"............", "....@.#.....", "............"};
    for (const std::string motion : {"Arc", "Band", "Circle", "Beam", "Straight", "Homing"}) {
        const std::string cells = "NeedsTarget=false Range=6 Motion=" + motion;
        EXPECT_THAT(lostHpAt(wielding(cells, {{4, 0}}, "", walled), 60), ElementsAre(0)) << motion;
        EXPECT_THAT(lostHpAt(wielding(cells + " PassesWalls=true", {{4, 0}}, "", walled), 60), ElementsAre(10))
            << motion;
    }
}

TEST(WeaponParts, AKindOnlyFillsThePartsThatAreEmpty) {
    const auto partsOfKind = [](const std::string& cells) {
        const WeaponRow weapon = gameOf(stateOf({{"Weapon", weaponWith(cells)}}))->weapons.front();
        return std::vector{nameOf(weapon.motion), nameOf(weapon.aim), nameOf(weapon.layout)};
    };
    EXPECT_THAT(partsOfKind("Kind=Sword"), ElementsAre("Arc", "Nearest", "Ring"));
    EXPECT_THAT(partsOfKind("Kind=Aura"), ElementsAre("Circle", "Self", "One"));
    EXPECT_THAT(partsOfKind("Kind=Sword Aim=Facing"), ElementsAre("Arc", "Facing", "Ring"));
    EXPECT_THAT(partsOfKind("Kind=Aura Motion=Homing"), ElementsAre("Homing", "Nearest", "Fan"));
}

} // namespace
} // namespace hs::test
