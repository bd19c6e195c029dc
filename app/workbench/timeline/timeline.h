#pragma once

#include "app/workbench/document/document.h"
#include "app/workbench/timeline/timeline_layout.h"

namespace hs::ui {

/// The stage's spawn rules as bars on the charts' time axis.
/// A drag shows in the forecast as it goes, and is one edit when it ends.
class Timeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Timeline(Document& document);

    /// An empty span shows all.
    void setSpan(double fromSec, double toSec);
    void setPlayhead(std::optional<double> sec);
    /// The range that is marked for scaling.
    void setRange(std::optional<TimeRange> range);

    /// In the viewport.
    QRect gripRect(const SpawnRow& rule, Grip grip) const;
    int xOf(double sec) const { return layout_.xOf(sec); }
    QSize sizeHint() const override { return {240, layout_.preferredHeight()}; }
    QSize minimumSizeHint() const override { return {240, layout_.minimumHeight()}; }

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
    double secAt(int x) const { return layout_.scale().positionAt(x); }
    const ForecastRule* ruleOf(const CellRef& row) const;
    const ForecastRule* selectedRule() const { return ruleOf(document_.selection().cell()); }
    std::pair<const ForecastRule*, Grip> gripAt(QPoint point) const;
    QString ruleToolTip(const ForecastRule& rule) const;
    db::ChangeSet dragChanges(const Drag& drag, QPoint to) const;

    Document& document_;
    /// Its lanes stand still during a drag, so that nothing moves under the pointer.
    TimelineLayout layout_{*this};
    std::optional<double> playheadSec_;
    std::optional<TimeRange> range_;
    std::optional<Drag> drag_;
};

} // namespace hs::ui
