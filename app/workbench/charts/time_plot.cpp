#include "app/workbench/charts/time_plot.h"

#include "app/present/findings.h"
#include "app/workbench/document/document.h"
#include "core/base/text.h"
#include "core/base/time.h"
#include "core/model/game_data.h"

#include <QApplication>
#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QValueAxis>

#include <algorithm>
#include <utility>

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

bool hasOnlyWholeValues(const ChartSeries& series) {
    return std::ranges::all_of(series.values,
                               [](double value) { return std::isnan(value) || value == std::round(value); });
}

/// A value holds until the next time, so the line is a staircase. Corners are kept and the rest left out.
QList<QPointF> staircase(const QList<double>& seconds, const QList<double>& values) {
    QList<QPointF> points;
    for (qsizetype i = 0; i < seconds.size() && !std::isnan(values[i]); ++i) {
        const bool changes = i > 0 && values[i] != values[i - 1];
        if (changes) {
            points += QPointF(seconds[i], values[i - 1]);
        }
        if (changes || i == 0 || i == seconds.size() - 1 || std::isnan(values[i + 1])) {
            points += QPointF(seconds[i], values[i]);
        }
    }
    return points;
}

/// The upper edge of bars from `lows` to `highs`. With the two the same it is their lower edge, and between bars the
/// two edges coincide.
QList<QPointF> barEdge(const QList<double>& waves, const QList<double>& lows, const QList<double>& highs,
                       double halfWidth) {
    QList<QPointF> points;
    for (qsizetype i = 0; i < waves.size(); ++i) {
        if (!std::isnan(highs[i])) {
            points += {{waves[i] - halfWidth, lows[i]},
                       {waves[i] - halfWidth, highs[i]},
                       {waves[i] + halfWidth, highs[i]},
                       {waves[i] + halfWidth, lows[i]}};
        }
    }
    return points;
}

QList<QPointF> joinedPoints(const QList<double>& waves, const QList<double>& values) {
    QList<QPointF> points;
    for (qsizetype i = 0; i < waves.size(); ++i) {
        if (!std::isnan(values[i])) {
            points += QPointF(waves[i], values[i]);
        }
    }
    return points;
}

} // namespace

TimePlot::TimePlot(QWidget* parent)
    : QGraphicsView(parent), chart_(new QChart), timeAxis_(new QValueAxis), valueAxis_(new QValueAxis) {
    setScene(new QGraphicsScene(this));
    scene()->addItem(chart_);
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(240, 76);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->setMargins({});
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    for (QValueAxis* axis : {timeAxis_, valueAxis_}) {
        axis->setVisible(false); // Qt Charts leaves stale labels and grid lines behind, so they are drawn here.
        chart_->addAxis(axis, axis == timeAxis_ ? Qt::AlignBottom : Qt::AlignLeft);
    }
}

void TimePlot::plot(const ChartData& data, const QSet<QString>& hidden) {
    QList<ChartSeries> shown = data.series;
    shown.removeIf([&](const ChartSeries& series) { return hidden.contains(series.name); });
    const auto looksSame = [](const ChartSeries& a, const Drawn& b) {
        return a.color == b.series.color && a.style == b.series.style;
    };
    if (!std::equal(shown.begin(), shown.end(), drawn_.begin(), drawn_.end(), looksSame)) {
        rebuild(shown);
    }
    seconds_ = data.positions;
    flagged_ = data.flagged;
    names_ = data.names;
    if (std::exchange(axis_, data.axis) != data.axis) {
        fromSec_ = toSec_ = 0;
    }
    unit_ = data.unit;
    hasWholeTicks_ = data.isCount || std::ranges::all_of(shown, hasOnlyWholeValues);
    highest_ = 0;
    QList<double> stack(seconds_.size());
    for (qsizetype i = 0; i < shown.size(); ++i) {
        Drawn& drawn = drawn_[i];
        drawn.series = shown[i];
        const bool stacks = drawn.series.style == ChartSeries::Style::Stacked;
        const QList<double> lows =
            stacks || drawn.series.style == ChartSeries::Style::Grouped ? stack : drawn.series.lows;
        for (qsizetype s = 0; s < stack.size(); ++s) {
            stack[s] += stacks ? drawn.series.values[s] : 0;
            highest_ = std::fmax(std::max(highest_, stack[s]), drawn.series.values[s]);
        }
        const QList<double>& highs = stacks ? stack : drawn.series.values;
        if (drawn.lower == nullptr) {
            drawn.upper->replace((isOverWaves() ? joinedPoints : staircase)(seconds_, highs));
            continue;
        }
        const bool isGrouped = drawn.series.style == ChartSeries::Style::Grouped;
        const double halfWidth = isGrouped ? groupWidth / 2 / static_cast<double>(shown.size()) : stacks ? 0.34 : 0.5;
        QList<double> middles = seconds_;
        for (double& middle : middles) {
            middle += isGrouped ? static_cast<double>(2 * i + 1) * halfWidth - groupWidth / 2 : 0;
        }
        drawn.lower->replace(isOverWaves() ? barEdge(middles, lows, lows, halfWidth) : staircase(seconds_, lows));
        drawn.upper->replace(isOverWaves() ? barEdge(middles, lows, highs, halfWidth) : staircase(seconds_, highs));
    }
    setSpan(fromSec_, toSec_ <= endSec() ? toSec_ : 0);
}

