#include "app/workbench/charts/time_plot.h"

#include "app/player/qt_text.h"
#include "app/present/figures.h"
#include "app/workbench/charts/chart_painter.h"
#include "app/workbench/common/theme.h"
#include "core/base/lists.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

namespace hs::ui {

namespace {

/// From the top of a read-out. Where one line stands out among many, the rest follow it from the highest.
std::vector<const app::ChartSeries*> seriesToRead(const app::Chart& chart, std::size_t index) {
    std::vector<const app::ChartSeries*> all = transformed(chart.series, [](const app::ChartSeries& s) { return &s; });
    std::ranges::reverse(all);
    if (!all.empty() && all.front()->weight != app::ChartSeries::Weight::Usual) {
        std::erase_if(all, [&](const app::ChartSeries* s) { return std::isnan(s->values[index]); });
        std::ranges::stable_sort(all, {}, [&](const app::ChartSeries* s) {
            return std::pair(s->weight != app::ChartSeries::Weight::Bold, -s->values[index]);
        });
    }
    return all;
}

/// The values of all series at one position, as rich text.
QString readOutHtml(const app::Chart& chart, std::size_t index) {
    using Axis = app::Chart::Axis;
    const auto number = [&](double value) {
        return chart.isOfRows() ? QLocale().toString(value, 'f', QLocale::FloatingPointShortest)
                                : toQt(app::exactFigure(value));
    };
    const QString label = toQt(chart.tickLabel(chart.positions[index])).left(60).toHtmlEscaped();
    const QString name = chart.axis == Axis::Numbers ? toQt(chart.names[index]).left(60).toHtmlEscaped() : QString();
    QString text = QStringLiteral("<nobr><b>%1</b> &nbsp; %2</nobr><table>")
                       .arg(chart.axis == Axis::Draws     ? TimePlot::tr("Draw %1").arg(label)
                            : chart.axis == Axis::Waves   ? TimePlot::tr("Wave %1").arg(label)
                            : chart.axis == Axis::Numbers ? (name == label ? QString() : name + " · ") +
                                                                toQt(chart.axisName).toHtmlEscaped() + ' ' + label
                                                          : label,
                            toQt(chart.unit));
    double total = 0;
    int stacked = 0;
    for (const app::ChartSeries* s : seriesToRead(chart, index)) {
        const bool stacks = s->style == app::ChartSeries::Style::Bars;
        const double value = s->values[index];
        if (std::isnan(value) || (!chart.isOverTime() && stacks && value == 0)) {
            continue;
        }
        total += stacks ? value : 0;
        stacked += stacks ? 1 : 0;
        text += QStringLiteral("<tr><td><nobr><font color='%1'>■</font> %2 &nbsp;</nobr></td><td "
                               "align=right><nobr>%3</nobr></td></tr>")
                    .arg(colorOf(*s).name(), toQt(s->name).toHtmlEscaped(),
                         (s->lows.empty() ? QString() : number(s->lows[index]) + " – ") + number(value));
    }
    if (stacked > 1) {
        text += QStringLiteral("<tr><td><b>%1</b></td><td align=right><b>%2</b></td></tr>")
                    .arg(TimePlot::tr("Total"), number(total));
    }
    text += "</table>";
    if (const double miss = chart.warnings.empty() ? app::Chart::none : chart.warnings[index]; !std::isnan(miss)) {
        const QString missed = miss < 0 ? TimePlot::tr("%1% short of its target") : TimePlot::tr("%1% over its target");
        text += chart.axis == Axis::Names ? TimePlot::tr("No escape was found")
                                          : missed.arg(qRound(std::min(std::abs(miss), 1e6) * 100));
    }
    return text;
}

} // namespace

TimePlot::TimePlot() : QGraphicsView(new QGraphicsScene), series_(*scene()) {
    scene()->setParent(this);
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(240, 76);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

void TimePlot::plot(app::Chart chart) {
    const bool keepsSpan = chart.axis == chart_.axis && spanTo_ <= chart.end();
    if (chart.positions != chart_.positions) {
        readOutAt_.reset();
    }
    chart_ = std::move(chart);
    stacked_ = chart_.stacked();
    series_.setChart(stacked_);
    dimSeries();
    setSpan(keepsSpan ? spanFrom_ : 0, keepsSpan ? spanTo_ : 0);
}

void TimePlot::setRuns(bool areCurrent, const QString& note) {
    if (dimsPlayed_ == areCurrent || note_ != note) {
        dimsPlayed_ = !areCurrent;
        note_ = note;
        setAccessibleDescription(note);
        dimSeries();
        viewport()->update();
    }
}

bool TimePlot::restsOnRuns() const {
    return chart_.series.empty() || std::ranges::any_of(chart_.series, &app::ChartSeries::isPlayed);
}

void TimePlot::dimSeries() {
    series_.setOpacities(transformed(stacked_.series, [this](const app::ChartSeries& series) {
        return dimsPlayed_ && series.isPlayed ? dimmedOpacity : 1.0;
    }));
}

void TimePlot::setSpan(double from, double to) {
    spanFrom_ = from;
    spanTo_ = to;
    axes_ = ChartAxes(stacked_, from, to, viewport()->size(), fontMetrics().height());
    series_.setAxes(axes_, viewport()->size());
    viewport()->update();
}

void TimePlot::setPlayhead(std::optional<double> sec) {
    // A repaint redraws the whole chart, so wait until the line has moved a pixel.
    if (sec.has_value() != playheadSec_.has_value() || (sec && positionOf(*sec, 0) != positionOf(*playheadSec_, 0))) {
        playheadSec_ = sec;
        viewport()->update();
    }
}

QList<QPointF> TimePlot::drawnPoints(const QString& name) const {
    const auto found = std::ranges::find(chart_.series, name.toStdString(), &app::ChartSeries::name);
    return found != chart_.series.end() ? series_.points(static_cast<std::size_t>(found - chart_.series.begin()))
                                        : QList<QPointF>();
}

QStringList TimePlot::valueLabels() const {
    return toQtList(axes_.valueTicks, &ChartAxes::Tick::label);
}

std::size_t TimePlot::groupedSeriesAt(double position, std::size_t count) {
    const double share = std::clamp((position - std::round(position)) / groupWidth + 0.5, 0.0, 0.999);
    return static_cast<std::size_t>(share * static_cast<double>(count));
}

std::size_t TimePlot::indexAt(double position) const {
    const bool isContinuous = chart_.isOverTime() || chart_.axis == app::Chart::Axis::Numbers;
    const auto after = std::ranges::upper_bound(chart_.positions, position + (isContinuous ? 0 : 0.5));
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, after - chart_.positions.begin() - 1));
}

