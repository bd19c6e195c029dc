#include "app/workbench/balance/stage_comparison.h"

#include "app/workbench/balance/balance_charts.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/document/titles.h"
#include "core/base/text.h"
#include "core/model/game_data.h"

#include <QHeaderView>
#include <QTableWidget>

#include <algorithm>

namespace hs::ui {

StageComparison::StageComparison(Document& document, QObject* parent)
    : QObject(parent), document_(document), chart_(new ChartCard), table_(new QTableWidget(0, 8)) {
    chart_->setObjectName("stages");
    chart_->addTabs({tr("By time"), tr("By wave")});
    table_->setObjectName("stages");
    table_->setAccessibleName(tr("Stages side by side"));
    table_->setHorizontalHeaderLabels({tr("Stage (tick to chart it)"), tr("Length"), tr("Monsters"), tr("Total HP"),
                                       tr("Difficulty"), tr("Peak difficulty"), tr("Peak DPS needed"),
                                       tr("Waves off target")});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    table_->verticalHeader()->hide();
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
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

void StageComparison::fillRow(int row, const Forecast& forecast) {
    constexpr int chartedAtFirst = 6;
    double peak = 0;
    double peakDps = 0;
    for (const ForecastSample& sample : forecast.samples) {
        peak = std::max(peak, sample.difficulty);
        peakDps = std::max(peakDps, sample.dpsNeeded);
    }
    for (const WaveForecast& wave : forecast.waves) {
        peak = std::max(peak, wave.forecast.difficulty);
        peakDps = std::max(peakDps, wave.dpsNeeded);
    }
    const auto misses = std::ranges::count_if(forecast.waves, [](const WaveForecast& w) { return w.misses(); });
    const QLocale locale;
    int column = 0;
    for (const QString& text :
         {stageTitle(document_, forecast.stage), toQt(formatClock(static_cast<int>(std::ceil(forecast.durationSec)))),
          locale.toString(forecast.totalCount, 'f', 0), locale.toString(forecast.totalHp, 'f', 0),
          locale.toString(forecast.difficulty, 'f', 1), locale.toString(peak, 'f', 1), locale.toString(peakDps, 'f', 1),
          forecast.waves.empty() ? QStringLiteral("–") : tr("%1 of %2").arg(misses).arg(forecast.waves.size())}) {
        auto* item = new QTableWidgetItem(text);
        item->setTextAlignment(column == 0 ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
        table_->setItem(row, column++, item);
    }
    const auto tick = ticks_.find(forecast.stage);
    // Arenas and other stages differ much in scale, and an Endless stage grows until the others lie flat beside it.
    const bool isAlike = forecast.waves.empty() != document_.selection().hasWaves() &&
                         (!forecast.goal || forecast.goal->mode != StageMode::Endless);
    const bool isCharted =
        tick != ticks_.end() ? tick->second : forecast.stage == document_.stage() || (row < chartedAtFirst && isAlike);
    table_->item(row, 0)->setCheckState(isCharted ? Qt::Checked : Qt::Unchecked);
    table_->item(row, 0)->setData(Qt::DecorationRole, stageColor(*data_, forecast.stage));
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
    for (int row = 0; row < table_->rowCount(); ++row) {
        fillRow(row, forecasts_[static_cast<std::size_t>(row)]);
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
    chart_->setData(stagesChart(*data_, ticked, chart_->tab() == 0 ? ChartData::Axis::Time : ChartData::Axis::Waves));
}

} // namespace hs::ui
