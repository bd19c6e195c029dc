#pragma once

#include "core/base/random.h"
#include "core/game/state/campaign_state.h"
#include "core/model/fwd.h"

#include <vector>

namespace hs {

/// The node rows that may be placed on a floor, counted from 0. On the floor after the last, those are the bosses.
std::vector<CampaignNodeRow> candidatesOf(const GameData& data, const CampaignRow& campaign, int floor);

/// Every node leads straight on, and some to a neighbour as well, with no two paths crossing. The campaign must be
/// playable.
std::vector<MapNode> buildMap(const GameData& data, const CampaignRow& campaign, Seed seed);

/// The nodes that can be entered next.
std::vector<std::size_t> openNodes(const CampaignState& campaign);

} // namespace hs