std::size_t TimePlot::indexNear(QPoint point) const {
    if (chart_.axis != app::Chart::Axis::Numbers) {
        return indexAt(positionAt(point.x()));
    }
    std::pair<int, std::size_t> nearest(std::numeric_limits<int>::max(), 0);
    for (const app::ChartSeries& series : stacked_.series) {
        for (std::size_t i = 0; i < series.values.size(); ++i) {
            if (!std::isnan(series.values[i])) {
                // A line has one row for each place along it, so the pointer's height says nothing.
                const QPoint away = positionOf(chart_.positions[i], series.values[i]) - point;
                const bool isLine = series.style == app::ChartSeries::Style::Line;
                nearest = std::min(nearest, {isLine ? std::abs(away.x()) : away.manhattanLength(), i});
            }
        }
    }
    return nearest.second;
}

void TimePlot::moveSpan(double from, double length) {
    from = std::clamp(from, chart_.start(), std::max(chart_.start(), chart_.end() - length));
    const bool isPart = length < chart_.end() - chart_.start();
    setSpan(isPart ? from : 0, isPart ? from + length : 0);
    emit spanChanged(spanFrom_, spanTo_);
}

void TimePlot::zoom(double factor, double around) {
    const double shortestSpan = chart_.axis == app::Chart::Axis::Numbers ? (chart_.end() - chart_.start()) / 1000 : 5;
    const double length = std::max(shortestSpan, axes_.scale.length() * factor);
    moveSpan(around - (around - axes_.scale.from) * length / axes_.scale.length(), length);
}

void TimePlot::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    setSceneRect(QRectF({0, 0}, viewport()->size()));
    setSpan(spanFrom_, spanTo_);
}

void TimePlot::wheelEvent(QWheelEvent* event) {
    if (wheelNeedsControl_ && !event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
        return;
    }
    zoom(std::pow(0.8, event->angleDelta().y() / 120.0), positionAt(event->position().x()));
}

void TimePlot::keyPressEvent(QKeyEvent* event) {
    const double middle = (axes_.scale.from + axes_.scale.to) / 2;
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(0.8, middle); break;
    case Qt::Key_Minus: zoom(1.25, middle); break;
    case Qt::Key_Left: stepReadOut(-1); break;
    case Qt::Key_Right: stepReadOut(1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (readOutAt_) {
            const std::size_t index = *readOutAt_;
            emit picked(chart_.positions[index], {});
            emit pickedIndex(index);
        }
        break;
    default: event->ignore();
    }
}

