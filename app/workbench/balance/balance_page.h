#pragma once

#include "app/workbench/charts/chart_card.h"
#include "app/workbench/document/document.h"

#include <QScrollArea>

namespace hs::ui {

class ActsCard;
class ConditionsBar;
class StageComparison;

/// The forecast for a lead: the current stage against its targets, and all stages side by side. It is worked out only
/// while it is shown.
class BalancePage : public QScrollArea {
    Q_OBJECT

public:
    BalancePage(Document& document, ConditionsBar& conditions);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    QString verdict(const Forecast& forecast) const;
    void revealCause(double position, const std::string& monster);

    Document& document_;
    QLabel* headline_;
    QLabel* verdict_;
    QLabel* standIns_;
    ChartCard* goal_;
    ChartCard* count_;
    ChartCard* difficulty_;
    ChartCard* dps_;
    ChartCard* growth_;
    ChartCard* scaling_;
    StageComparison* comparison_;
    ConditionsBar* conditions_;
    ActsCard* acts_;
    std::optional<StageId> shownStage_;
};

} // namespace hs::ui
