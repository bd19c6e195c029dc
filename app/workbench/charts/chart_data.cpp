#include "app/workbench/charts/chart_data.h"

#include "app/present/findings.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/document/document.h"
#include "core/base/text.h"
#include "db/formats/csv/records.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace hs::ui {
namespace {

struct ChartText {
    Q_DECLARE_TR_FUNCTIONS(Charts)
};

ChartData byMonster(const Forecast& forecast, const QString& title, std::vector<double> ForecastSample::* counts) {
    ChartData chart = overTime(forecast, title, ChartText::tr("monsters"));
    chart.isCount = true;
    for (std::size_t m = 0; m < forecast.monsters.size(); ++m) {
        const ForecastMonster& monster = forecast.monsters[m];
        chart.series += {toQt(monster.name),
                         QColor(toQt(monster.color)),
                         ChartSeries::Style::Stacked,
                         bySample(forecast, [&](const ForecastSample& sample) { return (sample.*counts)[m]; }),
                         {},
                         monster.id};
    }
    return chart;
}

} // namespace

ChartData overTime(const Forecast& forecast, const QString& title, const QString& unit) {
    return {title, unit, bySample(forecast, &ForecastSample::sec)};
}

ChartData overWaves(const Forecast& forecast, const QString& title, const QString& unit) {
    return {title,
            unit,
            byWave(forecast, [](const WaveForecast& wave) { return wave.row.number; }),
            {},
            ChartData::Axis::Waves};
}

QList<double> bySample(const Forecast& forecast, const std::function<double(const ForecastSample&)>& read) {
    QList<double> values;
    std::ranges::transform(forecast.samples, std::back_inserter(values), read);
    return values;
}

QList<double> byWave(const Forecast& forecast, const std::function<std::optional<double>(const WaveForecast&)>& read) {
    QList<double> values;
    for (const WaveForecast& wave : forecast.waves) {
        values += read(wave).value_or(ChartData::none);
    }
    return values;
}

QColor seriesColor(std::size_t index) {
    return lab::paletteColor(index);
}

void ChartData::addIfAny(const ChartSeries& more) {
    if (!std::ranges::all_of(more.values, [](double value) { return std::isnan(value); })) {
        series += more;
    }
}

std::string ChartData::toCsv() const {
    const auto cell = [](double value) { return "," + (std::isnan(value) ? "" : formatNumber(value)); };
    std::string text = std::string("\xEF\xBB\xBF") + (axis == Axis::Time    ? "Sec"
                                                      : axis == Axis::Waves ? "Wave"
                                                      : axis == Axis::Draws ? "Draw"
                                                                            : "Name");
    // A leading space keeps a spreadsheet from running a designer's name as a formula.
    const auto asText = [](const QString& name) {
        return (name.toStdString().find_first_of("=+-@") == 0 ? " " : "") + name.toStdString();
    };
    for (const ChartSeries& s : series) {
        const std::string name = asText(s.name);
        text += s.lows.isEmpty() ? "" : "," + db::fieldSource(name + " (low)", ',', false);
        text += "," + db::fieldSource(name + (s.lows.isEmpty() ? "" : " (high)"), ',', false);
    }
    for (qsizetype i = 0; i < positions.size(); ++i) {
        text +=
            "\r\n" + (axis == Axis::Names ? db::fieldSource(asText(names[i]), ',', false) : formatNumber(positions[i]));
        for (const ChartSeries& s : series) {
            text += s.lows.isEmpty() ? "" : cell(s.lows[i]);
            text += cell(s.values[i]);
        }
    }
    return text + "\r\n";
}

ChartData spawnedChart(const Forecast& forecast) {
    return byMonster(forecast, ChartText::tr("Enemies spawned so far"), &ForecastSample::spawned);
}

ChartData aliveChart(const Forecast& forecast) {
    ChartData chart = byMonster(forecast, ChartText::tr("Enemies alive at the player's DPS"), &ForecastSample::alive);
    chart.series.prepend({ChartText::tr("Possible range"), theme().dimText, ChartSeries::Style::Band,
                          bySample(forecast, &ForecastSample::aliveHigh),
                          bySample(forecast, &ForecastSample::aliveLow)});
    return chart;
}

ChartData difficultyChart(const Forecast& forecast) {
    return {ChartText::tr("Difficulty"),
            ChartText::tr("HP × attack / s"),
            bySample(forecast, &ForecastSample::sec),
            {{ChartText::tr("Last %1 s").arg(forecast.windowSec), theme().chartLine, ChartSeries::Style::Stacked,
              bySample(forecast, &ForecastSample::difficulty)},
             {ChartText::tr("Overall"), theme().dimText, ChartSeries::Style::Reference,
              bySample(forecast, [&](const ForecastSample&) { return forecast.difficulty; })}}};
}

ChartData dpsChart(const Forecast& forecast) {
    const bool hasWaves = !forecast.waves.empty();
    ChartData chart =
        (hasWaves ? overWaves : overTime)(forecast, ChartText::tr("DPS needed and available"), ChartText::tr("HP / s"));
    chart.series = {
        {hasWaves ? ChartText::tr("Needed") : ChartText::tr("Needed, last %1 s").arg(forecast.windowSec),
         seriesColor(0), ChartSeries::Style::Stacked,
         hasWaves ? byWave(forecast, &WaveForecast::dpsNeeded) : bySample(forecast, &ForecastSample::dpsNeeded)},
        {ChartText::tr("Available"), seriesColor(1), ChartSeries::Style::Line,
         hasWaves ? byWave(forecast, &WaveForecast::dpsAvailable) : bySample(forecast, &ForecastSample::dpsAvailable)}};
    return chart;
}

ChartData goalChart(const Forecast& forecast) {
    const GoalForecast& goal = *forecast.goal;
    if (goal.mode == StageMode::Endless) {
        return dpsChart(forecast);
    }
    const bool counts = goal.mode == StageMode::Kills;
    ChartData chart = overTime(forecast, counts ? ChartText::tr("Kills") : ChartText::tr("The objective"),
                               counts ? ChartText::tr("kills") : ChartText::tr("HP"));
    chart.isCount = counts;
    chart.series = {{ChartText::tr("At the player's DPS"), seriesColor(1), ChartSeries::Style::Stacked,
                     bySample(forecast, &ForecastSample::goalAtDps)},
                    {counts ? ChartText::tr("All that has spawned") : ChartText::tr("Undefended"), seriesColor(0),
                     ChartSeries::Style::Line, bySample(forecast, &ForecastSample::goalBound)}};
    if (counts) {
        chart.series += {ChartText::tr("Target"), theme().text, ChartSeries::Style::Reference,
                         bySample(forecast, [&](const ForecastSample&) { return goal.target; })};
    }
    return chart;
}

} // namespace hs::ui
