#include "app/workbench/lab/overview_model.h"

#include "app/player/qt_text.h"
#include "app/workbench/common/theme.h"

#include <algorithm>
#include <utility>

namespace hs::ui {
namespace {

constexpr int lastOverviewColumn = lab::overviewColumnCount - 1;

bool hasSameRows(const lab::OverviewLine& a, const lab::OverviewLine& b) {
    return a.item->played() == b.item->played() && a.parts.size() == b.parts.size();
}

QColor colorOfCell(const lab::OverviewLine& line, const lab::OverviewCell& cell) {
    using enum lab::OverviewCell::Tone;
    const bool isError = line.row.status == lab::ComparedRow::Status::Error;
    QColor color = cell.tone == Harder       ? (isError ? theme().error : theme().warning)
                   : cell.tone == Easier     ? theme().good
                   : line.row.now == nullptr ? theme().dimText
                                             : theme().text;
    if (cell.isPlayed && line.item->now && line.item->now->isOutdated) {
        color.setAlpha(100);
    }
    return color;
}

} // namespace

const lab::OverviewLine& OverviewModel::lineAt(const QModelIndex& index) const {
    const auto row = static_cast<std::size_t>(index.row());
    return index.internalId() == 0 ? lines_.at(row) : lines_.at(index.internalId() - 1).parts.at(row);
}

void OverviewModel::setOverview(lab::Overview overview) {
    auto fresh = std::make_unique<lab::Overview>(std::move(overview));
    std::vector<lab::OverviewLine> lines = lab::overviewLines(*fresh);
    const bool keepsRows = !lines.empty() && std::ranges::equal(lines, lines_, hasSameRows);
    if (!keepsRows) {
        beginResetModel();
    }
    overview_ = std::move(fresh);
    lines_ = std::move(lines);
    if (!keepsRows) {
        endResetModel();
        return;
    }
    emit dataChanged(index(0, 0), index(rowCount() - 1, lastOverviewColumn));
    for (int row = 0; row < rowCount(); ++row) {
        announceParts(row);
    }
}

void OverviewModel::setItem(std::size_t index, lab::OverviewItem item) {
    if (lab::compareRows(item, overview_->baseName.has_value()).size() != lines_.at(index).parts.size() + 1) {
        lab::Overview changed = *overview_;
        changed.items[index] = std::move(item);
        setOverview(std::move(changed));
        return;
    }
    overview_->items[index] = std::move(item);
    lines_[index] = lab::overviewLine(*overview_, index);
    const auto row = static_cast<int>(index);
    emit dataChanged(this->index(row, 0), this->index(row, lastOverviewColumn));
    announceParts(row);
}

void OverviewModel::announceParts(int row) {
    if (const QModelIndex whole = index(row, 0); rowCount(whole) > 0) {
        emit dataChanged(index(0, 0, whole), index(rowCount(whole) - 1, lastOverviewColumn, whole));
    }
}

/// A wave's or an act's internal id is its parent's row plus 1.
QModelIndex OverviewModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : quintptr{0})
               : QModelIndex();
}

QModelIndex OverviewModel::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex() : index(static_cast<int>(child.internalId()) - 1, 0);
}

int OverviewModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(parent.isValid() ? lineAt(parent).parts.size() : lines_.size());
}

QVariant OverviewModel::data(const QModelIndex& index, int role) const {
    const auto column = static_cast<lab::OverviewColumn>(index.column());
    const lab::OverviewLine& line = lineAt(index);
    const lab::OverviewCell& cell = line[column];
    const bool isError = line.row.status == lab::ComparedRow::Status::Error;
    switch (role) {
    case Qt::DisplayRole: return toQt(cell.text);
    case Qt::ForegroundRole: return colorOfCell(line, cell);
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    case Qt::DecorationRole: return isError && index.column() == 0 ? problemIcon(true) : QVariant();
    case Qt::ToolTipRole:
        if (column == lab::OverviewColumn::Spike && cell.value) {
            return tooltip(toQt(line.row.now->played->spike->text()));
        }
        return isError             ? tooltip(toQt(line.item->now->error))
               : cell.text.empty() ? QString()
                                   : tooltip(toQt(cell.text));
    default: return {};
    }
}

QVariant OverviewModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    const auto column = static_cast<lab::OverviewColumn>(section);
    switch (role) {
    case Qt::DisplayRole: return toQt(lab::columnTitle(column));
    case Qt::ToolTipRole: return tooltip(toQt(lab::columnHelp(column)));
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (lab::alignsRight(column) ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    default: return {};
    }
}

OverviewSorter::OverviewSorter(OverviewModel& model, QObject* parent) : QSortFilterProxyModel(parent), model_(model) {
    setSourceModel(&model);
}

bool OverviewSorter::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    // To descend, Qt asks with the two swapped.
    const bool isDescending = sortOrder() == Qt::DescendingOrder;
    const QModelIndex& first = isDescending ? right : left;
    const QModelIndex& second = isDescending ? left : right;
    const auto column = static_cast<lab::OverviewColumn>(left.column());
    const lab::OverviewCell& a = model_.lineAt(first)[column];
    const lab::OverviewCell& b = model_.lineAt(second)[column];
    return a.value == b.value ? first.row() < second.row() : a.comesBefore(b, isDescending);
}

} // namespace hs::ui
