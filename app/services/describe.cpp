#include "app/services/describe.h"

#include "core/data/text.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace hs::app {

std::string stageTitle(const StageRow& stage) {
    const std::string id = std::to_string(static_cast<int>(stage.id));
    const std::string title = say("Stage %1", id);
    const std::string name = foldedName(stage.name);
    return stage.name.empty() || name == foldedName(title) || name == foldedName("Stage " + id)
               ? title
               : title + " " + stage.name;
}

const char* limitName(RuleLimit limit) {
    // In the order of RuleLimit.
    return std::array{sayLater("budget"), sayLater("end"), sayLater("cap"), sayLater("stage length"),
                      sayLater("shrinking")}[static_cast<std::size_t>(limit)];
}

std::string limitText(const ForecastRule& rule) {
    if (rule.rule.event || rule.rule.isQuota) {
        return rule.limit == RuleLimit::StageLength ? (rule.rule.inWave ? say("wave length") : say("stage length"))
               : rule.rule.isQuota                  ? say("next quota")
                                                    : say("times");
    }
    if (rule.rule.inWave) {
        return rule.limit != RuleLimit::End ? say("wave length") : rule.rule.waveCount ? say("one firing") : say("end");
    }
    const std::string limit = translated(limitName(rule.limit));
    return rule.alsoLimit ? say("%1 and %2", limit, translated(limitName(*rule.alsoLimit))) : limit;
}

const char* resultName(RunResult result) {
    // In the order of RunResult.
    return std::array{"running", "clear", "fail", "timeout"}[static_cast<std::size_t>(result)];
}

const std::string& kindName(WaveKind kind) {
    return choiceName(TableId::Wave, "Kind", kind);
}

std::string missText(const WaveForecast& wave) {
    std::vector<std::string> parts;
    for (const auto& [name, miss] :
         {std::pair(sayLater("count %1"), wave.countMiss), {sayLater("difficulty %1"), wave.difficultyMiss}}) {
        if (miss) {
            parts.push_back(say(name, (*miss > 0 ? "+" : "") + rounded(*miss * 100, 0) + "%"));
        }
    }
    return joined(parts);
}

std::string spikeText(const Forecast& forecast) {
    const WaveForecast* spike = nullptr;
    double worst = 0;
    for (const WaveForecast& wave : forecast.waves) {
        if (const double miss = wave.difficultyMiss.value_or(0); miss > worst) {
            spike = &wave;
            worst = miss;
        }
    }
    return spike == nullptr ? ""
                            : say("The worst spike is wave %1, %2% over its target difficulty.",
                                  std::to_string(spike->row.number), rounded(worst * 100, 0));
}

std::string extrasText(const Forecast& forecast) {
    std::vector<std::string> parts;
    if (forecast.eliteCount > 0) {
        parts.push_back(say("%1 elites included", rounded(forecast.eliteCount, 1)));
    }
    if (forecast.offspringCount > 0) {
        parts.push_back(say("%1 offspring besides", rounded(forecast.offspringCount, 1)));
    }
    return joined(parts);
}

std::string patternName(const Rehearsal& rehearsal) {
    return rehearsal.pattern.empty() ? "(entry)" : rehearsal.pattern;
}

std::string windowText(const DodgeResult& result) {
    return !result.hasEscape() ? say("no escape")
           : result.windowMs() ? say("%1 ms", std::to_string(*result.windowMs()))
                               : say("harmless");
}

std::string escapeText(const DodgeResult& result) {
    constexpr std::size_t mostNamed = 3;
    const DodgeAttempt* attempt = result.hardest();
    if (attempt == nullptr) {
        return say("stand still");
    }
    const std::span<const Response> all = attempt->escape ? attempt->escape->responses : std::span<const Response>();
    const std::string distance = rounded(attempt->distance, 1);
    if (all.empty()) {
        return say("from %1 m", distance);
    }
    std::string steps = all.front().text();
    for (std::size_t i = 1; i < std::min(all.size(), mostNamed); ++i) {
        steps = say("%1, then %2", steps, all[i].text());
    }
    return all.size() > mostNamed
               ? say("from %1 m: %2 and %3 more", distance, steps, std::to_string(all.size() - mostNamed))
               : say("from %1 m: %2", distance, steps);
}

