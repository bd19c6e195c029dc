#include "app/workbench/tables/table_model.h"

#include "app/workbench/tables/cell_editor.h"
#include "app/workbench/theme.h"
#include "core/data/text.h"

namespace hs::ui {
namespace {

/// Breaks a long CamelCase name near its middle, so that a column is no wider than its numbers need.
QString twoLines(QString name) {
    qsizetype best = 0;
    for (qsizetype i = 1; name.size() > 9 && i < name.size(); ++i) {
        if (name[i].isUpper() && name[i - 1].isLower() &&
            std::abs(2 * i - name.size()) < std::abs(2 * best - name.size())) {
            best = i;
        }
    }
    return best > 0 ? name.insert(best, '\n') : name;
}

} // namespace

TableModel::TableModel(Document& document, QObject* parent) : QAbstractTableModel(parent), document_(document) {
    connect(&document, &Document::changed, this, [this] { refresh(false); });
}

void TableModel::setScope(const TableScope& scope) {
    if (scope != scope_) {
        scope_ = scope;
        refresh(true);
    }
}

void TableModel::setShowsAllColumns(bool all) {
    allColumns_ = all;
    refresh(false);
}

void TableModel::refresh(bool reset) {
    std::vector<RowId> rows;
    std::vector<std::size_t> columns;
    if (const db::Table* shown = table()) {
        for (const db::Row& row : shown->rows()) {
            if (!scope_.owner || shown->keyPart(row, 0) == *scope_.owner) {
                rows.push_back(row.id);
            }
        }
        columns = shown->columnOrder();
        std::erase_if(columns, [&](std::size_t c) {
            const Column* builtIn = shown->columns()[c].builtIn;
            const bool wanted = allColumns_ || shown->isPresent(c) || (builtIn != nullptr && builtIn->isStandard);
            return !wanted || (scope_.owner && c == 0);
        });
    }
    if (reset || rows != rows_ || columns != columns_) {
        beginResetModel();
        rows_ = std::move(rows);
        columns_ = std::move(columns);
        endResetModel();
    } else if (!columns_.empty()) {
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        if (!rows_.empty()) {
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        }
    }
}

CellRef TableModel::cellAt(const QModelIndex& index) const {
    return index.isValid()
               ? CellRef{scope_.table, rows_[static_cast<std::size_t>(index.row())], tableColumn(index.column())}
               : CellRef{scope_.table};
}

QModelIndex TableModel::indexOf(const CellRef& cell) const {
    const auto row = std::find(rows_.begin(), rows_.end(), cell.row);
    const auto column = std::find(columns_.begin(), columns_.end(), cell.column);
    if (cell.table != scope_.table || row == rows_.end()) {
        return {};
    }
    return index(static_cast<int>(row - rows_.begin()),
                 column != columns_.end() ? static_cast<int>(column - columns_.begin()) : 0);
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    // The view may ask between a change to the project and this model's refresh.
    const CellRef cell = cellAt(index);
    const db::Table* shown = table();
    const std::optional<std::size_t> row = shown != nullptr && cell.row ? shown->findRow(*cell.row) : std::nullopt;
    if (!row || *cell.column >= shown->columns().size()) {
        return {};
    }
    const db::TableColumn& column = shown->columns()[*cell.column];
    const std::string& text = shown->rows()[*row].cells[*cell.column];
    const bool showsDefault = column.builtIn != nullptr && trimmed(text).empty();
    const auto problem = [&] { return document_.problemAt(cell.table, *cell.row, column.name); };
    switch (role) {
    case Qt::EditRole: return toQt(text);
    case Qt::DisplayRole:
        return showsDefault ? toQt(describeEmpty(*column.builtIn))
                            : toQt(text).replace("\r\n", "\n").replace('\n', u'↵');
    case Qt::ForegroundRole: return showsDefault ? QVariant(theme().dimText) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setItalic(showsDefault);
        return showsDefault ? QVariant(font) : QVariant();
    }
    case Qt::TextAlignmentRole:
        return static_cast<int>(
            (column.builtIn != nullptr && column.builtIn->isNumeric() ? Qt::AlignRight : Qt::AlignLeft) |
            Qt::AlignVCenter);
    case Qt::DecorationRole: {
        const QIcon icon =
            column.builtIn != nullptr ? cellIcon(*document_.data(), cell.table, *column.builtIn, text) : QIcon();
        return icon.isNull() ? QVariant() : QVariant(icon);
    }
    case Qt::ToolTipRole: return problem() != nullptr ? tooltip(toQt(problem()->message)) : QVariant();
    case problemColorRole:
        return problem() != nullptr ? QVariant(problem()->isError() ? theme().error : theme().warning) : QVariant();
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const db::Table* shown = table();
    if (orientation == Qt::Vertical || shown == nullptr || section >= columnCount() ||
        tableColumn(section) >= shown->columns().size()) {
        return role == Qt::ForegroundRole ? theme().dimText
                                          : QAbstractTableModel::headerData(section, orientation, role);
    }
    const db::TableColumn& column = shown->columns()[tableColumn(section)];
    const bool previewOnly =
        document_.state().isPreviewOnly(*shown, tableColumn(section)) && !document_.state().isPreviewOnly(*shown);
    if (role == Qt::DisplayRole) {
        return twoLines(toQt(column.builtIn != nullptr ? trimmed(column.header) : column.name)) +
               (previewOnly ? '\n' + tr("(preview only)") : QString());
    }
    if (role == Qt::ForegroundRole) {
        return previewOnly ? theme().previewOnly : theme().text;
    }
    if (role == Qt::ToolTipRole) {
        const QString help = column.builtIn != nullptr
                                 ? columnHelp(*column.builtIn)
                                 : tr("Your own column: kept and exported, and ignored by the preview.");
        return tooltip(toQt(column.name) + '\n' + help +
                       (previewOnly ? '\n' + tr("Your game's file lacks it, so it is not exported. Right-click to say "
                                                "that your game reads it.")
                                    : QString()));
    }
    return {};
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole) {
        return false;
    }
    document_.setCell(cellAt(index), value.toString());
    return true;
}

} // namespace hs::ui
