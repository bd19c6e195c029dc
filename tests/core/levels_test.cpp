#include "core/balance/deck_supply.h"
#include "core/balance/draw_odds.h"
#include "core/checks/reach.h"
#include "core/game/cards/cards.h"
#include "core/model/game_data.h"
#include "tests/support/arenas.h"
#include "tests/support/builds.h"
#include "tests/support/property.h"

#include <gmock/gmock.h>

#include <cmath>
#include <tuple>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

const std::string levelsOfW = "WeaponId,Level,Stat,Value\nW,2,ProjectileCount,1\nW,3,Attack,5\nW,3,Range,2";

/// The card Draw gives a level, and Open a chest. Neither is ever offered. W has `levelsOfW`.
Tables levelArena(Tables more = {}, const std::string& settings = "") {
    more.insert({{"LevelXP", "Level,NeedXP\n1,10\n99,0"},
                 {"WeaponLevel", levelsOfW},
                 {"Setting", "Key,Value\nEarlyClear,false\n" + settings},
                 {"Card", "CardId,Source\nDraw,None\nOpen,None\nGainRod,None"},
                 {"CardEffect", "CardId,Effect,Value,WeaponId\nDraw,Xp,10\nOpen,Chest\nGainRod,GrantWeapon,,Rod"}});
    return cardArena("", std::move(more));
}

std::vector<std::string> offerAfter(hs::Run& run, const std::string& card = "Draw") {
    grant(run, {card});
    run.step();
    return run.state().offer;
}

/// The cards that a draw could offer now.
std::vector<std::string> onOffer(const hs::Run& run) {
    std::vector<std::string> ids;
    for (const CardRow& card : run.data()->cards) {
        if (canTake(*run.data(), run.state(), card, CardSource::Draw)) {
            ids.push_back(card.id);
        }
    }
    return ids;
}

const HeldWeapon& firstWeapon(const hs::Run& run) {
    return run.state().weapons.at(0);
}

TEST(WeaponLevels, EachDrawGivesTheRowsOfTheNextLevelAndNothingElseUpToTheLast) {
    hs::Run run = runOf(levelArena());
    const auto stats = [&] {
        const HeldWeapon& held = firstWeapon(run);
        return std::tuple(held.level, held.stats.count, held.stats.attack, held.stats.range);
    };
    EXPECT_EQ(stats(), std::tuple(1, 1, 10, 50));
    for (const auto& expected : {std::tuple(2, 2, 10, 50), std::tuple(3, 2, 15, 52)}) {
        EXPECT_THAT(offerAfter(run), ElementsAre("Weapon:W"));
        run.apply(command::ChooseCard{0});
        EXPECT_EQ(stats(), expected);
    }
    EXPECT_THAT(offerAfter(run), ElementsAre());
}

TEST(WeaponLevels, ARowWithNoLevelComesAtEachLevelAfterTheFirst) {
    hs::Run run = runOf(
        levelArena({{"WeaponLevel",
                     "WeaponId,Level,Stat,Op,Value\nW,,Attack,Add,3\nW,,Cooldown,Multiply,0.5\nW,1,Attack,Add,100"}}));
    EXPECT_EQ(firstWeapon(run).stats.attack, 110);
    grant(run, std::vector<std::string>(4, "Weapon:W"));
    EXPECT_EQ(std::tuple(firstWeapon(run).stats.attack, firstWeapon(run).stats.cooldownSec),
              std::tuple(110 + 4 * 3, 1.0 / 16));
    EXPECT_THAT(onOffer(run), ElementsAre()) << "such a table ends at level 5";
}

