#include "app/present/forecast_report.h"

#include "app/present/describe.h"
#include "app/present/figures.h"
#include "app/present/forecast_text.h"
#include "core/balance/campaign_forecast.h"
#include "core/base/translation.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <cmath>

namespace hs::app {
namespace {

Json optionalJson(std::optional<double> number) {
    return number ? numberJson(*number) : Json();
}

Json monsterJson(const ForecastMonster& m) {
    return {{"id", m.id},
            {"count", numberJson(m.count)},
            {"hp", numberJson(m.mean.hp)},
            {"attack", numberJson(m.mean.attack)},
            {"moveSpeed", numberJson(m.mean.moveSpeed)}};
}

Json fightJson(const Forecast& forecast) {
    Json spawns = Json::array();
    for (const ForecastSpawn& spawn : forecast.spawns) {
        spawns.push_back({{"sec", numberJson(spawn.sec)},
                          {"monster", forecast.monsters[spawn.monster].id},
                          {"count", numberJson(spawn.count)}});
    }
    Json rules = Json::array();
    for (const ForecastRule& r : forecast.rules) {
        rules.push_back({{"monster", r.rule.monster},
                         {"table", nameOf(r.rule.table())},
                         {"event", r.rule.event ? Json(lowercase(nameOf(r.rule.event->kind))) : Json()},
                         {"count", numberJson(r.count)},
                         {"lastSec", optionalJson(r.lastSec)},
                         {"limit", !r.rule.isStageMonster() ? limitText(r) : limitName(r.limit)},
                         {"alsoLimit", r.alsoLimit ? Json(limitName(*r.alsoLimit)) : Json()}});
    }
    return {{"durationSec", numberJson(forecast.durationSec)},
            {"totalCount", numberJson(forecast.totalCount)},
            {"totalHp", numberJson(forecast.totalHp)},
            {"difficulty", numberJson(forecast.difficulty)},
            {"monsters", transformed(forecast.monsters, monsterJson)},
            {"spawns", spawns},
            {"rules", rules},
            {"offspring", transformed(forecast.offspring, monsterJson)},
            {"eliteCount", numberJson(forecast.eliteCount)}};
}

Json forecastJson(const Forecast& forecast) {
    Json json = fightJson(forecast);
    if (const std::optional<GoalForecast>& goal = forecast.goal) {
        const ForecastSample& last = forecast.samples.back();
        json["goal"] = goal->mode == StageMode::Kills     ? Json{{"killTarget", numberJson(goal->target)},
                                                                 {"possibleKills", numberJson(last.goalBound)},
                                                                 {"enoughSec", optionalJson(goal->boundSec)},
                                                                 {"clearSec", Json()}}
                       : goal->mode == StageMode::Defence ? Json{{"objectiveHp", numberJson(goal->target)},
                                                                 {"undefendedSec", optionalJson(goal->boundSec)},
                                                                 {"fallsSec", Json()},
                                                                 {"hpLeft", Json()}}
                                                          : Json{{"overrunSec", Json()}};
        json["goal"]["mode"] = nameOf(goal->mode);
    }
    json["waves"] = Json::array();
    for (const WaveForecast& wave : forecast.waves) {
        Json entry = {{"wave", wave.row.number},
                      {"index", optionalJson(wave.index)},
                      {"kind", nameOf(wave.row.kind)},
                      {"maxAlive", wave.maxAlive},
                      {"targetCount", optionalJson(wave.row.targetCount)},
                      {"targetIndex", optionalJson(wave.targetIndex)},
                      {"countMiss", optionalJson(wave.countMiss)},
                      {"difficultyMiss", optionalJson(wave.difficultyMiss)},
                      {"dpsNeeded", numberJson(wave.dpsNeeded)},
                      {"dpsAvailable", Json()}};
        entry.update(fightJson(wave.forecast));
        json["waves"].push_back(std::move(entry));
    }
    return json;
}

lab::Sheet wavesSheet(const Forecast& forecast) {
    const auto cell = [](std::optional<double> number, int decimals) {
        return number ? rounded(*number, decimals) : "-";
    };
    std::vector<std::vector<std::string>> grid{{"Wave", "Kind", "Length", "Count", "Target", "HP", "Difficulty",
                                                "Index", "Target", "DPS needed", "available", "Misses"}};
    for (const WaveForecast& wave : forecast.waves) {
        const Forecast& part = wave.forecast;
        grid.push_back({std::to_string(wave.row.number), nameOf(wave.row.kind), rounded(part.durationSec) + " s",
                        rounded(part.totalCount), cell(wave.row.targetCount, 2), rounded(part.totalHp, 0),
                        rounded(part.difficulty), cell(wave.index, 0), cell(wave.targetIndex, 0),
                        rounded(wave.dpsNeeded, 1), "-", missText(wave)});
    }
    return {"", grid};
}

lab::Sheet rulesSheet(const Forecast& forecast) {
    std::vector<std::vector<std::string>> grid{{"Rule", "Count", "First", "Last", "Limited by"}};
    for (const ForecastRule& r : forecast.rules) {
        grid.push_back({ruleTitle(r.rule), rounded(r.count), r.lastSec ? formatNumber(r.rule.startSec) + " s" : "-",
                        r.lastSec ? rounded(*r.lastSec, 3) + " s" : "-", limitText(r)});
    }
    return {"", grid};
}

ForecastResult reportOn(const GameData& data, StageId id, const ForecastRequest& request) {
    const StageRow& stage = *data.stages.find(id);
    const Conditions conditions{request.act.value_or(1), request.loadout};
    const Forecast forecast = request.wave != nullptr
                                  ? forecastWave(data, *request.wave, Scenario(data, stage, conditions))
                                  : forecastStage(data, id, conditions);
    const std::string title = stageTitle(stage) +
                              (conditions.act > 1 ? ", act " + std::to_string(conditions.act) : "") +
                              (request.wave != nullptr ? ", wave " + std::to_string(request.wave->wave.number) : "");
    const std::string extras = extrasText(forecast);
    const std::string level = levelText(forecast);
    Json json = forecastJson(forecast);
    json["act"] = conditions.act;
    return {title + ": " + rounded(forecast.totalCount) +
                (forecast.totalCount == 1 ? " monster in " : " monsters in ") + rounded(forecast.durationSec) +
                (stage.hasTimeLimit() || stage.hasWaves() ? " s, " : " s (no time limit), ") +
                rounded(forecast.totalHp) + " HP, difficulty " + rounded(forecast.difficulty) +
                (extras.empty() ? "" : " (" + extras + ")") + (forecast.goal ? "\n" + goalText(forecast) : "") +
                (level.empty() ? "" : "\n" + level),
            forecast.waves.empty() ? rulesSheet(forecast) : wavesSheet(forecast), std::move(json)};
}

ForecastResult reportOn(const GameData& data, CampaignId id, const ForecastRequest& request) {
    const std::vector<CampaignFight> fights = forecastCampaign(data, id, request.loadout);
    lab::Sheet sheet{"", {{"Act", "Node", "Stage", "Times", "Count", "HP", "Difficulty"}}};
    Json acts = Json::array();
    for (int act = request.act.value_or(1); act <= request.act.value_or(std::ssize(fights.front().acts)); ++act) {
        Json stages = Json::array();
        for (const CampaignFight& fight : fights) {
            const Forecast& forecast = fight.acts[static_cast<std::size_t>(act - 1)];
            stages.push_back({{"stage", static_cast<int>(*fight.node.stage)},
                              {"kind", lowercase(nameOf(fight.node.kind))},
                              {"timesPerAct", numberJson(fight.timesPerAct)}});
            stages.back().update(forecastJson(forecast));
            sheet.rows.push_back({std::to_string(act), nameOf(fight.node.kind),
                                  stageTitle(*data.stages.find(*fight.node.stage)), rounded(fight.timesPerAct),
                                  rounded(forecast.totalCount), rounded(forecast.totalHp, 0),
                                  rounded(forecast.difficulty)});
        }
        acts.push_back({{"act", act}, {"stages", std::move(stages)}});
    }
    return {campaignTitle(*data.campaigns.find(id)), sheet, {{"acts", std::move(acts)}}};
}

} // namespace

ForecastResult reportForecast(const GameData& data, const ForecastRequest& request) {
    return std::visit([&](auto id) { return reportOn(data, id, request); }, request.played);
}

lab::Sheet stagesSheet(const GameData& data, const std::vector<Forecast>& forecasts) {
    lab::Sheet sheet{"",
                     {{EditText::tr("Stage (tick to chart it)"), EditText::tr("Length"), EditText::tr("Monsters"),
                       EditText::tr("Total HP"), EditText::tr("Score"), EditText::tr("Peak score"),
                       EditText::tr("Peak DPS needed"), EditText::tr("Waves off target")}}};
    for (const Forecast& forecast : forecasts) {
        double peak = 0;
        double peakDps = 0;
        for (const ForecastSample& sample : forecast.samples) {
            peak = std::max(peak, sample.difficulty);
            peakDps = std::max(peakDps, sample.dpsNeeded);
        }
        for (const WaveForecast& wave : forecast.waves) {
            peak = std::max(peak, wave.forecast.difficulty);
            peakDps = std::max(peakDps, wave.dpsNeeded);
        }
        const std::string misses =
            EditText::tr("%1 of %2")
                .arg(std::ranges::count_if(forecast.waves, &WaveForecast::misses), forecast.waves.size());
        sheet.rows.push_back({stageTitle(*data.stages.find(forecast.stage)),
                              formatClock(static_cast<int>(std::ceil(forecast.durationSec))),
                              exactFigure(forecast.totalCount), exactFigure(forecast.totalHp),
                              figure(forecast.difficulty), figure(peak), figure(peakDps),
                              forecast.waves.empty() ? "–" : misses});
    }
    return sheet;
}

} // namespace hs::app
