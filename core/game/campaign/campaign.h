// The flow of a campaign: the map, a node, its reward, and the next act.
#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Builds the campaign's map, and waits for a node to be chosen.
void beginCampaign(World& world, CampaignId id);

/// The stage that is seen behind the first map.
StageId firstStageOf(const CampaignState& campaign);

/// Goes to a node that is open. Returns the stage to begin, if it is a fight.
std::optional<StageId> enterNode(World& world, std::size_t node);

/// Pays for the fight that has just been won. Returns Clear after the last boss, and otherwise Running.
RunResult winFight(World& world);

/// Heals, or owes a draw.
void takeRest(World& world, bool draws);

/// Leaves a reward or a shop.
void leaveNode(World& world);

/// Goes back to the map once the draws are done, and after a boss to the next act.
void followCampaignDraws(World& world);

/// Whether the run can go on with this data: its campaign, and every stage on its map, is playable.
bool canContinue(const GameData& data, const CampaignState& campaign);

/// Call after a live edit. The map stays as it was built; its nodes take their rows' new rewards.
void syncCampaign(World& world);

} // namespace hs
