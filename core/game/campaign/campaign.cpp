#include "core/game/campaign/campaign.h"

#include "core/game/campaign/campaign_map.h"
#include "core/game/cards/cards.h"
#include "core/game/cards/draws.h"
#include "core/game/cards/shop.h"
#include "core/game/player/player.h"
#include "core/game/waves/waves.h"
#include "core/model/game_data.h"

#include <algorithm>

namespace hs {
namespace {

void openOwedDraws(World& world) {
    world.state.campaign->phase = CampaignPhase::Draws;
    openDraw(world);
    followCampaignDraws(world);
}

} // namespace

void beginCampaign(World& world, CampaignId id) {
    RunState& state = world.state;
    CampaignState& campaign = state.campaign.emplace();
    campaign.row = *world.data.campaigns.find(id);
    campaign.map = buildMap(world.data, campaign.row, state.setup.seed);
    state.act = std::min(state.act, campaign.row.acts);
    world.events.emplace_back(event::ActStart{state.act});
}

StageId firstStageOf(const CampaignState& campaign) {
    return *std::ranges::find_if(campaign.map, [](const MapNode& node) { return node.row.isFight(); })->row.stage;
}

std::optional<StageId> enterNode(World& world, std::size_t node) {
    RunState& state = world.state;
    if (!state.isIn(CampaignPhase::Map) || !state.offer.empty() || !contains(openNodes(*state.campaign), node)) {
        return std::nullopt;
    }
    CampaignState& campaign = *state.campaign;
    campaign.path.push_back(node);
    // Each node has its own seed, so that a stage that comes twice is not the same fight.
    state.fightSeed = Seed{Hasher().add(state.setup.seed, ++campaign.nodesEntered).value()};
    const CampaignNodeRow& row = campaign.node().row;
    campaign.phase = row.isFight()                ? CampaignPhase::Fight
                     : row.kind == NodeKind::Shop ? CampaignPhase::Shop
                                                  : CampaignPhase::Rest;
    world.events.emplace_back(event::NodeEntered{row.kind, campaign.node().floor + 1});
    if (row.kind == NodeKind::Shop) {
        ++campaign.shopsEntered;
        openShop(world);
    }
    return row.isFight() ? row.stage : std::nullopt;
}

RunResult winFight(World& world) {
    RunState& state = world.state;
    CampaignState& campaign = *state.campaign;
    const CampaignNodeRow& row = campaign.node().row;
    clearField(world);
    state.wave.reset();
    state.player.diamonds += row.diamonds;
    if (row.kind == NodeKind::Boss && state.act >= campaign.row.acts) {
        return RunResult::Clear;
    }
    campaign.phase = CampaignPhase::Reward;
    campaign.goldWon = gainGold(state, row.gold, Account::Fights);
    state.chestsOwed += row.draws;
    Random random(state.fightSeed, "relics");
    campaign.relicsWon = pickRelics(world, static_cast<std::size_t>(row.relics), random);
    for (const std::string& relic : campaign.relicsWon) {
        takeRelic(world, relic);
    }
    return RunResult::Running;
}

void takeRest(World& world, bool draws) {
    RunState& state = world.state;
    if (state.isIn(CampaignPhase::Rest) && state.offer.empty()) {
        state.chestsOwed += draws ? 1 : 0;
        healPlayer(state.player, draws ? 0 : state.player.maxHp * state.campaign->row.restHeal);
        openOwedDraws(world);
    }
}

void leaveNode(World& world) {
    if (world.state.isIn(CampaignPhase::Reward)) {
        openOwedDraws(world);
    } else if (world.state.isIn(CampaignPhase::Shop)) {
        world.state.campaign->phase = CampaignPhase::Map;
    }
}

void followCampaignDraws(World& world) {
    RunState& state = world.state;
    if (!state.isIn(CampaignPhase::Draws) || !state.offer.empty()) {
        return;
    }
    state.campaign->phase = CampaignPhase::Map;
    if (state.campaign->node().row.kind == NodeKind::Boss) {
        state.campaign->path.clear();
        world.events.emplace_back(event::ActStart{++state.act});
    }
}

bool canContinue(const GameData& data, const CampaignState& campaign) {
    return data.isPlayable(campaign.row.id) && std::ranges::all_of(campaign.map, [&](const MapNode& node) {
               return !node.row.isFight() || data.isPlayable(*node.row.stage);
           });
}

void syncCampaign(World& world) {
    CampaignState& campaign = *world.state.campaign;
    campaign.row = *world.data.campaigns.find(campaign.row.id);
    for (MapNode& node : campaign.map) {
        for (const CampaignNodeRow& row : world.data.campaignNodes) {
            const bool isSame = row.row == node.row.row && row.kind == node.row.kind && row.stage == node.row.stage;
            node.row = isSame ? row : node.row;
        }
    }
}

} // namespace hs
