#pragma once

#include "app/workbench/document.h"

#include <QAbstractTableModel>

namespace hs::ui {

/// Which rows an editor shows.
struct TableScope {
    std::string table{};
    /// Only the rows whose first key cell is this: a stage's spawn rules, a card's effects. That column is then hidden.
    std::optional<std::string> owner{};

    bool operator==(const TableScope&) const = default;
};

class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The colour of a cell's problem, if it has one.
    static constexpr int problemColorRole = Qt::UserRole;

    explicit TableModel(Document& document, QObject* parent = nullptr);

    const TableScope& scope() const { return scope_; }
    void setScope(const TableScope& scope);
    /// Also the built-in columns that are not in use.
    void setShowsAllColumns(bool all);
    /// Null when the scope's table is gone.
    const db::Table* table() const { return document_.table(scope_.table); }

    CellRef cellAt(const QModelIndex& index) const;
    /// Invalid when the row is not shown. A column that is not shown gives the row's first cell.
    QModelIndex indexOf(const CellRef& cell) const;
    /// The index in the table of a column of the view.
    std::size_t tableColumn(int section) const { return columns_[static_cast<std::size_t>(section)]; }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void refresh(bool reset);

    Document& document_;
    TableScope scope_;
    bool allColumns_ = false;
    std::vector<RowId> rows_;
    std::vector<std::size_t> columns_;
};

} // namespace hs::ui
