#include "app/present/describe.h"

#include "core/base/translation.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <tuple>

namespace hs::app {
namespace {

std::optional<std::string> reasonFor(const GameData& data, StageId stage) {
    const std::string id = toText(stage);
    if (const std::string* fault = data.faultOf(TableId::Stage, id)) {
        return EditText::tr("Stage %1 has an error in a row that it uses. Fix it to forecast and play this stage.")
                   .arg(id) +
               " " + *fault;
    }
    if (data.isPlayable(stage)) {
        return std::nullopt;
    }
    if (data.stages.find(stage) != nullptr) {
        return EditText::tr("Stage %1 is a Waves stage with no waves. Add a wave to forecast and play it.").arg(id);
    }
    const std::vector<std::string> ids = transformed(data.stages, [](const StageRow& row) { return toText(row.id); });
    return EditText::tr("There is no stage %1.").arg(id) + " " +
           (ids.empty() ? EditText::tr("Import a Stage.csv, or add a stage.")
                        : EditText::tr("The stages are: %1.").arg(joined(ids)));
}

std::optional<std::string> reasonFor(const GameData& data, CampaignId campaign) {
    if (data.isPlayable(campaign)) {
        return std::nullopt;
    }
    if (data.blockedCampaigns.contains(campaign)) {
        const std::string* fault = data.faultOf(TableId::Campaign, toText(campaign));
        return EditText::tr("Campaign %1 has an empty floor, or an error in a row that it uses. Fix that to play it.")
                   .arg(campaign) +
               (fault != nullptr ? " " + *fault : "");
    }
    const auto ids = transformed(data.campaigns, [](const CampaignRow& row) { return toText(row.id); });
    return EditText::tr("There is no campaign %1.").arg(campaign) + " " +
           (ids.empty() ? EditText::tr("Add a row to the Campaign table.")
                        : EditText::tr("The campaigns are: %1.").arg(joined(ids)));
}

void addStandIns(const GameData& data, StageId stage, std::vector<StandIn>& found) {
    using Kind = StandIn::Kind;
    const StageRow* row = data.stages.find(stage);
    std::set<std::string> seen;
    bool hasElites = false;
    bool hasEmptyWaveCells = false;
    const auto addMonsters = [&](std::span<const SpawnRow> rules, const StageRow& fight) {
        for (const SpawnRow& rule : rules) {
            hasElites = hasElites || fight.elitePercent > 0 || !rule.affix.empty() || rule.isEvent(EventKind::Elite);
            std::set<std::string> ids;
            for (const PoolShare& member : data.mixOf(rule.monster)) {
                ids.merge(offspringIdsOf(data, *member.monster));
                ids.insert(member.monster->id);
            }
            for (const std::string& id : ids) {
                if (data.standInMonsters.contains(id) && seen.insert(id).second) {
                    found.push_back({Kind::Monster, id});
                }
            }
        }
    };
    if (row != nullptr && !row->hasWaves()) {
        addMonsters(data.rulesOf(stage), *row);
    }
    for (const WavePlan& plan : data.wavesOf(stage)) {
        addMonsters(plan.rules, plan.fight);
        hasEmptyWaveCells =
            hasEmptyWaveCells || !plan.wave.maxAlive || (!plan.wave.durationSec && plan.wave.kind == WaveKind::Normal);
    }
    for (const auto& [table, kind, isUsed] :
         {std::tuple(TableId::Doll, Kind::Doll, true),
          {TableId::Weapon, data.playerDps.empty() ? Kind::Weapons : Kind::WeaponShapes, true},
          {TableId::Card, Kind::Cards,
           data.settings.levelDraws || (row != nullptr && row->hasWaves() && data.settings.shopOffers > 0)},
          {TableId::LevelXP, Kind::Levels, true},
          {TableId::Affix, Kind::Affixes, hasElites},
          {TableId::Usable, Kind::Usables,
           std::ranges::any_of(data.stageUsables, [&](const StageUsableRow& placed) { return placed.stage == stage; })},
          {TableId::WaveDefault, Kind::WaveDefaults, hasEmptyWaveCells}}) {
        if (isUsed && data.standInTables.contains(table)) {
            found.push_back({kind});
        }
    }
    const bool givesGrowth =
        std::ranges::any_of(data.playerDps, [](const PlayerDpsRow& any) { return any.maxHp || any.regen; });
    for (const auto& [kind, isOurs] :
         {std::pair(Kind::Dps, !data.playerDps.empty() && !data.standInTables.contains(TableId::Weapon)),
          {Kind::Growth, !data.playerDps.empty() && !data.settings.levelDraws && !givesGrowth},
          {Kind::SpawnRing, !data.settings.hasOwnSpawnRing}}) {
        if (isOurs) {
            found.push_back({kind});
        }
    }
    if (row != nullptr && !row->tilemap.empty()) {
        if (!data.assets.findMap(row->tilemap)) {
            found.push_back({Kind::OpenField});
        } else if (data.assets.builtInMaps.contains(data.assets.mapName(row->tilemap))) {
            found.push_back({Kind::Map, row->tilemap});
        }
    }
}

} // namespace

std::optional<std::string> whyUnplayable(const GameData& data, StageOrCampaign played) {
    return std::visit([&](auto id) { return reasonFor(data, id); }, played);
}

std::string titleOf(StageOrCampaign played, const std::string& name) {
    const std::string number = std::to_string(numberOf(played));
    const bool isStage = std::holds_alternative<StageId>(played);
    const std::string title = isStage ? EditText::tr("Stage %1").arg(number) : EditText::tr("Campaign %1").arg(number);
    const std::string folded = foldedName(name);
    const bool repeatsTitle = isStage && (folded == foldedName(title) || folded == foldedName("Stage " + number));
    return name.empty() || repeatsTitle ? title : title + " " + name;
}

std::string stageTitle(const StageRow& stage) {
    return titleOf(stage.id, stage.name);
}

std::string campaignTitle(const CampaignRow& campaign) {
    return titleOf(campaign.id, campaign.name);
}

std::vector<StandIn> standInsIn(const GameData& data, const std::vector<StageId>& stages) {
    std::vector<StandIn> found;
    for (const StageId stage : stages) {
        addStandIns(data, stage, found);
    }
    return distinct(found);
}

std::vector<std::string> standInsOf(const GameData& data, StageOrCampaign played) {
    return transformed(standInsIn(data, data.stagesOf(played)), &StandIn::text);
}

std::string standInLine(const std::vector<std::string>& standIns) {
    return standIns.empty() ? "" : "Rests on stand-ins: " + joined(standIns) + ".\n";
}

std::string guessNotice() {
    return EditText::tr("This rests on a guess at how your game's tables work, which nobody has confirmed yet.");
}

std::string resultName(RunResult result) {
    return lowercase(nameOf(result));
}

std::string patternName(const Rehearsal& rehearsal) {
    return rehearsal.pattern.empty() ? "(entry)" : rehearsal.pattern;
}

std::string windowText(const DodgeResult& result) {
    return !result.hasEscape() ? EditText::tr("no escape")
           : result.windowMs() ? EditText::tr("%1 ms").arg(*result.windowMs())
                               : EditText::tr("harmless");
}

std::string escapeText(const DodgeResult& result) {
    constexpr std::size_t mostNamed = 3;
    const DodgeAttempt* attempt = result.hardest();
    if (attempt == nullptr) {
        return EditText::tr("stand still");
    }
    const std::span<const Response> all = attempt->escape ? attempt->escape->responses : std::span<const Response>();
    const std::string distance = rounded(attempt->distance, 1);
    if (all.empty()) {
        return EditText::tr("from %1 m").arg(distance);
    }
    std::string steps = all.front().text();
    for (std::size_t i = 1; i < std::min(all.size(), mostNamed); ++i) {
        steps = EditText::tr("%1, then %2").arg(steps, all[i].text());
    }
    return all.size() > mostNamed
               ? EditText::tr("from %1 m: %2 and %3 more").arg(distance, steps, all.size() - mostNamed)
               : EditText::tr("from %1 m: %2").arg(distance, steps);
}

std::string StandIn::text() const {
    switch (kind) {
    case Kind::Monster: return EditText::tr("monster %1").arg(id);
    case Kind::Doll: return EditText::tr("doll");
    case Kind::Weapons: return EditText::tr("weapons");
    case Kind::WeaponShapes: return EditText::tr("weapon shapes");
    case Kind::Dps: return EditText::tr("a DPS curve");
    case Kind::Growth: return EditText::tr("HP and healing");
    case Kind::SpawnRing: return EditText::tr("spawn ring");
    case Kind::Cards: return EditText::tr("cards");
    case Kind::Levels: return EditText::tr("levels");
    case Kind::Affixes: return EditText::tr("affixes");
    case Kind::Usables: return EditText::tr("things to use");
    case Kind::WaveDefaults: return EditText::tr("wave defaults");
    case Kind::OpenField: return EditText::tr("open field");
    case Kind::Map: break;
    }
    return EditText::tr("map %1").arg(id);
}

} // namespace hs::app
