#pragma once

#include "core/balance/forecast.h"

#include <QColor>
#include <QList>
#include <QStringList>

#include <functional>
#include <limits>

namespace hs::ui {

struct ChartSeries {
    enum class Style {
        /// An area, or a bar for each wave, on top of the stacked series before it.
        Stacked,
        /// An area from `lows` up to `values`, behind the rest.
        Band,
        /// A dashed line.
        Reference,
        Line,
        /// A stroke across each wave's bar.
        Mark,
        /// A bar at each position, beside those of the other series.
        Grouped,
    };

    QString name;
    QColor color;
    Style style{};
    /// One for each of the chart's positions, or `ChartData::none`. Over time, each holds until the next.
    QList<double> values{};
    QList<double> lows{};
    /// The id of the monster that it shows, if it shows one.
    std::string monster{};
};

/// What a chart shows. It is also exactly what its CSV export holds.
struct ChartData {
    enum class Axis { Time, Waves, Names, Draws };
    static constexpr double none = std::numeric_limits<double>::quiet_NaN();

    QString title;
    QString unit;
    /// Seconds, or the numbers of waves, names or draws, ascending.
    QList<double> positions{};
    QList<ChartSeries> series{};
    Axis axis = Axis::Time;
    /// For each position, if it misses its target: by what share. Over names: the index of the grouped bar to mark.
    QList<double> flagged{};
    /// Over names: that of each position, which count from 0.
    QStringList names{};
    /// Its ticks are whole numbers, also where a value is an expected count such as 2.4.
    bool isCount = false;

    /// Leaves out a series that has no value at all.
    void addIfAny(const ChartSeries& more);
    /// UTF-8 with a BOM, for Excel.
    std::string toCsv() const;
};

/// A chart with its axis and no series yet, and the values of a series for it.
ChartData overTime(const Forecast& forecast, const QString& title, const QString& unit);
ChartData overWaves(const Forecast& forecast, const QString& title, const QString& unit);
QList<double> bySample(const Forecast& forecast, const std::function<double(const ForecastSample&)>& read);
QList<double> byWave(const Forecast& forecast, const std::function<std::optional<double>(const WaveForecast&)>& read);

/// For what is not a monster. They stay apart under colour blindness.
QColor seriesColor(std::size_t index);

ChartData spawnedChart(const Forecast& forecast);
ChartData aliveChart(const Forecast& forecast);
ChartData difficultyChart(const Forecast& forecast);
/// Over waves if the forecast has any.
ChartData dpsChart(const Forecast& forecast);

/// What a Kills, Defence or Endless stage is about. The forecast must have a goal.
ChartData goalChart(const Forecast& forecast);

} // namespace hs::ui
