#include "app/analysis/analyzer.h"
#include "app/analysis/built_ins.h"
#include "core/balance/forecast.h"
#include "core/game/cards/profile.h"
#include "core/model/game_data.h"
#include "tests/support/builds.h"

#include <gmock/gmock.h>

#include <tuple>

namespace hs::test {
namespace {

using testing::Contains;
using testing::ElementsAre;

/// The sample's contracts, in a small game.
GameDataPtr withSampleContracts(const std::string& spawns, Tables more = {}) {
    more.insert({{"Monster", "MonsterId,Hp,Attack,MoveSpeed,Defence,Xp,Tags\nS,1000,20,0,40,0,\nGoo,100,1,0,10,0,"
                             "slime\nF,1,1,0,0,10,\nH,100000,1,10,0,0,"},
                 {"Doll", "DollId,PickupRadius,Defence\nD,100,0"}});
    db::ProjectState state = stateOf(cardArena(spawns, std::move(more)));
    for (const char* table : {"Contract", "ContractEffect"}) {
        state.put(app::sampleProject().tables().at(table));
    }
    return gameOf(state);
}

hs::Run under(const GameDataPtr& data, const Counts& contracts) {
    return {data, RunSetup{.kind = stageOne, .seed = Seed{1}, .loadout = {.contracts = contracts}}};
}

TEST(Contracts, ThoseOnAllEnemiesGrowWithTheirTier) {
    const GameDataPtr data = withSampleContracts(atOnce("S"));
    for (const int tier : {1, 2, 3}) {
        const Monster monster =
            under(data, {{"Armour", tier}, {"Fury", tier}, {"Vigour", tier}}).state().monsters.at(0);
        EXPECT_DOUBLE_EQ(monster.defence, (40 + 10 * tier) * (1 + 0.5 * tier));
        EXPECT_DOUBLE_EQ(monster.attack, 20 * (1 + 0.15 * tier));
        EXPECT_DOUBLE_EQ(monster.hp, 1000 * (1 + 0.25 * tier));
    }
}

TEST(Contracts, SpeedAndAttackRate) {
    hs::Run run = under(withSampleContracts(atOnce("H")), {{"Frenzy", 1}});
    const auto wounds = watch<event::Hurt>(run, 400);
    EXPECT_FLOAT_EQ(run.state().monsters.at(0).moveSpeed, 11);
    EXPECT_EQ(wounds.at(2).first - wounds.at(1).first, 30 / 1.2);
}

TEST(Contracts, MoreMonstersInTheGameAndInTheForecastAlike) {
    const GameDataPtr data = withSampleContracts("1,F,0,2,1,0,1,20,1");
    for (const auto& [tier, count] : {std::pair(1, 25U), {2, 30U}}) {
        hs::Run run = under(data, {{"Horde", tier}});
        EXPECT_EQ(1 + watch<event::Spawn>(run, 6000).size(), count);
        EXPECT_EQ(forecastStage(*data, stageOne, {1, {.contracts = {{"Horde", tier}}}}).totalCount, count);
    }
}

TEST(Contracts, OneFamilyByItsTag) {
    const hs::Run run = under(withSampleContracts(atOnce("Goo") + atOnce("S")), {{"SlimeHunt", 1}});
    const std::vector<Monster>& monsters = run.state().monsters;
    EXPECT_EQ(std::tuple(monsters.at(0).defence, monsters.at(0).hp, monsters.at(1).defence, monsters.at(1).hp),
              std::tuple((10 + 10) * 2, 180, 40, 1000));
}

TEST(Contracts, HelpIsWorthNoPoints) {
    const hs::Run run = under(withSampleContracts("", {{"Doll", "DollId,Defence\nD,20"}}), {{"Readiness", 3}});
    EXPECT_EQ(std::tuple(run.state().player.defence, run.state().player.hp), std::tuple((20 + 10) * 1.5, 200));
    EXPECT_EQ(pointsOf(*run.data(), run.state().loadout), 0);
}

TEST(Contracts, HardshipInAttackExperienceWoundsAndCards) {
    hs::Run run = under(withSampleContracts(atOnce("F") + atOnce("H"), {{"LevelXP", "Level,NeedXP\n1,100"}}),
                        {{"Blunted", 1}, {"OpenWounds", 1}});
    EXPECT_EQ(watch<event::Hurt>(run, 200).at(0).second.damage, 1 + 2);
    EXPECT_EQ(std::tuple(run.state().weapons.at(0).stats.attack, run.state().player.xp), std::tuple(9, 9));
    hs::Run drawn =
        under(withSampleContracts(atOnce("F"), {{"LevelXP", "Level,NeedXP\n1,10\n2,0"}}), {{"FewChoices", 1}});
    playTo(drawn, 200);
    EXPECT_EQ(drawn.state().offer.size(), 2);
}

TEST(Contracts, InDarknessWeaponsDoNotAimBeyondSight) {
    const GameDataPtr data = withSampleContracts(atOnce("S"), {{"Setting", "Key,Value\nSpawnMaxDistance,5"}});
    for (const auto& [tier, sight, hits] : {std::tuple(1, 7.2F, true), {3, 3.6F, false}}) {
        hs::Run run = under(data, {{"Darkness", tier}});
        EXPECT_FLOAT_EQ(run.state().player.sight.value(), sight);
        EXPECT_EQ(!watch<event::Hit>(run, 200).empty(), hits);
    }
}

TEST(Contracts, OneBeginsOnlyAfterItsTime) {
    const GameDataPtr data = withSampleContracts("1,S,0,150,1,0,1,2,9", {{"Weapon", "WeaponId,Attack\nW,0"}});
    hs::Run run = under(data, {{"Nightfall", 1}});
    playTo(run, 120 * 60 - 1);
    EXPECT_EQ(run.state().monsters.at(0).attack, 20);
    run.step();
    EXPECT_EQ(run.state().monsters.at(0).attack, 26);
    const Forecast forecast = forecastStage(*data, stageOne, {1, {.contracts = {{"Nightfall", 1}}}});
    EXPECT_EQ(std::tuple(forecast.spawns.at(0).stats.attack, forecast.spawns.at(1).stats.attack), std::tuple(20, 26));
}

TEST(Contracts, OfOneGroupOnlyOneAppliesAndAForcedOneWins) {
    const GameDataPtr data =
        withSampleContracts(atOnce("S"), {{"Stage", "StageId,ForcedContracts,ForcedTier\n1,SlimeHunt,3"}});
    EXPECT_EQ(under(data, {{"Armour", 1}, {"Fury", 1}, {"Nightfall", 1}}).state().loadout.contracts,
              (Counts{{"Fury", 1}, {"SlimeHunt", 2}}));
    db::ProjectState state = app::sampleProject();
    set(state, "Stage[2].ForcedContracts=Fury|Vigour|Nightfall");
    const Compiled compiled = compile(state);
    EXPECT_THAT(summaries(compiled.problems), ElementsAre("Stage:3 conflicting-contracts ForcedContracts"));
    EXPECT_THAT(compiled.data->blockedStages, ElementsAre(StageId{2}));
}

TEST(Progress, AClearPaysItsPointsWhichBuyUpgradesAndUnlocks) {
    const GameDataPtr data = withSampleContracts(atOnce("H"), {{"Stage", "StageId,DurationSec\n1,20"}});
    for (const auto& [tier, points] : {std::pair(0, 2 + 1), {3, 0}}) {
        hs::Run run = under(data, {{"Vigour", 2}, {"Fury", 1}, {"OpenWounds", tier}});
        playTo(run, 9999);
        EXPECT_EQ(earningsOf(*data, run.state()).points, points) << "a defeat pays none";
    }

    const GameDataPtr sample = sampleGame();
    Profile profile{.points = 11};
    for (const char* id : {"Might", "Might", "Might", "StormLore", "Lodge"}) {
        buyUpgrade(profile, *sample->upgrades.find(id));
    }
    EXPECT_EQ(profile, (Profile{11 - 2 - 4 - 4, 0, {{"Might", 2}, {"StormLore", 1}}}));
    const hs::Run fresh(sample, RunSetup{stageOne});
    const hs::Run veteran(sample, RunSetup{.kind = stageOne, .loadout = {.upgrades = profile.upgrades}});
    EXPECT_DOUBLE_EQ(veteran.state().weapons.at(0).stats.attack, 12 * 1.08);
    EXPECT_EQ(std::tuple(countIn(fresh.state().pile, "Thunderclap"), countIn(veteran.state().pile, "Thunderclap")),
              std::tuple(0, 1));
}

std::vector<std::string> sampleProblemsAfter(const std::vector<std::string>& assignments) {
    db::ProjectState state = app::sampleProject();
    for (const std::string& assignment : assignments) {
        set(state, assignment);
    }
    std::vector<std::string> found;
    for (const Problem& problem : app::newProblems(app::Analyzer().review(app::sampleProject()).problems,
                                                   app::Analyzer().review(state).problems)) {
        found.push_back(problem.table + " " + problem.code + " " + problem.column);
    }
    return found;
}

TEST(BuildChecks, AnEvolutionOrASynergyThatCannotBeReached) {
    EXPECT_THAT(sampleProblemsAfter({"Evolution[Inferno].WeaponLevel=5"}),
                ElementsAre("Evolution unreachable-evolution WeaponLevel"));
    EXPECT_THAT(sampleProblemsAfter({"Deck[Ember].WeaponId=Bow"}),
                ElementsAre("Evolution unreachable-evolution WeaponId"));
    for (const char* assignment :
         {"Card[LampOil].Copies=0", "Card[LampOil].Source=None",
          "Evolution[Inferno].Cards=Whetstone|KeenEye|LongString|Kindred", "Evolution[Inferno].Cards=Nothing"}) {
        EXPECT_THAT(sampleProblemsAfter({assignment}), ElementsAre("Evolution unreachable-evolution Cards"))
            << assignment;
    }
    for (const char* assignment : {"Synergy[Gale].Tag=swfit", "Synergy[Steel].Count=99", "Synergy[Blaze].Count=99"}) {
        EXPECT_THAT(sampleProblemsAfter({assignment}), ElementsAre("Synergy unreachable-synergy Count")) << assignment;
    }
}

TEST(BuildChecks, ACycleAnOrphanAndAnEffectThatDoesNothing) {
    EXPECT_THAT(sampleProblemsAfter({"Card[LongBlade].Requires=Backswing"}), Contains("Card cycle Requires").Times(2));
    EXPECT_THAT(sampleProblemsAfter({"Card[KeenEye].DeckId="}), ElementsAre("Card card-in-no-deck DeckId"));
    EXPECT_THAT(sampleProblemsAfter({"CardEffect[KeenEye].Target=monster", "RelicEffect[Idol].Value=0"}),
                ElementsAre("CardEffect no-effect Stat", "RelicEffect no-effect Value"));
    // An aura is one, whatever the count.
    EXPECT_THAT(sampleProblemsAfter({"CardEffect[TwinFlasks].Target=Lantern"}),
                ElementsAre("CardEffect no-effect Stat"));
    EXPECT_THAT(sampleProblemsAfter({"CardEffect[Whetstone].Value=-1", "CardEffect[DryTinder].Element=fyre",
                                     "ContractEffect[Vigour].Value=0.6", "ContractEffect[Fury].ContractId=Horde"}),
                testing::UnorderedElementsAre("CardEffect nothing-left Value", "CardEffect unknown-target Element",
                                              "ContractEffect nothing-left Value", "Contract no-effect ContractId"));
}

TEST(BuildChecks, DecksThatRunDry) {
    const auto review = [](int draws, const std::string& cards) {
        return summaries(app::Analyzer().review(stateOf(drawArena(draws, cards))).problems);
    };
    EXPECT_THAT(review(3, "CardId,Copies\nA,2\nB,1"), testing::IsEmpty());
    EXPECT_THAT(review(4, "CardId,Copies\nA,2\nB,1"), ElementsAre("Stage:2 deck-runs-dry StageId"));
    EXPECT_THAT(review(4, "CardId,Returns\nA,true"), testing::IsEmpty());
    EXPECT_THAT(sampleProblemsAfter({"Campaign[1].MaxCards=8"}), ElementsAre("Campaign deck-runs-dry CampaignId"));
}

} // namespace
} // namespace hs::test
