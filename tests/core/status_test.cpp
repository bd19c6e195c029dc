#include "core/game/combat/statuses.h"
#include "tests/support/yard.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

/// A weapon that deals nothing itself, and puts the status S on all within 20 m.
Tables afflicting(const std::string& status, const std::string& weapon = "", Tables more = {}) {
    more.insert({{"Status", oneRow({{"StatusId", "S"}}, status)},
                 {"Weapon", weaponWith("Motion=Circle Range=20 Attack=0 StatusId=S " + weapon)}});
    return more;
}

float walkedBy(hs::Run& run, Tick until, std::size_t monster = 0) {
    const float before = distanceOf(run, monster);
    playTo(run, until);
    return before - distanceOf(run, monster);
}

TEST(Status, AFreezeStopsAMonsterForItsLength) {
    hs::Run run = yard(afflicting("Freezes=true DurationSec=2"), {{"Walker", {10, 0}}});
    playTo(run, 1);
    EXPECT_EQ(walkedBy(run, 121), 0);
    EXPECT_NEAR(walkedBy(run, 181), 2, 0.01);
}

TEST(Status, AFrozenMonsterNeitherTouchesNorFinishesItsWindUp) {
    const Tables monsters{
        {"Monster",
         "MonsterId,Behavior,Hp,Attack,MoveSpeed,CooldownSec\nGun,Ranged,1000,5,0,1\nBiter,Chaser,1000,1,0,"}};
    hs::Run run = yard(afflicting("Freezes=true DurationSec=3", "WindupSec=0.25", monsters),
                       {{"Gun", {3, 0}}, {"Biter", {-0.75F, 0}}});
    EXPECT_EQ(watch<event::Hurt>(run, 195).size(), 1); // One bite, before the freeze.
    EXPECT_TRUE(run.state().shots.empty());
    playTo(run, 300);
    EXPECT_GT(run.state().damage.takenFrom.at("Gun"), 0);
}

TEST(Status, APoisonDealsItsDamageEachSecondForItsLengthAndCreditsTheWeapon) {
    hs::Run run = yard(afflicting("DamagePerSec=5 DurationSec=3.2 TickSec=1"), {{"Post", {3, 0}}});
    std::vector<std::pair<Tick, double>> parts;
    for (const auto& [tick, hit] : watch<event::Hit>(run, 600)) {
        parts.insert(parts.end(), hit.status ? 1 : 0, {tick, snapDecimal(hit.damage)});
    }
    using testing::Pair;
    EXPECT_THAT(parts, ElementsAre(Pair(61, 5), Pair(121, 5), Pair(181, 5), Pair(193, 1)));
    EXPECT_NEAR(run.state().damage.dealtBy.at("W"), 16, 1e-9);
    EXPECT_TRUE(run.state().afflictions.empty());
}

TEST(Status, APoisonKillsAndTheMonsterDropsItsLoot) {
    hs::Run run =
        yard(afflicting("DamagePerSec=5 DurationSec=9", "", {{"Monster", "MonsterId,Hp,MoveSpeed,Xp\nRat,10,0,7"}}),
             {{"Rat", {5, 0}}});
    EXPECT_EQ(watch<event::Kill>(run, 200).at(0).first, 121);
    EXPECT_EQ(run.state().orbs.at(0).value, 7);
}

TEST(Status, APoisonGrowsWithTheAttackAndPassesArmourButNotDefence) {
    hs::Run run =
        yard(afflicting("DamagePerSec=5 DurationSec=2", "",
                        {{"Monster", "MonsterId,Hp,MoveSpeed,Armor,Defence\nPlated,1000,0,50,0\nTough,1000,0,0,100"},
                         {"Card", "CardId\nMight"},
                         {"CardEffect", "CardId,Stat,Op,Value\nMight,Attack,Multiply,3"}}),
             {{"Plated", {3, 0}}, {"Tough", {-3, 0}}});
    run.apply(command::GrantCard{"Might"});
    EXPECT_THAT(lostHpAt(std::move(run), 300), ElementsAre(30, 15));
}

TEST(Status, AFlatGainOfAttackAddsToTheHitAndLeavesThePoisonAlone) {
    hs::Run run = yard(afflicting("DamagePerSec=5 DurationSec=2", "Attack=1",
                                  {{"Card", "CardId\nEdge"}, {"CardEffect", "CardId,Stat,Value\nEdge,Attack,10"}}),
                       {{"Post", {3, 0}}});
    run.apply(command::GrantCard{"Edge"});
    EXPECT_THAT(lostHpAt(std::move(run), 300), ElementsAre(11 + 10));
}

