#include "app/workbench/balance/periods_view.h"

#include "app/present/played_charts.h"
#include "app/present/played_sheets.h"
#include "app/workbench/balance/stage_chart_grid.h"
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/charts/sheet_table.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/causes.h"
#include "app/workbench/document/document.h"

#include <QTableWidget>

#include <algorithm>
#include <utility>
#include <vector>

namespace hs::ui {

PeriodsView::PeriodsView(Document& document)
    : document_(document), cards_{makePageCard(document, "periodsLeft"), makePageCard(document, "periodsRight")},
      sheets_(makePanel(makeColumn({}, {}, 2))) {
    for (ChartCard* card : cards_) {
        card->setFixedHeight(210);
        connect(card->plot(), &TimePlot::picked, this, [this](double position, const std::string& monster) {
            if (!monster.empty()) {
                revealMonster(document_, monster);
            } else if (periods_.kind == app::Periods::Kind::Minute) {
                revealPeriodAt(static_cast<std::size_t>(std::max(0.0, position) / secsPerMinute));
            } else if (periods_.kind == app::Periods::Kind::Act) {
                revealPeriodAt(static_cast<std::size_t>(std::max(0, qRound(position))));
            } else {
                const auto isBefore = [&](const app::Periods::Period& any) { return any.number < qRound(position); };
                revealPeriodAt(static_cast<std::size_t>(std::ranges::count_if(periods_.all, isBefore)));
            }
        });
    }
    setLayout(makeColumn({makeRow({{cards_[0], 1}, {cards_[1], 1}}, {}, 6), sheets_, spacer}, {}, 4));
}

void PeriodsView::revealPeriodAt(std::size_t index) {
    if (periods_.all.empty()) {
        return;
    }
    const int number = periods_.all[std::min(index, periods_.all.size() - 1)].number;
    if (const std::shared_ptr<const Forecast> forecast = forecast_) { // Revealing may bring another.
        revealPeriod(document_, {*forecast, played_.get()}, periods_.kind, number);
        return;
    }
    for (const auto& [id, row] : document_.campaignRows()) {
        if (id == document_.selection().campaign()) {
            document_.reveal({nameOf(TableId::Campaign), row});
        }
    }
}

void PeriodsView::addSheet(const lab::Sheet& sheet, const char* name, const std::function<void(std::size_t)>& pick) {
    constexpr int mostRowsShown = 60; // The page scrolls, so most sheets need not.
    if (sheet.rows.size() < 2) {
        return;
    }
    QTableWidget* table = makeSheetTable(sheet, mostRowsShown);
    table->setObjectName(name);
    onRowPicked(*table, pick);
    sheets_->layout()->addWidget(makeLabel("heading", toQt(sheet.title)));
    sheets_->layout()->addWidget(table);
}

void PeriodsView::showTopic(Topic topic, bool isByMinute, std::shared_ptr<const Forecast> forecast,
                            std::shared_ptr<const Played> played) {
    const GameData& data = *document_.data();
    forecast_ = std::move(forecast);
    played_ = std::move(played);
    periods_ = !played_     ? app::Periods{app::Periods::Kind::Minute}
               : isByMinute ? app::minutesOf(*played_)
               : forecast_  ? app::periodsOf({*forecast_, played_.get()})
                            : app::actsOf(*played_);
    while (const std::unique_ptr<QLayoutItem> item{sheets_->layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->setObjectName({});
        item->widget()->deleteLater(); // It may be in the middle of its own click.
    }
    cards_[1]->setVisible(topic != Topic::Figures);
    if (topic == Topic::Figures) {
        cards_[0]->setData(app::dangerChart(periods_));
        addSheet(app::periodsSheet(periods_), "periodsSheet", [this](std::size_t row) { revealPeriodAt(row); });
    } else if (topic == Topic::TimeToKill) {
        cards_[0]->setData(app::timeToKillChart(data, periods_, &TimeToKill::hits));
        cards_[1]->setData(app::timeToKillChart(data, periods_, &TimeToKill::sec));
        std::vector<std::string> monsters;
        for (const app::Periods::Period& period : periods_.all) {
            append(monsters, transformed(period.span->timesToKill, [](const auto& entry) { return entry.first; }));
        }
        addSheet(app::timeToKillSheet(data, periods_), "timeToKillSheet",
                 [this, monsters](std::size_t row) { revealMonster(document_, monsters.at(row)); });
    } else {
        cards_[0]->setData(app::economyChart(periods_, &Ledger::gold));
        cards_[1]->setData(app::economyChart(periods_, &Ledger::xp));
        const auto pick = [this](std::size_t row) {
            if (row > 0) { // The first is the sum.
                revealPeriodAt(row - 1);
            }
        };
        addSheet(app::economySheet(periods_, &Ledger::gold), "goldSheet", pick);
        addSheet(app::economySheet(periods_, &Ledger::xp), "xpSheet", pick);
    }
}

void PeriodsView::showRuns(const PlayedState& runs) {
    for (ChartCard* card : cards_) {
        const QString whenCurrent = card->plot()->isEmpty() ? tr("None in these runs") : QString();
        card->plot()->setRuns(runs.isCurrent, runs.isCurrent           ? whenCurrent
                                              : runs.trouble.isEmpty() ? runs.note
                                                                       : tr("Cannot be played"));
    }
    sheets_->setEnabled(runs.isCurrent);
}

} // namespace hs::ui
