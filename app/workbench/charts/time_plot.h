#pragma once

#include "app/workbench/charts/series_layer.h"

#include <QGraphicsView>

#include <utility>

namespace hs::ui {

/// Shows a chart, and lets the user explore it. A position is a second, a number in a table, or the number of a wave, a
/// name or a draw. The wheel zooms, a drag pans, and a double click shows all again. On the keyboard + and − zoom, the
/// arrows move the read-out, and Enter picks.
class TimePlot : public QGraphicsView {
    Q_OBJECT

public:
    TimePlot();

    void plot(app::Chart chart);
    /// Shows from one position to another. An empty span shows all.
    void setSpan(double from, double to);
    void showAll() { moveSpan(0, chart_.end() - chart_.start()); }
    void zoom(double factor, double around);
    /// In a chart of rows it shades the row at that position.
    void setPlayhead(std::optional<double> sec);
    void setWheelNeedsControl(bool needs) { wheelNeedsControl_ = needs; }
    /// Played series are dimmed unless `areCurrent`. The note says why, and may be empty.
    void setRuns(bool areCurrent, const QString& note);
    bool dimsPlayed() const { return dimsPlayed_; }
    const QString& note() const { return note_; }
    bool isEmpty() const { return chart_.series.empty(); }
    /// Whether any series is played, or there is none yet.
    bool restsOnRuns() const;
    /// They take the place of names that are too many to write.
    void setPictures(PictureAt pictureAt) { pictureAt_ = std::move(pictureAt); }

    /// The upper edge of a series, as it is drawn; empty when it is not.
    QList<QPointF> drawnPoints(const QString& name) const;
    /// The labels of the value axis, from the bottom.
    QStringList valueLabels() const;
    /// Where a position and a value are in the viewport.
    QPoint positionOf(double position, double value) const { return axes_.pointOf(position, value); }
    /// Which of `count` grouped bars is at a position.
    static std::size_t groupedSeriesAt(double position, std::size_t count);

signals:
    void spanChanged(double from, double to);
    /// `monster` is that of the series whose area or dot was clicked, or empty.
    void picked(double position, const std::string& monster);
    /// The same pick, as an index into the chart's positions.
    void pickedIndex(std::size_t index);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { showAll(); }
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void dimSeries();
    void moveSpan(double from, double length);
    double positionAt(double x) const {
        return std::clamp(axes_.scale.positionAt(x), axes_.scale.from, axes_.scale.to);
    }
    /// The index of the value that holds at a position.
    std::size_t indexAt(double position) const;
    /// The same for a place in the viewport. Over numbers it is the nearest dot.
    std::size_t indexNear(QPoint point) const;
    void showReadOut(std::size_t index, QPoint point);
    /// To the next position on the left (−1) or the right (1). The span follows it.
    void stepReadOut(int direction);

    SeriesLayer series_;
    app::Chart chart_;
    app::Chart stacked_;
    ChartAxes axes_;
    double spanFrom_ = 0;
    double spanTo_ = 0;
    bool wheelNeedsControl_ = false;
    bool dimsPlayed_ = false;
    QString note_;
    std::optional<double> playheadSec_;
    /// An index into the positions.
    std::optional<std::size_t> readOutAt_;
    PictureAt pictureAt_;
    QPoint pressedAt_;
    double spanFromAtPress_ = 0;
};

} // namespace hs::ui
