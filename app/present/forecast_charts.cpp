#include "app/present/forecast_charts.h"

#include "app/present/describe.h"
#include "core/base/translation.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace hs::app {

namespace {

using Style = ChartSeries::Style;

/// With its positions, and no series yet.
Chart emptyChart(const Forecast& forecast, const std::string& title, const std::string& unit,
                 Chart::Quantity quantity = {}) {
    const bool hasWaves = !forecast.waves.empty();
    return {.title = title,
            .unit = unit,
            .axis = hasWaves ? Chart::Axis::Waves : Chart::Axis::Time,
            .positions = hasWaves ? seriesValues(forecast.waves, [](const WaveForecast& w) { return w.row.number; })
                                  : seriesValues(forecast.samples, &ForecastSample::sec),
            .quantity = quantity};
}

/// The values for emptyChart(): read from the waves if there are any, and otherwise from the samples.
template <class ReadWave, class ReadSample>
std::vector<double> byWaveOrSample(const Forecast& forecast, ReadWave readWave, ReadSample readSample) {
    return forecast.waves.empty() ? seriesValues(forecast.samples, readSample) : seriesValues(forecast.waves, readWave);
}

std::optional<double> targetCountOf(const WaveForecast& wave) {
    return wave.row.targetCount;
}

double indexOrZero(const WaveForecast& wave) {
    return wave.index.value_or(0);
}

void addMonsters(Chart& chart, const Forecast& forecast, std::vector<double> ForecastSample::* counts) {
    for (std::size_t m = 0; m < forecast.monsters.size(); ++m) {
        const ForecastMonster& monster = forecast.monsters[m];
        const auto inWave = [&](const WaveForecast& wave) {
            const auto found = std::ranges::find(wave.forecast.monsters, monster.id, &ForecastMonster::id);
            return found != wave.forecast.monsters.end() ? found->count : 0;
        };
        const auto inSample = [&](const ForecastSample& sample) { return (sample.*counts)[m]; };
        chart.add(
            {monster.name, Style::Bars, monster.color, byWaveOrSample(forecast, inWave, inSample), {}, monster.id});
    }
}

Chart monstersChart(const Forecast& forecast, const std::string& title) {
    return emptyChart(forecast, title, EditText::tr("monsters"), Chart::Quantity::Count);
}

} // namespace

Chart spawnedChart(const Forecast& forecast) {
    Chart chart = monstersChart(forecast, EditText::tr("Enemies spawned so far"));
    addMonsters(chart, forecast, &ForecastSample::spawned);
    return chart;
}

Chart aliveChart(const Forecast& forecast) {
    Chart chart = monstersChart(forecast, EditText::tr("Enemies alive at the player's DPS"));
    return chart;
}

Chart difficultyChart(const Forecast& forecast) {
    Chart chart = emptyChart(forecast, EditText::tr("Difficulty"), EditText::tr("HP × attack / s"));
    chart.add({EditText::tr("Last %1 s").arg(rounded(forecast.windowSec)), Style::Bars, ThemeColor::Accent,
               seriesValues(forecast.samples, &ForecastSample::difficulty)});
    chart.add({EditText::tr("Overall"), Style::Dashed, ThemeColor::DimText,
               std::vector(chart.positions.size(), forecast.difficulty)});
    return chart;
}

Chart goalChart(const Forecast& forecast) {
    const GoalForecast& goal = *forecast.goal;
    if (goal.mode == StageMode::Endless) {
        return dpsChart(forecast);
    }
    const bool isKills = goal.mode == StageMode::Kills;
    Chart chart = isKills ? emptyChart(forecast, EditText::tr("Kills"), EditText::tr("kills"), Chart::Quantity::Count)
                          : emptyChart(forecast, EditText::tr("The objective"), EditText::tr("HP"));
    chart.add({isKills ? EditText::tr("All that has spawned") : EditText::tr("Undefended"), Style::Line, 0,
               seriesValues(forecast.samples, &ForecastSample::goalBound)});
    if (isKills) {
        chart.add({EditText::tr("Target"), Style::Dashed, ThemeColor::Text,
                   std::vector(chart.positions.size(), goal.target)});
    }
    return chart;
}

