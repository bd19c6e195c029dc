#include "app/workbench/views/table_picker.h"

#include "app/editing/view_changes.h"
#include "app/proposal/proposal.h"
#include "app/workbench/common/stock_widgets.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace hs::ui {

TablePicker::TablePicker(Document& document)
    : document_(document), hint_(makeParagraph("hint")), filter_(makeFilterField(tr("Find a table or a column"))),
      tables_(new QTreeWidget),
      propose_(makeButton(tr("Let Hordesmith guess"),
                          [this] { document_.edit([this] { return app::takeProposal(document_.state(), {}); }); })),
      pick_(makeButton(tr("This table holds the spawns"), [this] { emit picked(table()); })) {
    QLabel* title = makeParagraph("subtitle");
    title->setText(tr("Which table says what spawns, and when?"));
    tables_->setObjectName("spawnTables");
    tables_->setAccessibleName(title->text());
    tables_->setHeaderLabels({tr("Table"), tr("Rows"), tr("Columns")});
    tables_->setRootIsDecorated(false);
    tables_->setColumnWidth(0, 200);
    tables_->setColumnWidth(1, 50);
    pick_->setProperty("role", "primary");
    setLayout(makeColumn({title, hint_, filter_, {tables_, 1}, makeRow({spacer, propose_, pick_})}, {2, 8, 4, 6}, 8));
    connect(filter_, &QLineEdit::textChanged, this, &TablePicker::filter);
    connect(tables_, &QTreeWidget::currentItemChanged, this, &TablePicker::tableChanged);
    connect(tables_, &QTreeWidget::itemActivated, pick_, &QPushButton::click, Qt::QueuedConnection);
}

std::string TablePicker::table() const {
    return tables_->currentItem() != nullptr ? tables_->currentItem()->text(0).toStdString() : std::string();
}

void TablePicker::refresh(bool canPropose) {
    const std::string current = table();
    const QSignalBlocker quiet(tables_);
    tables_->clear();
    for (const db::Table* table : app::tablesOfGame(document_.state())) {
        if (table->schema() == nullptr) {
            auto* item = new QTreeWidgetItem(
                tables_, {toQt(table->name()), QString::number(table->rowCount()), toQt(joined(table->columnNames()))});
            item->setToolTip(0, tooltip(item->text(0)));
            item->setForeground(2, theme().dimText);
            if (tables_->topLevelItemCount() == 1 || table->name() == current) {
                tables_->setCurrentItem(item);
            }
        }
    }
    filter();
    const bool hasTables = tables_->topLevelItemCount() > 0;
    hint_->setText(!hasTables   ? tr("The project has no table of your own yet. Drop your game's folder on the window.")
                   : canPropose ? tr("Pick it, and then say which of its columns is which. Or let Hordesmith guess.")
                                : tr("Hordesmith found no table that it takes for spawns. Pick yours, and then say "
                                     "which of its columns is which. Spawns that are written in code cannot be read."));
    pick_->setEnabled(hasTables);
    propose_->setVisible(canPropose);
}

void TablePicker::filter() {
    for (int i = 0; i < tables_->topLevelItemCount(); ++i) {
        QTreeWidgetItem* item = tables_->topLevelItem(i);
        item->setHidden(
            !(item->text(0) + ' ' + item->text(2)).contains(filter_->text().trimmed(), Qt::CaseInsensitive));
    }
}

} // namespace hs::ui
