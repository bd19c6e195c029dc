#include "core/game/campaign/campaign_map.h"

#include "core/game/cards/cards.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <numeric>

namespace hs {
namespace {

/// For each kind of node that the map lacks, replaces one node whose kind occurs more than once.
void addMissingKinds(const GameData& data, const CampaignRow& campaign, std::vector<MapNode>& map, Random& random) {
    const auto countOf = [&](NodeKind kind) {
        return std::ranges::count_if(map, [&](const MapNode& node) { return node.row.kind == kind; });
    };
    for (const NodeKind kind : {NodeKind::Fight, NodeKind::Elite, NodeKind::Shop, NodeKind::Rest}) {
        std::vector<std::pair<MapNode*, CampaignNodeRow>> places;
        std::vector<double> weights;
        for (MapNode& node : countOf(kind) == 0 ? std::span(map) : std::span<MapNode>()) {
            for (const CampaignNodeRow& row : candidatesOf(data, campaign, node.floor)) {
                places.emplace_back(&node, row);
                weights.push_back(row.kind == kind && countOf(node.row.kind) > 1 ? row.weight : 0);
            }
        }
        for (const std::size_t picked : pickByWeight(weights, 1, random)) {
            places[picked].first->row = places[picked].second;
        }
    }
}

} // namespace

std::vector<CampaignNodeRow> candidatesOf(const GameData& data, const CampaignRow& campaign, int floor) {
    std::vector<CampaignNodeRow> rows;
    std::ranges::copy_if(data.campaignNodes, std::back_inserter(rows), [&](const CampaignNodeRow& row) {
        return row.campaign == campaign.id && row.weight > 0 &&
               (row.kind == NodeKind::Boss ? floor == campaign.floors
                                           : floor < campaign.floors && floor + 1 >= row.fromFloor &&
                                                 floor < row.toFloor.value_or(campaign.floors));
    });
    return rows;
}

std::vector<MapNode> buildMap(const GameData& data, const CampaignRow& campaign, Seed seed) {
    Random random(seed, "campaign");
    std::vector<MapNode> map;
    for (int floor = 0; floor <= campaign.floors; ++floor) {
        std::vector<CampaignNodeRow> rows = candidatesOf(data, campaign, floor);
        for (int lane = 0; lane < (floor < campaign.floors ? campaign.lanes : 1); ++lane) {
            std::vector<double> weights = transformed(rows, [](const CampaignNodeRow& row) { return row.weight; });
            CampaignNodeRow& picked = rows[pickByWeight(weights, 1, random).front()];
            map.push_back({picked, floor, lane, {}});
            picked.weight *= campaign.repeatWeight;
        }
    }
    addMissingKinds(data, campaign, map, random);
    const auto lanes = static_cast<std::size_t>(campaign.lanes);
    const std::size_t boss = map.size() - 1;
    for (std::size_t first = 0; first < boss; first += lanes) {
        const std::size_t certain =
            first + static_cast<std::size_t>(random.wholeBetween(0, std::max(0, campaign.lanes - 2)));
        for (std::size_t i = first; i < first + lanes; ++i) {
            map[i].next.push_back(std::min(boss, i + lanes));
            if (i + 1 < first + lanes && first + lanes < boss &&
                (i == certain || random.unit() < campaign.crossingChance)) {
                const bool goesDown = random.unit() < 0.5;
                map[goesDown ? i : i + 1].next.push_back((goesDown ? i + 1 : i) + lanes);
            }
        }
    }
    return map;
}

std::vector<std::size_t> openNodes(const CampaignState& campaign) {
    if (!campaign.path.empty()) {
        return campaign.node().next;
    }
    std::vector<std::size_t> first(static_cast<std::size_t>(
        std::ranges::count_if(campaign.map, [](const MapNode& node) { return node.floor == 0; })));
    std::iota(first.begin(), first.end(), 0);
    return first;
}

} // namespace hs
