#include "core/game/cards/cards.h"
#include "core/game/rules/card_text.h"
#include "core/model/game_data.h"
#include "tests/support/arenas.h"
#include "tests/support/builds.h"

#include <gmock/gmock.h>

#include <tuple>

namespace hs::test {
namespace {

using testing::ElementsAre;

/// With card A held. `header` and `rows` are the CardEffect table's, behind CardId.
hs::Run holdingA(const std::string& spawns, const std::string& header, const std::string& rows, Tables more = {}) {
    more.insert({"CardEffect", "CardId," + header + "\n" + rows});
    hs::Run run = runOf(cardArena(spawns, std::move(more)));
    grant(run, {"A"});
    return run;
}

double attackOf(const hs::Run& run) {
    return run.state().weapons.front().stats.attack;
}

int leftInDecks(const hs::Run& run, const std::string& card) {
    return copiesLeft(*run.data(), run.state(), *run.data()->cards.find(card), CardSource::Draw);
}

TEST(Triggers, AHitDealsMoreAndThatIsNoHit) {
    hs::Run run = holdingA(atOnce("S"), "Effect,Value,Trigger", "A,Damage,3,Hit");
    playTo(run, 48 + 4 * 60);
    EXPECT_EQ(run.state().monsters.at(0).hp, 1000 - 5 * (10 + 3));
    EXPECT_THAT(run.state().damage.dealtBy, ElementsAre(std::pair("A", 15), std::pair("W", 50)));
    EXPECT_THAT(run.state().damage.dealtTo, ElementsAre(std::pair("S", 65)));
}

TEST(Triggers, ChanceCooldownAndTagLimitThem) {
    hs::Run run = holdingA(atOnce("S", 20), "Effect,Value,Trigger,Chance,EverySec,OnTag",
                           "A,Gold,1,Hit,25,,melee\nA,Gold,1000,Hit,,10,stone\nA,Gold,1000000,Hit,,,fire");
    playTo(run, 48 + 79 * 60);
    const int gold = static_cast<int>(run.state().player.gold);
    EXPECT_EQ(gold / 1000, 8) << "80 s of hits, once in 10 s";
    EXPECT_NEAR(gold % 1000, 1600 * 0.25, 4 * std::sqrt(1600 * 0.25 * 0.75));
}

TEST(Triggers, AKillsBlastKillsAndThatKillTriggersToo) {
    hs::Run run = holdingA(atOnce("F", 6) + atOnce("S"), "Effect,Value,Radius,Trigger", "A,Damage,7,50,Kill",
                           {{"Weapon", "WeaponId,Kind,Attack,CooldownSec,Range,Knockback\nW,Projectile,1,1000,50,0"},
                            {"Monster", "MonsterId,Hp,MoveSpeed,Xp\nF,1,0,0\nS,1,0,0"}});
    EXPECT_EQ(watch<event::Burst>(run, 200).size(), 7);
    EXPECT_EQ(run.state().kills, 7);
    EXPECT_THAT(run.state().damage.dealtBy, ElementsAre(std::pair("A", 6), std::pair("W", 1)))
        << "overkill is not counted";
}

TEST(Triggers, AWoundHealsWhileChargesLastAndARechargeRestoresThem) {
    hs::Run run = holdingA(atOnce("H"), "Effect,Value,Trigger,Charges,OtherCard", "A,Heal,6,Hurt,2,\nB,Recharge,,,,A");
    const auto afterWounds = [&](std::size_t count) {
        for (std::size_t wounds = 0; wounds < count && run.canStep();
             wounds += watch<event::Hurt>(run, run.state().tick + 1).size()) {
        }
        return run.state().player.hp;
    };
    EXPECT_EQ(afterWounds(4), 100 - 40 + 2 * 6);
    grant(run, {"B"});
    EXPECT_EQ(afterWounds(3), 100 - 70 + 4 * 6);
    EXPECT_EQ(run.state().damage.takenFrom.at("H"), 70);
}

TEST(Triggers, AHealComesTooLateForAFatalWoundAndThornsHitTheAttacker) {
    hs::Run run =
        holdingA(atOnce("H"), "Effect,Value,Trigger", "A,Heal,50,Hurt\nA,Damage,5,Hurt", {{"Doll", "DollId,Hp\nD,10"}});
    playTo(run, 999);
    EXPECT_EQ(run.state().result, RunResult::Fail);
    EXPECT_EQ(run.state().damage.dealtBy.at("A"), 5);
}

TEST(Triggers, AnIntervalCountsFromTheTakingAndATimedStatRunsOut) {
    hs::Run run = holdingA(atOnce("S"), "Effect,Stat,Op,Value,Trigger,EverySec,DurationSec",
                           "A,Stat,Attack,Multiply,3,Interval,5,2");
    for (const auto& [tick, attack] : {std::pair(299, 10), {300, 30}, {419, 30}, {420, 10}, {600, 30}}) {
        playTo(run, tick);
        EXPECT_EQ(attackOf(run), attack) << tick;
    }
}

TEST(Triggers, WithNoDurationAStatAddsUpForTheRun) {
    hs::Run run = holdingA(atOnce("F", 3), "Effect,Stat,Op,Value,Trigger",
                           "A,Stat,Attack,Add,1,Kill\nA,Stat,Attack,Multiply,2,Kill");
    playTo(run, 1000);
    EXPECT_EQ(attackOf(run), (10 + 3) * 8);
}

TEST(Triggers, CombatStartFiresInEveryWave) {
    hs::Run run = passiveRun(
        gameOf(stateOf(waveArena("1,1,1\n1,2,1", "1,1,S,100,0,0,1\n1,2,S,100,0,0,1",
                                 {{"Doll", "DollId,Relics\nD,R"},
                                  {"Card", "CardId,Source\nX,None"},
                                  {"Relic", "RelicId\nR"},
                                  {"RelicEffect", "RelicId,Effect,Value,Trigger\nR,Gold,1000,CombatStart"}}))));
    EXPECT_EQ(run.state().player.gold, 1000);
    playTo(run, 60);
    run.apply(command::Proceed{});
    EXPECT_EQ(run.state().player.gold, 2000 + 75);
}

TEST(Effects, AddingRefillingAndReturningChangeWhatIsLeftInTheDecks) {
    hs::Run run = holdingA("", "Effect,Value,OtherCard", "A,AddCard,3,X\nC,Refill,,B",
                           {{"Card", "CardId,Copies,Source,Returns\nA\nB,2\nC\nD,1,,true\nX,1,None"}});
    EXPECT_EQ(leftInDecks(run, "X"), 3);
    grant(run, {"B", "B", "D"});
    EXPECT_EQ(std::tuple(leftInDecks(run, "A"), leftInDecks(run, "B"), leftInDecks(run, "D")), std::tuple(0, 0, 1));
    grant(run, {"C"});
    EXPECT_EQ(std::tuple(leftInDecks(run, "A"), leftInDecks(run, "B")), std::tuple(0, 2));
}

TEST(Effects, ACardIsUpgradedAndTransformed) {
    hs::Run run =
        holdingA("", "Effect,Stat,Op,Value,OtherCard,IntoCard",
                 "A,Stat,Attack,Multiply,1.2,,\nB,UpgradeCard,,,50%,A,\nC,TransformCard,,,,A,D\nD,Stat,Attack,Add,5,,");
    grant(run, {"B"});
    EXPECT_DOUBLE_EQ(attackOf(run), 13);
    EXPECT_EQ(faceOf(*run.data(), Holder::Card, "A", {}, run.state().build)->text, "+30% attack");
    grant(run, {"C"});
    EXPECT_EQ(attackOf(run), 15);
    EXPECT_THAT(run.state().build.cards, ElementsAre("D", "B", "C"));
}

TEST(Effects, AWeaponIsGrantedAndLevelledAndACardMayReplaceItsPrerequisite) {
    hs::Run run = holdingA(
        "", "Effect,Stat,Op,Value,WeaponId,Target",
        "A,GrantWeapon,,,,Rod\nB,LevelWeapon,,,,Rod\nC,Stat,Attack,Multiply,1.5,,W\nD,Stat,Attack,Multiply,2,,W",
        {{"Card", "CardId,Requires,Replaces\nA\nB\nC\nD,C,true"}});
    grant(run, {"B", "B", "C", "D"});
    EXPECT_EQ(std::tuple(attackOf(run), run.state().weapons.at(1).stats.attack), std::tuple(20, 4 * 1.5));
}

TEST(Effects, CriticalHitsLifeStealGoldAndElements) {
    hs::Run run = holdingA(atOnce("H") + atOnce("F"), "Effect,Target,Stat,Op,Value,Element",
                           "A,Stat,W,CritChance,Add,1,\nA,Stat,W,LifeSteal,Add,0.1,\nA,Stat,player,GoldGain,Add,0.5,"
                           "\nA,Stat,player,DamageTaken,Multiply,0.5,fire\n"
                           "A,Stat,player,DamageTaken,Multiply,0,stone\nA,Stat,H,DamageTaken,Multiply,1.5,melee\nA,"
                           "Stat,H,DamageTaken,Multiply,9,fire");
    const auto wounds = watch<event::Hurt>(run, 48 + 2 * 60);
    ASSERT_EQ(wounds.size(), 2);
    EXPECT_EQ(wounds[0].second.damage, 5);
    EXPECT_EQ(run.state().damage.dealtTo.at("H"), 3 * 10 * 2 * 1.5);
    EXPECT_EQ(run.state().player.hp, 100 - 2 * 5 + 2 * 3) << "the first hit healed a player who was unhurt";
    EXPECT_EQ(run.state().player.gold, 6);
}

TEST(Synergies, ATagCountsCopiesAndRelicsAndAHandNamesItsCards) {
    hs::Run run = runOf(cardArena(
        "",
        {{"Card", "CardId,Copies,Tags\nA,2,fire\nB,1,\nC,1,"},
         {"Relic", "RelicId,Tags\nR,fire"},
         {"Synergy", "SynergyId,Tag,Count,Hand\nBlaze,fire,3,\nPair,,,B|C"},
         {"SynergyEffect", "SynergyId,Effect,Stat,Value\nBlaze,Stat,Attack,5\nPair,Stat,Attack,100\nPair,Gold,,7"}}));
    grant(run, {"A", "A", "B"});
    EXPECT_EQ(attackOf(run), 10);
    run.apply(command::GrantRelic{"R"});
    EXPECT_EQ(attackOf(run), 15);
    grant(run, {"C", "A"});
    EXPECT_EQ(std::tuple(attackOf(run), run.state().player.gold), std::tuple(115, 7));
}

TEST(Evolutions, TheRecipeReplacesTheWeaponWhichKeepsItsLevelAndItsCards) {
    hs::Run run =
        holdingA("", "Effect,Target,Stat,Value,WeaponId", "A,Stat,W,Attack,2,\nB,LevelWeapon,,,,W",
                 {{"Relic", "RelicId\nR"},
                  {"Evolution", "EvolutionId,WeaponId,IntoWeapon,WeaponLevel,Cards,Relics\nE,W,Staff,2,A,R"}});
    run.apply(command::GrantRelic{"R"});
    EXPECT_EQ(run.state().weapons.at(0).stats.id, "W");
    grant(run, {"B"});
    ASSERT_EQ(run.state().weapons.size(), 1);
    EXPECT_EQ(std::tuple(run.state().weapons[0].stats.id, attackOf(run)), std::tuple("Staff", (30 + 2) * 1.25));
}

TEST(Relics, AShopSellsEachOnceBesideTheCardsOfTheDecksBrought) {
    hs::Run run = passiveRun(gameOf(stateOf(waveArena("1,1,1\n1,2,1\n1,3,1", "1,1,S,100,0,0,1\n1,2,S,100,0,0,1",
                                                      {{"Setting", "Key,Value\nMinDecks,1"},
                                                       {"Deck", "DeckId\nOne\nTwo"},
                                                       {"Card", "CardId,DeckId\nA,One\nB,Two"},
                                                       {"Relic", "RelicId,Price\nR,70"},
                                                       {"RelicEffect", "RelicId,Stat,Value\nR,MaxHp,50"}}))));
    playTo(run, 60);
    run.apply(command::Proceed{});
    ASSERT_THAT(run.state().shop.offers,
                ElementsAre(testing::Field(&ShopOffer::card, "A"), testing::Field(&ShopOffer::card, "R")));
    run.apply(command::Buy{1});
    EXPECT_EQ(std::tuple(run.state().player.maxHp, run.state().player.gold), std::tuple(150, 5));
    run.apply(command::Proceed{});
    playTo(run, 999);
    run.apply(command::Proceed{});
    EXPECT_EQ(run.state().shop.offers.size(), 1);
}

TEST(Effects, ARenamedCardStaysHeldAndTaken) {
    const auto named = [](const std::string& id) {
        return cardArena("", {{"Card", "CardId\n" + id}, {"CardEffect", "CardId,Stat,Value\n" + id + ",Attack,5"}});
    };
    hs::Run run = runOf(named("A"));
    grant(run, {"A"});
    run.apply(command::SwapData{gameOf(stateOf(named("Z")))});
    EXPECT_EQ(std::tuple(attackOf(run), leftInDecks(run, "Z")), std::tuple(15, 0));
}

TEST(Effects, ARenameGivesNoChargeBackAndPaysNothingAgain) {
    const auto named = [](const std::string& id) {
        return cardArena(
            "", {{"Card", "CardId\n" + id},
                 {"CardEffect", "CardId,Effect,Value,Trigger,EverySec,Charges\n" + id + ",Gold,5,Interval,1,1"},
                 {"Contract", "ContractId\n" + id},
                 {"ContractEffect", "ContractId,Effect,Value\n" + id + ",Gold,100"}});
    };
    hs::Run run = runOf(named("A"), {.contracts = {{"A", 1}}});
    grant(run, {"A"});
    playTo(run, 120);
    run.apply(command::SwapData{gameOf(stateOf(named("Z")))});
    playTo(run, 300);
    EXPECT_EQ(run.state().player.gold, 100 + 5);
}

TEST(CardText, ItFollowsTheEffectsUnlessTheDesignerWroteOne) {
    const GameDataPtr data = gameOf(stateOf(cardArena(
        "", {{"Card", "CardId,Desc\nA,\nB,직접 쓴 글"},
             {"CardEffect", "CardId,Effect,Stat,Op,Value,Radius,Trigger,Chance,DurationSec,Charges\nA,Damage,,,12,1.5,"
                            "Kill,25,,\nA,Stat,MoveSpeed,Multiply,1.3,,Hurt,,2,3\nB,Gold,,,1,,,,,"}})));
    EXPECT_EQ(faceOf(*data, Holder::Card, "A")->text,
              "On a kill, 25%: 12 damage within 1.5 m\nWhen hurt: +30% move speed for 2 s (3 charges)");
    EXPECT_EQ(faceOf(*data, Holder::Card, "B")->text, "직접 쓴 글");
}

} // namespace
} // namespace hs::test