TEST(Status, TheStatDurationLengthensAWeaponsStatus) {
    hs::Run run = yard(afflicting("DamagePerSec=5 DurationSec=2", "",
                                  {{"Card", "CardId\nLong"}, {"CardEffect", "CardId,Stat,Value\nLong,Duration,1.5"}}),
                       {{"Post", {3, 0}}});
    run.apply(command::GrantCard{"Long"});
    EXPECT_THAT(lostHpAt(std::move(run), 300), ElementsAre(17.5));
}

TEST(Status, AHitRenewsItAndAddsAStackUpToTheMost) {
    hs::Run run = yard(afflicting("Slow=0.2 MaxStacks=3 DurationSec=1.5", "CooldownSec=1"), {{"Walker", {19, 0}}});
    playTo(run, 1);
    for (const double speed : {1.6, 1.2, 0.8, 0.8}) {
        EXPECT_NEAR(walkedBy(run, run.state().tick + 60), speed, 0.01);
    }
    run.apply(Input{.holdFire = true});
    EXPECT_NEAR(walkedBy(run, 241 + 120), 1.5 * 0.8 + 0.5 * 2, 0.01);
}

TEST(Status, VulnerabilityRaisesAllDamageWhileItLasts) {
    hs::Run run = yard(afflicting("Vulnerability=0.5 DurationSec=1.5", "Attack=10 CooldownSec=1"), {{"Post", {3, 0}}});
    EXPECT_THAT(lostHpAt(std::move(run), 121), ElementsAre(10 + 15 + 15));
    EXPECT_THAT(
        lostHpAt(yard(afflicting("Vulnerability=0.5 DurationSec=0.5", "Attack=10 CooldownSec=1"), {{"Post", {3, 0}}}),
                 121),
        ElementsAre(30));
}

TEST(Status, ATagMakesItShorterOrKeepsItOff) {
    const Tables monsters{
        {"Monster", "MonsterId,Hp,MoveSpeed,Tags\nMan,1000,0,\nOgre,1000,0,large\nBones,1000,0,undead"}};
    EXPECT_THAT(
        lostHpAt(yard(afflicting("DamagePerSec=1 DurationSec=4 ResistTags=large Resistance=0.75 ImmuneTags=undead", "",
                                 monsters),
                      {{"Man", {3, 0}}, {"Ogre", {-3, 0}}, {"Bones", {0, 3}}}),
                 400),
        ElementsAre(4, 1, 0));
}

TEST(Status, ItsChanceIsRolledForEachHit) {
    // Each that takes deals 1, and is over before the next hit.
    EXPECT_THAT(lostHpAt(yard(afflicting("DamagePerSec=20 DurationSec=0.05", "CooldownSec=0.1 StatusChance=30"),
                              {{"Post", {3, 0}}}),
                         6000),
                ElementsAre(DoubleNear(300, 45)));
}

TEST(Status, AMonstersTouchOrShotPutsItOnThePlayer) {
    const Tables tables{
        {"Status", "StatusId,DurationSec,Slow,DamagePerSec,Freezes\nVenom,2,0.5,3,\nIce,1,,,true"},
        {"Monster", "MonsterId,Attack,MoveSpeed,AttackIntervalSec,TouchStatus\nSnake,4,0,99,Venom\nWitch,4,0,,"},
        {"MonsterAttack", "MonsterId,Motion,DamageFactor,WindupSec,CooldownSec,StatusId\nWitch,Beam,0,0,99,Ice"}};
    hs::Run bitten = yard(tables, {{"Snake", {0.7F, 0}}});
    playTo(bitten, 1);
    const Vec2 start = bitten.state().player.position;
    walk(bitten, -1, 0);
    playTo(bitten, 181);
    EXPECT_NEAR(start.x - bitten.state().player.position.x, 2 * 1.75 + 3.5, 0.01);
    EXPECT_EQ(bitten.state().player.hp, 100 - 4 - 6);
    EXPECT_EQ(bitten.state().damage.takenFrom.at("Snake"), 10);

    hs::Run frozen = yard(tables, {{"Witch", {5, 0}}});
    playTo(frozen, 2);
    EXPECT_EQ(afflictionsOf(frozen.state(), playerId).size(), 1);
    walk(frozen, -1, 0);
    EXPECT_NEAR(walkedBy(frozen, 122), -3.5, 0.01);
    EXPECT_EQ(frozen.state().player.hp, 100);
}

TEST(Status, ALiveEditChangesThoseThatAreOn) {
    hs::Run run = yard(afflicting("Slow=0.5 DurationSec=9"), {{"Walker", {10, 0}}});
    playTo(run, 1);
    run.apply(command::SwapData{yard(afflicting("Slow=0.9 DurationSec=9"), {{"Walker", {10, 0}}}).data()});
    EXPECT_NEAR(walkedBy(run, 61), 0.2, 0.01);
}

} // namespace
} // namespace hs::test