void TimePlot::rebuild(const QList<ChartSeries>& shown) {
    chart_->removeAllSeries();
    drawn_.clear();
    for (const ChartSeries& series : shown) {
        Drawn drawn{series, new QLineSeries};
        QAbstractSeries* added = drawn.upper;
        if (series.style == ChartSeries::Style::Reference) {
            drawn.upper->setPen(QPen(series.color, 1.6, Qt::DashLine));
        } else if (series.style == ChartSeries::Style::Line || series.style == ChartSeries::Style::Mark) {
            drawn.upper->setPen(QPen(series.color, 2));
            drawn.upper->setVisible(series.style == ChartSeries::Style::Line); // drawWaveMarks() has the rest.
        } else {
            drawn.lower = new QLineSeries;
            auto* area = new QAreaSeries(drawn.upper, drawn.lower);
            drawn.upper->setParent(area);
            drawn.lower->setParent(area);
            QColor fill = series.color;
            fill.setAlpha(series.style == ChartSeries::Style::Band ? 55 : 215);
            area->setBrush(fill);
            area->setPen(QPen(Qt::NoPen));
            added = area;
        }
        chart_->addSeries(added);
        added->attachAxis(timeAxis_);
        added->attachAxis(valueAxis_);
        drawn_ += drawn;
    }
}

void TimePlot::layOutAxes() {
    const QRectF area = QRect({0, 0}, viewport()->size()).marginsRemoved(plotMargins);
    chart_->setPlotArea(area);
    const auto [from, to] = span();
    const double rough =
        (to - from) / std::max(1.0, area.width() / (fontMetrics().height() * (isOverWaves() ? 1.5 : 4)));
    const int timeStep = isOverWaves() ? qRound(lab::roundStep(std::max(1.0, rough))) : roundTimeStep(rough);
    timeTicks_.clear();
    for (int sec = static_cast<int>(std::ceil(from / timeStep)) * timeStep; sec <= to; sec += timeStep) {
        timeTicks_ += {axis_ == ChartData::Axis::Names ? names_.value(sec)
                       : isOverWaves()                 ? QString::number(sec)
                                                       : toQt(formatClock(sec)),
                       static_cast<double>(sec)};
    }
    timeAxis_->setRange(from, to);

    const bool isFullShare = unit_.contains('%') && highest_ > 90 && snapDecimal(highest_) <= 100;
    const double top = isFullShare ? 100 : highest_ > 0 ? highest_ * (flagged_.isEmpty() ? 1.04 : 1.1) : 1;
    const double roughStep = top / std::clamp(area.height() / (fontMetrics().height() * 1.4), 2.0, 7.0);
    const double step = lab::roundStep(hasWholeTicks_ ? std::max(1.0, roughStep) : roughStep);
    valueTicks_.clear();
    for (int i = 0; valueTicks_.isEmpty() || valueTicks_.last().at < top; ++i) {
        valueTicks_ += {shortNumber(i * step, top), i * step};
    }
    valueAxis_->setRange(0, valueTicks_.last().at);
    viewport()->update();
}

void TimePlot::setSpan(double fromSec, double toSec) {
    fromSec_ = fromSec;
    toSec_ = toSec;
    layOutAxes();
}

void TimePlot::setPlayhead(std::optional<double> sec) {
    // A repaint redraws the whole chart, so wait until the line has moved a pixel.
    if (sec.has_value() != playheadSec_.has_value() || (sec && positionOf(*sec, 0) != positionOf(*playheadSec_, 0))) {
        playheadSec_ = sec;
        viewport()->update();
    }
}

QList<QPointF> TimePlot::drawnPoints(const QString& name) const {
    const auto found = std::ranges::find_if(drawn_, [&](const Drawn& drawn) { return drawn.series.name == name; });
    return found != drawn_.end() ? found->upper->points() : QList<QPointF>();
}

QStringList TimePlot::valueLabels() const {
    QStringList labels;
    for (const AxisTick& tick : valueTicks_) {
        labels += tick.label;
    }
    return labels;
}

QPoint TimePlot::positionOf(double sec, double value) const {
    const QRectF area = chart_->plotArea();
    const auto [from, to] = span();
    const double share = std::clamp((sec - from) / (to - from), -1.0, 2.0);
    return QPointF(area.left() + area.width() * share, area.bottom() - area.height() * value / valueAxis_->max())
        .toPoint();
}

