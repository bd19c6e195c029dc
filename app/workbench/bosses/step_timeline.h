#pragma once

#include "app/workbench/bosses/boss_focus.h"

#include <QAbstractScrollArea>

namespace hs::ui {

/// One move, a lane for each step, with its wind-up, its active time and its recovery as bars. The right edge of each
/// can be dragged, which is one edit when it ends. step_timeline_paint.cpp draws it.
class StepTimeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit StepTimeline(Document& document, QWidget* parent = nullptr);

    void showMove(const BossFocus& focus);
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
    enum class Part { Windup, Active, Recovery, Other };

    struct Bar {
        Part part{};
        double sec = 0;
        /// The cell that gives its length, if one does, and what the phase multiplies that by.
        std::optional<ColumnHandle> column{};
        double factor = 1;
        double startSec = 0;
    };

    struct Lane {
        RowId row{};
        QString name;
        std::vector<Bar> bars{};
        /// How many of the last bars the next step does not wait for.
        std::size_t overlapping = 0;
        std::string runs{};
        bool hasError = false;
        /// For a step that a Run step plays: the move that it belongs to.
        std::string ofMove{};
    };

    struct Edge {
        std::size_t lane = 0;
        std::size_t bar = 0;
    };

    static constexpr int axisHeight = 20;

    static std::vector<Bar> barsOf(const BossStepRow& step, const BossPhaseRow& phase);
    static double lengthOf(std::span<const BossStepRow> steps, const BossPhaseRow& phase);
    Lane laneOf(const BossStepRow& step, const PhasePlan& phase, const MoveBook& book) const;
    /// Puts the bars end to end, and gives the end of the last.
    double layOut();
    int laneHeight() const;
    QRect laneRect(std::size_t lane) const;
    QRect barRect(Edge edge) const;
    QRect gripRect(Edge edge) const;
    void selectLane(std::size_t lane);
    std::optional<std::size_t> laneAt(QPoint point) const;
    std::optional<Edge> edgeAt(QPoint point) const;
    std::optional<std::size_t> selectedLane() const;
    void commit(Edge edge, double sec);
    void paintAxis(QPainter& painter) const;
    void paintLane(QPainter& painter, std::size_t index) const;

    Document& document_;
    BossFocus focus_;
    std::vector<Lane> lanes_;
    /// It stands still during a drag, so that nothing moves under the pointer.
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
