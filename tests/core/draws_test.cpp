#include "app/analysis/built_ins.h"
#include "core/balance/draw_odds.h"
#include "core/base/text.h"
#include "core/game/cards/draws.h"
#include "core/model/game_data.h"
#include "tests/support/builds.h"
#include "tests/support/property.h"

#include <gmock/gmock.h>

#include <tuple>

namespace hs::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

const std::string nineCards = "CardId\nA\nB\nC\nD\nE\nF\nG\nH\nI";

TEST(DrawRules, NoneIsOnUnlessTheDesignerSaysSo) {
    hs::Run run = atDraw(drawArena(2, nineCards));
    const std::uint64_t before = digestOf(run.state());
    for (const Command& command : std::vector<Command>{command::Reroll{}, command::ToggleLock{0}, command::PassDraw{},
                                                       command::Proceed{}, command::SwapOut{"A"}}) {
        run.apply(command);
    }
    EXPECT_EQ(run.state().offer.size(), 3);
    EXPECT_EQ(digestOf(run.state()), before);
}

TEST(DrawRules, RerollsBringOtherCardsUntilTheyAreUsedUp) {
    hs::Run run = atDraw(drawArena(2, nineCards, "DrawRerolls,2"));
    for (const bool changes : {true, true, false}) {
        const std::vector<std::string> before = run.state().offer;
        run.apply(command::Reroll{});
        EXPECT_EQ(std::count_if(before.begin(), before.end(),
                                [&](const std::string& card) { return contains(run.state().offer, card); }),
                  changes ? 0 : 3);
    }
}

TEST(DrawRules, ALockedCardStaysThroughARerollAndIntoTheNextDraw) {
    const GameDataPtr data = gameOf(stateOf(drawArena(3, nineCards, "DrawLock,true\nDrawRerolls,1")));
    int keptOnceMore = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        hs::Run run(data, RunSetup{stageOne, Seed{seed}});
        playTo(run, 120);
        const std::string card = run.state().offer.at(2);
        run.apply(command::ToggleLock{2});
        run.apply(command::Reroll{});
        ASSERT_THAT(run.state().offer, Contains(card));
        run.apply(command::ChooseCard{(indexIn(run, card) + 1) % 3});
        ASSERT_THAT(run.state().offer, Contains(card));
        run.apply(command::ChooseCard{(indexIn(run, card) + 1) % 3});
        keptOnceMore += contains(run.state().offer, card) ? 1 : 0;
    }
    EXPECT_LT(keptOnceMore, 17) << "the lock is spent";
}

TEST(DrawRules, GoldInsteadAndForADrawThatTheDecksCannotFill) {
    hs::Run run = atDraw(drawArena(4, "CardId\nA", "DrawForGold,true\nDrawGold,30"));
    run.apply(command::PassDraw{});
    EXPECT_EQ(run.state().player.gold, 30);
    EXPECT_THAT(run.state().build.cards, IsEmpty());
    run.apply(command::ChooseCard{0});
    EXPECT_EQ(run.state().player.gold, 3 * 30);
    EXPECT_TRUE(run.canStep());
}

TEST(DrawRules, WithFullSlotsOnlyHeldCardsComeUnlessOneCanBeSwappedOut) {
    const Tables effects{{"CardEffect", "CardId,Effect,Stat,Value\nA,Stat,Attack,1\nB,Stat,Attack,20\nC,Heal,,5"}};
    const std::string cards = "CardId,Copies\nA,3\nB,1\nC,1";
    hs::Run full = atDraw(drawArena(3, cards, "CardSlots,1", effects));
    full.apply(command::ChooseCard{indexIn(full, "A")});
    EXPECT_THAT(full.state().offer, UnorderedElementsAre("A", "C")) << "a heal takes no slot";

    hs::Run run = atDraw(drawArena(3, cards, "CardSlots,1\nDrawSwap,true", effects));
    run.apply(command::ChooseCard{indexIn(run, "A")});
    run.apply(command::ChooseCard{indexIn(run, "A")});
    run.apply(command::ChooseCard{indexIn(run, "B")});
    run.apply(command::Proceed{});
    run.apply(command::SwapOut{"A"});
    EXPECT_EQ(run.state().weapons.at(0).stats.attack, 12) << "it was called off";
    run.apply(command::ChooseCard{indexIn(run, "B")});
    run.apply(command::SwapOut{"A"});
    EXPECT_THAT(run.state().build.cards, ElementsAre("B"));
    EXPECT_EQ(run.state().weapons.at(0).stats.attack, 30);
}

