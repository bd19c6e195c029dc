#include "core/game/rules/card_text.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

#include <tuple>

namespace hs::test {
namespace {

using testing::UnorderedElementsAre;

/// The first kill drops 25 experience, which the player collects from anywhere.
GameDataPtr levelGame(const std::string& cards, const std::string& levels = "1,20\n2,0") {
    return gameOf(stateOf(arena("1,A,0,50,1,0,1,2,1", {{"Monster", "MonsterId,Hp,Xp\nA,1,25"},
                                                       {"Doll", "DollId,PickupRadius\nD,100"},
                                                       {"LevelXP", "Level,NeedXP\n" + levels},
                                                       {"Card", "CardId,Rarity,Copies,Requires\n" + cards}})));
}

hs::Run atFirstDraw(const GameDataPtr& data, Seed seed = Seed{1}) {
    hs::Run run(data, RunSetup{stageOne, seed});
    playTo(run, 2000);
    return run;
}

TEST(Cards, ALevelUpOffersThreeCardsAndStopsTime) {
    hs::Run run = atFirstDraw(levelGame("A\nB\nC\nD\nE"));
    const std::vector<std::string> offer = run.state().offer;
    EXPECT_EQ(std::set(offer.begin(), offer.end()).size(), 3);
    EXPECT_EQ(run.state().player.level, 2);
    EXPECT_EQ(run.state().player.xp, 5);
    const Tick tick = run.state().tick;
    run.step();
    EXPECT_EQ(run.state().tick, tick);
    run.apply(command::ChooseCard{1});
    EXPECT_EQ(run.state().build.cards, std::vector{offer[1]});
    run.step();
    EXPECT_EQ(run.state().tick, tick + 1);
}

TEST(Cards, ATakenCardLeavesThePoolAndUnlocksThoseThatRequireIt) {
    hs::Run run = atFirstDraw(levelGame("A\nB,,,A\nC,,0", "1,10\n2,10\n3,0"));
    EXPECT_THAT(run.state().offer, UnorderedElementsAre("A"));
    run.apply(command::ChooseCard{0});
    EXPECT_THAT(run.state().offer, UnorderedElementsAre("B"));
}

TEST(Cards, DrawsAreWeightedByRarity) {
    const GameDataPtr data = levelGame("A,Common\nB,Epic");
    int epicFirst = 0;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        epicFirst += atFirstDraw(data, Seed{seed}).state().offer.at(0) == "B" ? 1 : 0;
    }
    EXPECT_NEAR(epicFirst, 600 * 2 / 12.0, 4 * 9.13); // Four standard deviations.
}

TEST(Stats, AStatIsBasePlusAddsTimesMultipliersOnItsTargetAlone) {
    const GameDataPtr data = gameOf(stateOf(
        arena("1,Bat,0,9,1,0,1,9,9",
              {{"Doll", "DollId,Weapons\nD,Axe|Bow"},
               {"Weapon", "WeaponId,Attack,Tags\nAxe,10,melee\nBow,10,ranged\nRod,4"},
               {"Card", "CardId\nA\nB"},
               {"CardEffect",
                "CardId,Effect,Target,Stat,Op,Value,WeaponId\nA,,player,Attack,Multiply,1.5\nA,,melee,Attack,Add,2\n"
                "B,,player,Attack,Multiply,200%\nB,GrantWeapon,,,,,Rod\nB,,monster,MoveSpeed,Multiply,0.5"}})));
    hs::Run run = passiveRun(data);
    run.apply(command::GrantCard{"A"});
    run.apply(command::GrantCard{"B"});
    const std::vector<HeldWeapon>& weapons = run.state().weapons;
    ASSERT_EQ(weapons.size(), 3);
    EXPECT_EQ(std::tuple(weapons[0].stats.attack, weapons[1].stats.attack, weapons[2].stats.attack),
              std::tuple(36, 30, 12));
    EXPECT_EQ(run.state().monsters.at(0).moveSpeed, 0.5);
    EXPECT_EQ(run.state().monsters.at(0).attack, 1);
    EXPECT_EQ(faceOf(*data, Holder::Card, "A")->text, "+50% attack\n+2 melee attack");
}

} // namespace
} // namespace hs::test
