#include "app/present/forecast_charts.h"

#include "app/present/describe.h"
#include "app/present/figures.h"
#include "app/present/outlook_series.h"
#include "core/base/translation.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hs::app {

namespace {

using Style = ChartSeries::Style;

/// The planned count of each monster, stacked, and the played count of all.
void addSpawns(Chart& chart, const Outlook& outlook) {
    const Forecast& forecast = outlook.forecast();
    for (std::size_t m = 0; m < forecast.monsters.size(); ++m) {
        const ForecastMonster& monster = forecast.monsters[m];
        const auto inWave = [&](const WaveForecast& wave) {
            const auto found = std::ranges::find(wave.forecast.monsters, monster.id, &ForecastMonster::id);
            return found != wave.forecast.monsters.end() ? found->count : 0;
        };
        const auto inSample = [&](const ForecastSample& sample) { return sample.spawned[m]; };
        std::vector<double> counts = plannedValues(forecast, inWave, inSample);
        counts.resize(chart.positions.size(), monster.count);
        chart.add({monster.name, Style::Bars, monster.color, std::move(counts), {}, monster.id});
    }
    chart.addPlayed(
        {EditText::tr("Played"), outlook.isOverWaves() ? Style::Points : Style::Line, ThemeColor::Text,
         playedValues(
             chart, outlook, [](const PlayedFight& wave) { return wave.whole.count; }, &PlayedSample::spawned)});
}

Chart monstersChart(const Outlook& outlook, const std::string& title) {
    const Forecast& forecast = outlook.forecast();
    return emptyChart(outlook, title,
                      forecast.hasRefills && !forecast.isPlayed ? EditText::tr("monsters, without refills")
                                                                : EditText::tr("monsters"),
                      Chart::Quantity::Count);
}

} // namespace

Chart spawnedChart(const Outlook& outlook) {
    Chart chart = monstersChart(outlook, EditText::tr("Enemies spawned so far"));
    addSpawns(chart, outlook);
    return chart;
}

Chart difficultyChart(const Outlook& outlook) {
    const Forecast& forecast = outlook.forecast();
    Chart chart = emptyChart(outlook, EditText::tr("Score"), EditText::tr("HP × attack / s"));
    chart.add({EditText::tr("Last %1 s").arg(figure(forecast.windowSec)), Style::Bars, 5,
               seriesValues(forecast.samples, &ForecastSample::difficulty)});
    fitScale(chart);
    chart.add({EditText::tr("Overall"), Style::Dashed, ThemeColor::DimText,
               std::vector(chart.positions.size(), forecast.difficulty)});
    return chart;
}

Chart goalChart(const Outlook& outlook) {
    const GoalForecast& goal = *outlook.forecast().goal;
    if (goal.mode == StageMode::Endless) {
        return dpsChart(outlook);
    }
    const bool isKills = goal.mode == StageMode::Kills;
    Chart chart = isKills ? emptyChart(outlook, EditText::tr("Kills"), EditText::tr("kills"), Chart::Quantity::Count)
                          : emptyChart(outlook, EditText::tr("The objective"), EditText::tr("HP"));
    chart.addPlayed(
        {EditText::tr("Played"), Style::Bars, 1, playedValues(chart, outlook, {}, [&](const PlayedSample& sample) {
             return isKills ? sample.kills : sample.objectiveHp * goal.target;
         })});
    chart.add({isKills ? EditText::tr("All that has spawned") : EditText::tr("Undefended"), Style::Line, 0,
               seriesValues(outlook.forecast().samples, &ForecastSample::goalBound)});
    if (isKills) {
        chart.add({EditText::tr("Target"), Style::Dashed, ThemeColor::Text,
                   std::vector(chart.positions.size(), goal.target)});
    }
    return chart;
}

Chart countChart(const Outlook& outlook) {
    const std::vector<WaveForecast>& waves = outlook.forecast().waves;
    if (waves.empty()) {
        return spawnedChart(outlook);
    }
    Chart chart = monstersChart(outlook, EditText::tr("Count per wave"));
    chart.warnings = seriesValues(waves, &WaveForecast::countMiss);
    chart.add({EditText::tr("Count guide"), Style::Band, ThemeColor::DimText,
               seriesValues(waves, [](const WaveForecast& w) { return w.guide ? w.guide->maxCount : Chart::none; }),
               seriesValues(waves, [](const WaveForecast& w) { return w.guide ? w.guide->minCount : Chart::none; })});
    addSpawns(chart, outlook);
    if (outlook.forecast().offspringCount > 0) {
        chart.add({EditText::tr("Offspring (apart)"), Style::Dashed, ThemeColor::DimText,
                   seriesValues(waves, [](const WaveForecast& w) { return w.forecast.offspringCount; })});
    }
    chart.add({EditText::tr("Target"), Style::Mark, ThemeColor::Text,
               seriesValues(waves, [](const WaveForecast& w) { return w.row.targetCount; })});
    return chart;
}

