#include "app/analysis/built_ins.h"
#include "core/balance/batch.h"
#include "core/balance/bot.h"
#include "core/balance/campaign_forecast.h"
#include "core/game/campaign/campaign_map.h"
#include "core/game/horde/warnings.h"
#include "core/game/run/recording.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "tests/support/builds.h"

#include <gmock/gmock.h>

#include <tuple>

namespace hs::test {
namespace {

using testing::ElementsAre;

constexpr CampaignId campaignOne{1};

/// One lane, with these nodes behind the CampaignId. Stage 1 lasts 5 s, in which H touches the player for 10 a second.
Tables campaignArena(int floors, const std::string& nodes, Tables more = {}) {
    more.insert({{"Stage", "StageId,DurationSec\n1,5"},
                 {"Campaign", "CampaignId,Floors,Lanes\n1," + std::to_string(floors) + ",1"},
                 {"CampaignNode",
                  "CampaignId,Kind,StageId,FromFloor,ToFloor,Gold,Draws,Relics\n" + nodes + "\n1,Boss,1,,,0,0,0"},
                 {"Doll", "DollId,Hp\nD,1000"}});
    return cardArena(atOnce("H"), std::move(more));
}

hs::Run campaignRun(const Tables& tables) {
    return {gameOf(stateOf(tables)), RunSetup{.kind = campaignOne, .seed = Seed{1}}};
}

void playNextNode(hs::Run& run) {
    run.apply(command::ChooseNode{openNodes(*run.state().campaign).at(0)});
    playTo(run, 99'999);
}

TEST(Campaign, TheSamplesThreeActsScaleTheirMonstersAndCarryTheBuildOver) {
    db::ProjectState sample = app::sampleProject();
    set(sample, "CampaignNode[*].Relics=1");
    const GameDataPtr data = gameOf(sample);
    std::map<std::string, std::set<std::pair<int, double>>> hps;
    std::vector<int> acts;
    int bossesKilled = 0;
    std::optional<RunState> before;
    const RunRecord outcome =
        playWithBot(data, RunSetup{.kind = campaignOne, .seed = Seed{1}, .invulnerable = true},
                    *data->bots.find("average"), [&](const hs::Run& run) {
                        const RunState& state = run.state();
                        for (const Event& happened : run.events()) {
                            if (const auto* spawn = std::get_if<event::Spawn>(&happened)) {
                                hps[state.kinds[spawn->kind].id].emplace(state.act, spawn->stats.hp);
                            } else if (const auto* kill = std::get_if<event::Kill>(&happened);
                                       kill != nullptr && state.kinds[kill->kind].id == "SlimeKing") {
                                EXPECT_EQ(state.isOver(), ++bossesKilled == 3);
                                before = state;
                            } else if (const auto* act = std::get_if<event::ActStart>(&happened);
                                       act != nullptr && acts.emplace_back(act->act) > 1) {
                                EXPECT_THAT(state.build.cards, testing::IsSupersetOf(before->build.cards));
                                EXPECT_EQ(state.build.relics, before->build.relics);
                                EXPECT_FALSE(state.build.relics.empty());
                                EXPECT_GE(state.player.gold, before->player.gold);
                            }
                        }
                    });
    EXPECT_EQ(outcome.result, RunResult::Clear);
    EXPECT_THAT(acts, ElementsAre(1, 2, 3));
    EXPECT_THAT(hps["Slime"], ElementsAre(std::pair(1, 45), std::pair(2, 72), std::pair(3, 99)));
    EXPECT_THAT(hps["SlimeKing"], ElementsAre(std::pair(1, 120), std::pair(2, 192), std::pair(3, 264)));
    EXPECT_EQ(data->monsters.find("Slime")->hp, 45);
}

TEST(Campaign, HpGoldCardsAndRelicsSurviveEachChangeOfActExactly) {
    hs::Run run = campaignRun(campaignArena(
        0, "", {{"Relic", "RelicId\nR"}, {"RelicEffect", "RelicId,Effect,Value,Trigger\nR,Gold,7,CombatStart"}}));
    run.apply(command::GrantRelic{"R"});
    grant(run, {"B"});
    double hp = 1000;
    for (const auto& [act, attack] : {std::pair(1, 10), {2, 16}, {3, 22}}) {
        ASSERT_TRUE(run.state().isIn(CampaignPhase::Map));
        EXPECT_EQ(std::tuple(run.state().act, run.state().player.hp, run.state().player.gold),
                  std::tuple(act, hp, 7 * (act - 1)));
        EXPECT_EQ(std::tuple(run.state().build.cards, run.state().build.relics),
                  std::tuple(std::vector<std::string>{"B"}, std::vector<std::string>{"R"}));
        playNextNode(run);
        EXPECT_EQ(run.state().tick, act * 300);
        hp -= 4 * attack; // It arrives after about 1.1 s.
        run.apply(command::Proceed{});
    }
    EXPECT_EQ(run.state().result, RunResult::Clear);
}

TEST(Campaign, DeathEndsTheRun) {
    hs::Run run = campaignRun(campaignArena(1, "1,Fight,1", {{"Doll", "DollId,Hp\nD,20"}}));
    playNextNode(run);
    EXPECT_EQ(run.state().result, RunResult::Fail);
}

TEST(Campaign, AFightPaysARestHealsOrTrainsAndAShopSells) {
    hs::Run run = campaignRun(
        campaignArena(4, "1,Elite,1,1,1,60,1,1\n1,Rest,,2,3\n1,Shop,,4,4",
                      {{"Relic", "RelicId\nR"}, {"Campaign", "CampaignId,Floors,Lanes,RestHeal\n1,4,1,1%"}}));
    run.apply(command::ChooseNode{1});
    ASSERT_TRUE(run.state().isIn(CampaignPhase::Map)) << "no way leads there yet";
    playNextNode(run);
    EXPECT_EQ(std::tuple(run.state().player.gold, run.state().build.relics.size()), std::tuple(60, 1));
    run.apply(command::Proceed{});
    run.apply(command::ChooseCard{0});
    playNextNode(run);
    run.apply(command::ChooseRest{false});
    EXPECT_EQ(run.state().player.hp, 1000 - 40 + 10);
    playNextNode(run);
    run.apply(command::ChooseRest{true});
    run.apply(command::ChooseCard{0});
    playNextNode(run);
    run.apply(command::Buy{0});
    EXPECT_EQ(std::tuple(run.state().build.cards.size(), run.state().player.gold, run.state().player.hp),
              std::tuple(3, 60 - run.data()->settings.commonPrice, 970));
    run.apply(command::Proceed{});
    EXPECT_THAT(openNodes(*run.state().campaign), ElementsAre(4));
}

TEST(Campaign, AWavesStageKeepsItsOwnRuleForAClear) {
    hs::Run run = campaignRun(campaignArena(1, "1,Fight,2",
                                            {{"Stage", "StageId,DurationSec,Mode\n1,5,\n2,,Waves"},
                                             {"Wave", "StageId,WaveNo,DurationSec\n2,1,2\n2,2,3"},
                                             {"Card", "CardId,Source\nX,None"}}));
    for (const Tick start : {0, 600}) {
        playNextNode(run);
        EXPECT_EQ(std::tuple(run.state().tick, run.state().isIn(WavePhase::Summary)), std::tuple(start + 120, true));
        run.apply(command::Proceed{});
        playTo(run, 9999);
        EXPECT_EQ(std::tuple(run.state().tick, run.state().isIn(CampaignPhase::Reward)), std::tuple(start + 300, true));
        run.apply(command::Proceed{});
        playNextNode(run);
        run.apply(command::Proceed{});
    }
}

TEST(Campaign, TheMapFollowsTheSeedBranchesAndKeepsToItsRows) {
    const GameDataPtr data = sampleGame();
    std::set<std::vector<NodeKind>> layouts;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const std::vector<MapNode> map = buildMap(*data, *data->campaigns.find(campaignOne), Seed{seed});
        ASSERT_EQ(map.size(), 5 * 3 + 1);
        std::vector<NodeKind> kinds;
        std::size_t ways = 0;
        for (const MapNode& node : map) {
            kinds.push_back(node.row.kind);
            ways += node.next.size();
            EXPECT_EQ(node.row.kind == NodeKind::Boss, node.next.empty());
            EXPECT_TRUE(node.row.kind == NodeKind::Boss ||
                        (node.floor + 1 >= node.row.fromFloor && node.floor < *node.row.toFloor));
            for (const std::size_t next : node.next) {
                EXPECT_EQ(map.at(next).floor, node.floor + 1);
            }
        }
        EXPECT_GE(ways, 15 + 4);
        EXPECT_EQ(std::set(kinds.begin(), kinds.end()).size(), 5);
        layouts.insert(kinds);
    }
    EXPECT_GT(layouts.size(), 25);
}

TEST(Campaign, ItsRowSaysHowOftenLanesCrossAndNodesRepeat) {
    const GameDataPtr data = gameOf(stateOf(campaignArena(10, "1,Fight,1\n1,Rest")));
    CampaignRow campaign = *data->campaigns.find(campaignOne);
    campaign.lanes = 3;
    // 30 nodes lead straight on. Each of the 9 floors before the last has one crossing for certain, and room for two.
    for (const auto& [chance, ways] : {std::pair(0, 30 + 9), {1, 30 + 2 * 9}}) {
        campaign.crossingChance = chance;
        std::size_t found = 0;
        for (const MapNode& node : buildMap(*data, campaign, Seed{1})) {
            found += node.next.size();
        }
        EXPECT_EQ(found, ways);
    }
    // With two rows of one weight, a floor's second node is as its first with the chance w ÷ (w + 1).
    campaign.lanes = 2;
    for (const double weight : {0.25, 1.0}) {
        campaign.repeatWeight = weight;
        int repeats = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const std::vector<MapNode> map = buildMap(*data, campaign, Seed{seed});
            for (std::size_t first = 0; first < 20; first += 2) {
                repeats += map[first].row.kind == map[first + 1].row.kind ? 1 : 0;
            }
        }
        EXPECT_NEAR(repeats / 2000.0, weight / (weight + 1), 0.04);
    }
}

TEST(Campaign, ItsRecordingPlaysBackExactlyFromEveryKeyframe) {
    const GameDataPtr data = sampleGame();
    RecordedRun played(data, RunSetup{.kind = campaignOne,
                                      .seed = Seed{2},
                                      .maxTick = 12'000,
                                      .loadout = {.decks = {"Ember", "Spirit", "Yoyo"}}});
    for (Bot bot(*data->bots.find("average"), Seed{2}); !played.run().state().isOver();) {
        const Command command = bot.decide(played.run());
        played.apply(command);
        if (std::holds_alternative<Input>(command)) {
            played.step();
        }
    }
    ASSERT_GE(played.run().state().campaign->nodesEntered, 3);
    const Tick end = played.run().state().tick;
    EXPECT_EQ(digestOf(playBack(played.recording(), {end}).state()), digestOf(played.run().state()));
    for (const Keyframe& keyframe : keyframesOf(played.recording(), end)) {
        EXPECT_EQ(digestOf(playBack(played.recording(), {end}, &keyframe).state()), digestOf(played.run().state()))
            << keyframe.state.tick;
    }
}

TEST(Campaign, AnActRoundsDownAfterTheWaveAndBeforeContractsAndAnIntentShowsIt) {
    const GameDataPtr data = gameOf(stateOf(
        cardArena(atOnce("C"), {{"Monster", "MonsterId,Behavior,Hp,Attack,DashFactor\nC,Charger,47,7,2"},
                                {"Weapon", "WeaponId,Attack\nW,0"},
                                {"Contract", "ContractId\nK"},
                                {"ContractEffect", "ContractId,Target,Stat,Op,Value\nK,monster,MaxHp,Multiply,1.1"}})));
    const Conditions conditions{2, {.contracts = {{"K", 1}}}};
    hs::Run run(data, RunSetup{.kind = stageOne, .act = conditions.act, .loadout = conditions.loadout});
    EXPECT_DOUBLE_EQ(run.state().monsters.at(0).hp, 75 * 1.1);
    EXPECT_EQ(forecastStage(*data, stageOne, conditions).totalHp, 82.5);
    while (watch<event::Warn>(run, run.state().tick + 1).empty() && run.state().tick < 999) {
    }
    EXPECT_EQ(intentOf(run.state(), run.state().monsters.at(0)), 11 * 2);
    EXPECT_EQ(forecastStage(*sampleGame(), StageId{3}, {2}).waves.at(9).forecast.monsters.at(1).mean.hp, 38)
        << "24 × 1.6";
}

TEST(Campaign, ItsForecastFindsALateContractAtTheRunsTime) {
    const GameDataPtr data = gameOf(
        stateOf(campaignArena(1, "1,Fight,1",
                              {{"Contract", "ContractId,StartSec\nK,12"},
                               {"ContractEffect", "ContractId,Target,Stat,Op,Value\nK,monster,Attack,Multiply,2"}})));
    const std::vector<CampaignFight> fights = forecastCampaign(*data, campaignOne, {.contracts = {{"K", 1}}});
    const auto attack = [&](std::size_t fight, std::size_t act) {
        return fights.at(fight).acts.at(act - 1).monsters.at(0).mean.attack;
    };
    EXPECT_EQ(std::tuple(attack(1, 1), attack(0, 2), attack(1, 2)), std::tuple(10, 16, 32)) << "at 5, 10 and 15 s";
}

TEST(Campaign, OneWithAnEmptyFloorOrAMissingStageCannotBePlayed) {
    for (const auto& [nodes, problem] : {std::pair("1,Fight,1,1,1", "Campaign:2 empty-floor Floors"),
                                         {"1,Fight,7", "CampaignNode:2 unknown-stage StageId"},
                                         {"1,Fight,1,x", "CampaignNode:2 not-a-number FromFloor"}}) {
        const Compiled compiled = compile(stateOf(campaignArena(2, nodes)));
        EXPECT_THAT(summaries(compiled.problems), ElementsAre(problem));
        EXPECT_EQ(std::tuple(compiled.data->isPlayable(campaignOne), compiled.data->isPlayable(stageOne)),
                  std::tuple(false, true));
    }
}

} // namespace
} // namespace hs::test
