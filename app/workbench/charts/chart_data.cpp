#include "app/workbench/charts/chart_data.h"

#include "app/workbench/document.h"
#include "app/workbench/theme.h"
#include "core/data/text.h"
#include "db/csv/records.h"

#include <QCoreApplication>

namespace hs::ui {
namespace {

struct ChartText {
    Q_DECLARE_TR_FUNCTIONS(Charts)
};

template <class Read>
QList<double> sampled(const Forecast& forecast, const Read& read) {
    QList<double> values;
    for (const ForecastSample& sample : forecast.samples) {
        values += std::invoke(read, sample);
    }
    return values;
}

ChartData byMonster(const Forecast& forecast, const QString& title, std::vector<double> ForecastSample::* counts) {
    ChartData chart{title, ChartText::tr("monsters"), sampled(forecast, &ForecastSample::sec)};
    for (std::size_t m = 0; m < forecast.monsters.size(); ++m) {
        const ForecastMonster& monster = forecast.monsters[m];
        chart.series += {toQt(monster.name),
                         QColor(toQt(monster.color)),
                         ChartSeries::Style::Stacked,
                         sampled(forecast, [&](const ForecastSample& sample) { return (sample.*counts)[m]; }),
                         {},
                         monster.id};
    }
    return chart;
}

} // namespace

std::string ChartData::toCsv() const {
    std::string text = "\xEF\xBB\xBFSec";
    for (const ChartSeries& s : series) {
        // A leading space keeps a spreadsheet from running a monster's name as a formula.
        const std::string name = (s.name.toStdString().find_first_of("=+-@") == 0 ? " " : "") + s.name.toStdString();
        text += s.lows.isEmpty() ? "" : "," + db::fieldSource(name + " (low)", ',', false);
        text += "," + db::fieldSource(name + (s.lows.isEmpty() ? "" : " (high)"), ',', false);
    }
    for (qsizetype i = 0; i < seconds.size(); ++i) {
        text += "\r\n" + formatNumber(seconds[i]);
        for (const ChartSeries& s : series) {
            text += s.lows.isEmpty() ? "" : "," + formatNumber(s.lows[i]);
            text += "," + formatNumber(s.values[i]);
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
                          sampled(forecast, &ForecastSample::aliveHigh), sampled(forecast, &ForecastSample::aliveLow)});
    return chart;
}

ChartData difficultyChart(const Forecast& forecast) {
    return {ChartText::tr("Difficulty"),
            ChartText::tr("HP × attack / s"),
            sampled(forecast, &ForecastSample::sec),
            {{ChartText::tr("Last %1 s").arg(forecast.windowSec), theme().chartLine, ChartSeries::Style::Stacked,
              sampled(forecast, &ForecastSample::difficulty)},
             {ChartText::tr("Whole stage"), theme().dimText, ChartSeries::Style::Reference,
              sampled(forecast, [&](const ForecastSample&) { return forecast.difficulty; })}}};
}

} // namespace hs::ui
