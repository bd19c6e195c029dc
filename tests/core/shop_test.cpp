#include "tests/support/arenas.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

/// In the shop after a wave 1 that paid 75 gold.
hs::Run inShop(Tables tables) {
    hs::Run run = passiveRun(
        gameOf(stateOf(waveArena("1,1,1\n1,2,1\n1,3,1", "1,1,S,100,0,0,1\n1,2,S,100,0,0,1", std::move(tables)))));
    playTo(run, 60);
    run.apply(command::Proceed{});
    return run;
}

void goToNextShop(hs::Run& run) {
    run.apply(command::Proceed{});
    playTo(run, 9999);
    run.apply(command::Proceed{});
}

std::size_t offerOf(const hs::Run& run, const std::string& card) {
    const std::vector<ShopOffer>& offers = run.state().shop.offers;
    return static_cast<std::size_t>(
        std::find_if(offers.begin(), offers.end(), [&](const ShopOffer& offer) { return offer.card == card; }) -
        offers.begin());
}

TEST(Shop, ItSellsWeaponsItemsAndUpgradesOnceEachAndOnlyForEnoughGold) {
    hs::Run run = inShop({{"Weapon", "WeaponId,Attack,AttackPerLevel\nW,10,0.5\nBow,3,"},
                          {"Card", "CardId,Copies,Price,Source\nNewBow,1,10,Shop\nHone,9,20,Shop\nHeart,9,30,Any\nDear,"
                                   "1,16,\nHidden,1,0,Draw\nHoneBow,1,0,Shop"},
                          {"CardEffect", "CardId,Effect,Stat,Value,WeaponId\nNewBow,GrantWeapon,,,Bow\nHone,"
                                         "LevelWeapon,,,W\nHeart,Stat,MaxHp,20,\nHoneBow,LevelWeapon,,,Bow"}});
    ASSERT_EQ(run.state().shop.offers.size(), 4);
    for (const char* card : {"NewBow", "Hone", "Hone", "Heart", "Dear"}) {
        ASSERT_LT(offerOf(run, card), 4) << card;
        run.apply(command::Buy{offerOf(run, card)});
    }
    run.apply(command::Buy{99});
    EXPECT_THAT(run.state().build.cards, testing::ElementsAre("NewBow", "Hone", "Heart"));
    EXPECT_EQ(run.state().player.gold, 75 - 10 - 20 - 30);
    EXPECT_EQ(run.state().player.maxHp, 120);
    ASSERT_EQ(run.state().weapons.size(), 2);
    EXPECT_EQ(run.state().weapons[0].stats.attack, 15);
    goToNextShop(run);
    EXPECT_LT(offerOf(run, "HoneBow"), 4);
}

TEST(Shop, RerollsCostMoreEachTimeAndALockKeepsAnOfferAndItsPrice) {
    hs::Run run = inShop({{"Setting", "Key,Value\nRerollPrice,20\nPriceGrowth,1"},
                          {"Card", "CardId,Price\nA,10\nB,10\nC,10\nD,10\nE,10\nF,10\nG,10\nH,10"}});
    const std::string locked = run.state().shop.offers.at(2).card;
    run.apply(command::ToggleLock{2});
    std::set<std::string> seen;
    for (const double gold : {75 - 20, 75 - 20 - 40, 75 - 20 - 40}) {
        run.apply(command::Reroll{});
        EXPECT_EQ(run.state().player.gold, gold);
        EXPECT_EQ(offerOf(run, locked), 2);
        for (const ShopOffer& offer : run.state().shop.offers) {
            seen.insert(offer.card);
        }
    }
    EXPECT_GT(seen.size(), 4);
    goToNextShop(run);
    for (const ShopOffer& offer : run.state().shop.offers) {
        EXPECT_EQ(offer.price, offer.card == locked ? 10 : 20);
    }
    EXPECT_EQ(offerOf(run, locked), 2);
}

TEST(Shop, WithNothingToSellItIsSkippedAndFullSlotsSellNoWeapon) {
    const hs::Run run = inShop({{"Doll", "DollId,WeaponSlots\nD,1"},
                                {"Card", "CardId\nSecond"},
                                {"CardEffect", "CardId,Effect,WeaponId\nSecond,GrantWeapon,W"}});
    EXPECT_TRUE(run.state().isIn(WavePhase::Fight));
    EXPECT_EQ(run.state().wave->row.number, 2);
}

} // namespace
} // namespace hs::test
