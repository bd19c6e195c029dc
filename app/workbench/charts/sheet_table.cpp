#include "app/workbench/charts/sheet_table.h"

#include "app/player/qt_text.h"
#include "app/workbench/common/stock_widgets.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableWidget>

#include <algorithm>

namespace hs::ui {

QTableWidget* makeSheetTable(const lab::Sheet& sheet, int mostRowsShown) {
    const auto rows = static_cast<int>(sheet.rows.size()) - 1;
    auto* table = new QTableWidget(rows, static_cast<int>(sheet.rows.front().size()));
    table->setAccessibleName(toQt(sheet.title));
    for (std::size_t r = 0; r < sheet.rows.size(); ++r) {
        for (std::size_t c = 0; c < sheet.rows[r].size(); ++c) {
            auto* item = new QTableWidgetItem(toQt(sheet.rows[r][c]));
            item->setToolTip(tooltip(item->text()));
            item->setTextAlignment(Qt::AlignVCenter | (sheet.heat.empty() ? Qt::AlignLeft : Qt::AlignHCenter));
            if (r > 0 && c > 0 && !sheet.heat.empty()) {
                item->setBackground(scaleTint(1 - sheet.heat[r - 1][c - 1]));
            } else if (sheet.warnings.contains({r, c})) {
                item->setIcon(problemIcon(false));
            }
            r == 0 ? table->setHorizontalHeaderItem(static_cast<int>(c), item)
                   : table->setItem(static_cast<int>(r) - 1, static_cast<int>(c), item);
        }
    }
    styleAsRowList(*table);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
    table->horizontalHeader()->setSectionResizeMode(sheet.heat.empty() ? QHeaderView::ResizeToContents
                                                                       : QHeaderView::Stretch);
    table->horizontalHeader()->setStretchLastSection(true);
    table->setWordWrap(false);
    table->ensurePolished();
    const int height = table->horizontalHeader()->sizeHint().height() +
                       std::min(rows, mostRowsShown) * table->verticalHeader()->defaultSectionSize() + 6;
    table->setFixedHeight(height);
    const QScrollBar* across = table->horizontalScrollBar();
    QObject::connect(across, &QScrollBar::rangeChanged, table, [=](int /*least*/, int most) {
        table->setFixedHeight(height + (most > 0 ? across->sizeHint().height() : 0));
    });
    return table;
}

} // namespace hs::ui
