#include "core/game/cards/cards.h"
#include "core/game/player/player.h"
#include "tests/support/builds.h"
#include "tests/support/property.h"
#include "tests/support/yard.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace hs::test {
namespace {

using testing::ElementsAre;

/// Holding a card with the effect that the cells describe.
hs::Run withEffect(const std::string& cells, Tables tables, const Placed& monsters, const std::string& settings = "") {
    tables.insert({{"Card", "CardId,Source\nA,None"}, {"CardEffect", oneRow({{"CardId", "A"}}, cells)}});
    hs::Run run = yard(std::move(tables), monsters, settings);
    grant(run, {"A"});
    return run;
}

/// A Biter stands on the player.
Tables bitten(const std::string& doll, const std::string& biter) {
    return {
        {"Doll", oneRow({{"DollId", "Hero"}, {"HurtInvulnerableSec", "0"}}, doll)},
        {"Monster",
         oneRow({{"MonsterId", "Biter"}, {"MoveSpeed", "0"}, {"PassesMonsters", "true"}, {"AttackIntervalSec", "1"}},
                biter)}};
}

const Placed oneBiter{{"Biter", {0.1F, 0}}};

TEST(Stats, ThePlayersArmorComesOffEachHitAfterDefenceDownToLeastDamage) {
    const auto firstWound = [](const std::string& doll, const std::string& attack, const std::string& settings = "") {
        hs::Run run = withEffect("Stat=Armor Value=2", bitten(doll, "Attack=" + attack), oneBiter, settings);
        return watch<event::Hurt>(run, 30).at(0).second.damage;
    };
    EXPECT_EQ(firstWound("Armor=1", "20"), 20 - 3);
    EXPECT_EQ(firstWound("Armor=1 Defence=100", "20"), 10 - 3);
    EXPECT_EQ(firstWound("Armor=50", "20"), 1);
    EXPECT_EQ(firstWound("Armor=50", "0.5"), 0.5) << "armour never raises a hit";
    EXPECT_EQ(firstWound("Armor=50", "20", "LeastDamage,4"), 4);
}

TEST(Stats, AMonstersArmorComesOffEachHitButNotOffAStatus) {
    const Tables tables{{"Weapon", weaponWith("Kind=Aura StatusId=Burn")},
                        {"Status", "StatusId,DurationSec,DamagePerSec\nBurn,2,3"},
                        {"Monster", "MonsterId,Hp,MoveSpeed,Armor\nPost,1000,0,4\nTank,1000,0,99"}};
    EXPECT_THAT(
        lostHpAt(withEffect("Target=monster Stat=Armor Value=-1", tables, {{"Post", {2, 0}}, {"Tank", {-2, 0}}}), 300),
        ElementsAre(10 - 3 + 2 * 3, 1 + 2 * 3));
}

TEST(Stats, DodgeChanceAvoidsThatShareOfHitsUpToMostDodge) {
    constexpr int touches = 1000;
    for (const auto& [added, share] : {std::pair("0.15", 0.25), {"5", 0.6}}) {
        hs::Run run = withEffect(std::string("Stat=DodgeChance Value=") + added,
                                 bitten("Hp=10000 DodgeChance=0.1", "Attack=1 AttackIntervalSec=0.05"), oneBiter);
        const auto dodged = static_cast<double>(watch<event::Dodged>(run, 3 * touches).size());
        EXPECT_NEAR(dodged, touches * share, 4 * std::sqrt(touches * share * (1 - share)));
        EXPECT_EQ(run.state().player.hp, 10000 - (touches - dodged)) << "a dodged touch is spent";
    }
}

TEST(Stats, LifeStealHealsByTheHpThatWasReallyTaken) {
    hs::Run run = yard({{"Weapon", weaponWith("Kind=Aura LifeSteal=10%")},
                        {"Monster", "MonsterId,Hp,MoveSpeed,Xp\nPost,1000,0,0\nFly,4,0,0"},
                        {"Card", "CardId\nA"},
                        {"CardEffect", "CardId,Effect,Stat,Value\nA,Stat,LifeSteal,0.4\nA,Heal,,-50"}},
                       {{"Post", {2, 0}}, {"Fly", {-2, 0}}});
    grant(run, {"A"});
    playTo(run, 5);
    EXPECT_EQ(run.state().player.hp, 50 + (10 + 4) * 0.5);
}

TEST(Stats, DurationLengthensZonesAndLifetimes) {
    const std::string twice = "Stat=Duration Op=Multiply Value=2";
    EXPECT_THAT(
        lostHpAt(withEffect(twice, {{"Weapon", weaponWith("Kind=Zone DurationSec=2 TickSec=0.5")}}, {{"Post", {3, 0}}}),
                 600),
        ElementsAre(8 * 10));
    const Tables shot{{"Weapon", weaponWith("Aim=Facing NeedsTarget=false Speed=10 LifetimeSec=0.5 Pierce=9")}};
    EXPECT_THAT(lostHpAt(withEffect(twice, shot, {{"Post", {9, 0}}, {"Post", {12, 0}}}), 600), ElementsAre(10, 0));
}

TEST(Stats, CooldownChangesTheTimeBetweenAttacksBeforeAttackSpeed) {
    const auto hitsInTenSec = [](const std::string& effects) {
        hs::Run run = yard({{"Weapon", weaponWith("Kind=Aura Attack=1 CooldownSec=2")},
                            {"Card", "CardId\nA"},
                            {"CardEffect", "CardId,Stat,Op,Value\n" + effects}},
                           {{"Post", {2, 0}}});
        grant(run, {"A"});
        return watch<event::Hit>(run, 600).size();
    };
    EXPECT_EQ(hitsInTenSec("A,Cooldown,Multiply,0.5"), 10);
    EXPECT_EQ(hitsInTenSec("A,Cooldown,Add,-1.5"), 20);
    EXPECT_EQ(hitsInTenSec("A,Cooldown,Add,-1\nA,AttackSpeed,Add,3"), 40);
    EXPECT_EQ(hitsInTenSec("A,Cooldown,Add,-5"), 600) << "at most once a tick";
}

TEST(Stats, LuckMultipliesTheChancesOfDropsAndChestsButLeavesSureOnesSure) {
    constexpr int count = 400;
    for (const auto& [luck, factor] : {std::pair("0", 0.0), {"3", 3.0}}) {
        hs::Run run = runOf(
            cardArena(atOnce("F", count), {{"Doll", std::string("DollId,Weapons,PickupRadius,Luck\nD,W,0,") + luck},
                                           {"Monster", "MonsterId,Hp,MoveSpeed,Xp,ChestChance\nF,1,0,0,5"},
                                           {"Drop", "MonsterId,Effect,Value,Chance\nF,Heal,1,20\nF,Gold,1,100"}}));
        playTo(run, 49);
        ASSERT_EQ(run.state().kills, count);
        for (const auto& [kind, share] :
             {std::pair(OrbKind::Effect, 0.2 * factor), {OrbKind::Chest, 0.05 * factor}, {OrbKind::Gold, 1}}) {
            EXPECT_NEAR(static_cast<double>(std::ranges::count(run.state().orbs, kind, &Orb::kind)), count * share,
                        4 * std::sqrt(count * share * (1 - share)));
        }
    }
}

TEST(Stats, LuckMultipliesTheWeightsOfRareCards) {
    const GameDataPtr data = gameOf(
        stateOf(drawArena(1, "CardId,Rarity,Weight,Source\nPlain,Common,10\nFine,Rare,10\nA,,,None", "CardsOffered,1",
                          {{"CardEffect", "CardId,Effect,Stat,Value\nA,Stat,Luck,2\nA,Chest"}})));
    const int runs = casesToTry(800);
    int fine = 0;
    for (int seed = 0; seed < runs; ++seed) {
        const hs::Run run(data,
                          RunSetup{.kind = stageOne, .seed = Seed{static_cast<std::uint64_t>(seed)}, .grants = {"A"}});
        fine += run.state().offer.at(0) == "Fine" ? 1 : 0;
    }
    EXPECT_NEAR(fine, runs * 0.75, 4 * std::sqrt(runs * 0.75 * 0.25));
}

TEST(Stats, EachRevivalGivesHalfTheHpBackAndAMomentOfSafety) {
    hs::Run run = withEffect("Stat=Revivals Value=1", bitten("Revivals=1", "Attack=500 AttackIntervalSec=0"), oneBiter);
    EXPECT_EQ(revivalsLeft(run.state()), 2);
    EXPECT_THAT(transformed(watch<event::Revived>(run, 200), [](const auto& seen) { return seen.first; }),
                ElementsAre(1, 1 + 2 * 60));
    EXPECT_EQ(std::tuple(run.state().player.hp, revivalsLeft(run.state())), std::tuple(50, 0));
    playTo(run, 999);
    EXPECT_EQ(std::tuple(run.state().result, run.state().tick), std::tuple(RunResult::Fail, 1 + 4 * 60));
}

TEST(Effects, XpCountsAsAnOrbDoesAndAChestEarnsADraw) {
    hs::Run run = yard({{"LevelXP", "Level,NeedXP\n1,100\n9,0"},
                        {"Card", "CardId,Source\nA,None\nB"},
                        {"CardEffect", "CardId,Effect,Stat,Value\nA,Stat,XpGain,0.5\nA,Xp,,20\nA,Chest"}},
                       {});
    grant(run, {"A"});
    run.step();
    EXPECT_EQ(std::tuple(run.state().player.xp, run.state().offerIsChest), std::tuple(30, true));
    EXPECT_THAT(run.state().offer, ElementsAre("B"));
}

TEST(Effects, AMagnetDrawsInExperienceAndGoldButNoChest) {
    hs::Run run = withEffect("Effect=Magnet Trigger=Interval EverySec=2",
                             {{"Weapon", weaponWith("Kind=Aura Range=20")},
                              {"LevelXP", "Level,NeedXP\n1,100\n9,0"},
                              {"Monster", "MonsterId,Hp,MoveSpeed,Xp,Gold,ChestChance\nFly,1,0,7,3,100"}},
                             {{"Fly", {12, 0}}});
    playTo(run, 119);
    EXPECT_EQ(run.state().orbs.size(), 3);
    playTo(run, 600);
    EXPECT_EQ(std::tuple(run.state().player.xp, run.state().player.gold), std::tuple(7, 3));
    EXPECT_THAT(transformed(run.state().orbs, &Orb::kind), ElementsAre(OrbKind::Chest));
}

TEST(Effects, AStatusGoesOnWhatWasHitOrOnAllInItsRadiusAndItsDamageIsTheCards) {
    const Tables tables{{"Weapon", weaponWith("Motion=Beam")},
                        {"Status", "StatusId,DurationSec,DamagePerSec\nBurn,2,3"}};
    const Placed posts{{"Post", {2, 0}}, {"Post", {2, 3}}, {"Post", {-6, 0}}};
    EXPECT_THAT(lostHpAt(withEffect("Effect=Status StatusId=Burn Trigger=Hit", tables, posts), 300),
                ElementsAre(16, 0, 0));
    hs::Run run = withEffect("Effect=Status StatusId=Burn Trigger=Hit Radius=4", tables, posts);
    playTo(run, 300);
    EXPECT_THAT(lostHp(run), ElementsAre(16, 6, 0));
    EXPECT_THAT(run.state().damage.dealtBy, ElementsAre(std::pair("A", 12), std::pair("W", 10)));
}

} // namespace
} // namespace hs::test
