#include "app/present/stage_findings.h"

#include "app/present/figures.h"
#include "app/present/forecast_charts.h"
#include "app/present/forecast_text.h"
#include "app/present/played_charts.h"
#include "app/present/played_sheets.h"
#include "app/present/played_text.h"
#include "core/base/translation.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace hs::app {
namespace {

lab::Sheet monstersSheet(const Forecast& forecast) {
    lab::Sheet sheet{LabText::tr("Monsters"),
                     {{LabText::tr("Monster"), LabText::tr("Count"), LabText::tr("HP"), LabText::tr("Attack"),
                       LabText::tr("Speed")}}};
    for (const ForecastMonster& monster : forecast.monsters) {
        sheet.rows.push_back({monster.name, exactFigure(monster.count), exactFigure(monster.mean.hp),
                              exactFigure(monster.mean.attack), figure(monster.mean.moveSpeed)});
    }
    return sheet;
}

/// Adds the charts and sheets of time to kill and the economy, and leaves out whatever is empty.
lab::Findings withDetails(lab::Findings findings, const GameData& data, const Periods& periods) {
    findings.charts.insert(findings.charts.end(),
                           {timeToKillChart(data, periods, &TimeToKill::hits), economyChart(periods, &Ledger::gold),
                            economyChart(periods, &Ledger::xp)});
    for (lab::Sheet& sheet : detailSheets(data, periods)) {
        findings.add(std::move(sheet));
    }
    std::erase_if(findings.charts, [](const Chart& chart) { return chart.series.empty(); });
    std::erase(findings.notes, "");
    return findings;
}

} // namespace

lab::Findings stageFindings(const GameData& data, const Outlook& outlook) {
    const Forecast& forecast = outlook.forecast();
    const bool isPlayed = outlook.played() != nullptr;
    lab::Findings findings{isPlayed ? playedHeadline(outlook) : totalsText(forecast),
                           {spikeText(outlook), isPlayed ? totalsText(forecast) : "", refillsText(forecast),
                            goalText(outlook), levelText(forecast)},
                           {dangerChart(outlook), aliveChart(data, outlook), countChart(outlook), indexChart(outlook),
                            dpsChart(outlook), growthChart(data, outlook), levelChart(outlook)}};
    if (forecast.goal && forecast.goal->mode != StageMode::Endless) {
        findings.charts.insert(findings.charts.begin() + 1, goalChart(outlook));
    }
    const Periods periods = periodsOf(outlook);
    findings.add(periodsSheet(periods));
    findings.add(monstersSheet(forecast));
    return withDetails(std::move(findings), data, periods);
}

lab::Findings campaignFindings(const GameData& data, const Played& played) {
    const Periods acts = actsOf(played);
    lab::Findings findings{playedHeadline(played), {}, {dangerChart(acts), dangerChart(minutesOf(played))}};
    findings.add(periodsSheet(acts));
    findings.add(periodsSheet(minutesOf(played)));
    return withDetails(std::move(findings), data, acts);
}

} // namespace hs::app
