#include "app/present/forecast_json.h"

#include "app/present/forecast_text.h"
#include "app/present/played_json.h"
#include "core/base/text.h"
#include "core/base/time.h"

#include <optional>
#include <utility>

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

Json fightJson(const Outlook& outlook) {
    const Forecast& forecast = outlook.forecast();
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
    Json json = {{"durationSec", numberJson(forecast.durationSec)},
                 {"totalCount", numberJson(forecast.totalCount)},
                 {"totalHp", numberJson(forecast.totalHp)},
                 {"difficulty", numberJson(forecast.difficulty)},
                 {"monsters", transformed(forecast.monsters, monsterJson)},
                 {"spawns", spawns},
                 {"rules", rules},
                 {"offspring", transformed(forecast.offspring, monsterJson)},
                 {"eliteCount", numberJson(forecast.eliteCount)},
                 {"refills", !forecast.hasRefills ? Json() : Json(forecast.isPlayed ? "played" : "leftOut")}};
    if (outlook.played() != nullptr && outlook.whole()->runs > 0) {
        json["played"] = playedJson(outlook);
    }
    return json;
}

Json goalJson(const Outlook& outlook) {
    const GoalForecast& goal = *outlook.forecast().goal;
    const std::optional<PlayedGoal> played = playedGoalOf(outlook);
    const Json playedSec = played ? optionalJson(played->sec) : Json();
    Json json = goal.mode == StageMode::Kills
                    ? Json{{"killTarget", numberJson(goal.target)},
                           {"possibleKills", numberJson(outlook.forecast().samples.back().goalBound)},
                           {"enoughSec", optionalJson(goal.boundSec)},
                           {"clearSec", playedSec}}
                : goal.mode == StageMode::Defence ? Json{{"objectiveHp", numberJson(goal.target)},
                                                         {"undefendedSec", optionalJson(goal.boundSec)},
                                                         {"fallsSec", playedSec},
                                                         {"hpLeft", played ? numberJson(played->amount) : Json()}}
                                                  : Json{{"overrunSec", playedSec}};
    json["mode"] = nameOf(goal.mode);
    return json;
}

} // namespace

Json forecastJson(const Outlook& outlook) {
    Json json = fightJson(outlook);
    if (outlook.forecast().goal) {
        json["goal"] = goalJson(outlook);
    }
    json["waves"] = Json::array();
    for (const WaveForecast& wave : outlook.forecast().waves) {
        const PlayedSpan* played = outlook.of(wave).whole();
        Json entry = {{"wave", wave.row.number},
                      {"index", optionalJson(wave.index)},
                      {"kind", nameOf(wave.row.kind)},
                      {"maxAlive", wave.maxAlive},
                      {"targetCount", optionalJson(wave.row.targetCount)},
                      {"targetIndex", optionalJson(wave.targetIndex)},
                      {"countMiss", optionalJson(wave.countMiss)},
                      {"difficultyMiss", optionalJson(wave.difficultyMiss)},
                      {"dpsNeeded", numberJson(wave.dpsNeeded)},
                      {"dpsAvailable", played != nullptr ? numberJson(snapDecimal(played->availableDps)) : Json()}};
        entry.update(fightJson(outlook.of(wave)));
        json["waves"].push_back(std::move(entry));
    }
    return json;
}

} // namespace hs::app
