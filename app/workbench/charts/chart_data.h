#pragma once

#include "core/balance/forecast.h"

#include <QColor>
#include <QList>

namespace hs::ui {

struct ChartSeries {
    enum class Style {
        /// An area on top of the stacked series before it.
        Stacked,
        /// An area from `lows` up to `values`, behind the rest.
        Band,
        /// A dashed line.
        Reference,
    };

    QString name;
    QColor color;
    Style style{};
    /// One for each of the chart's times. Each holds until the next.
    QList<double> values{};
    QList<double> lows{};
    /// The id of the monster that it shows, if it shows one.
    std::string monster{};
};

/// What a chart over a stage's time shows. It is also exactly what its CSV export holds.
struct ChartData {
    QString title;
    QString unit;
    QList<double> seconds{};
    QList<ChartSeries> series{};

    /// UTF-8 with a BOM, for Excel.
    std::string toCsv() const;
};

ChartData spawnedChart(const Forecast& forecast);
ChartData aliveChart(const Forecast& forecast);
ChartData difficultyChart(const Forecast& forecast);

} // namespace hs::ui
