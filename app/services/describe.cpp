#include "app/services/describe.h"

#include "core/data/text.h"
#include <algorithm>
#include <array>
#include <functional>

namespace hs::app {

std::string stageTitle(const StageRow& stage) {
    const std::string title = "Stage " + std::to_string(static_cast<int>(stage.id));
    return stage.name.empty() || foldedName(stage.name) == foldedName(title) ? title : title + " " + stage.name;
}

const char* limitName(RuleLimit limit) {
    // In the order of RuleLimit.
    return std::array{"budget", "end", "cap", "stage length", "shrinking"}[static_cast<std::size_t>(limit)];
}

std::string limitText(const ForecastRule& rule) {
    if (rule.rule.event || rule.rule.isQuota) {
        return rule.limit == RuleLimit::StageLength ? (rule.rule.inWave ? "wave length" : "stage length")
               : rule.rule.isQuota                  ? "next quota"
                                                    : "times";
    }
    if (rule.rule.inWave) {
        return rule.limit != RuleLimit::End ? "wave length" : rule.rule.waveCount ? "one firing" : "end";
    }
    return limitName(rule.limit) + (rule.alsoLimit ? std::string(" and ") + limitName(*rule.alsoLimit) : "");
}

const char* resultName(RunResult result) {
    // In the order of RunResult.
    return std::array{"running", "clear", "fail", "timeout"}[static_cast<std::size_t>(result)];
}

const std::string& kindName(WaveKind kind) {
    return schemaOf(TableId::Wave).findColumn("Kind")->choices[static_cast<std::size_t>(kind)];
}

std::string missText(const WaveForecast& wave) {
    std::vector<std::string> parts;
    for (const auto& [name, miss] : {std::pair("count ", wave.countMiss), {"difficulty ", wave.difficultyMiss}}) {
        if (miss) {
            parts.push_back(name + std::string(*miss > 0 ? "+" : "") + rounded(*miss * 100, 0) + "%");
        }
    }
    return joined(parts);
}

std::string extrasText(const Forecast& forecast) {
    std::vector<std::string> parts;
    if (forecast.eliteCount > 0) {
        parts.push_back(rounded(forecast.eliteCount, 1) + " elites included");
    }
    if (forecast.offspringCount > 0) {
        parts.push_back(rounded(forecast.offspringCount, 1) + " offspring besides");
    }
    return joined(parts);
}

std::string patternName(const Rehearsal& rehearsal) {
    return rehearsal.pattern.empty() ? "(entry)" : rehearsal.pattern;
}

std::string windowText(const DodgeResult& result) {
    return !result.hasEscape() ? "no escape"
           : result.windowMs() ? std::to_string(*result.windowMs()) + " ms"
                               : "harmless";
}

std::string escapeText(const DodgeResult& result) {
    constexpr std::size_t mostNamed = 3;
    const DodgeAttempt* attempt = result.hardest();
    if (attempt == nullptr) {
        return "stand still";
    }
    const std::span<const Response> all = attempt->escape ? attempt->escape->responses : std::span<const Response>();
    std::vector<std::string> names(std::min(all.size(), mostNamed));
    std::transform(all.begin(), all.begin() + std::ssize(names), names.begin(), std::mem_fn(&Response::text));
    return "from " + rounded(attempt->distance, 1) + " m" + (names.empty() ? "" : ": " + joined(names, ", then ")) +
           (all.size() > mostNamed ? " and " + std::to_string(all.size() - mostNamed) + " more" : "");
}

std::vector<std::string> standInsOf(const GameData& data, StageId stage) {
    const StageRow* row = data.stages.find(stage);
    std::vector<std::string> names;
    std::set<std::string> seen;
    bool hasElites = false;
    bool hasEmptyWaveCells = false;
    const auto addMonsters = [&](std::span<const SpawnRow> rules, const StageRow& fight) {
        for (const SpawnRow& rule : rules) {
            hasElites = hasElites || fight.elitePercent > 0 || !rule.affix.empty();
            hasElites = hasElites || rule.isEvent(EventKind::Elite);
            std::set<std::string> ids;
            for (const PoolShare& member : data.mixOf(rule.monster)) {
                ids.merge(offspringIdsOf(data, *member.monster));
                ids.insert(member.monster->id);
            }
            for (const std::string& id : ids) {
                if (data.standInMonsters.contains(id) && seen.insert(id).second) {
                    names.push_back("monster " + id);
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
    for (const auto& [table, name, isUsed] :
         {std::tuple(TableId::Doll, "doll", true),
          {TableId::Weapon, data.playerDps.empty() ? "weapons" : "weapon shapes", true},
          {TableId::Card, "cards",
           data.settings.levelDraws || (row != nullptr && row->hasWaves() && data.settings.shopOffers > 0)},
          {TableId::Level, "levels", true},
          {TableId::Affix, "affixes", hasElites},
          {TableId::Usable, "things to use",
           std::any_of(data.stageUsables.begin(), data.stageUsables.end(),
                       [&](const StageUsableRow& placed) { return placed.stage == stage; })},
          {TableId::WaveDefault, "wave defaults", hasEmptyWaveCells}}) {
        if (isUsed && data.standInTables.contains(table)) {
            names.emplace_back(name);
        }
    }
    if (row != nullptr && !row->tilemap.empty()) {
        if (!data.assets.findMap(row->tilemap)) {
            names.emplace_back("open field");
        } else if (data.assets.builtInMaps.contains(data.assets.mapName(row->tilemap))) {
            names.push_back("map " + row->tilemap);
        }
    }
    return names;
}

std::optional<std::string> whyUnplayable(const GameData& data, StageId stage) {
    const std::string id = std::to_string(static_cast<int>(stage));
    if (data.blockedStages.contains(stage)) {
        return "Stage " + id + " has an error in a row that it uses. Fix it to forecast and play this stage.";
    }
    if (data.isPlayable(stage)) {
        return std::nullopt;
    }
    if (data.stages.find(stage) != nullptr) {
        return "Stage " + id + " is a Waves stage with no waves. Add a wave to forecast and play it.";
    }
    std::vector<std::string> ids;
    for (const StageRow& row : data.stages) {
        ids.push_back(std::to_string(static_cast<int>(row.id)));
    }
    return "There is no stage " + id + ". " +
           (ids.empty() ? "Import a Stage.csv, or add a stage." : "The stages are: " + joined(ids) + ".");
}

std::string campaignTitle(const CampaignRow& campaign) {
    return "Campaign " + toText(campaign.id) + (campaign.name.empty() ? "" : " " + campaign.name);
}

const std::string& kindName(NodeKind kind) {
    return schemaOf(TableId::CampaignNode).findColumn("Kind")->choices[static_cast<std::size_t>(kind)];
}

std::vector<std::string> standInsOf(const GameData& data, CampaignId campaign) {
    std::vector<std::string> names;
    for (const CampaignNodeRow& node : data.campaignNodes) {
        for (const std::string& name : node.campaign == campaign && node.isFight() && node.stage
                                           ? standInsOf(data, *node.stage)
                                           : std::vector<std::string>()) {
            if (!contains(names, name)) {
                names.push_back(name);
            }
        }
    }
    return names;
}

std::optional<std::string> whyUnplayable(const GameData& data, CampaignId campaign) {
    if (data.isPlayable(campaign)) {
        return std::nullopt;
    }
    if (data.blockedCampaigns.contains(campaign)) {
        return "Campaign " + toText(campaign) +
               " has an empty floor, or an error in a row that it uses. Fix that to play it.";
    }
    std::vector<std::string> ids;
    for (const CampaignRow& row : data.campaigns) {
        ids.push_back(toText(row.id));
    }
    return "There is no campaign " + toText(campaign) + ". " +
           (ids.empty() ? "Add a row to the Campaign table." : "The campaigns are: " + joined(ids) + ".");
}

const std::string& kindName(EventKind kind) {
    return schemaOf(TableId::StageEvent).findColumn("Kind")->choices[static_cast<std::size_t>(kind)];
}

const std::string& kindName(UsableKind kind) {
    return schemaOf(TableId::Usable).findColumn("Kind")->choices[static_cast<std::size_t>(kind)];
}

const std::string& kindName(Cue cue) {
    return schemaOf(TableId::AnnouncerLine).findColumn("Cue")->choices[static_cast<std::size_t>(cue)];
}

const std::string& kindName(StageMode mode) {
    return schemaOf(TableId::Stage).findColumn("Mode")->choices[static_cast<std::size_t>(mode)];
}

std::string ruleTitle(const SpawnRow& rule) {
    return rule.event     ? kindName(rule.event->kind) + " of " + rule.monster
           : rule.isQuota ? "Quota of " + rule.monster
                          : rule.monster;
}

std::string goalText(const Forecast& forecast) {
    if (!forecast.goal) {
        return "";
    }
    const auto& [mode, target, boundSec, atDpsSec] = *forecast.goal;
    const auto clock = [](double sec) { return formatClock(static_cast<int>(std::ceil(sec))); };
    const ForecastSample& last = forecast.samples.back();
    if (mode == StageMode::Kills) {
        return rounded(target, 0) + " kills: " +
               (!boundSec ? "out of reach, with " + rounded(last.goalBound, 0) + " to kill."
                          : "enough have spawned by " + clock(*boundSec) + ", and the player's DPS " +
                                (atDpsSec ? "gets there at " + clock(*atDpsSec)
                                          : "makes only " + rounded(last.goalAtDps, 0)) +
                                ".");
    }
    if (mode == StageMode::Defence) {
        return "Undefended, the objective " +
               (boundSec ? "falls at " + clock(*boundSec) : "keeps " + rounded(last.goalBound, 0) + " HP") +
               ". At the player's DPS it " +
               (atDpsSec ? "falls at " + clock(*atDpsSec)
                         : "keeps " + rounded(last.goalAtDps, 0) + " of " + rounded(target, 0) + " HP") +
               ".";
    }
    return atDpsSec ? "Endless: from " + clock(*atDpsSec) + " on, more HP arrives than the player's DPS can kill."
                    : "Endless: the player's DPS still keeps up at " + clock(forecast.durationSec) +
                          ", where the forecast ends.";
}

} // namespace hs::app
