#pragma once

#include "app/workbench/tables/table_model.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;

namespace hs::ui {

/// A table, or the rows of one thing, with the buttons that add and remove rows.
class TableEditor : public QWidget {
    Q_OBJECT

public:
    explicit TableEditor(Document& document, QWidget* parent = nullptr);

    const TableScope& scope() const { return model_->scope(); }
    void setScope(const TableScope& scope, const QString& title);
    /// Selects the cell, or its row, if it is in scope.
    void goTo(const CellRef& cell);
    /// Leaves no cell selected.
    void deselect();
    /// The height that shows every row.
    int wantedHeight() const;
    QTableView* view() const { return view_; }

signals:
    void currentChanged(const hs::ui::CellRef& cell);

private:
    QWidget* makeToolBar();
    void addRows(const std::function<db::ChangeSet()>& make);
    void clearCells();
    void showColumnMenu(QPoint position);
    void refreshChrome();
    void fitColumns();
    void followCurrent();
    std::vector<RowId> selectedRows() const;

    Document& document_;
    TableModel* model_;
    QTableView* view_;
    QLabel* title_;
    QWidget* notice_;
    QLabel* noticeText_;
    QPushButton* adopt_;
    QPushButton* gameReads_;
    QList<QAction*> needSelection_;
    /// Survives a reset of the model.
    CellRef current_;
    int currentRow_ = 0;
};

} // namespace hs::ui
