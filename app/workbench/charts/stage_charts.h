#pragma once

#include "app/workbench/charts/chart_card.h"
#include "app/workbench/document.h"

class QToolButton;

namespace hs::ui {

/// The current stage's forecast: its totals, its enemies and its difficulty, on one time axis.
class StageCharts : public QWidget {
    Q_OBJECT

public:
    explicit StageCharts(Document& document, QWidget* parent = nullptr);

    void setPlayhead(std::optional<double> sec);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void revealRule(double sec, const std::string& monster);

    Document& document_;
    QLabel* totals_;
    QLabel* standIns_;
    QLabel* empty_;
    ChartCard* enemies_;
    ChartCard* difficulty_;
    QToolButton* alive_ = nullptr;
    std::optional<StageId> shownStage_;
};

} // namespace hs::ui
