#include "app/workbench/tables/find_bar.h"

#include "app/workbench/common/stock_widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QTableView>

namespace hs::ui {

FindBar::FindBar(Document& document, TableModel& model, QTableView& view)
    : document_(document), model_(model), view_(view), wanted_(new QLineEdit), replacement_(new QLineEdit),
      matchCase_(new QCheckBox(tr("Match case"))), wholeCell_(new QCheckBox(tr("Whole cell"))),
      everywhere_(new QCheckBox(tr("All tables"))), count_(makeLabel("hint")) {
    wanted_->setPlaceholderText(tr("Find"));
    replacement_->setPlaceholderText(tr("Replace with"));
    const auto replaceOne = [this] {
        if (contains(matches(), model_.cellAt(view_.currentIndex()))) {
            replaceIn({model_.cellAt(view_.currentIndex())});
        }
        findNext();
    };
    QBoxLayout* fields =
        makeRow({wanted_, replacement_, makeButton(tr("Next"), [this] { findNext(); }),
                 makeButton(tr("Replace"), replaceOne), makeButton(tr("Replace all"), [this] { replaceIn(matches()); }),
                 makeButton(tr("Close"), [this] { dismiss(); })});
    QBoxLayout* options = makeRow({matchCase_, wholeCell_, everywhere_});
    options->addWidget(count_, 1, Qt::AlignRight);
    setLayout(makeColumn({fields, options}, {0, 2, 0, 4}, 2));
    for (QCheckBox* option : {matchCase_, wholeCell_, everywhere_}) {
        connect(option, &QCheckBox::toggled, this, &FindBar::count);
    }
    connect(wanted_, &QLineEdit::textChanged, this, &FindBar::count);
    connect(wanted_, &QLineEdit::returnPressed, this, &FindBar::findNext);
    connect(replacement_, &QLineEdit::returnPressed, this, replaceOne);
    connect(&document, &Document::changed, this, &FindBar::count);
    hide();
}

void FindBar::open() {
    show();
    wanted_->setFocus();
    wanted_->selectAll();
    count();
}

void FindBar::dismiss() {
    hide();
    view_.setFocus();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? dismiss() : QWidget::keyPressEvent(event);
}

std::vector<CellRef> FindBar::matches(std::size_t* next) const {
    std::vector<CellRef> found;
    const QString wanted = wanted_->text();
    const CellRef current = model_.cellAt(view_.currentIndex());
    const auto test = [&](const db::Table& table, const db::Row& row, std::size_t column) {
        const QString entry = toQt(table.entryAt(row, column));
        if (wholeCell_->isChecked() ? entry.trimmed().compare(wanted, sensitivity()) == 0
                                    : entry.contains(wanted, sensitivity())) {
            found.push_back({table.name(), row.id, column});
        }
        if (next != nullptr && row.id == current.row && column == current.column && table.name() == current.table) {
            *next = found.size();
        }
    };
    if (wanted.isEmpty() || model_.table() == nullptr) {
        return found;
    }
    for (const db::Table* table :
         everywhere_->isChecked() ? document_.state().tableOrder() : std::vector<const db::Table*>()) {
        const std::vector<std::size_t> columns = table->columnOrder();
        for (const db::Row& row : table->rows()) {
            for (const std::size_t column : columns) {
                test(*table, row, column);
            }
        }
    }
    for (int row = 0; !everywhere_->isChecked() && row < model_.rowCount(); ++row) {
        for (int section = 0; section < model_.columnCount(); ++section) {
            if (const CellRef cell = model_.cellAt(model_.index(row, section)); cell.column) {
                test(*model_.table(), model_.table()->row(*cell.row), *cell.column);
            }
        }
    }
    return found;
}

void FindBar::count() {
    if (isVisible()) {
        count_->setText(wanted_->text().isEmpty() ? QString() : tr("Found in %1").arg(cellCount(matches().size())));
    }
}

void FindBar::findNext() {
    std::size_t next = 0;
    const std::vector<CellRef> cells = matches(&next);
    if (cells.empty()) {
        return;
    }
    const CellRef& cell = cells[next % cells.size()];
    QWidget* focused = focusWidget();
    if (model_.cellAt(model_.indexOf(cell)) != cell) {
        emit document_.revealRequested(cell, true);
    }
    view_.selectionModel()->setCurrentIndex(model_.indexOf(cell), QItemSelectionModel::ClearAndSelect);
    if (focused != nullptr) {
        focused->setFocus();
    }
}

void FindBar::replaceIn(const std::vector<CellRef>& cells) {
    std::map<std::string, std::vector<db::CellEdit>> edits;
    for (const CellRef& cell : cells) {
        const db::Table& table = *document_.table(cell.table);
        const std::string entry = table.entryAt(table.row(*cell.row), *cell.column);
        const QString text = wholeCell_->isChecked()
                                 ? replacement_->text()
                                 : toQt(entry).replace(wanted_->text(), replacement_->text(), sensitivity());
        edits[cell.table].push_back(
            {*cell.row, *cell.column, text.toStdString(), entry != table.row(*cell.row).cells[*cell.column]});
    }
    const bool changed = document_.edit([&] {
        db::ChangeSet all{tr("Replace %1 in %2")
                              .arg(toQt(inQuotes(wanted_->text().toStdString())), cellCount(cells.size()))
                              .toStdString()};
        for (const auto& [table, inTable] : edits) {
            all.append(db::setCells(*document_.table(table), inTable));
        }
        return all;
    });
    if (changed) {
        count_->setText(tr("Replaced in %1").arg(cellCount(cells.size())));
    }
}

} // namespace hs::ui
