#pragma once

#include "app/workbench/charts/chart_card.h"
#include "app/workbench/document/document.h"
#include "core/balance/forecast.h"

namespace hs::ui {

/// Every playable stage's totals in a table, and the difficulty of the ticked ones in one chart.
class StageComparison : public QObject {
    Q_OBJECT

public:
    /// The caller puts the two widgets into its layout.
    StageComparison(Document& document, QObject* parent);

    ChartCard* chart() const { return chart_; }
    QTableWidget* table() const { return table_; }
    void refresh(const Conditions& conditions);

private:
    void plot();
    bool isCharted(const Forecast& forecast, int row) const;

    Document& document_;
    ChartCard* chart_;
    QTableWidget* table_;
    /// What `forecasts_` were made from.
    GameDataPtr data_;
    Conditions conditions_;
    /// In the table's order.
    std::vector<Forecast> forecasts_;
    /// The designer's own ticks. By default the current stage is charted, and those like it among the first six.
    std::map<StageId, bool> ticks_;
};

} // namespace hs::ui
