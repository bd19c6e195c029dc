#include "app/workbench/charts/series_layer.h"

#include "app/workbench/charts/chart_painter.h"
#include "core/base/lists.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>
#include <utility>

namespace hs::ui {

namespace {

/// A value holds until the next time, so the line is a staircase. Corners are kept and the rest left out. The line
/// holds across a gap.
QList<QPointF> staircase(const std::vector<double>& seconds, const std::vector<double>& values) {
    QList<QPointF> points;
    for (std::size_t i = 0; i < seconds.size(); ++i) {
        if (std::isnan(values[i])) {
            continue;
        }
        const bool changes = !points.isEmpty() && values[i] != points.back().y();
        if (changes) {
            points += QPointF(seconds[i], points.back().y());
        }
        if (changes || points.isEmpty() || i == seconds.size() - 1 || std::isnan(values[i + 1])) {
            points += QPointF(seconds[i], values[i]);
        }
    }
    return points;
}

/// The upper edge of bars from `lows` to `highs`. Passing `lows` for both gives the lower edge. Between bars the two
/// edges coincide.
QList<QPointF> barEdge(const std::vector<double>& positions, const std::vector<double>& lows,
                       const std::vector<double>& highs, double halfWidth) {
    QList<QPointF> points;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        if (!std::isnan(highs[i])) {
            points += {{positions[i] - halfWidth, lows[i]},
                       {positions[i] - halfWidth, highs[i]},
                       {positions[i] + halfWidth, highs[i]},
                       {positions[i] + halfWidth, lows[i]}};
        }
    }
    return points;
}

QList<QPointF> joinedPoints(const std::vector<double>& positions, const std::vector<double>& values) {
    QList<QPointF> points;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        if (!std::isnan(values[i])) {
            points += QPointF(positions[i], values[i]);
        }
    }
    return points;
}

} // namespace

SeriesLayer::SeriesLayer(QGraphicsScene& scene)
    : chart_(new QChart), positionAxis_(new QValueAxis), valueAxis_(new QValueAxis) {
    scene.addItem(chart_);
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->setMargins({});
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    for (QValueAxis* axis : {positionAxis_, valueAxis_}) {
        axis->setVisible(false); // Qt Charts leaves stale labels and grid lines behind, so we paint our own.
        chart_->addAxis(axis, axis == positionAxis_ ? Qt::AlignBottom : Qt::AlignLeft);
    }
}

void SeriesLayer::setChart(const app::Chart& stacked) {
    using enum app::ChartSeries::Style;
    const auto looks =
        transformed(stacked.series, [](const app::ChartSeries& s) { return Look(s.style, colorOf(s), s.weight); });
    if (std::exchange(looks_, looks) != looks) {
        chart_->removeAllSeries();
        edges_ = transformed(looks, [this](const Look& look) { return addSeries(look); });
    }
    for (std::size_t i = 0; i < edges_.size(); ++i) {
        const app::ChartSeries& series = stacked.series[i];
        const double halfWidth = series.style == Grouped ? groupWidth / 2 / static_cast<double>(edges_.size())
                                 : series.style == Bars  ? 0.34
                                                         : 0.5;
        const double shift = series.style == Grouped ? static_cast<double>(2 * i + 1) * halfWidth - groupWidth / 2 : 0;
        const std::vector<double> middles = app::seriesValues(stacked.positions, [&](double at) { return at + shift; });
        const auto edge = [&](const std::vector<double>& values) {
            return stacked.isOverTime()         ? staircase(middles, values)
                   : edges_[i].lower != nullptr ? barEdge(middles, series.lows, values, halfWidth)
                                                : joinedPoints(middles, values);
        };
        if (edges_[i].lower != nullptr) {
            edges_[i].lower->replace(edge(series.lows));
        }
        edges_[i].upper->replace(edge(series.values));
    }
}

SeriesLayer::Edges SeriesLayer::addSeries(const Look& look) {
    using enum app::ChartSeries::Style;
    auto [style, color, weight] = look;
    Edges edges{new QLineSeries};
    QAbstractSeries* added = edges.upper;
    if (style == Line || style == Dashed || style == Mark || style == Points) {
        QPen pen = style == Dashed ? QPen(color, 1.6, Qt::DashLine) : QPen(color, 2);
        if (weight != app::ChartSeries::Weight::Usual) {
            pen.setWidthF(weight == app::ChartSeries::Weight::Bold ? 3.5 : 1.1);
        }
        edges.upper->setPen(pen);
        edges.upper->setVisible(style != Mark && style != Points); // paintLabelsAndMarks() draws those.
    } else {
        edges.lower = new QLineSeries;
        auto* area = new QAreaSeries(edges.upper, edges.lower);
        edges.upper->setParent(area);
        edges.lower->setParent(area);
        color.setAlpha(style == Band ? 55 : 215);
        area->setBrush(color);
        area->setPen(QPen(Qt::NoPen));
        added = area;
    }
    chart_->addSeries(added);
    added->attachAxis(positionAxis_);
    added->attachAxis(valueAxis_);
    edges.drawn = added;
    return edges;
}

void SeriesLayer::setOpacities(const std::vector<double>& opacities) {
    for (std::size_t i = 0; i < edges_.size(); ++i) {
        edges_[i].drawn->setOpacity(opacities.at(i));
    }
}

void SeriesLayer::setAxes(const ChartAxes& axes, QSize size) {
    chart_->resize(size);
    chart_->setPlotArea(axes.area);
    positionAxis_->setRange(axes.scale.from, axes.scale.to);
    valueAxis_->setRange(axes.bottom, axes.top);
}

QList<QPointF> SeriesLayer::points(std::size_t series) const {
    return edges_.at(series).upper->points();
}

} // namespace hs::ui