std::vector<std::string> standInKeysOf(const GameData& data, StageId stage) {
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
         {std::tuple(TableId::Doll, sayLater("doll"), true),
          {TableId::Weapon, data.playerDps.empty() ? sayLater("weapons") : sayLater("weapon shapes"), true},
          {TableId::Card, sayLater("cards"),
           data.settings.levelDraws || (row != nullptr && row->hasWaves() && data.settings.shopOffers > 0)},
          {TableId::Level, sayLater("levels"), true},
          {TableId::Affix, sayLater("affixes"), hasElites},
          {TableId::Usable, sayLater("things to use"),
           std::any_of(data.stageUsables.begin(), data.stageUsables.end(),
                       [&](const StageUsableRow& placed) { return placed.stage == stage; })},
          {TableId::WaveDefault, sayLater("wave defaults"), hasEmptyWaveCells}}) {
        if (isUsed && data.standInTables.contains(table)) {
            names.emplace_back(name);
        }
    }
    if (row != nullptr && !row->tilemap.empty()) {
        if (!data.assets.findMap(row->tilemap)) {
            names.emplace_back(sayLater("open field"));
        } else if (data.assets.builtInMaps.contains(data.assets.mapName(row->tilemap))) {
            names.push_back("map " + row->tilemap);
        }
    }
    return names;
}

std::string standInText(const std::string& key) {
    const std::string id = key.substr(key.find(' ') + 1);
    return key.starts_with("monster ") ? say("monster %1", id)
           : key.starts_with("map ")   ? say("map %1", id)
                                       : translated(key);
}

std::vector<std::string> standInsOf(const GameData& data, StageId stage) {
    std::vector<std::string> names = standInKeysOf(data, stage);
    std::transform(names.begin(), names.end(), names.begin(), standInText);
    return names;
}

std::optional<std::string> whyUnplayable(const GameData& data, StageId stage) {
    const std::string id = std::to_string(static_cast<int>(stage));
    if (data.blockedStages.contains(stage)) {
        return say("Stage %1 has an error in a row that it uses. Fix it to forecast and play this stage.", id);
    }
    if (data.isPlayable(stage)) {
        return std::nullopt;
    }
    if (data.stages.find(stage) != nullptr) {
        return say("Stage %1 is a Waves stage with no waves. Add a wave to forecast and play it.", id);
    }
    std::vector<std::string> ids;
    for (const StageRow& row : data.stages) {
        ids.push_back(std::to_string(static_cast<int>(row.id)));
    }
    return say("There is no stage %1.", id) + " " +
           (ids.empty() ? say("Import a Stage.csv, or add a stage.") : say("The stages are: %1.", joined(ids)));
}

std::string campaignTitle(const CampaignRow& campaign) {
    return say("Campaign %1", toText(campaign.id)) + (campaign.name.empty() ? "" : " " + campaign.name);
}

const std::string& kindName(NodeKind kind) {
    return choiceName(TableId::CampaignNode, "Kind", kind);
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
        return say("Campaign %1 has an empty floor, or an error in a row that it uses. Fix that to play it.",
                   toText(campaign));
    }
    std::vector<std::string> ids;
    for (const CampaignRow& row : data.campaigns) {
        ids.push_back(toText(row.id));
    }
    return say("There is no campaign %1.", toText(campaign)) + " " +
           (ids.empty() ? say("Add a row to the Campaign table.") : say("The campaigns are: %1.", joined(ids)));
}

const std::string& kindName(EventKind kind) {
    return choiceName(TableId::StageEvent, "Kind", kind);
}

const std::string& kindName(UsableKind kind) {
    return choiceName(TableId::Usable, "Kind", kind);
}

const std::string& kindName(Cue cue) {
    return choiceName(TableId::AnnouncerLine, "Cue", cue);
}

const std::string& kindName(StageMode mode) {
    return choiceName(TableId::Stage, "Mode", mode);
}

std::string ruleTitle(const SpawnRow& rule) {
    // Not "%1 of %2", which is translated as a share of a total.
    return rule.event     ? say("%2 of %1", rule.monster, kindName(rule.event->kind))
           : rule.isQuota ? say("Quota of %1", rule.monster)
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
        const std::string kills = rounded(target, 0);
        if (!boundSec) {
            return say("%1 kills: out of reach, with %2 to kill.", kills, rounded(last.goalBound, 0));
        }
        return atDpsSec ? say("%1 kills: enough have spawned by %2, and the player's DPS gets there at %3.", kills,
                              clock(*boundSec), clock(*atDpsSec))
                        : say("%1 kills: enough have spawned by %2, and the player's DPS makes only %3.", kills,
                              clock(*boundSec), rounded(last.goalAtDps, 0));
    }
    if (mode == StageMode::Defence) {
        return (boundSec ? say("Undefended, the objective falls at %1.", clock(*boundSec))
                         : say("Undefended, the objective keeps %1 HP.", rounded(last.goalBound, 0))) +
               " " +
               (atDpsSec
                    ? say("At the player's DPS it falls at %1.", clock(*atDpsSec))
                    : say("At the player's DPS it keeps %1 of %2 HP.", rounded(last.goalAtDps, 0), rounded(target, 0)));
    }
    return atDpsSec ? say("Endless: from %1 on, more HP arrives than the player's DPS can kill.", clock(*atDpsSec))
                    : say("Endless: the player's DPS still keeps up at %1, where the forecast ends.",
                          clock(forecast.durationSec));
}

} // namespace hs::app