std::size_t TimePlot::groupedSeriesAt(double position, std::size_t count) {
    const double share = std::clamp((position - std::round(position)) / groupWidth + 0.5, 0.0, 0.999);
    return static_cast<std::size_t>(share * static_cast<double>(count));
}

double TimePlot::secAt(double x) const {
    const auto [from, to] = span();
    return std::clamp(from + (to - from) * (x - chart_->plotArea().left()) / chart_->plotArea().width(), from, to);
}

qsizetype TimePlot::sampleAt(double sec) const {
    return std::max<qsizetype>(0, std::upper_bound(seconds_.begin(), seconds_.end(), sec + (isOverWaves() ? 0.5 : 0)) -
                                      seconds_.begin() - 1);
}

void TimePlot::moveSpan(double fromSec, double widthSec) {
    const double from = std::clamp(fromSec, startSec(), std::max(startSec(), endSec() - widthSec));
    const bool isPart = widthSec < endSec() - startSec();
    setSpan(isPart ? from : 0, isPart ? from + widthSec : 0);
    emit spanChanged(fromSec_, toSec_);
}

void TimePlot::zoom(double factor, double aroundSec) {
    constexpr double narrowestSec = 5;
    const auto [from, to] = span();
    const double width = std::max(narrowestSec, (to - from) * factor);
    moveSpan(aroundSec - (aroundSec - from) * width / (to - from), width);
}

void TimePlot::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    chart_->resize(viewport()->size());
    setSceneRect(QRectF({0, 0}, viewport()->size()));
    layOutAxes();
}

void TimePlot::wheelEvent(QWheelEvent* event) {
    if (wheelNeedsControl_ && !event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
        return;
    }
    zoom(std::pow(0.8, event->angleDelta().y() / 120.0), secAt(event->position().x()));
}

void TimePlot::keyPressEvent(QKeyEvent* event) {
    const auto [from, to] = span();
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(0.8, (from + to) / 2); break;
    case Qt::Key_Minus: zoom(1.25, (from + to) / 2); break;
    case Qt::Key_Left: stepReadOut(-1); break;
    case Qt::Key_Right: stepReadOut(1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (hoverSec_) {
            emit picked(*hoverSec_, {});
        }
        break;
    default: event->ignore();
    }
}

void TimePlot::stepReadOut(int direction) {
    constexpr double stepsAcross = 60;
    if (seconds_.isEmpty()) {
        return;
    }
    const auto [from, to] = span();
    qsizetype sample = sampleAt(direction > 0 ? from : to);
    if (hoverSec_) {
        const qsizetype next = sampleAt(*hoverSec_) + direction;
        const qsizetype far = isOverWaves() ? next : sampleAt(*hoverSec_ + direction * (to - from) / stepsAcross);
        sample =
            std::clamp<qsizetype>(direction > 0 ? std::max(next, far) : std::min(next, far), 0, seconds_.size() - 1);
    }
    if (const double sec = seconds_[sample]; sec < from || sec > to) {
        moveSpan(sec - (to - from) / 2, to - from);
    }
    showReadOut(sample, {positionOf(seconds_[sample], 0).x(), plotMargins.top()});
}

void TimePlot::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->pos();
    pressedFromSec_ = span().first;
}

void TimePlot::mouseMoveEvent(QMouseEvent* event) {
    if (const auto [from, to] = span(); event->buttons().testFlag(Qt::LeftButton)) {
        moveSpan(pressedFromSec_ - (event->pos().x() - pressedAt_.x()) * (to - from) / chart_->plotArea().width(),
                 to - from);
    } else if (!seconds_.isEmpty()) {
        showReadOut(sampleAt(secAt(event->pos().x())), event->pos());
    }
}

void TimePlot::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || seconds_.isEmpty() ||
        (event->pos() - pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        return;
    }
    const double sec = secAt(event->pos().x());
    double stack = 0;
    for (const Drawn& drawn : std::as_const(drawn_)) {
        stack += drawn.series.monster.empty() || drawn.series.style != ChartSeries::Style::Stacked
                     ? 0
                     : drawn.series.values[sampleAt(sec)];
        if (stack > 0 && event->pos().y() >= positionOf(sec, stack).y()) {
            emit picked(sec, drawn.series.monster);
            return;
        }
    }
    emit picked(sec, {});
}

void TimePlot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    moveSpan(0, endSec());
}

void TimePlot::leaveEvent(QEvent* /*event*/) {
    hoverSec_.reset();
    viewport()->update();
}

void TimePlot::focusInEvent(QFocusEvent* event) {
    QGraphicsView::focusInEvent(event);
    if (!hoverSec_ && (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)) {
        stepReadOut(1); // It also shows where the focus is.
    }
}

void TimePlot::focusOutEvent(QFocusEvent* event) {
    QGraphicsView::focusOutEvent(event);
    leaveEvent(event);
}

} // namespace hs::ui
