#pragma once

#include "app/workbench/document/document.h"
#include "app/workbench/timeline/rule_drag.h"
#include "core/balance/rescale.h"

#include <QAbstractScrollArea>

namespace hs::ui {

/// The stage's spawn rules as bars on the charts' time axis. A monster's rules share a lane where they do not overlap,
/// and so do the quota's rows and each kind of event.
/// A drag shows in the forecast as it goes, and is one edit when it ends. timeline_paint.cpp draws it.
class Timeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Timeline(Document& document, QWidget* parent = nullptr);

    /// An empty span shows all.
    void setSpan(double fromSec, double toSec);
    void setPlayhead(std::optional<double> sec);
    /// The range that is marked for scaling.
    void setRange(std::optional<TimeRange> range);

    /// In the viewport. Interval and Size are there for the selected rule alone.
    QRect gripRect(const SpawnRow& rule, Grip grip) const;
    int xOf(double sec) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// A drag outside the bars.
    void rangePicked(hs::TimeRange range);
    void zoomRequested(double factor, double aroundSec);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        /// None when a range is being marked.
        std::optional<ForecastRule> rule;
        Grip grip{};
        QPoint from;
        bool hasMoved = false;
    };

    void layOutLanes();
    int lineCount() const { return std::max(1, static_cast<int>(laneIcons_.size())) + labelLines_; }
    int laneHeight() const;
    int laneTop(int lane) const;
    std::pair<double, double> span() const;
    double secAt(int x) const;
    const ForecastRule* ruleOf(const CellRef& row) const;
    int laneOf(const SpawnRow& rule) const { return lanes_.at({nameOf(rule.table()), rule.row}); }
    const ForecastRule* selectedRule() const;
    QRect barRect(const ForecastRule& rule) const;
    std::pair<const ForecastRule*, Grip> gripAt(QPoint point) const;
    QString ruleToolTip(const ForecastRule& rule) const;
    db::ChangeSet dragChanges(QPoint to) const;
    void paintBars(QPainter& painter) const;
    void paintEventsAndQuotas(QPainter& painter) const;
    void paintSelection(QPainter& painter, const ForecastRule& rule) const;

    Document& document_;
    /// These three stand still during a drag, so that nothing moves under the pointer.
    std::map<std::pair<std::string, RowId>, int> lanes_;
    std::vector<QIcon> laneIcons_;
    double durationSec_ = 1;
    /// Where bars share lanes, the selected one's labels would cover its neighbours, and get a line below them.
    int labelLines_ = 0;
    TimeRange span_;
    std::optional<double> playheadSec_;
    std::optional<TimeRange> range_;
    std::optional<Drag> drag_;
};

} // namespace hs::ui
