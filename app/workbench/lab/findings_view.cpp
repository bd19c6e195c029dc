#include "app/workbench/lab/findings_view.h"

#include "app/player/qt_text.h"
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/charts/sheet_table.h"
#include "app/workbench/common/stock_widgets.h"

#include <QGridLayout>
#include <QScrollBar>
#include <QTableWidget>

namespace hs::ui {

FindingsView::FindingsView()
    : headline_(makeParagraph("heading", "headline")), advice_(makeParagraph("text", "advice")),
      notes_(makeParagraph("hint", "notes")), leadingSheets_(new QGridLayout), charts_(new QGridLayout),
      sheets_(new QGridLayout) {
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    advice_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    notes_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (QGridLayout* grid : {leadingSheets_, charts_, sheets_}) {
        grid->setSpacing(6);
        grid->setColumnStretch(0, 1);
        grid->setColumnStretch(1, 1);
    }
    setScrolledLayout(
        *this, makeColumn({headline_, advice_, notes_, leadingSheets_, charts_, sheets_, spacer}, {0, 2, 4, 4}, 4));
}

QWidget* FindingsView::makeSheet(const lab::Sheet& sheet) {
    constexpr int mostRowsShown = 14;
    QTableWidget* table = makeSheetTable(sheet, mostRowsShown);
    connect(table, &QTableWidget::cellActivated, this,
            [this, table](int row) { emit rowActivated(table->item(row, 0)->text()); });
    QWidget* box = makePanel(makeColumn({makeLabel("heading", toQt(sheet.title)), table, spacer}, {0, 4, 0, 0}, 2));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return box;
}

void FindingsView::placeSheets(QGridLayout& grid, std::span<const lab::Sheet> sheets) {
    while (const std::unique_ptr<QLayoutItem> item{grid.takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    constexpr std::size_t mostColumnsInAHalf = 6;
    int slot = 0;
    for (const lab::Sheet& sheet : sheets) {
        const int span = sheets.size() == 1 || sheet.rows.front().size() > mostColumnsInAHalf ? 2 : 1;
        slot += span == 2 ? slot % 2 : 0;
        QWidget* widget = makeSheet(sheet);
        grid.addWidget(widget, slot / 2, slot % 2, 1, span);
        widget->show();
        slot += span;
    }
}

void FindingsView::setFindings(const lab::Findings& findings) {
    findings_ = findings;
    std::erase_if(findings_.charts, [](const lab::Chart& chart) { return chart.series.empty(); });
    headline_->setText(toQt(findings.headline));
    headline_->setVisible(!findings.headline.empty());
    advice_->setText(
        toQt(joined(transformed(findings.advice, [](const std::string& line) { return "• " + line; }), "\n")));
    advice_->setVisible(!findings.advice.empty());
    notes_->setText(toQt(joined(findings.notes, " ")));
    const std::vector<lab::Chart>& charts = findings_.charts;
    while (std::cmp_greater(cards_.size(), charts.size())) {
        delete cards_.takeLast();
    }
    for (int i = 0; std::cmp_less(i, charts.size()); ++i) {
        if (i == cards_.size()) {
            ChartCard* card = cards_.emplace_back(new ChartCard);
            card->setFixedHeight(236);
            card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            card->putLegendBelow();
            connect(card, &ChartCard::failed, this, &FindingsView::failed);
            connect(card->plot(), &TimePlot::picked, this, [this, i](double position) {
                emit picked(findings_.charts.at(static_cast<std::size_t>(i)), position);
            });
        }
        const lab::Chart& chart = charts[static_cast<std::size_t>(i)];
        const bool isAlone = i % 2 == 0 && std::cmp_equal(i + 1, charts.size());
        charts_->addWidget(cards_[i], i / 2, i % 2, 1, isAlone ? 2 : 1);
        cards_[i]->setObjectName(toQt(chart.title));
        cards_[i]->setData(chart);
    }
    const int scrolledTo = verticalScrollBar()->value();
    placeSheets(*leadingSheets_, std::span(findings.sheets).first(findings.leadingSheets));
    placeSheets(*sheets_, std::span(findings.sheets).subspan(findings.leadingSheets));
    verticalScrollBar()->setValue(scrolledTo);
}

} // namespace hs::ui