void TimePlot::showReadOut(std::size_t index, QPoint point) {
    readOutAt_ = index;
    QToolTip::showText(mapToGlobal(point), readOutHtml(chart_, index), this);
    viewport()->update();
}

void TimePlot::stepReadOut(int direction) {
    constexpr double stepsAcross = 60;
    if (chart_.positions.empty()) {
        return;
    }
    const AxisScale scale = axes_.scale;
    std::size_t index = indexAt(direction > 0 ? scale.from : scale.to);
    if (readOutAt_) {
        const std::size_t now = *readOutAt_;
        const std::size_t far =
            chart_.isOverTime() ? indexAt(chart_.positions[now] + direction * scale.length() / stepsAcross) : now;
        index = direction > 0 ? std::min(std::max(now + 1, far), chart_.positions.size() - 1)
                              : std::min(now > 0 ? now - 1 : 0, far);
    }
    const double position = chart_.positions[index];
    if (position < scale.from || position > scale.to) {
        moveSpan(position - scale.length() / 2, scale.length());
    }
    showReadOut(index, {axes_.scale.xOf(position), plotMargins.top()});
}

void TimePlot::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->pos();
    spanFromAtPress_ = axes_.scale.from;
}

void TimePlot::mouseMoveEvent(QMouseEvent* event) {
    if (const double length = axes_.scale.length(); event->buttons().testFlag(Qt::LeftButton)) {
        moveSpan(spanFromAtPress_ - (event->pos().x() - pressedAt_.x()) * length / axes_.scale.pixels(), length);
    } else if (!chart_.positions.empty()) {
        showReadOut(indexNear(event->pos()), event->pos());
    }
}

void TimePlot::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || chart_.positions.empty() ||
        (event->pos() - pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        return;
    }
    const double position = positionAt(event->pos().x());
    const app::ChartSeries* hit = findIf(stacked_.series, [&](const app::ChartSeries& series) {
        const double top = series.values[indexAt(position)];
        return series.style == app::ChartSeries::Style::Bars && top > 0 &&
               event->pos().y() >= positionOf(position, top).y();
    });
    const std::size_t index = indexNear(event->pos());
    int nearest = 8; // Pixels from a dot.
    for (const app::ChartSeries& series : stacked_.series) {
        if (chart_.isOfRows() && !std::isnan(series.values[index])) {
            const int away =
                (positionOf(chart_.positions[index], series.values[index]) - event->pos()).manhattanLength();
            hit = away < nearest ? &series : hit;
            nearest = std::min(nearest, away);
        }
    }
    emit picked(position, hit != nullptr ? std::string(hit->monster) : std::string());
    emit pickedIndex(index);
}

void TimePlot::leaveEvent(QEvent* /*event*/) {
    readOutAt_.reset();
    viewport()->update();
}

void TimePlot::focusInEvent(QFocusEvent* event) {
    QGraphicsView::focusInEvent(event);
    if (!readOutAt_ && (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)) {
        stepReadOut(1); // The read-out also shows where the focus is.
    }
}

void TimePlot::focusOutEvent(QFocusEvent* event) {
    QGraphicsView::focusOutEvent(event);
    leaveEvent(event);
}

void TimePlot::drawBackground(QPainter* painter, const QRectF& rect) {
    QGraphicsView::drawBackground(painter, rect);
    if (chart_.isOfRows() && playheadSec_) {
        const int x = axes_.scale.xOf(*playheadSec_);
        const int half =
            std::max(3, chart_.axis == app::Chart::Axis::Names ? axes_.scale.xOf(*playheadSec_ + 0.5) - x : 0);
        painter->fillRect(QRectF(x - half, axes_.area.top(), 2 * half, axes_.area.height()) & axes_.area,
                          theme().selection);
    }
    paintGrid(*painter, chart_, axes_);
}

void TimePlot::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    const auto line = [&](std::optional<double> position, const QPen& pen) {
        if (position && *position >= axes_.scale.from && *position <= axes_.scale.to) {
            const double x = axes_.scale.xOf(*position) + 0.5;
            painter->setPen(pen);
            painter->drawLine(QLineF(x, axes_.area.top() - 4, x, axes_.area.bottom()));
        }
    };
    paintLabelsAndMarks(*painter, stacked_, axes_, font(), pictureAt_, dimsPlayed_);
    if (!note_.isEmpty()) {
        paintNote(*painter, axes_, font(), note_, chart_.series.empty());
    }
    line(readOutAt_ ? std::optional(chart_.positions[*readOutAt_]) : std::nullopt, QPen(theme().dimText, 1));
    line(chart_.isOfRows() ? std::nullopt : playheadSec_, QPen(theme().text, 1.5));
}

} // namespace hs::ui