TEST(WeaponLevels, AttackPerLevelAppliesOnlyWithoutATableOrWhenWritten) {
    const auto attackAtThree = [](const std::string& growth, const std::string& levels) {
        hs::Run run = runOf(levelArena({{"Weapon", "WeaponId,Attack,AttackPerLevel\nW,100," + growth},
                                        {"WeaponLevel", "WeaponId,Level,Stat,Value\n" + levels},
                                        {"Card", "CardId\nUp"},
                                        {"CardEffect", "CardId,Effect,WeaponId\nUp,LevelWeapon,W"}}));
        grant(run, {"Up", "Up"});
        return firstWeapon(run).stats.attack;
    };
    EXPECT_EQ(attackAtThree("", ""), 150);
    EXPECT_EQ(attackAtThree("", "W,3,Range,1"), 100);
    EXPECT_EQ(attackAtThree("10%", "W,3,Range,1"), 120);
}

TEST(WeaponLevels, ARowActsOnItsOwnWeaponUnlessItNamesAnotherTargetAndItsTriggerOnItsOwnHits) {
    hs::Run run = runOf(levelArena({{"StageMonster", spawnHeader + "\n" + atOnce("S")},
                                    {"WeaponLevel", "WeaponId,Level,Effect,Target,Stat,Value,Trigger\n"
                                                    "W,2,Stat,,Attack,5\nW,2,Stat,player,Attack,1\nW,2,Stat,,MaxHp,20\n"
                                                    "W,2,Gold,,,1,Hit\nW,2,Gold,,,1000"}}));
    grant(run, {"GainRod", "Weapon:W"});
    EXPECT_THAT(transformed(run.state().weapons, [](const HeldWeapon& held) { return held.stats.attack; }),
                ElementsAre(10 + 5 + 1, 4 + 1));
    EXPECT_EQ(run.state().player.maxHp, 120);
    playTo(run, 48 + 4 * 60);
    EXPECT_GT(run.state().damage.dealtBy.at("Rod"), 0);
    EXPECT_EQ(run.state().player.gold, 1000 + 5);
}

TEST(WeaponLevels, TheyAreOfferedOnlyOnceTheWeaponIsHeldAndAGrantGivesItFirst) {
    const Tables tables = levelArena({{"WeaponLevel", levelsOfW + "\nRod,2,Attack,1"}});
    for (const char* giver : {"GainRod", "Weapon:Rod"}) {
        hs::Run run = runOf(tables);
        EXPECT_THAT(onOffer(run), ElementsAre("Weapon:W"));
        grant(run, {giver});
        EXPECT_EQ(run.state().weapons.at(1).level, 1);
        EXPECT_THAT(onOffer(run), ElementsAre("Weapon:W", "Weapon:Rod"));
    }
}

TEST(WeaponLevels, WithDecksTheyAreNoCardOfThePileAndWeighAsOneCommonCopy) {
    const GameDataPtr data = gameOf(stateOf(levelArena({{"Deck", "DeckId,WeaponId\nFire,Rod"},
                                                        {"WeaponLevel", levelsOfW + "\nRod,8,Attack,1"},
                                                        {"Passive", "PassiveId\nPlate"},
                                                        {"Card", "CardId,DeckId,Copies,Source\nA,Fire,2\nDraw,,,None"},
                                                        {"CardEffect", "CardId,Effect,Value\nDraw,Xp,10"}},
                                                       "CardsOffered,1")));
    const int runs = casesToTry(1000);
    Counts seen;
    for (int seed = 0; seed < runs; ++seed) {
        hs::Run run(data, RunSetup{.kind = stageOne, .seed = Seed{static_cast<std::uint64_t>(seed)}});
        ASSERT_EQ(totalOf(run.state().pile), 2);
        ++seen[offerAfter(run).at(0)];
    }
    for (const auto& [id, share] :
         {std::pair("A", 0.4), {"Weapon:W", 0.2}, {"Weapon:Rod", 0.2}, {"Passive:Plate", 0.2}}) {
        EXPECT_NEAR(seen[id], runs * share, 4 * std::sqrt(runs * share * (1 - share))) << id;
    }
}

TEST(WeaponLevels, TheyTakeNoCardSlotAndAGameOfLevelTablesGetsNoStandInCards) {
    hs::Run run = runOf(
        levelArena({{"Card", "CardId"}, {"CardEffect", "CardId"}, {"Passive", "PassiveId\nPlate"}}, "CardSlots,1"));
    grant(run, {"Weapon:W"});
    EXPECT_THAT(onOffer(run), ElementsAre("Weapon:W", "Passive:Plate"));
    EXPECT_THAT(slottedCards(*run.data(), run.state().build), ElementsAre());
}

