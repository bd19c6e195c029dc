#include "app/workbench/charts/chart_axes.h"

#include "app/player/qt_text.h"
#include "core/base/time.h"

#include <cmath>

namespace hs::ui {

namespace {

int roundTimeStep(double roughSec) {
    for (const int step : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200}) {
        if (step >= roughSec) {
            return step;
        }
    }
    return 21600;
}

/// The whole axis is in one unit, which its `top` decides.
QString shortNumber(double value, double top) {
    const bool millions = top >= 1e6;
    return top < 1e5 || value == 0 ? QString::number(value)
                                   : QString::number(value / (millions ? 1e6 : 1e3), 'g', 4) + (millions ? 'M' : 'k');
}

bool hasOnlyWholeValues(const app::ChartSeries& series) {
    return std::ranges::all_of(series.values,
                               [](double value) { return std::isnan(value) || value == std::round(value); });
}

} // namespace

ChartAxes::ChartAxes(const app::Chart& stacked, double from, double to, QSize size, int fontHeight)
    : scale{to > from ? from : stacked.start(), to > from ? to : stacked.end(), size.width()},
      area(QRect({0, 0}, size).marginsRemoved(plotMargins)) {
    const double rough = scale.length() / std::max(1.0, area.width() / (fontHeight * (stacked.isOverTime() ? 4 : 1.5)));
    const int stride = stacked.isOverTime() ? roundTimeStep(rough) : qRound(app::roundStep(std::max(1.0, rough)));
    for (int at = static_cast<int>(std::ceil(scale.from / stride)) * stride; at <= scale.to; at += stride) {
        positionTicks += {toQt(stacked.tickLabel(at)), static_cast<double>(at)};
    }

    using Quantity = app::Chart::Quantity;
    const double highest = stacked.highestValue();
    const bool isFull = stacked.quantity == Quantity::Percent && highest > 90 && snapDecimal(highest) <= 100;
    const double needed = isFull ? 100 : highest > 0 ? highest * (stacked.warnings.empty() ? 1.04 : 1.1) : 1;
    const double roughStep = needed / std::clamp(area.height() / (fontHeight * 1.4), 2.0, 7.0);
    const bool isWhole = stacked.quantity == Quantity::Count || std::ranges::all_of(stacked.series, hasOnlyWholeValues);
    const double step = app::roundStep(isWhole ? std::max(1.0, roughStep) : roughStep);
    for (int i = 0; valueTicks.isEmpty() || top < needed; ++i) {
        top = i * step;
        valueTicks += {shortNumber(top, needed), top};
    }
}

} // namespace hs::ui
