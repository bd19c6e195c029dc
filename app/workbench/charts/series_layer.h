#pragma once

#include "app/workbench/charts/chart_axes.h"
#include "app/workbench/common/qt_fwd.h"

#include <QColor>

#include <tuple>

class QAbstractSeries;

namespace hs::ui {

/// The lines, areas and bars of a chart, in a scene. It is the only user of Qt Charts, which is deprecated.
class SeriesLayer {
public:
    explicit SeriesLayer(QGraphicsScene& scene);

    /// `stacked` is from Chart::stacked().
    void setChart(const app::Chart& stacked);
    /// For each series.
    void setOpacities(const std::vector<double>& opacities);
    void setAxes(const ChartAxes& axes, QSize size);
    /// The upper edge of a series.
    QList<QPointF> points(std::size_t series) const;

private:
    using Look = std::tuple<app::ChartSeries::Style, QColor, app::ChartSeries::Weight>;
    struct Edges {
        QLineSeries* upper = nullptr;
        /// Null for a line.
        QLineSeries* lower = nullptr;
        /// The line, or the area between the two.
        QAbstractSeries* drawn = nullptr;
    };

    Edges addSeries(const Look& look);

    QChart* chart_;
    QValueAxis* positionAxis_;
    QValueAxis* valueAxis_;
    /// One of each for each series. Making them is slow, so they are kept while only the values change.
    std::vector<Look> looks_;
    std::vector<Edges> edges_;
};

} // namespace hs::ui
