#include "app/workbench/charts/chart_axes.h"

#include "app/player/qt_text.h"
#include "app/present/figures.h"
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

/// An axis that reaches `top` has short labels if the whole numbers would not fit.
QString shortNumber(double value, double top) {
    if (top >= 1e13) {
        return QString::number(value);
    }
    return toQt(top < 1e5 ? app::exactFigure(value) : app::shortFigure(value));
}

bool hasOnlyWholeValues(const app::ChartSeries& series) {
    return std::ranges::all_of(series.values,
                               [](double value) { return std::isnan(value) || value == std::round(value); });
}

} // namespace

ChartAxes::ChartAxes(const app::Chart& stacked, double from, double to, QSize size, int fontHeight)
    : scale{to > from ? from : stacked.start(), to > from ? to : stacked.end(), size.width()},
      area(QRect({0, 0}, size).marginsRemoved(plotMargins)) {
    // The least room for a label, in lines of text.
    const double room = stacked.isOverTime()                      ? 4
                        : !stacked.isOfRows()                     ? 1.5
                        : stacked.axis == app::Chart::Axis::Names ? 3
                                                                  : 3.5;
    const double rough = scale.length() / std::max(1.0, area.width() / (fontHeight * room));
    if (stacked.isOverTime()) {
        const int stride = roundTimeStep(rough);
        for (int at = static_cast<int>(std::ceil(scale.from / stride)) * stride; at <= scale.to; at += stride) {
            positionTicks += {toQt(stacked.tickLabel(at)), static_cast<double>(at)};
        }
    } else {
        for (const double at : stacked.roundPositions(scale.from, scale.to, rough)) {
            positionTicks += {toQt(stacked.tickLabel(at)), at};
        }
    }

    using Quantity = app::Chart::Quantity;
    const double lowest = stacked.lowestValue();
    const double highest = stacked.highestValue();
    const bool isFull = stacked.quantity == Quantity::Percent && highest > 90 && snapDecimal(highest) <= 100;
    const double headroom = stacked.isLogarithmic ? 1 : stacked.warnings.empty() ? 1.04 : 1.1;
    const double needed = isFull ? 100 : highest > lowest ? highest * headroom : lowest + 1;
    const double roughStep = (needed - lowest) / std::clamp(area.height() / (fontHeight * 1.4), 2.0, 7.0);
    const bool isWhole = stacked.isLogarithmic || stacked.quantity == Quantity::Count ||
                         std::ranges::all_of(stacked.series, hasOnlyWholeValues);
    const double step = app::roundStep(isWhole ? std::max(1.0, roughStep) : roughStep);
    const double first = std::floor(lowest / step);
    bottom = first * step;
    for (int i = 0; valueTicks.isEmpty() || top < needed; ++i) {
        top = (first + i) * step;
        valueTicks += {stacked.isLogarithmic ? shortNumber(std::pow(10.0, top), std::pow(10.0, top))
                                             : shortNumber(top, std::max(needed, -lowest)),
                       top};
    }
}

} // namespace hs::ui
