#include "app/workbench/tables/table_editor.h"

#include "app/workbench/tables/cell_delegate.h"
#include "app/workbench/tables/row_actions.h"
#include "app/workbench/theme.h"
#include "db/model/edits.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

namespace hs::ui {

TableEditor::TableEditor(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), model_(new TableModel(document, this)), view_(new QTableView),
      title_(makeLabel("heading")), notice_(new QWidget), noticeText_(makeLabel("hint")),
      adopt_(new QPushButton(tr("Copy stand-ins here"))), gameReads_(new QPushButton) {
    view_->setModel(model_);
    view_->setItemDelegate(new CellDelegate(document, *model_, view_));
    view_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                           QAbstractItemView::AnyKeyPressed);
    view_->setTabKeyNavigation(false);
    view_->setWordWrap(false);
    view_->setIconSize({20, 20});
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    view_->horizontalHeader()->setHighlightSections(false);
    view_->horizontalHeader()->setResizeContentsPrecision(200);
    view_->horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_->horizontalHeader(), &QWidget::customContextMenuRequested, this, &TableEditor::showColumnMenu);

    noticeText_->setWordWrap(true);
    auto* noticeRow = new QHBoxLayout(notice_);
    noticeRow->setContentsMargins(2, 2, 0, 4);
    noticeRow->addWidget(noticeText_, 1);
    noticeRow->addWidget(adopt_);
    noticeRow->addWidget(gameReads_);
    connect(adopt_, &QPushButton::clicked, this,
            [this] { addRows([&] { return adoptStandIns(document_, *model_->table()); }); });
    connect(gameReads_, &QPushButton::clicked, this, [this] {
        document_.edit(
            [&] { return db::setGameReads(*model_->table(), std::nullopt, !model_->table()->layout().gameReads); });
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar());
    layout->addWidget(notice_);
    layout->addWidget(view_, 1);

    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, &TableEditor::followCurrent);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TableEditor::refreshChrome);
    connect(view_, &QAbstractItemView::pressed, this, &TableEditor::followCurrent);
    connect(&document, &Document::changed, this, &TableEditor::refreshChrome);
    connect(model_, &QAbstractItemModel::dataChanged, this, &TableEditor::fitColumns);
    connect(model_, &QAbstractItemModel::modelReset, this, [this] {
        view_->resizeColumnsToContents();
        const QModelIndex same = model_->indexOf(current_);
        if (current_.row && model_->rowCount() > 0) { // A deleted row's place goes to its neighbour.
            view_->setCurrentIndex(same.isValid() ? same
                                                  : model_->index(std::min(currentRow_, model_->rowCount() - 1), 0));
        }
        refreshChrome();
    });
}

QWidget* TableEditor::makeToolBar() {
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(2, 2, 0, 2);
    layout->setSpacing(2);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(title_, 1);
    const auto add = [&](const char* icon, const QString& text, const QKeySequence& keys,
                         const std::function<void()>& work) {
        QAction* action = view_->addAction(text, keys, this, work);
        action->setShortcutContext(Qt::WidgetShortcut);
        if (icon != nullptr) {
            action->setIcon(themedIcon(icon));
            action->setToolTip(keys.isEmpty() ? text : text + " (" + keys.toString(QKeySequence::NativeText) + ")");
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            layout->addWidget(button);
        }
        return action;
    };
    add("add", tr("Add row"), Qt::CTRL | Qt::Key_Return, [this] {
        if (model_->table() != nullptr) {
            const std::optional<RowId> last = model_->cellAt(model_->index(model_->rowCount() - 1, 0)).row;
            addRows([&] { return addRow(document_, scope(), selectedRows().empty() ? last : selectedRows().back()); });
        }
    });
    needSelection_ = {
        add("duplicate", tr("Duplicate"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
            [this] { addRows([&] { return duplicateRows(*model_->table(), selectedRows()); }); }),
        add("delete", tr("Delete"), Qt::CTRL | Qt::Key_Minus,
            [this] { document_.edit([&] { return db::removeRows(*model_->table(), selectedRows()); }); }),
        add(nullptr, tr("Clear cells"), QKeySequence::Delete, [this] { clearCells(); }),
    };
    QAction* all = add("table", tr("All columns"), {}, [] {});
    all->setCheckable(true);
    all->setToolTip(tr("Also show the optional columns that this table does not use yet"));
    connect(all, &QAction::toggled, model_, &TableModel::setShowsAllColumns);
    return bar;
}

void TableEditor::setScope(const TableScope& scope, const QString& title) {
    title_->setText(title);
    view_->setAccessibleName(title);
    if (scope != this->scope()) {
        current_ = {};
        model_->setScope(scope);
    }
}

void TableEditor::goTo(const CellRef& cell) {
    if (const QModelIndex index = model_->indexOf(cell); index.isValid()) {
        view_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        view_->scrollTo(index);
        followCurrent();
    }
}

void TableEditor::deselect() {
    current_ = {};
    view_->selectionModel()->clear();
}

int TableEditor::wantedHeight() const {
    constexpr int roomForScrollBar = 16;
    return layout()->itemAt(0)->sizeHint().height() + (notice_->isHidden() ? 0 : notice_->sizeHint().height()) +
           view_->horizontalHeader()->sizeHint().height() +
           view_->verticalHeader()->defaultSectionSize() * (model_->rowCount() + 1) + roomForScrollBar;
}

void TableEditor::followCurrent() {
    if (const QModelIndex index = view_->currentIndex(); index.isValid()) {
        current_ = model_->cellAt(index);
        currentRow_ = index.row();
        document_.select(current_);
        emit currentChanged(current_);
    }
}

std::vector<RowId> TableEditor::selectedRows() const {
    std::map<int, RowId> rows;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows[row] = *model_->cellAt(model_->index(row, 0)).row;
        }
    }
    std::vector<RowId> ids;
    std::transform(rows.begin(), rows.end(), std::back_inserter(ids), [](const auto& entry) { return entry.second; });
    return ids;
}

