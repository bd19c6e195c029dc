#include "app/present/outlook_series.h"

#include "core/base/lists.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>

namespace hs::app {

Chart emptyChart(const Outlook& outlook, const std::string& title, const std::string& unit, Chart::Quantity quantity) {
    const Forecast& forecast = outlook.forecast();
    Chart chart{.title = title,
                .unit = unit,
                .axis = outlook.isOverWaves() ? Chart::Axis::Waves : Chart::Axis::Time,
                .positions = plannedValues(
                    forecast, [](const WaveForecast& wave) { return wave.row.number; }, &ForecastSample::sec),
                .quantity = quantity};
    if (outlook.endSec() > forecast.durationSec) {
        for (const PlayedSample& sample : outlook.fight()->samples) {
            if (sample.sec > forecast.durationSec) {
                chart.positions.push_back(sample.sec);
            }
        }
    }
    return chart;
}

Chart emptyChart(const Periods& periods, const std::string& title, const std::string& unit, Chart::Quantity quantity) {
    using Kind = Periods::Kind;
    Chart chart{.title = title,
                .unit = unit,
                .axis = periods.kind == Kind::Wave     ? Chart::Axis::Waves
                        : periods.kind == Kind::Minute ? Chart::Axis::Time
                                                       : Chart::Axis::Names,
                .quantity = quantity};
    for (const Periods::Period& period : periods.all) {
        if (periods.kind == Kind::Act) {
            chart.addName(EditText::tr("Act %1").arg(period.number));
        } else {
            chart.positions.push_back(periods.kind == Kind::Wave ? period.number : (period.number - 1) * secsPerMinute);
        }
    }
    if (chart.isOverTime() && !periods.all.empty()) {
        chart.positions.push_back(chart.positions.back() +
                                  std::clamp<double>(std::ceil(periods.all.back().span->sec), 1, secsPerMinute));
    }
    return chart;
}

std::vector<double> playedValues(const Chart& chart, const Outlook& outlook,
                                 const std::function<double(const PlayedFight&)>& readWave,
                                 const std::function<double(const PlayedSample&)>& readSample) {
    if (outlook.played() == nullptr) {
        return {};
    }
    return seriesValues(chart.positions, [&, whole = outlook.fight()](double position) {
        if (whole != nullptr) {
            return position <= whole->samples.back().sec ? readSample(whole->at(position)) : Chart::none;
        }
        const PlayedFight* wave = outlook.played()->fight(static_cast<int>(position));
        return wave != nullptr ? readWave(*wave) : Chart::none;
    });
}

std::vector<double> playedValues(const Periods& periods, const std::function<double(const Periods::Period&)>& read) {
    std::vector<double> values = seriesValues(periods.all, std::cref(read));
    if (periods.kind == Periods::Kind::Minute && !values.empty()) {
        const double last = values.back(); // It holds until the chart's end.
        values.push_back(last);
    }
    return values;
}

void fitScale(Chart& chart) {
    // A quarter of the values then lie within a few pixels of the axis.
    constexpr double flatteningRatio = 30;
    std::vector<double> values;
    for (const ChartSeries& series : chart.series) {
        std::ranges::copy_if(series.values, std::back_inserter(values), [](double value) { return value > 0; });
    }
    std::ranges::sort(values);
    chart.isLogarithmic = !values.empty() && values.back() > flatteningRatio * quantile(values, 0.25);
    if (chart.isLogarithmic) {
        chart.unit = chart.unit.empty() ? EditText::tr("log scale") : EditText::tr("%1, log scale").arg(chart.unit);
    }
}

} // namespace hs::app
