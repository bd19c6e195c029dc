#pragma once

#include "app/editing/step_layout.h"
#include "app/workbench/document/document.h"

#include <QAbstractScrollArea>

namespace hs::ui {

/// Shows the StepLayout of one move. The right edge of a bar can be dragged, which is one edit when the drag ends.
class StepTimeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit StepTimeline(Document& document);

    void showMove(const app::BossFocus& focus);
    /// The step that the preview plays, and for how long it has.
    void setPlayhead(std::optional<std::pair<RowId, double>> stepAndSec);

    /// The edge that sets that cell of a step, in the viewport. Null if it has none.
    QRect edgeRect(RowId step, std::string_view column) const;
    int xOf(double sec) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    using Bar = app::StepLayout::Bar;
    using Lane = app::StepLayout::Lane;

    struct Edge {
        std::size_t lane = 0;
        std::size_t bar = 0;
    };

    static constexpr int axisHeight = 20;

    int laneHeight() const;
    QRect laneRect(std::size_t lane) const;
    QRect barRect(Edge edge) const;
    QRect gripRect(Edge edge) const;
    void selectLane(std::size_t lane);
    std::optional<std::size_t> laneAt(QPoint point) const;
    std::optional<Edge> edgeAt(QPoint point) const;
    std::optional<std::size_t> selectedLane() const;
    QString tipAt(QPoint point) const;
    void commit(Edge edge, double sec);
    void paintAxis(QPainter& painter) const;
    void paintLane(QPainter& painter, std::size_t index) const;

    Document& document_;
    app::BossFocus focus_;
    app::StepLayout layout_;
    const std::vector<Lane>& lanes_ = layout_.lanes();
    /// The length of the axis. It is fixed during a drag, so that nothing moves under the pointer.
    double spanSec_ = 1;
    int namesWidth_ = 0;
    /// A step that is run twice has two lanes. This is the one that was chosen.
    std::size_t chosenLane_ = 0;
    std::optional<double> playheadSec_;
    std::optional<Edge> drag_;
    int dragFromX_ = 0;
    double dragFromSec_ = 0;
};

} // namespace hs::ui
