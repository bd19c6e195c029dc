#include "core/data/limits.h"
#include "core/data/schema_named.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

TableSchema contractTable() {
    using R = ContractRow;
    return {TableId::Contract, "Contract", "Terms that the player may take before a run. A clear pays their points.",
            namedColumns<R>(
                "ContractId", "icon_contract",
                {
                    column<&R::maxTier>("MaxTier", Integer, "Its highest tier.").range(1, 3).byDefault("3"),
                    column<&R::points>("Points", Integer, "What each tier is worth.").range(0, 1e6).byDefault("1"),
                    column<&R::group>("ConflictGroup", Text, "Contracts of one group exclude each other.")
                        .emptyMeans("none"),
                    column<&R::startSec>("StartSec", Duration, "It begins after so much fight time in the run.")
                        .range(0, limits::stageSec)
                        .byDefault("0"),
                })};
}

TableSchema upgradeTable() {
    using R = UpgradeRow;
    return {
        TableId::Upgrade, "Upgrade", "Lasting upgrades and unlocks, which a player's profile buys between runs.",
        namedColumns<R>(
            "UpgradeId", "icon_anvil",
            {
                column<&R::points>("Points", Integer, "Level N costs N times so many contract points.")
                    .range(0, 1e6)
                    .byDefault("0"),
                column<&R::diamonds>("Diamonds", Integer, "And N times so many diamonds.").range(0, 1e6).byDefault("0"),
                column<&R::maxLevel>("MaxLevel", Integer, "How often it can be bought.").range(1, 100).byDefault("1"),
                column<&R::dolls>("UnlocksDolls", List, "Dolls that are locked until it is bought.").references("Doll"),
                column<&R::cards>("UnlocksCards", List, "Cards that are locked until it is bought.").references("Card"),
            })};
}

TableSchema campaignTable() {
    using R = CampaignRow;
    return {
        TableId::Campaign, "Campaign",
        "Runs over a branching map, which is played once in each act. Its deck rules hold in place of its stages'.",
        concatenated(
            {{
                 column<&R::id>("CampaignId", Integer, "The campaign's number.").key(),
                 column<&R::name>("Name", Text, "The name that lists and the map show."),
                 column<&R::acts>("Acts", Integer, "How many bosses must fall.").range(1, limits::acts).byDefault("3"),
                 column<&R::floors>("Floors", Integer, "Nodes on the way to the boss.").range(0, 12).byDefault("5"),
                 column<&R::lanes>("Lanes", Integer, "Nodes on each floor.").range(1, 5).byDefault("3"),
                 column<&R::crossingChance>(
                     "CrossingChance", Ratio,
                     "The chance of a way between two neighbouring lanes. One pair on each floor always has one.")
                     .range(0, 1)
                     .byDefault("0.6"),
                 column<&R::repeatWeight>(
                     "RepeatWeight", Ratio,
                     "A node's weight is multiplied by this for each of its row that the floor already has.")
                     .range(0.01, 1)
                     .byDefault("0.25"),
                 column<&R::restHeal>("RestHeal", Ratio,
                                      "The share of max HP that a rest heals, unless the player takes a draw instead.")
                     .range(0, 1)
                     .byDefault("0.3"),
             },
             deckRuleColumns<R>()})};
}

TableSchema campaignNodeTable() {
    using R = CampaignNodeRow;
    constexpr const char* fights = "Fight Elite Boss";
    return {
        TableId::CampaignNode,
        "CampaignNode",
        "What a campaign's map is drawn from, by weight. A Boss row stands after the last floor.",
        {
            column<&R::campaign>("CampaignId", Integer, "The campaign.").key().references("Campaign"),
            column<&R::kind>("Kind", Choice, "What happens there.")
                .standard()
                .choices("Fight Elite Shop Rest Boss")
                .byDefault("Fight"),
            column<&R::stage>("StageId", Integer, "The stage that is played, with its own rule for a clear.")
                .standard()
                .references("Stage")
                .when("Kind", fights),
            column<&R::weight>("Weight", Number, "How likely it is beside the others of a floor.")
                .range(0, 1e9)
                .byDefault("1"),
            column<&R::fromFloor>("FromFloor", Integer, "The first floor on which it may stand.")
                .atLeast(1)
                .when("Kind", "Fight Elite Shop Rest")
                .byDefault("1"),
            column<&R::toFloor>("ToFloor", Integer, "The last.")
                .atLeast(1)
                .when("Kind", "Fight Elite Shop Rest")
                .emptyMeans("any"),
            column<&R::gold>("Gold", Number, "Gold for winning it.").atLeast(0).when("Kind", fights).byDefault("30"),
            column<&R::draws>("Draws", Integer, "Draws for winning it.")
                .range(0, 100)
                .when("Kind", fights)
                .byDefault("1"),
            column<&R::relics>("Relics", Integer, "Relics for winning it.")
                .range(0, 5)
                .when("Kind", fights)
                .byDefault("0"),
            column<&R::diamonds>("Diamonds", Integer, "Diamonds for winning it.")
                .range(0, 1e6)
                .when("Kind", fights)
                .byDefault("0"),
        },
        false};
}

} // namespace hs::schema_detail