TEST(WeaponLevels, ALoadoutCanBanThemAndAnUpgradeUnlockThem) {
    const Tables tables =
        levelArena({{"Passive", "PassiveId\nPlate"}, {"Upgrade", "UpgradeId,UnlocksCards\nSmith,Passive:Plate"}});
    EXPECT_THAT(onOffer(runOf(tables)), ElementsAre("Weapon:W"));
    EXPECT_THAT(onOffer(runOf(tables, {.copies = {{"Weapon:W", 0}}, .upgrades = {{"Smith", 1}}})),
                ElementsAre("Passive:Plate"));
}

TEST(WeaponLevels, AShopSellsThem) {
    hs::Run run = runOf(waveArena("1,1,1\n1,2,1", "1,1,S,100,0,0,1\n1,2,S,100,0,0,1", {{"WeaponLevel", levelsOfW}}));
    playTo(run, 999);
    run.apply(command::Proceed{});
    ASSERT_THAT(transformed(run.state().shop.offers, &ShopOffer::card), ElementsAre("Weapon:W"));
    run.apply(command::Buy{0});
    EXPECT_EQ(std::tuple(firstWeapon(run).level, firstWeapon(run).stats.count), std::tuple(2, 2));
}

TEST(WeaponLevels, AnEvolutionKeepsThemAndGoesOnThroughTheTable) {
    hs::Run run = runOf(levelArena({{"Evolution", "EvolutionId,WeaponId,IntoWeapon,WeaponLevel\nE,W,Staff,2"}}));
    grant(run, {"Weapon:W"});
    const auto stats = [&] {
        return std::tuple(firstWeapon(run).stats.id, firstWeapon(run).level, firstWeapon(run).stats.count,
                          firstWeapon(run).stats.attack);
    };
    EXPECT_EQ(stats(), std::tuple("Staff", 2, 2, 30));
    EXPECT_THAT(offerAfter(run), ElementsAre("Weapon:W"));
    run.apply(command::ChooseCard{0});
    EXPECT_EQ(stats(), std::tuple("Staff", 3, 2, 35));
    EXPECT_THAT(onOffer(run), ElementsAre());
}

TEST(WeaponLevels, OnlyTheLastFormWithATableOffersThem) {
    hs::Run run =
        runOf(levelArena({{"WeaponLevel", levelsOfW + "\nRod,4,Attack,100"},
                          {"Evolution", "EvolutionId,WeaponId,IntoWeapon,WeaponLevel\nE,W,Rod,3\nF,Rod,Staff,3"}}));
    grant(run, {"Weapon:W", "Weapon:W"});
    EXPECT_THAT(onOffer(run), ElementsAre("Weapon:Rod"));
    grant(run, {"Weapon:Rod"});
    EXPECT_EQ(std::tuple(firstWeapon(run).stats.id, firstWeapon(run).stats.attack), std::tuple("Staff", 30 + 5 + 100));
}

Tables withPassives(Tables more = {}, const std::string& settings = "") {
    more.insert({{"Doll", "DollId,Weapons,PassiveSlots\nD,W,2"},
                 {"Passive", "PassiveId,MaxLevel,Tags\nPlate,3,steel\nHeart,,\nBoots,1,steel"},
                 {"PassiveLevel", "PassiveId,Level,Effect,Stat,Op,Value\nPlate,,Stat,Armor,Add,1\n"
                                  "Heart,1,Stat,MaxHp,Add,20\nHeart,2,Stat,MaxHp,Multiply,2\nHeart,2,Gold,,,7\n"
                                  "Boots,,Stat,MoveSpeed,Add,1"}});
    return levelArena(std::move(more), settings);
}

