#pragma once

#include "app/workbench/charts/chart_card.h"
#include "app/workbench/document/document.h"

namespace hs::ui {

class ScaleBar;
class Timeline;
class WhenShown;

/// The forecast of the current stage or wave: its totals, its timeline, its enemies and its danger, on one time axis.
/// While it is visible, the stage is played in the background.
class StageCharts : public QWidget {
    Q_OBJECT

public:
    explicit StageCharts(Document& document);

    void setPlayhead(std::optional<double> sec);
    /// Opens the scaling of a time range, on the whole stage.
    void askScale();
    /// Checkable. With both off, only the line of totals is left. They are saved with the layout.
    QAction* timelineAction() const { return showsTimeline_; }
    QAction* chartsAction() const { return showsCharts_; }
    bool isFolded() const;
    /// Shows both, or neither.
    void setFolded(bool isFolded);
    void recallLayout();
    QSize minimumSizeHint() const override;

signals:
    void partsChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The second chart's two have tabs in the first only where two charts do not fit.
    enum Tab { Spawned, Alive, Danger, Score, Goal };

    QToolButton* addPart(QAction* action, const char* name);
    Tab tabOf(const ChartCard* card) const;
    void revealCause(Tab tab, double sec, const std::string& monster);
    void showRuns();
    void refresh();

    Document& document_;
    QLabel* headline_;
    QLabel* totals_;
    QLabel* standIns_;
    QLabel* empty_;
    Timeline* timeline_;
    ScaleBar* scaleBar_;
    QToolButton* scale_;
    QAction* showsTimeline_;
    QAction* showsCharts_;
    WhenShown* whenShown_;
    ChartCard* enemies_;
    ChartCard* danger_;
    QList<QToolButton*> tabs_;
    bool isCompact_ = false;
    std::pair<std::optional<StageId>, std::optional<int>> shownStageAndWave_;
};

} // namespace hs::ui