TEST(DrawRules, BankedDrawsWaitAndAreSpentOnCardsRerollsOrGold) {
    hs::Run run = atDraw(drawArena(4, nineCards, "DrawBank,true"));
    EXPECT_EQ(std::tuple(run.state().tick, run.state().drawsOwed), std::tuple(120, 4));
    run.apply(command::OpenDraw{});
    const std::vector<std::string> first = run.state().offer;
    run.apply(command::Proceed{});
    playTo(run, 200);
    run.apply(command::OpenDraw{});
    EXPECT_EQ(run.state().offer, first) << "putting it back is no reroll";
    run.apply(command::Reroll{});
    EXPECT_NE(run.state().offer, first);
    run.apply(command::ChooseCard{0});
    run.apply(command::PassDraw{});
    EXPECT_EQ(std::tuple(run.state().build.cards.size(), run.state().player.gold, run.state().drawsOwed),
              std::tuple(1, 4 + 20, 0));
    EXPECT_FALSE(canRerollDraw(*run.data(), run.state())) << "the last one is open";
}

/// Each deck has a weapon of its own, a card in two copies and a dear one.
Tables deckArena(const std::string& ruleHeader, const std::string& rules, const std::string& costLimit = "") {
    Tables more{{"Stage", "StageId,DurationSec," + ruleHeader + "\n1,600," + rules},
                {"Deck", "DeckId,WeaponId,CostLimit"},
                {"Weapon", "WeaponId,Kind,Range,ArcDeg\nW,Sword,50,360"}};
    std::string cards = "CardId,DeckId,Copies,Cost,Source\nCurse,,1,0,None";
    for (const std::string n : {"1", "2", "3", "4", "5"}) {
        more["Deck"] += joined({"\nD", n, ",W", n, ",", costLimit}, "");
        more["Weapon"] += joined({"\nW", n, ",Sword,1,1"}, "");
        cards += joined({"\nA", n, ",D", n, ",2,1,\nB", n, ",D", n, ",1,3,"}, "");
    }
    return drawArena(40, cards, "", more);
}

/// Every card that its draws hold.
std::multiset<std::string> drawnFrom(const Tables& tables, const Loadout& loadout = {}) {
    hs::Run run = atDraw(tables, loadout);
    while (!run.state().offer.empty()) {
        run.apply(command::ChooseCard{0});
    }
    return {run.state().build.cards.begin(), run.state().build.cards.end()};
}

TEST(DeckRules, DecksBringTheirWeaponsAndTheirCardsLessThoseLeftOut) {
    const Loadout wish{.decks = {"D5", "D2", "D4", "D3", "D1"}, .copies = {{"A2", 1}, {"B3", 0}}};
    EXPECT_THAT(drawnFrom(deckArena("Name", ""), wish),
                ElementsAre("A2", "A3", "A3", "A4", "A4", "A5", "A5", "B2", "B4", "B5"))
        << "four at most";
    EXPECT_EQ(runOf(deckArena("Name", ""), wish).state().weapons.at(1).stats.id, "W5");
    EXPECT_THAT(runOf(deckArena("Name", ""), {.decks = {"D5"}}).state().loadout.decks, ElementsAre("D5", "D1", "D2"))
        << "three at least";
}

TEST(DeckRules, ACostLimitKeepsCardsOut) {
    const Tables tables = deckArena("Name", "", "4");
    EXPECT_THAT(drawnFrom(tables), ElementsAre("A1", "A1", "A2", "A2", "A3", "A3"));
    EXPECT_EQ(drawnFrom(tables, {.copies = {{"A1", 1}}}).count("B1"), 1);
    EXPECT_THAT(
        faultsOf(*gameOf(stateOf(tables)), {}, {.decks = {"D1", "D2"}, .copies = {{"A2", 1}}}),
        ElementsAre("Bring at least 3 decks, not 2.", "The deck D1 costs 5, over its limit of 4. Leave cards out."));
}

TEST(DeckRules, AStageCapsOrFixesTheNumberAndForcesCardsAndDecks) {
    EXPECT_EQ(drawnFrom(deckArena("MaxCards", "6")).size(), 6);
    EXPECT_EQ(drawnFrom(deckArena("MaxCards", "60")).size(), 9);
    EXPECT_EQ(drawnFrom(deckArena("FixedCards", "5")).size(), 5);
    EXPECT_EQ(drawnFrom(deckArena("FixedCards", "11"), {.copies = {{"A1", 0}}}).size(), 11) << "with a fourth deck";
    const std::multiset<std::string> cursed =
        drawnFrom(deckArena("ForcedCards,MaxCards", "Curse|Curse,5"), {.copies = {{"Curse", 0}}});
    EXPECT_EQ(std::tuple(cursed.count("Curse"), cursed.size()), std::tuple(2, 5));
    EXPECT_EQ(drawnFrom(deckArena("ForcedDecks", "D5"), {.decks = {"D1", "D2", "D3", "D4"}}).count("B5"), 1);
}