TEST(Passives, TheyComeLevelByLevelWhileThereAreSlotsAndLevels) {
    hs::Run run = runOf(withPassives({{"WeaponLevel", "WeaponId"}}));
    const Player& player = run.state().player;
    EXPECT_THAT(onOffer(run), ElementsAre("Passive:Plate", "Passive:Heart", "Passive:Boots"));
    grant(run, {"Passive:Plate", "Passive:Heart"});
    EXPECT_EQ(std::tuple(player.armor, player.maxHp, player.gold), std::tuple(1, 120, 0));
    EXPECT_THAT(onOffer(run), ElementsAre("Passive:Plate", "Passive:Heart")) << "both slots are full";
    grant(run, {"Passive:Heart", "Passive:Plate"});
    EXPECT_THAT(onOffer(run), ElementsAre("Passive:Plate"));
    grant(run, {"Passive:Plate", "Passive:Plate", "Passive:Heart"});
    EXPECT_EQ(std::tuple(player.armor, player.maxHp, player.gold), std::tuple(3, 240, 7)) << "none goes past its last";
    EXPECT_THAT(onOffer(run), ElementsAre());
}

TEST(Passives, ASynergyCountsEachOnceWhateverItsLevel) {
    hs::Run run = runOf(withPassives({{"Synergy", "SynergyId,Tag,Count\nForge,steel,2"},
                                      {"SynergyEffect", "SynergyId,Stat,Value\nForge,Attack,90"}}));
    grant(run, {"Passive:Plate", "Passive:Plate"});
    EXPECT_EQ(firstWeapon(run).stats.attack, 10);
    grant(run, {"Passive:Boots"});
    EXPECT_EQ(firstWeapon(run).stats.attack, 100);
}

TEST(DollLevels, ItGrowsAndHealsWithEachLevelAlsoWhenSeveralComeAtOnce) {
    hs::Run run = runOf(levelArena({{"DollLevel", "DollId,Level,Effect,Stat,Op,Value\nD,1,Stat,Armor,Add,2\n"
                                                  "D,,Stat,Attack,Add,1\nD,,Heal,,Add,10\nD,4,Stat,Luck,Multiply,3"},
                                    {"Card", "CardId\nDraw\nWound"},
                                    {"CardEffect", "CardId,Effect,Value\nDraw,Xp,10\nWound,Heal,-90"}},
                                   "LevelDraws,false"));
    const auto stats = [&] {
        const Player& player = run.state().player;
        return std::tuple(player.level, player.hp, player.armor, firstWeapon(run).stats.attack, player.luck);
    };
    grant(run, {"Wound"});
    EXPECT_EQ(stats(), std::tuple(1, 10, 2, 10, 1));
    offerAfter(run);
    EXPECT_EQ(stats(), std::tuple(2, 20, 2, 11, 1));
    grant(run, {"Draw", "Draw", "Draw"});
    playTo(run, 60);
    EXPECT_EQ(stats(), std::tuple(5, 50, 2, 14, 3));
}

TEST(Triggers, LevelUpFiresOnceForEachLevelGainedWhileItIsHeld) {
    hs::Run run = runOf(levelArena({{"Card", "CardId\nDraw\nTithe"},
                                    {"CardEffect", "CardId,Effect,Value,Trigger\nDraw,Xp,10\nTithe,Gold,3,LevelUp"}},
                                   "LevelDraws,false"));
    offerAfter(run);
    grant(run, {"Tithe", "Draw", "Draw"});
    playTo(run, 60);
    EXPECT_EQ(run.state().player.gold, 2 * 3);
}

const std::string chestRecipe =
    "EvolutionId,WeaponId,IntoWeapon,WeaponLevel,Passives,FromChest\nE,W,Staff,3,Heart,true";

