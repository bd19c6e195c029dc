#pragma once

#include "app/workbench/charts/chart_data.h"

#include <QGraphicsView>
#include <QSet>

class QChart;
class QLineSeries;
class QValueAxis;

namespace hs::ui {

/// The same for every plot and the timeline, so that they share their time axis.
constexpr QMargins plotMargins(56, 8, 24, 24);

/// The plot of a chart over time, or over waves, names or draws, whose numbers then stand where seconds are named.
/// It is the one class that uses Qt Charts, which is deprecated.
/// The wheel zooms, a drag pans, and a double click shows all again. On the keyboard + and − zoom, the arrows
/// move the read-out, and Enter picks.
class TimePlot : public QGraphicsView {
    Q_OBJECT

public:
    explicit TimePlot(QWidget* parent = nullptr);

    /// `hidden` holds the names of the series that are switched off.
    void plot(const ChartData& data, const QSet<QString>& hidden);
    /// Shows from one time to another. An empty span shows all.
    void setSpan(double fromSec, double toSec);
    void zoom(double factor, double aroundSec);
    void setPlayhead(std::optional<double> sec);
    void setWheelNeedsControl(bool needs) { wheelNeedsControl_ = needs; }

    /// The upper edge of a series, as it is drawn; empty when it is not.
    QList<QPointF> drawnPoints(const QString& name) const;
    /// Those of the value axis, from the bottom.
    QStringList valueLabels() const;
    /// Where a time and a value are in the viewport.
    QPoint positionOf(double sec, double value) const;
    /// Which of so many grouped bars is at a position.
    static std::size_t groupedSeriesAt(double position, std::size_t count);

signals:
    void spanChanged(double fromSec, double toSec);
    /// `monster` is that of the area under the click, or empty.
    void picked(double sec, const std::string& monster);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    /// The share of its place that a group of bars fills.
    static constexpr double groupWidth = 0.8;

    struct AxisTick {
        QString label;
        double at = 0;
    };

    struct Drawn {
        ChartSeries series;
        QLineSeries* upper = nullptr;
        QLineSeries* lower = nullptr;
    };

    void rebuild(const QList<ChartSeries>& shown);
    void layOutAxes();

    void moveSpan(double fromSec, double widthSec);
    double secAt(double x) const;
    qsizetype sampleAt(double sec) const;
    void showReadOut(qsizetype sample, QPoint position);
    /// To the next position on the left (−1) or the right (1). The span follows it.
    void stepReadOut(int direction);
    bool isOverWaves() const { return axis_ != ChartData::Axis::Time; }
    double startSec() const { return isOverWaves() && !seconds_.isEmpty() ? seconds_.first() - 0.5 : 0; }
    double endSec() const { return seconds_.isEmpty() ? 1 : seconds_.last() + (isOverWaves() ? 0.5 : 0); }
    void drawTickLabels(QPainter& painter) const;
    void drawWaveMarks(QPainter& painter) const;
    std::pair<double, double> span() const {
        return toSec_ > fromSec_ ? std::pair(fromSec_, toSec_) : std::pair(startSec(), endSec());
    }

    QChart* chart_;
    QValueAxis* timeAxis_;
    QValueAxis* valueAxis_;
    QList<AxisTick> timeTicks_;
    QList<AxisTick> valueTicks_;
    QList<Drawn> drawn_;
    QList<double> seconds_;
    QString unit_;
    ChartData::Axis axis_{};
    QList<double> flagged_;
    QStringList names_;
    bool wheelNeedsControl_ = false;
    bool hasWholeTicks_ = false;
    double highest_ = 0;
    double fromSec_ = 0;
    double toSec_ = 0;
    std::optional<double> playheadSec_;
    std::optional<double> hoverSec_;
    QPoint pressedAt_;
    double pressedFromSec_ = 0;
};

} // namespace hs::ui
