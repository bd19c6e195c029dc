#include "app/present/forecast_report.h"

#include "app/present/describe.h"
#include "app/present/figures.h"
#include "app/present/forecast_json.h"
#include "app/present/forecast_text.h"
#include "app/present/played_json.h"
#include "app/present/played_sheets.h"
#include "app/present/played_text.h"
#include "core/balance/campaign_forecast.h"
#include "core/base/translation.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>
#include <variant>

namespace hs::app {
namespace {

/// With a plus where refills are left out.
std::string countCell(const Forecast& forecast) {
    return exactFigure(forecast.totalCount) + (forecast.hasRefills && !forecast.isPlayed ? "+" : "");
}

lab::Sheet wavesSheet(const Outlook& outlook) {
    const auto cell = [](std::optional<double> number) { return number ? exactFigure(*number) : "-"; };
    lab::Sheet sheet{"Planned",
                     {{"Wave", "Kind", "Length", "Count", "Target", "HP", "Score", "Index", "Target", "DPS needed"}}};
    for (const WaveForecast& wave : outlook.forecast().waves) {
        const Forecast& part = wave.forecast;
        sheet.rows.push_back({std::to_string(wave.row.number), nameOf(wave.row.kind),
                              exactFigure(part.durationSec) + " s", countCell(part), cell(wave.row.targetCount),
                              exactFigure(part.totalHp), figure(part.difficulty), cell(wave.index),
                              cell(wave.targetIndex), figure(wave.dpsNeeded)});
        if (outlook.played() != nullptr) {
            const PlayedSpan* played = outlook.of(wave).whole();
            sheet.rows.back().push_back(played != nullptr ? figure(played->availableDps) : "-");
        }
        sheet.rows.back().push_back(missText(wave));
    }
    if (outlook.played() != nullptr) {
        sheet.rows.front().emplace_back("played");
    }
    sheet.rows.front().emplace_back("Misses");
    return sheet;
}

lab::Sheet rulesSheet(const Forecast& forecast) {
    lab::Sheet sheet{"Planned", {{"Rule", "Count", "First", "Last", "Limited by"}}};
    for (const ForecastRule& r : forecast.rules) {
        sheet.rows.push_back({ruleTitle(r.rule),
                              exactFigure(r.count) + (refills(r.rule) && !forecast.isPlayed ? "+" : ""),
                              r.lastSec ? formatNumber(r.rule.startSec) + " s" : "-",
                              r.lastSec ? rounded(*r.lastSec, 3) + " s" : "-", limitText(r)});
    }
    return sheet;
}

std::string playedLine(const PlayedSpan& span) {
    return "Played: " + meanFigure(span.count) + (span.count == 1 ? " monster in " : " monsters in ") +
           figure(std::round(span.sec)) + " s, " + meanFigure(span.meanAlive) + " alive on average, " +
           meanFigure(span.meanDps) + " DPS, " + meanFigure(span.damageTaken) + " damage taken, level " +
           meanFigure(span.level) + " at the end";
}

/// The runs of a campaign, as far as they are in one stage in one act. Only a stage without waves has a `whole`.
Played partOf(const Played& campaign, StageId stage, int act) {
    Played part;
    part.bot = campaign.bot;
    part.windowSec = campaign.windowSec;
    part.monsters = campaign.monsters;
    std::ranges::copy_if(campaign.fights, std::back_inserter(part.fights),
                         [&](const PlayedFight& fight) { return fight.stage == stage && fight.act == act; });
    if (const PlayedFight* only = part.fight(0)) {
        part.whole = only->whole;
        part.minutes = only->minutes;
        part.dangers = transformed(only->whole.byRun, &SpanRun::danger);
    }
    return part;
}

ForecastResult reportOn(const GameData& data, StageId id, const ForecastRequest& request) {
    const StageRow& stage = *data.stages.find(id);
    const Conditions conditions{.act = request.act.value_or(1), .loadout = request.loadout, .played = request.runs};
    const Forecast forecast = request.wave != nullptr
                                  ? forecastWave(data, *request.wave, Scenario(data, stage, conditions))
                                  : forecastStage(data, id, conditions);
    const Outlook outlook(forecast, request.runs.get(), request.wave != nullptr ? request.wave->wave.number : 0);
    const std::string title = stageTitle(stage) +
                              (conditions.act > 1 ? ", act " + std::to_string(conditions.act) : "") +
                              (outlook.wave() > 0 ? ", wave " + std::to_string(outlook.wave()) : "");
    const std::string extras = extrasText(forecast);
    const std::string planned = countText(forecast) + " in " + exactFigure(forecast.durationSec) +
                                (stage.hasTimeLimit() || stage.hasWaves() ? " s, " : " s (no time limit), ") +
                                exactFigure(forecast.totalHp) + " HP, score " + figure(forecast.difficulty) +
                                (extras.empty() ? "" : " (" + extras + ")");
    ForecastResult result{{title + ": " + planned}, forecastJson(outlook)};
    lab::Findings& findings = result.findings;
    if (outlook.played() != nullptr) {
        findings.headline = title + ": " + playedHeadline(outlook);
        findings.notes = {spikeText(outlook), "Planned: " + planned, playedLine(*outlook.whole())};
    } else if (request.runs) {
        findings.notes = {"No run got as far as this wave, so it has only planned figures."};
    }
    findings.notes.insert(findings.notes.end(), {refillsText(forecast), goalText(outlook), levelText(forecast)});
    const Periods periods = periodsOf(outlook);
    findings.add(periodsSheet(periods));
    findings.add(forecast.waves.empty() ? rulesSheet(forecast) : wavesSheet(outlook));
    if (request.hasDetails && outlook.played() != nullptr) {
        if (outlook.isOverWaves()) {
            findings.add(periodsSheet(minutesOf(*outlook.played())));
        }
        append(findings.sheets, detailSheets(data, periods));
    }
    result.json["act"] = conditions.act;
    return result;
}

ForecastResult reportOn(const GameData& data, CampaignId id, const ForecastRequest& request) {
    const std::vector<CampaignFight> fights = forecastCampaign(data, id, request.loadout, request.runs);
    const Played none;
    const Played& played = request.runs ? *request.runs : none;
    lab::Sheet sheet{"Stages", {{"Act", "Node", "Stage", "Times", "Count", "HP", "Score"}}};
    Json acts = Json::array();
    std::string refillsNote;
    for (int act = request.act.value_or(1); act <= request.act.value_or(std::ssize(fights.front().acts)); ++act) {
        Json stages = Json::array();
        for (const CampaignFight& fight : fights) {
            const Forecast& forecast = fight.acts[static_cast<std::size_t>(act - 1)];
            const Played part = partOf(played, *fight.node.stage, act);
            stages.push_back({{"stage", static_cast<int>(*fight.node.stage)},
                              {"kind", lowercase(nameOf(fight.node.kind))},
                              {"timesPerAct", numberJson(fight.timesPerAct)}});
            stages.back().update(forecastJson({forecast, &part}));
            sheet.rows.push_back({std::to_string(act), nameOf(fight.node.kind),
                                  stageTitle(*data.stages.find(*fight.node.stage)), meanFigure(fight.timesPerAct),
                                  countCell(forecast), exactFigure(forecast.totalHp), figure(forecast.difficulty)});
            if (request.runs) {
                sheet.rows.back().push_back(part.whole.runs > 0 ? dangerFigure(part.whole.danger.mean) : "-");
            }
            refillsNote = forecast.hasRefills && !forecast.isPlayed ? refillsText(forecast) : refillsNote;
        }
        acts.push_back({{"act", act}, {"stages", std::move(stages)}});
        if (const PlayedSpan* span = entryOf(played.acts, act)) {
            acts.back()["played"] = playedJson(played, *span);
        }
    }
    ForecastResult result{{campaignTitle(*data.campaigns.find(id)), {refillsNote}}, {{"acts", std::move(acts)}}};
    lab::Findings& findings = result.findings;
    Periods periods = actsOf(played);
    std::erase_if(periods.all, [&](const auto& act) { return act.number != request.act.value_or(act.number); });
    if (request.runs) {
        sheet.rows.front().emplace_back("Danger");
        findings.headline += ": " + playedHeadline(played);
        findings.notes.insert(findings.notes.begin(), playedLine(played.whole));
        result.json["played"] = playedJson(played);
    }
    findings.add(periodsSheet(periods));
    findings.add(std::move(sheet));
    if (request.hasDetails) {
        findings.add(periodsSheet(minutesOf(played)));
        append(findings.sheets, detailSheets(data, periods));
    }
    return result;
}

} // namespace

ForecastResult reportForecast(const GameData& data, const ForecastRequest& request) {
    ForecastResult result = std::visit([&](auto id) { return reportOn(data, id, request); }, request.played);
    if (request.runs) {
        result.findings.notes.push_back(playedNote(*request.runs));
    }
    std::erase(result.findings.notes, "");
    return result;
}

} // namespace hs::app
