#include "core/base/limits.h"
#include "core/model/tables/declarations.h"
#include "core/model/tables/shared_columns.h"

namespace hs::tables {

using enum CellType;

TableSchema contractTable() {
    using R = ContractRow;
    return {
        TableId::Contract, Help::noop("Terms that the player may take before a run. A clear pays their points."),
        namedColumns<R>(
            "ContractId", "icon_contract",
            {
                column<&R::maxTier>("MaxTier", Integer, Help::noop("Its highest tier."), range(1, 3), byDefault("3")),
                column<&R::points>("Points", Integer, Help::noop("What each tier is worth."), range(0, 1e6),
                                   byDefault("1")),
                column<&R::group>("ConflictGroup", Text, Help::noop("Contracts of one group exclude each other."),
                                  emptyMeans(Help::noop("none"))),
                column<&R::startSec>("StartSec", Duration, Help::noop("It begins after so much fight time in the run."),
                                     range(0, limits::stageSec), byDefault("0")),
            })};
}

TableSchema upgradeTable() {
    using R = UpgradeRow;
    return {TableId::Upgrade, Help::noop("Lasting upgrades and unlocks, which a player's profile buys between runs."),
            namedColumns<R>(
                "UpgradeId", "icon_anvil",
                {
                    column<&R::points>("Points", Integer, Help::noop("Level N costs N times so many contract points."),
                                       range(0, 1e6), byDefault("0")),
                    column<&R::diamonds>("Diamonds", Integer, Help::noop("And N times so many diamonds."),
                                         range(0, 1e6), byDefault("0")),
                    column<&R::maxLevel>("MaxLevel", Integer, Help::noop("How often it can be bought."), range(1, 100),
                                         byDefault("1")),
                    column<&R::dolls>("UnlocksDolls", List, Help::noop("Dolls that are locked until it is bought."),
                                      references(TableId::Doll)),
                    column<&R::cards>("UnlocksCards", List, Help::noop("Cards that are locked until it is bought."),
                                      references(TableId::Card)),
                })};
}

TableSchema campaignTable() {
    using R = CampaignRow;
    return {
        TableId::Campaign,
        Help::noop("Runs over a branching map, which is played once in each act. Its deck rules hold in place of its "
                   "stages'."),
        concatenated(
            {{
                 column<&R::id>("CampaignId", Integer, Help::noop("The campaign's number."), isKey),
                 column<&R::name>("Name", Text, Help::noop("The name that lists and the map show.")),
                 column<&R::acts>("Acts", Integer, Help::noop("How many bosses must fall."), range(1, limits::acts),
                                  byDefault("3")),
                 column<&R::floors>("Floors", Integer, Help::noop("Nodes on the way to the boss."), range(0, 12),
                                    byDefault("5")),
                 column<&R::lanes>("Lanes", Integer, Help::noop("Nodes on each floor."), range(1, 5), byDefault("3")),
                 column<&R::crossingChance>(
                     "CrossingChance", Ratio,
                     Help::noop(
                         "The chance of a way between two neighbouring lanes. One pair on each floor always has one."),
                     range(0, 1), byDefault("0.6")),
                 column<&R::repeatWeight>(
                     "RepeatWeight", Ratio,
                     Help::noop(
                         "A node's weight is multiplied by this for each of its row that the floor already has."),
                     range(0.01, 1), byDefault("0.25")),
                 column<&R::restHeal>(
                     "RestHeal", Ratio,
                     Help::noop("The share of max HP that a rest heals, unless the player takes a draw instead."),
                     range(0, 1), byDefault("0.3")),
             },
             deckRuleColumns<R>()})};
}

TableSchema campaignNodeTable() {
    using enum NodeKind;
    using R = CampaignNodeRow;
    const std::vector fights{Fight, Elite, Boss};
    return {TableId::CampaignNode,
            Help::noop("What a campaign's map is drawn from, by weight. A Boss row stands after the last floor."),
            {
                column<&R::campaign>("CampaignId", Integer, Help::noop("The campaign."), isKey,
                                     references(TableId::Campaign)),
                column<&R::kind>("Kind", Choice, Help::noop("What happens there."), isStandard, byDefault("Fight")),
                column<&R::stage>("StageId", Integer,
                                  Help::noop("The stage that is played, with its own rule for a clear."), isStandard,
                                  references(TableId::Stage), when(&R::kind, fights)),
                column<&R::weight>("Weight", Number, Help::noop("How likely it is beside the others of a floor."),
                                   range(0, 1e9), byDefault("1")),
                column<&R::fromFloor>("FromFloor", Integer, Help::noop("The first floor on which it may stand."),
                                      atLeast(1), when(&R::kind, {Fight, Elite, Shop, Rest}), byDefault("1")),
                column<&R::toFloor>("ToFloor", Integer, Help::noop("The last."), notBelow(&R::fromFloor), atLeast(1),
                                    when(&R::kind, {Fight, Elite, Shop, Rest}), emptyMeans(Help::noop("any"))),
                column<&R::gold>("Gold", Number, Help::noop("Gold for winning it."), atLeast(0), when(&R::kind, fights),
                                 byDefault("30")),
                column<&R::draws>("Draws", Integer, Help::noop("Draws for winning it."), range(0, 100),
                                  when(&R::kind, fights), byDefault("1")),
                column<&R::relics>("Relics", Integer, Help::noop("Relics for winning it."), range(0, 5),
                                   when(&R::kind, fights), byDefault("0")),
                column<&R::diamonds>("Diamonds", Integer, Help::noop("Diamonds for winning it."), range(0, 1e6),
                                     when(&R::kind, fights), byDefault("0")),
            },
            false};
}

} // namespace hs::tables