Chart indexChart(const Outlook& outlook) {
    const std::vector<WaveForecast>& waves = outlook.forecast().waves;
    if (waves.empty()) {
        return difficultyChart(outlook);
    }
    Chart chart =
        emptyChart(outlook, EditText::tr("Score index"), EditText::tr("wave %1 = 100").arg(waves.front().row.number));
    chart.warnings = seriesValues(waves, &WaveForecast::difficultyMiss);
    chart.add({EditText::tr("Index"), Style::Bars, 5,
               seriesValues(waves, [](const WaveForecast& wave) { return wave.index.value_or(0); })});
    chart.add(
        {EditText::tr("Target"), Style::Dashed, ThemeColor::Text, seriesValues(waves, &WaveForecast::targetIndex)});
    fitScale(chart);
    return chart;
}

Chart dpsChart(const Outlook& outlook) {
    const Forecast& forecast = outlook.forecast();
    Chart chart = emptyChart(outlook, EditText::tr("DPS needed and played"), EditText::tr("damage / s"));
    chart.add({chart.isOverTime() ? EditText::tr("Needed, last %1 s").arg(figure(forecast.windowSec))
                                  : EditText::tr("Needed"),
               Style::Bars, 0, plannedValues(forecast, &WaveForecast::dpsNeeded, &ForecastSample::dpsNeeded)});
    chart.addPlayed({EditText::tr("Played"), chart.positions.size() > 1 ? Style::Line : Style::Points, 1,
                     playedValues(
                         chart, outlook, [](const PlayedFight& wave) { return wave.whole.availableDps; },
                         &PlayedSample::availableDps)});
    fitScale(chart);
    return chart;
}

Chart scalingChart(const GameData& data, const Forecast& forecast, const Conditions& conditions, Stat stat) {
    const StageRow& stage = *data.stages.find(forecast.stage);
    const Scenario scenario(data, stage, conditions);
    const auto scaled = stat == Stat::MaxHp    ? std::pair(&ScaledStats::hp, EditText::tr("HP"))
                        : stat == Stat::Attack ? std::pair(&ScaledStats::attack, EditText::tr("attack"))
                                               : std::pair(&ScaledStats::moveSpeed, EditText::tr("m/s"));
    Chart chart = emptyChart(forecast, EditText::tr("Stat scaling"), scaled.second);
    for (const ForecastMonster& listed : forecast.monsters) {
        const auto isListed = [&](const auto& member) { return forecast.monsters[member.first].id == listed.id; };
        const auto spawnsIt = [&](const ForecastRule& each) { return std::ranges::any_of(each.mix, isListed); };
        SpawnRow rule = std::ranges::find_if(forecast.rules, spawnsIt)->rule;
        const MonsterRow monster = monsterOf(*data.monsters.find(listed.id), rule);
        const auto at = [&](double sec, int level) {
            return snapDecimal(statValue(
                scaledStats(monster, rule, stage, data.settings, sec, scenario.act(), level).*scaled.first, stat,
                subjectOf(monster), scenario.modifiersAt(sec + (rule.inWave ? rule.inWave->earlierWavesSec : 0))));
        };
        const auto inWave = [&](const WaveForecast& wave) {
            rule.inWave = WavePart{.wave = wave.row.number, .earlierWavesSec = wave.startSec};
            const PlayedFight* played = scenario.played(wave.row.number);
            return at(0, played != nullptr ? static_cast<int>(std::lround(played->at(0).level)) : 1);
        };
        const auto inSample = [&](const ForecastSample& sample) { return at(sample.sec, sample.level); };
        if (chart.isOverTime() || monster.behavior != Behavior::Boss) {
            chart.add(
                {listed.name, Style::Line, listed.color, plannedValues(forecast, inWave, inSample), {}, listed.id});
        }
    }
    fitScale(chart);
    return chart;
}

double difficultyAt(const Forecast& forecast, double sec) {
    if (sec > forecast.durationSec) {
        return Chart::none;
    }
    return forecast.waves.empty()
               ? std::prev(std::ranges::upper_bound(forecast.samples, sec, {}, &ForecastSample::sec))->difficulty
               : std::prev(std::ranges::upper_bound(forecast.waves, sec, {}, &WaveForecast::startSec))
                     ->forecast.difficulty;
}

} // namespace hs::app
