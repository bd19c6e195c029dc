#pragma once

#include "app/workbench/charts/chart_card.h"
#include "app/workbench/document.h"

class QToolButton;

namespace hs::ui {

class ScaleBar;
class Timeline;

/// The current stage's forecast: its totals, its timeline, its enemies and its difficulty, on one time axis.
class StageCharts : public QWidget {
    Q_OBJECT

public:
    explicit StageCharts(Document& document, QWidget* parent = nullptr);

    void setPlayhead(std::optional<double> sec);
    /// Opens the scaling of a time range, on the whole stage.
    void askScale();
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void revealRule(double sec, const std::string& monster);

    Document& document_;
    QLabel* totals_;
    QLabel* standIns_;
    QLabel* empty_;
    Timeline* timeline_;
    ScaleBar* scaleBar_;
    QToolButton* scale_;
    ChartCard* enemies_;
    ChartCard* difficulty_;
    QToolButton* spawned_ = nullptr;
    QToolButton* alive_ = nullptr;
    /// Where two charts do not fit, the difficulty is a third tab of the first.
    QToolButton* difficultyTab_ = nullptr;
    bool isCompact_ = false;
    std::optional<StageId> shownStage_;
};

} // namespace hs::ui
