// Deck rules and campaigns.
#include "core/data/checks.h"
#include "core/data/text.h"
#include "core/game/campaign/campaign_map.h"
#include "core/game/cards/loadout.h"

#include <algorithm>
#include <tuple>

namespace hs {
namespace {

void checkRules(const GameData& data, const DeclaredKeys& declared, const DeckRules& rules, const char* table,
                RowId row, std::vector<Problem>& problems) {
    if (rules == DeckRules()) {
        return;
    }
    for (const auto& [target, names, column] : {std::tuple(TableId::Card, &rules.forcedCards, "ForcedCards"),
                                                {TableId::Deck, &rules.forcedDecks, "ForcedDecks"},
                                                {TableId::Contract, &rules.forcedContracts, "ForcedContracts"}}) {
        for (const std::string& name : *names) {
            checkName(data, declared, target, name, {table, row, column}, ifUnknown::notForced, problems);
        }
    }
    const auto fail = [&](const char* code, const char* column, std::string message) {
        problems.push_back({Severity::Error, code, std::move(message), table, row, column});
    };
    const Loadout best = fitLoadout(data, rules, {});
    for (const ContractRow& contract : data.contracts) {
        if (const ContractRow* other =
                contains(rules.forcedContracts, contract.id) ? conflictOf(data, best, contract) : nullptr) {
            fail("conflicting-contracts", "ForcedContracts",
                 say("%1 and %2 exclude each other: both are in the conflict group %3. Force only one of them.",
                     other->id, contract.id, inQuotes(contract.group)));
        }
    }
    const int count = totalOf(pileOf(data, rules, best));
    const std::string reached = std::to_string(count);
    if (std::any_of(data.decks.begin(), data.decks.end(), [&](const DeckRow& deck) {
            return contains(rules.forcedDecks, deck.id) && !best.hasDeck(deck.id);
        })) {
        fail("unmeetable-deck-rules", "ForcedDecks",
             say("More decks are forced than the %1 that MaxDecks allows. Force fewer, or raise the setting.",
                 std::to_string(data.settings.maxDecks)));
    } else if (rules.fixedCards && rules.maxCards && *rules.fixedCards > *rules.maxCards) {
        fail("unmeetable-deck-rules", "FixedCards",
             say("%1 is more than MaxCards. Empty one of the two.", std::to_string(*rules.fixedCards)));
    } else if (rules.fixedCards && count < *rules.fixedCards) {
        fail("unmeetable-deck-rules", "FixedCards",
             say("No choice of decks holds %1 cards for a new player: the most is %2. Ask for that, or add cards or "
                 "raise a CostLimit.",
                 std::to_string(*rules.fixedCards), reached));
    } else if (count > rules.fixedCards.value_or(rules.maxCards.value_or(count))) {
        fail("unmeetable-deck-rules", rules.fixedCards ? "FixedCards" : "MaxCards",
             say("The forced cards alone are %1. Allow at least so many, or force fewer.", reached));
    }
}

} // namespace

void checkDeckRules(const GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems) {
    for (const StageRow& stage : data.stages) {
        checkRules(data, declared, stage.rules, "Stage", stage.row, problems);
    }
    for (const CampaignRow& campaign : data.campaigns) {
        checkRules(data, declared, campaign.rules, "Campaign", campaign.row, problems);
    }
}

void checkCampaigns(GameData& data, const DeclaredKeys& declared, std::vector<Problem>& problems) {
    const std::set<CampaignId> faulty = data.blockedCampaigns;
    for (const CampaignNodeRow& node : data.campaignNodes) {
        checkName(data, declared, TableId::Campaign, toText(node.campaign), {"CampaignNode", node.row, "CampaignId"},
                  ifUnknown::idleRow, problems);
        if (const StageRow* stage = node.isFight() && node.stage ? data.stages.find(*node.stage) : nullptr;
            stage != nullptr && stage->mode == StageMode::Endless) {
            problems.push_back(
                {Severity::Warning, "endless-node",
                 say("Stage %1 is Endless, so no run gets past this node. Name a stage that can be cleared.",
                     toText(stage->id)),
                 "CampaignNode", node.row, "StageId"});
        }
        if (!node.isFight() || node.weight == 0 || (node.stage && data.isPlayable(*node.stage))) {
            continue;
        }
        data.blockedCampaigns.insert(node.campaign);
        if (!node.stage || !data.blockedStages.contains(*node.stage)) {
            problems.push_back({Severity::Error, "unknown-stage",
                                !node.stage
                                    ? say("A fight needs a stage to play. Write its StageId.")
                                    : say("Stage %1 is missing, or has no waves. Name a stage that can be played.",
                                          toText(*node.stage)),
                                "CampaignNode", node.row, "StageId"});
        }
    }
    for (const CampaignRow& campaign : data.campaigns) {
        for (int floor = 0; floor <= campaign.floors && !faulty.contains(campaign.id); ++floor) {
            if (candidatesOf(data, campaign, floor).empty()) {
                // A warning: every campaign begins like this, before it has its nodes.
                problems.push_back(
                    {Severity::Warning, "empty-floor",
                     floor < campaign.floors
                         ? say("Campaign %1 cannot be played: nothing can stand on floor %2. Add a CampaignNode row "
                               "for that floor.",
                               toText(campaign.id), std::to_string(floor + 1))
                         : say("Campaign %1 cannot be played: it has no boss. Add a CampaignNode row of the kind Boss.",
                               toText(campaign.id)),
                     "Campaign", campaign.row, "Floors"});
                data.blockedCampaigns.insert(campaign.id);
                break;
            }
        }
    }
}

} // namespace hs