TEST(Chests, AnEvolutionWaitsForOneAndTakesThePlaceOfItsDraw) {
    hs::Run run = runOf(withPassives({{"Evolution", chestRecipe}}));
    grant(run, {"Weapon:W", "Weapon:W"});
    EXPECT_EQ(offerAfter(run, "Open").size(), 3) << "the passive is missing, so it is a draw";
    run.apply(command::ChooseCard{indexIn(run, "Passive:Heart")});
    playTo(run, 60);
    EXPECT_EQ(firstWeapon(run).stats.id, "W");
    EXPECT_THAT(offerAfter(run, "Open"), ElementsAre());
    EXPECT_EQ(std::tuple(firstWeapon(run).stats.id, firstWeapon(run).stats.attack, run.state().chestsOwed),
              std::tuple("Staff", 30 + 5, 0));
    EXPECT_EQ(offerAfter(run, "Open").size(), 3);
}

TEST(Chests, UnderHeldTheyOfferLevelsOfWhatIsHeldWhileThereAreAny) {
    hs::Run run = runOf(withPassives({}, "ChestOffers,Held"));
    grant(run, {"Passive:Heart"});
    EXPECT_THAT(offerAfter(run, "Open"), UnorderedElementsAre("Weapon:W", "Passive:Heart"));
    run.apply(command::ChooseCard{indexIn(run, "Passive:Heart")});
    EXPECT_THAT(offerAfter(run), UnorderedElementsAre("Weapon:W", "Passive:Plate", "Passive:Boots")) << "a level-up";
    run.apply(command::ChooseCard{indexIn(run, "Weapon:W")});
    grant(run, {"Weapon:W"});
    EXPECT_THAT(offerAfter(run, "Open"), UnorderedElementsAre("Passive:Plate", "Passive:Boots"));
}

TEST(LevelEdits, RenamedWeaponsPassivesAndDollsKeepTheirLevelsAndPayNothingAgain) {
    const auto named = [](const std::string& w, const std::string& p, const std::string& d) {
        const std::string header = ",Level,Effect,Stat,Value\n";
        return levelArena({{"Doll", "DollId,Weapons\n" + d + ",Staff"},
                           {"Weapon", "WeaponId,Attack\nStaff,1\n" + w + ",10"},
                           {"CardEffect", "CardId,Effect,Value\nDraw,Xp,10"},
                           {"Passive", "PassiveId\nFirst\n" + p},
                           {"WeaponLevel", "WeaponId" + header + w + ",,Stat,Attack,5\n" + w + ",2,Gold,,1"},
                           {"PassiveLevel", "PassiveId" + header + p + ",,Stat,Armor,1\n" + p + ",1,Gold,,10"},
                           {"DollLevel", "DollId" + header + d + ",1,Gold,,100"}});
    };
    hs::Run run = runOf(named("W", "P", "D"));
    grant(run, {"Weapon:W", "Weapon:W", "Weapon:W", "Passive:P", "Passive:P"});
    offerAfter(run);
    const std::size_t place = indexIn(run, "Passive:P");
    run.apply(command::SwapData{gameOf(stateOf(named("채찍", "Q", "E")))});
    const RunState& state = run.state();
    EXPECT_EQ(std::tuple(state.weapons.at(1).stats.id, state.weapons.at(1).stats.attack, state.player.armor,
                         state.player.gold),
              std::tuple("채찍", 20, 2, 111));
    EXPECT_EQ(indexIn(run, "Passive:Q"), place);
}

TEST(LevelEdits, DeletingAHeldWeaponOrPassiveTakesItAwayAndGivesNoOtherItsLevels) {
    hs::Run run = runOf(withPassives());
    grant(run, {"Weapon:W", "Passive:Plate", "Passive:Boots"});
    offerAfter(run);
    run.apply(
        command::SwapData{gameOf(stateOf(withPassives({{"Doll", "DollId\nD"},
                                                       {"Weapon", "WeaponId,Attack\n,\nRod,4"},
                                                       {"WeaponLevel", "WeaponId,Level,Value\nRod,2,1"},
                                                       {"Passive", "PassiveId,MaxLevel\nPlate,1"},
                                                       {"PassiveLevel", "PassiveId,Stat,Value\nPlate,Armor,1"}})))});
    EXPECT_THAT(transformed(run.state().levels, [](const HeldLevel& held) { return std::pair(held.id, held.level); }),
                ElementsAre(std::pair("D", 2), std::pair("Plate", 1), std::pair("Rod", 1)));
    EXPECT_THAT(run.state().offer, ElementsAre("Weapon:Rod"));
}

