#include "app/cli/forecast_report.h"

#include "app/present/describe.h"
#include "core/base/text.h"
#include "core/model/game_data.h"

#include <nlohmann/json.hpp>

namespace hs::cli {
namespace {

Json optionalJson(std::optional<double> number) {
    return number ? numberJson(*number) : Json();
}

Json monstersJson(const std::vector<ForecastMonster>& monsters) {
    Json list = Json::array();
    for (const ForecastMonster& m : monsters) {
        list.push_back({{"id", m.id},
                        {"count", numberJson(m.count)},
                        {"hp", numberJson(m.mean.hp)},
                        {"attack", numberJson(m.mean.attack)},
                        {"moveSpeed", numberJson(m.mean.moveSpeed)}});
    }
    return list;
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
                         {"limit", !r.rule.hasBudget() ? app::limitText(r) : app::limitName(r.limit)},
                         {"alsoLimit", r.alsoLimit ? Json(app::limitName(*r.alsoLimit)) : Json()}});
    }
    return {{"durationSec", numberJson(forecast.durationSec)},
            {"totalCount", numberJson(forecast.totalCount)},
            {"totalHp", numberJson(forecast.totalHp)},
            {"difficulty", numberJson(forecast.difficulty)},
            {"monsters", monstersJson(forecast.monsters)},
            {"spawns", spawns},
            {"rules", rules},
            {"offspring", monstersJson(forecast.offspring)},
            {"eliteCount", numberJson(forecast.eliteCount)}};
}

std::string wavesText(const Forecast& forecast) {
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
                        rounded(wave.dpsNeeded, 1), rounded(wave.dpsAvailable, 1), app::missText(wave)});
    }
    return formatGrid(grid);
}

std::string rulesText(const Forecast& forecast) {
    std::vector<std::vector<std::string>> grid{{"Rule", "Count", "First", "Last", "Limited by"}};
    for (const ForecastRule& r : forecast.rules) {
        grid.push_back({app::ruleTitle(r.rule), rounded(r.count),
                        r.lastSec ? formatNumber(r.rule.startSec) + " s" : "-",
                        r.lastSec ? formatNumber(*r.lastSec) + " s" : "-", app::limitText(r)});
    }
    return formatGrid(grid);
}

} // namespace

Json forecastJson(const Forecast& forecast) {
    Json json = fightJson(forecast);
    if (const std::optional<GoalForecast>& goal = forecast.goal) {
        const ForecastSample& last = forecast.samples.back();
        json["goal"] = goal->mode == StageMode::Kills     ? Json{{"killTarget", numberJson(goal->target)},
                                                                 {"possibleKills", numberJson(last.goalBound)},
                                                                 {"enoughSec", optionalJson(goal->boundSec)},
                                                                 {"clearSec", optionalJson(goal->atDpsSec)}}
                       : goal->mode == StageMode::Defence ? Json{{"objectiveHp", numberJson(goal->target)},
                                                                 {"undefendedSec", optionalJson(goal->boundSec)},
                                                                 {"fallsSec", optionalJson(goal->atDpsSec)},
                                                                 {"hpLeft", numberJson(last.goalAtDps)}}
                                                          : Json{{"overrunSec", optionalJson(goal->atDpsSec)}};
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
                      {"dpsAvailable", numberJson(wave.dpsAvailable)}};
        entry.update(fightJson(wave.forecast));
        json["waves"].push_back(std::move(entry));
    }
    return json;
}

std::string forecastText(const std::string& title, const Forecast& forecast, bool hasTimeLimit) {
    const std::string extras = app::extrasText(forecast);
    return title + ": " + rounded(forecast.totalCount) + (forecast.totalCount == 1 ? " monster in " : " monsters in ") +
           rounded(forecast.durationSec) + (hasTimeLimit ? " s, " : " s (no time limit), ") +
           rounded(forecast.totalHp) + " HP, difficulty " + rounded(forecast.difficulty) +
           (extras.empty() ? "" : " (" + extras + ")") + (forecast.goal ? "\n" + app::goalText(forecast) : "") +
           "\n\n" + (forecast.waves.empty() ? rulesText(forecast) : wavesText(forecast));
}

Json campaignJson(const std::vector<CampaignFight>& fights, std::optional<int> act) {
    Json acts = Json::array();
    for (int number = act.value_or(1); number <= act.value_or(std::ssize(fights.front().acts)); ++number) {
        Json stages = Json::array();
        for (const CampaignFight& fight : fights) {
            Json entry = {{"stage", static_cast<int>(*fight.node.stage)},
                          {"kind", lowercase(nameOf(fight.node.kind))},
                          {"timesPerAct", numberJson(fight.timesPerAct)}};
            entry.update(forecastJson(fight.acts[static_cast<std::size_t>(number - 1)]));
            stages.push_back(std::move(entry));
        }
        acts.push_back({{"act", number}, {"stages", std::move(stages)}});
    }
    return {{"acts", std::move(acts)}};
}

std::string campaignText(const GameData& data, const std::vector<CampaignFight>& fights, std::optional<int> act) {
    std::vector<std::vector<std::string>> grid{{"Act", "Node", "Stage", "Times", "Count", "HP", "Difficulty"}};
    for (int number = act.value_or(1); number <= act.value_or(std::ssize(fights.front().acts)); ++number) {
        for (const CampaignFight& fight : fights) {
            const Forecast& forecast = fight.acts[static_cast<std::size_t>(number - 1)];
            grid.push_back({std::to_string(number), nameOf(fight.node.kind),
                            app::stageTitle(*data.stages.find(*fight.node.stage)), rounded(fight.timesPerAct),
                            rounded(forecast.totalCount), rounded(forecast.totalHp, 0), rounded(forecast.difficulty)});
        }
    }
    return formatGrid(grid);
}

} // namespace hs::cli
