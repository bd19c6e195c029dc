#pragma once

#include "app/lab/overview/overview_table.h"

#include <QAbstractItemModel>
#include <QSortFilterProxyModel>

#include <cstddef>
#include <memory>
#include <vector>

namespace hs::ui {

/// The overview's lines as a tree, with a column for each OverviewColumn.
class OverviewModel : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    const lab::Overview& overview() const { return *overview_; }
    const std::vector<lab::OverviewLine>& lines() const { return lines_; }
    /// The index must be valid.
    const lab::OverviewLine& lineAt(const QModelIndex& index) const;

    /// A view keeps its selection and its folds, unless rows have come or gone.
    void setOverview(lab::Overview overview);
    void setItem(std::size_t index, lab::OverviewItem item);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return lab::overviewColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void announceParts(int row);

    /// On the heap, since the lines point into it.
    std::unique_ptr<lab::Overview> overview_ = std::make_unique<lab::Overview>();
    std::vector<lab::OverviewLine> lines_;
};

/// Sorts an OverviewModel by its cells' values.
class OverviewSorter : public QSortFilterProxyModel {
public:
    OverviewSorter(OverviewModel& model, QObject* parent);

protected:
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    const OverviewModel& model_;
};

} // namespace hs::ui