Chart countChart(const Forecast& forecast) {
    const std::vector<WaveForecast>& waves = forecast.waves;
    if (waves.empty()) {
        return spawnedChart(forecast);
    }
    Chart chart = monstersChart(forecast, EditText::tr("Count per wave"));
    chart.warnings = seriesValues(waves, &WaveForecast::countMiss);
    chart.add({EditText::tr("Count guide"), Style::Band, ThemeColor::DimText,
               seriesValues(waves, [](const WaveForecast& w) { return w.guide ? w.guide->maxCount : Chart::none; }),
               seriesValues(waves, [](const WaveForecast& w) { return w.guide ? w.guide->minCount : Chart::none; })});
    addMonsters(chart, forecast, &ForecastSample::spawned);
    if (forecast.offspringCount > 0) {
        chart.add({EditText::tr("Offspring (apart)"), Style::Dashed, ThemeColor::DimText,
                   seriesValues(waves, [](const WaveForecast& w) { return w.forecast.offspringCount; })});
    }
    chart.add({EditText::tr("Target"), Style::Mark, ThemeColor::Text, seriesValues(waves, targetCountOf)});
    return chart;
}

Chart indexChart(const Forecast& forecast) {
    const std::vector<WaveForecast>& waves = forecast.waves;
    if (waves.empty()) {
        return difficultyChart(forecast);
    }
    Chart chart = emptyChart(forecast, EditText::tr("Difficulty index"),
                             EditText::tr("wave %1 = 100").arg(waves.front().row.number));
    chart.warnings = seriesValues(waves, &WaveForecast::difficultyMiss);
    chart.add({EditText::tr("Index"), Style::Bars, ThemeColor::Accent, seriesValues(waves, indexOrZero)});
    chart.add(
        {EditText::tr("Target"), Style::Dashed, ThemeColor::Text, seriesValues(waves, &WaveForecast::targetIndex)});
    return chart;
}

Chart dpsChart(const Forecast& forecast) {
    Chart chart = emptyChart(forecast, EditText::tr("DPS needed and available"), EditText::tr("HP / s"));
    chart.add({chart.isOverTime() ? EditText::tr("Needed, last %1 s").arg(rounded(forecast.windowSec))
                                  : EditText::tr("Needed"),
               Style::Bars, 0, byWaveOrSample(forecast, &WaveForecast::dpsNeeded, &ForecastSample::dpsNeeded)});
    return chart;
}

Chart growthChart(const GameData& data, const Forecast& forecast) {
    const Settings& settings = data.settings;
    const StageRow& stage = *data.stages.find(forecast.stage);
    Chart chart = emptyChart(forecast, EditText::tr("Player and enemy growth"), EditText::tr("% of the start"),
                             Chart::Quantity::Percent);
    const auto linear = [&](double perWave, double perMinute) {
        const auto at = [&](int wave, double sec) {
            return snapDecimal(100 * (1 + perWave * (wave - 1)) * (1 + perMinute * sec / 60));
        };
        return byWaveOrSample(
            forecast, [&](const WaveForecast& w) { return at(w.row.number, w.startSec); },
            [&](const ForecastSample& s) { return at(1, s.sec); });
    };
    // Drawn before the player's HP, whose dashes then show on it when the two are equal.
    chart.add(
        {EditText::tr("Enemy attack"), Style::Line, 3, linear(settings.waveAttackGrowth, stage.attackGrowthPerMin)});
    if (!chart.isOverTime()) {
        chart.add({EditText::tr("Player HP"), Style::Dashed, 2, linear(settings.forecastHpPerWave, 0)});
    }
    chart.add({EditText::tr("Enemy HP"), Style::Line, 0, linear(settings.waveHpGrowth, stage.hpGrowthPerMin)});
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
            return at(0, 1);
        };
        const auto inSample = [&](const ForecastSample& sample) { return at(sample.sec, sample.level); };
        if (chart.isOverTime() || monster.behavior != Behavior::Boss) {
            chart.add(
                {listed.name, Style::Line, listed.color, byWaveOrSample(forecast, inWave, inSample), {}, listed.id});
        }
    }
    return chart;
}

