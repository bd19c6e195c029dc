// The part of a run's state that only a campaign has.
#pragma once

#include "core/model/rows/build_rows.h"

#include <string>
#include <vector>

namespace hs {

/// Time passes only in a Fight. A won fight leads to its Reward, the Draws that are owed, and the Map.
enum class CampaignPhase { Map, Fight, Reward, Draws, Shop, Rest };

struct MapNode {
    CampaignNodeRow row;
    /// Both from 0. The boss is alone on the floor after the last.
    int floor = 0;
    int lane = 0;
    /// Indexes into the map.
    std::vector<std::size_t> next;
};

struct CampaignState {
    CampaignRow row;
    /// Floor by floor, and the same in every act.
    std::vector<MapNode> map;
    /// The nodes entered in this act.
    std::vector<std::size_t> path;
    /// Both count over all acts.
    int nodesEntered = 0;
    int shopsEntered = 0;
    CampaignPhase phase{};
    /// What the last fight paid.
    double goldWon = 0;
    std::vector<std::string> relicsWon;

    /// The path must not be empty.
    const MapNode& node() const { return map[path.back()]; }
};

} // namespace hs