TEST(LevelEdits, ARenamedStatusKeepsItsStacksAndADeletedOneRunsOut) {
    const auto named = [](const std::string& id) {
        return cardArena(atOnce("S"),
                         {{"Weapon", "WeaponId,Attack,CooldownSec,Kind,Range,StatusId\nW,0,1,Aura,50," + id},
                          {"Status", "StatusId,DurationSec,Slow,MaxStacks\n" + (id.empty() ? "" : id + ",3,0.1,9")}});
    };
    hs::Run run = runOf(named("Chill"));
    playTo(run, 48 + 90);
    run.apply(command::SwapData{gameOf(stateOf(named("Frost")))});
    playTo(run, 48 + 150);
    EXPECT_THAT(transformed(run.state().afflictions, &Affliction::stacks), ElementsAre(3));
    run.apply(command::SwapData{gameOf(stateOf(named("")))});
    playTo(run, 48 + 120 + 3 * 60);
    EXPECT_TRUE(run.state().afflictions.empty());
}

TEST(LevelOdds, ThoseOfARecipeMatchRealRuns) {
    const GameDataPtr data = gameOf(stateOf(withPassives(
        {{"WeaponLevel", levelsOfW + "\nRod,3,Attack,1"},
         {"Card", "CardId,Source,Copies\nDraw,None\nOpen,None\nGainRod\nA,,9"},
         {"Evolution", "EvolutionId,WeaponId,IntoWeapon,WeaponLevel,Passives,FromChest\nE,Rod,Staff,3,Boots,true"}},
        "CardsOffered,2")));
    const std::vector<std::string> wanted = cardsOfRecipe(*data, data->evolutions.front());
    ASSERT_THAT(wanted, ElementsAre("Passive:Boots", "Weapon:Rod", "Weapon:Rod"));
    EXPECT_EQ(whyMissing(*data, {}, {}, wanted), "");
    constexpr int draws = 12;
    const int runs = casesToTry(600);
    int complete = 0;
    for (int seed = 0; seed < runs; ++seed) {
        hs::Run run(data, RunSetup{.kind = stageOne, .seed = Seed{static_cast<std::uint64_t>(seed)}});
        Random any(Seed{static_cast<std::uint64_t>(seed)}, "test");
        std::vector<std::string> seen;
        for (int draw = 0; draw < draws; ++draw) {
            const std::vector<std::string> offer = offerAfter(run);
            append(seen, offer);
            auto choice = static_cast<std::size_t>(any.unit() * static_cast<double>(offer.size()));
            const auto wish = [&](std::size_t i) {
                return contains(wanted, offer[i]) ? 2 : offer[i] == "GainRod" ? 1 : 0;
            };
            for (std::size_t i = 0; i < offer.size(); ++i) {
                choice = wish(i) > wish(choice) ? i : choice;
            }
            run.apply(command::ChooseCard{choice});
        }
        complete += holdsAll(seen, wanted) ? 1 : 0;
    }
    const DrawOdds odds = drawOdds(*data, {}, {}, wanted, draws);
    EXPECT_EQ(odds.cards, 10);
    EXPECT_GT(odds.offeredBy.back(), 0.2);
    EXPECT_NEAR(static_cast<double>(complete) / runs, odds.offeredBy.back(),
                4 * std::sqrt(0.25 / runs + 0.25 / oddsDeals));
}

TEST(LevelOdds, TheSupplyCountsTheLevelsThatFitTheSlots) {
    const GameDataPtr data =
        gameOf(stateOf(withPassives({{"WeaponLevel", levelsOfW + "\nRod,8,Attack,1\nStaff,50,Attack,1"},
                                     {"Card", "CardId,Source\nDraw,None\nOpen,None\nGainRod"}})));
    EXPECT_EQ(supplyOf(*data, {}).cards, 1 + 2 + 7 + 3 + 2) << "a card, W, Rod, and two passives";
}

} // namespace
} // namespace hs::test