void TableEditor::addRows(const std::function<db::ChangeSet()>& make) {
    const CellRef first{scope().table, model_->table()->nextRowId()};
    document_.edit(make);
    goTo(first);
    view_->setFocus();
}

void TableEditor::clearCells() {
    std::vector<db::CellEdit> edits;
    for (const QModelIndex& index : view_->selectionModel()->selectedIndexes()) {
        edits.push_back({*model_->cellAt(index).row, model_->tableColumn(index.column()), ""});
    }
    document_.edit([&] { return db::setCells(*model_->table(), edits); });
}

void TableEditor::showColumnMenu(QPoint position) {
    const int section = view_->horizontalHeader()->logicalIndexAt(position);
    if (section < 0 || !model_->table()->layout().isImported()) {
        return;
    }
    const std::size_t column = model_->tableColumn(section);
    const std::optional<std::size_t> field = model_->table()->columns()[column].field;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction* reads = menu->addAction(tr("My game reads this column"), this, [this, column](bool on) {
        document_.edit([&] { return db::setGameReads(*model_->table(), column, on); });
    });
    reads->setCheckable(true);
    reads->setChecked(field.has_value());
    reads->setEnabled(!field || *field >= model_->table()->layout().sourceFields);
    menu->popup(view_->horizontalHeader()->mapToGlobal(position));
}

/// Columns grow to fit an edit, and keep a width that the designer has dragged wider.
void TableEditor::fitColumns() {
    for (int column = 0; column < model_->columnCount(); ++column) {
        const int width = view_->columnWidth(column);
        view_->resizeColumnToContents(column);
        view_->setColumnWidth(column, std::max(width, view_->columnWidth(column)));
    }
}

void TableEditor::refreshChrome() {
    for (QAction* action : needSelection_) {
        action->setEnabled(view_->selectionModel()->hasSelection());
    }
    const db::Table* table = model_->table();
    if (table == nullptr) {
        notice_->hide();
        return;
    }
    const bool hasStandIns = !scope().owner && !adoptStandIns(document_, *table).changes.empty();
    const bool previewOnly = document_.state().isPreviewOnly(*table);
    QStringList lines;
    if (table->schema() == nullptr) {
        lines += tr("A plain table: kept and exported, and ignored by the preview.");
    } else if (hasStandIns) {
        lines += tr("Built-in stand-ins play in place of the rows that this table lacks.");
    } else if (model_->rowCount() == 0) {
        lines += tr("No rows yet: press Add row, or import a CSV file.");
    }
    if (previewOnly) {
        lines += tr("Preview only: your game's files lack this table, so it is not exported.");
    } else if (table->layout().gameReads) {
        lines += tr("Exported as %1.").arg(toQt(table->layout().fileName));
    }
    noticeText_->setText(lines.join(' '));
    adopt_->setVisible(hasStandIns);
    gameReads_->setVisible(previewOnly || table->layout().gameReads);
    gameReads_->setText(previewOnly ? tr("My game reads it") : tr("Make preview only"));
    notice_->setVisible(!lines.isEmpty());
}

} // namespace hs::ui
