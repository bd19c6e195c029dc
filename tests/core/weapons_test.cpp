#include "core/game/combat/orbits.h"
#include "tests/support/builds.h"

#include <gmock/gmock.h>

#include <numbers>

namespace hs::test {
namespace {

using testing::ElementsAre;

/// Monsters stand exactly 5 m away. A doubles the attack speed, and B adds a projectile.
hs::Run armedWith(const std::string& header, const std::string& cells, const std::vector<std::string>& cards = {},
                  int monsters = 1) {
    hs::Run run = runOf(
        cardArena(atOnce("S", monsters), {{"Weapon", "WeaponId,Attack,Knockback," + header + "\nW,1,0," + cells},
                                          {"Setting", "Key,Value\nEarlyClear,false\nSpawnMaxDistance,5"},
                                          {"CardEffect", "CardId,Stat,Value\nA,AttackSpeed,1\nB,ProjectileCount,1"}}));
    grant(run, cards);
    return run;
}

std::vector<Tick> hitTicks(hs::Run run, Tick until) {
    std::vector<Tick> ticks;
    for (const auto& [tick, hit] : watch<event::Hit>(run, until)) {
        ticks.push_back(tick);
    }
    return ticks;
}

TEST(Weapons, AYoyoHitsOnItsWayOutAndOnItsWayBackAndEndsInTheHand) {
    hs::Run run = armedWith("Kind,CooldownSec,Range,Speed,Radius", "Yoyo,100,8,6,0.2");
    const std::vector<Tick> ticks = hitTicks(armedWith("Kind,CooldownSec,Range,Speed,Radius", "Yoyo,100,8,6,0.2"), 999);
    ASSERT_EQ(ticks.size(), 2);
    EXPECT_NEAR(ticks[0], 48 + (5 - 0.6) / 0.1, 1);
    EXPECT_NEAR(ticks[1], 48 + (8 + 3 - 0.6) / 0.1, 2);
    playTo(run, 48 + 155);
    EXPECT_LT(length(run.state().projectiles.at(0).position - run.state().player.position), 0.7);
    playTo(run, 48 + 163);
    EXPECT_TRUE(run.state().projectiles.empty());
}

TEST(Weapons, AZoneLiesUnderItsTargetAndBurnsOnATick) {
    const std::string header = "Kind,CooldownSec,Range,Radius,DurationSec,TickSec";
    EXPECT_THAT(hitTicks(armedWith(header, "Zone,100,8,1,2,0.5"), 999), ElementsAre(48, 78, 108, 138));
    hs::Run run = armedWith(header, "Zone,100,8,0.1,2,0.5", {"B"}, 2);
    playTo(run, 48);
    EXPECT_THAT((std::vector{run.state().zones.at(0).position, run.state().zones.at(1).position}),
                testing::UnorderedElementsAre(run.state().monsters[0].position, run.state().monsters[1].position));
}

TEST(Weapons, AnAuraHurtsAllThatAreNearOnATick) {
    EXPECT_THAT(hitTicks(armedWith("Kind,CooldownSec,Range", "Aura,0.5,4.7", {}, 2), 110),
                ElementsAre(48, 48, 78, 78, 108, 108));
    EXPECT_THAT(hitTicks(armedWith("Kind,CooldownSec,Range", "Aura,0.5,4.5"), 110), testing::IsEmpty());
}

TEST(Weapons, SpiritsCircleThePlayerAndHitWhatTheyPass) {
    const std::string header = "Kind,CooldownSec,Range,Speed,Radius";
    const std::vector<Tick> ticks = hitTicks(armedWith(header, "Orbit,0.5,5,10,0.3"), 999);
    ASSERT_GE(ticks.size(), 4);
    EXPECT_NEAR(ticks[3] - ticks[2], 2 * std::numbers::pi * 5 / 10 * 60, 1);
    EXPECT_THAT(hitTicks(armedWith(header, "Orbit,0.5,4,10,0.3"), 999), testing::IsEmpty());
    EXPECT_NEAR(length(spiritOffset(armedWith(header, "Orbit,0.5,4,10,0.3").state().weapons.at(0).stats, 0, 0)), 4,
                1e-4);
}

TEST(Weapons, AttackSpeedAndProjectileCountApplyToAllThatCanUseThem) {
    for (const std::string kind : {"Sword", "Projectile", "Yoyo", "Zone", "Aura", "Orbit"}) {
        const auto hits = [&](const std::vector<std::string>& cards) {
            return static_cast<double>(hitTicks(armedWith("Kind,CooldownSec,Range,ArcDeg,Speed,Radius,DurationSec",
                                                          kind + ",1,5,360,20,0.5,0.4", cards),
                                                6000)
                                           .size());
        };
        const double plain = hits({});
        ASSERT_GT(plain, 50) << kind;
        EXPECT_NEAR(hits({"A"}) / plain, 2, 0.05) << kind;
        EXPECT_NEAR(hits({"B"}) / plain, kind == "Aura" ? 1 : 2, 0.05) << kind;
    }
}

} // namespace
} // namespace hs::test
