#include "app/workbench/balance/stage_comparison.h"

#include "app/present/forecast_charts.h"
#include "app/present/forecast_report.h"
#include "app/workbench/common/stock_widgets.h"
#include "core/model/game_data.h"

#include <QHeaderView>
#include <QTableWidget>

#include <algorithm>

namespace hs::ui {

StageComparison::StageComparison(Document& document, QObject* parent)
    : QObject(parent), document_(document), chart_(new ChartCard), table_(new QTableWidget(0, 8)) {
    chart_->addTabs({tr("By time"), tr("By wave")});
    table_->setObjectName("stages");
    table_->setAccessibleName(tr("Stages side by side"));
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    styleAsRowList(*table_);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setToolTip(tr("A double click shows that stage's charts"));
    connect(chart_, &ChartCard::tabChanged, this, &StageComparison::plot);
    connect(table_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        ticks_[forecasts_[static_cast<std::size_t>(item->row())].stage] = item->checkState() == Qt::Checked;
        plot();
    });
    connect(table_, &QTableWidget::cellActivated, this,
            [this](int row) { document_.selection().setStage(forecasts_[static_cast<std::size_t>(row)].stage); });
    connect(&document, &Document::opened, this, [this] { ticks_.clear(); });
}

bool StageComparison::isCharted(const Forecast& forecast, int row) const {
    constexpr int chartedAtFirst = 6;
    const auto tick = ticks_.find(forecast.stage);
    // Arenas and other stages differ much in scale, and an Endless stage grows until the others lie flat beside it.
    const bool isAlike = forecast.waves.empty() != document_.selection().hasWaves() &&
                         (!forecast.goal || forecast.goal->mode != StageMode::Endless);
    return tick != ticks_.end() ? tick->second
                                : forecast.stage == document_.stage() || (row < chartedAtFirst && isAlike);
}

void StageComparison::refresh(const Conditions& conditions) {
    constexpr std::size_t mostStages = 500; // Each costs a forecast at every edit.
    constexpr int mostRowsShown = 10;
    if (data_ != document_.data() || conditions_ != conditions) {
        conditions_ = conditions;
        data_ = document_.data();
        forecasts_.clear();
        for (const StageRow& stage : data_->stages) {
            if (data_->isPlayable(stage.id) && forecasts_.size() < mostStages) {
                forecasts_.push_back(forecastStage(*data_, stage.id, conditions));
            }
        }
    }
    const QSignalBlocker filling(table_);
    table_->setRowCount(static_cast<int>(forecasts_.size()));
    int row = -1; // The header.
    for (const std::vector<std::string>& cells : app::stagesSheet(*data_, forecasts_).rows) {
        for (int column = 0; column < table_->columnCount(); ++column) {
            auto* item = new QTableWidgetItem(toQt(cells.at(static_cast<std::size_t>(column))));
            item->setTextAlignment(column == 0 && row >= 0 ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
            row < 0 ? table_->setHorizontalHeaderItem(column, item) : table_->setItem(row, column, item);
        }
        if (row >= 0) {
            const Forecast& forecast = forecasts_[static_cast<std::size_t>(row)];
            table_->item(row, 0)->setCheckState(isCharted(forecast, row) ? Qt::Checked : Qt::Unchecked);
            table_->item(row, 0)->setData(Qt::DecorationRole,
                                          QColor(app::paletteColor(app::stageColor(*data_, forecast.stage))));
        }
        ++row;
    }
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() + 4 +
                           table_->verticalHeader()->defaultSectionSize() *
                               std::min(mostRowsShown, table_->rowCount()));
    plot();
}

void StageComparison::plot() {
    std::vector<const Forecast*> ticked;
    for (int row = 0; row < table_->rowCount(); ++row) {
        if (table_->item(row, 0)->checkState() == Qt::Checked) {
            ticked.push_back(&forecasts_[static_cast<std::size_t>(row)]);
        }
    }
    chart_->setData(
        app::stagesChart(*data_, ticked, chart_->tab() == 0 ? app::Chart::Axis::Time : app::Chart::Axis::Waves));
}

} // namespace hs::ui