std::vector<Chart> summaryCharts(const Forecast& forecast) {
    const bool hasWaves = !forecast.waves.empty();
    const auto inWave = [](const WaveForecast& wave) { return wave.forecast.totalCount; };
    const auto soFar = [](const ForecastSample& s) { return std::accumulate(s.spawned.begin(), s.spawned.end(), 0.0); };
    Chart count =
        monstersChart(forecast, hasWaves ? LabText::tr("Count per wave") : LabText::tr("Enemies spawned so far"));
    count.add({LabText::tr("Forecast"), Style::Bars, 0, byWaveOrSample(forecast, inWave, soFar)});
    count.add({LabText::tr("Target"), Style::Dashed, 5, seriesValues(forecast.waves, targetCountOf)});
    Chart difficulty = hasWaves ? emptyChart(forecast, LabText::tr("Difficulty index"), LabText::tr("wave 1 is 100"))
                                : emptyChart(forecast, LabText::tr("Difficulty"),
                                             LabText::tr("over the last %1 s").arg(rounded(forecast.windowSec)));
    difficulty.add(
        {LabText::tr("Forecast"), Style::Bars, 0, byWaveOrSample(forecast, indexOrZero, &ForecastSample::difficulty)});
    difficulty.add({LabText::tr("Target"), Style::Dashed, 5, seriesValues(forecast.waves, &WaveForecast::targetIndex)});
    return {count, difficulty};
}

Chart stagesChart(const GameData& data, const std::vector<const Forecast*>& forecasts, Chart::Axis axis) {
    constexpr double mostSamples = 600;
    Chart chart{EditText::tr("Stages side by side"), EditText::tr("difficulty"), axis};
    std::set<double> positions;
    double longestSec = 0;
    for (const Forecast* forecast : forecasts) {
        longestSec = std::max(longestSec, chart.isOverTime() ? forecast->durationSec : 0);
        for (const WaveForecast& wave : forecast->waves) {
            positions.insert(chart.isOverTime() ? wave.startSec : wave.row.number);
        }
    }
    const int stride = std::max(1, static_cast<int>(std::ceil(longestSec / mostSamples)));
    for (int sec = 0; sec < longestSec + stride && longestSec > 0; sec += stride) {
        positions.insert(std::min<double>(sec, longestSec));
    }
    chart.positions.assign(positions.begin(), positions.end());
    for (const Forecast* forecast : forecasts) {
        const auto at = [&](double position) {
            const auto* wave = findIf(forecast->waves, [&](const WaveForecast& w) { return w.row.number == position; });
            return chart.isOverTime() ? difficultyAt(*forecast, position)
                   : wave != nullptr  ? wave->forecast.difficulty
                                      : Chart::none;
        };
        chart.add({stageTitle(*data.stages.find(forecast->stage)), Style::Line, stageColor(data, forecast->stage),
                   seriesValues(positions, at)});
    }
    return chart;
}

Chart actsChart(const std::string& title, const std::vector<std::string>& names,
                const std::vector<std::vector<Forecast>>& stages, double Forecast::* total) {
    Chart chart{title, total == &Forecast::difficulty ? EditText::tr("difficulty") : EditText::tr("total HP"),
                Chart::Axis::Names};
    for (const std::string& name : names) {
        chart.addName(name + (contains(chart.names, name) ? " " : "")); // A stage may be fought at two kinds of node.
    }
    for (std::size_t act = 0; !stages.empty() && act < stages.front().size(); ++act) {
        chart.add({EditText::tr("Act %1").arg(act + 1), Style::Grouped, static_cast<int>(act),
                   seriesValues(stages, [&](const std::vector<Forecast>& acts) { return acts[act].*total; })});
    }
    return chart;
}

int stageColor(const GameData& data, StageId stage) {
    return static_cast<int>(data.stages.indexOf(stage).value_or(0));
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