TEST(DeckRules, ThoseThatCannotBeMetAreErrors) {
    for (const auto& [header, cells, column] : {std::tuple("FixedCards", "13", "FixedCards"),
                                                {"FixedCards,MaxCards", "5,4", "FixedCards"},
                                                {"ForcedCards,MaxCards", "Curse|Curse,1", "MaxCards"},
                                                {"ForcedDecks", "D1|D2|D3|D4|D5", "ForcedDecks"}}) {
        const Compiled compiled = compile(stateOf(deckArena(header, cells)));
        EXPECT_THAT(summaries(compiled.problems), ElementsAre(std::string("Stage:2 unmeetable-deck-rules ") + column));
        EXPECT_FALSE(compiled.data->isPlayable(stageOne));
    }
    EXPECT_THAT(compile(stateOf(deckArena("FixedCards", "12"))).problems, IsEmpty());
    EXPECT_THAT(summaries(compile(stateOf(deckArena("FixedCards", "9", "4"))).problems),
                ElementsAre("Stage:2 unmeetable-deck-rules FixedCards"));
}

/// Four standard deviations of the difference between two estimates.
double allowance(double chance, int runs) {
    return 4 * std::sqrt(std::max(0.01, chance * (1 - chance)) * (1.0 / runs + 1.0 / oddsDeals));
}

TEST(Odds, ForEqualCardsTheyAreThoseOfAnUrn) {
    const DrawOdds odds = drawOdds(*gameOf(stateOf(drawArena(1, nineCards))), {}, {}, {"E"}, 7);
    double missed = 1;
    for (std::size_t draw = 0; draw < 7; ++draw) {
        missed *= 1 - 3.0 / static_cast<double>(9 - draw);
        EXPECT_NEAR(odds.offeredBy[draw], 1 - missed, allowance(missed, 1'000'000)) << draw;
    }
    EXPECT_EQ(odds.medianDraw(), 2);
}

/// The share of real runs that have been offered all of `wanted` by each draw. `needed` is what those require.
std::vector<double> offeredInRuns(const GameDataPtr& data, const Loadout& loadout,
                                  const std::vector<std::string>& wanted, const std::string& needed, int runs,
                                  std::size_t draws) {
    std::vector<double> shares(draws);
    for (int seed = 0; seed < runs; ++seed) {
        hs::Run run(data,
                    RunSetup{.kind = stageOne, .seed = Seed{static_cast<std::uint64_t>(seed)}, .loadout = loadout});
        playTo(run, 600);
        std::set<std::string> seen;
        Random any(Seed{static_cast<std::uint64_t>(seed)}, "test");
        for (double& share : shares) {
            seen.insert(run.state().offer.begin(), run.state().offer.end());
            share +=
                std::all_of(wanted.begin(), wanted.end(), [&](const std::string& card) { return seen.contains(card); })
                    ? 1.0 / runs
                    : 0;
            auto choice = static_cast<std::size_t>(any.wholeBetween(0, 2));
            for (const std::string& card : {needed, wanted.back(), wanted.front()}) {
                choice = contains(run.state().offer, card) && !contains(run.state().build.cards, card)
                             ? indexIn(run, card)
                             : choice;
            }
            run.apply(command::ChooseCard{choice});
        }
    }
    return shares;
}

TEST(Odds, TheSamplesDrawsOverManySeedsMatchThemWithFullAndThinDecks) {
    const int runs = casesToTry(1000);
    constexpr int draws = 12;
    db::ProjectState state = app::sampleProject();
    state.put(tableOf("LevelXP", "Level,NeedXP\n1,0.01\n20,0"));
    set(state, "Doll[Knight].PickupRadius=100");
    const GameDataPtr data = gameOf(state);
    for (const std::vector<std::string>& wanted : {std::vector<std::string>{"SunShard"}, {"Backswing", "KeenEye"}}) {
        std::vector<double> lasts;
        for (const Loadout& loadout : {Loadout(), thinnedFor(*data, {}, {}, wanted)}) {
            const DrawOdds odds = drawOdds(*data, {}, loadout, wanted, draws);
            const std::vector<double> seen =
                offeredInRuns(data, loadout, wanted, wanted.size() > 1 ? "LongBlade" : "", runs, draws);
            for (std::size_t draw = 0; draw < seen.size(); ++draw) {
                EXPECT_NEAR(seen[draw], odds.offeredBy[draw], allowance(seen[draw], runs))
                    << wanted.front() << " by draw " << draw + 1;
            }
            lasts.push_back(seen.back());
        }
        EXPECT_GT(lasts[1], lasts[0] + 0.1) << "fewer cards bring it sooner";
    }
}

} // namespace
} // namespace hs::test
