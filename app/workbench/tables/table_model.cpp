#include "app/workbench/tables/table_model.h"

#include "app/editing/source_cells.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/document/played_runs.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/tables/cell_editor.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <set>
#include <utility>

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

/// Whether its rows are in several files, and its first column does not name those already.
bool needsFileNames(const db::Table& table) {
    return table.layout().fromSources && app::filesOf(table).size() > 1 &&
           std::ranges::any_of(table.rows(), [](const db::Row& row) {
               return !toQt(row.cells.front()).startsWith(QFileInfo(toQt(row.file)).completeBaseName());
           });
}

} // namespace

TableModel::TableModel(Document& document, QObject* parent) : QAbstractTableModel(parent), document_(document) {
    connect(&document, &Document::changed, this, [this] { refresh(false); });
    connect(&document.played(), &PlayedRuns::landed, this, [this] {
        forecastColumn_.forget();
        // That column alone, or an open editor would lose what has been typed.
        if (!rows_.empty() && !columns_.empty() && !columns_.back()) {
            emit dataChanged(index(0, columnCount() - 1), index(rowCount() - 1, columnCount() - 1));
        }
    });
    connect(&document, &Document::closing, this, [this] {
        otherViews_.clear();
        rowView_ = {};
    });
}

void TableModel::setScope(const TableScope& scope) {
    if (scope != scope_) {
        otherViews_[scope_] = std::exchange(rowView_, otherViews_[scope]);
        scope_ = scope;
        refresh(true);
    }
}

void TableModel::setShowsAllColumns(bool all) {
    allColumns_ = all;
    refresh(false);
}

void TableModel::setShowsColorScales(bool on) {
    colorScales_ = on;
    refresh(false);
}

void TableModel::setShowsFormulas(bool on) {
    showsFormulas_ = on;
    refresh(true);
}

void TableModel::sortBy(std::optional<std::size_t> column, Qt::SortOrder order) {
    column ? rowView_.sort(*table(), *column, order) : rowView_.unsort();
    refresh(false);
}

void TableModel::setFilter(const QString& words) {
    if (table() != nullptr) {
        rowView_.filter(*table(), words);
        refresh(false);
    }
}

int TableModel::keyColumnCount() const {
    int count = table() != nullptr ? std::min(3, columnCount()) : 0;
    while (count > 0 && (!tableColumn(count - 1) || !table()->isKeyColumn(*tableColumn(count - 1)))) {
        --count;
    }
    return count;
}

void TableModel::refresh(bool reset) {
    distinctNumbers_.clear();
    forecastColumn_.forget();
    viewedCells_.forget();
    std::vector<RowId> rows;
    std::vector<std::optional<std::size_t>> columns;
    if (const db::Table* shown = table()) {
        if (scope_.owner) {
            append(rows, shown->rowsOwnedBy(*scope_.owner));
        } else {
            rows = transformed(shown->rows(), &db::Row::id);
        }
        rows = rowView_.arrange(rows);
        showsFiles_ = needsFileNames(*shown);
        for (const std::size_t c : shown->columnOrder()) {
            if ((allColumns_ || isColumnInUse(document_.state(), *shown, c)) &&
                (!scope_.owner || c >= shown->ownerKeyCount())) {
                columns.emplace_back(c);
            }
        }
        using enum TableId;
        if (contains(std::array{StageMonster, StageQuota, StageEvent, WaveSpawn, Wave}, scope_.table)) {
            columns.emplace_back();
        }
    }
    if (reset || rows != rows_ || columns != columns_) {
        beginResetModel();
        headers_.clear();
        rows_ = std::move(rows);
        columns_ = std::move(columns);
        endResetModel();
    } else if (!columns_.empty()) {
        QStringList headers;
        for (int column = 0; column < columnCount(); ++column) {
            headers += headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        }
        if (std::exchange(headers_, headers) != headers) {
            emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        }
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
                 cell.column && column != columns_.end() ? static_cast<int>(column - columns_.begin()) : 0);
}

db::Range TableModel::rangeOf(int top, int left, int bottom, int right) const {
    db::Range range;
    for (int row = top; row <= bottom; ++row) {
        range.rows.push_back(rows_[static_cast<std::size_t>(row)]);
    }
    for (int section = left; section <= right; ++section) {
        if (const std::optional<std::size_t> column = tableColumn(section)) {
            range.columns.push_back(*column);
        }
    }
    return range;
}

db::Range TableModel::blockOf(const QItemSelection& selection) const {
    std::set<int> rows;
    std::set<int> sections;
    for (const QItemSelectionRange& part : selection) {
        for (int row = part.top(); row <= part.bottom(); ++row) {
            rows.insert(row);
        }
        for (int section = part.left(); section <= part.right(); ++section) {
            sections.insert(section);
        }
    }
    db::Range block;
    block.rows = transformed(rows, [this](int row) { return rows_[static_cast<std::size_t>(row)]; });
    for (const int section : sections) {
        if (const std::optional<std::size_t> column = tableColumn(section)) {
            block.columns.push_back(*column);
        }
    }
    return block;
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    // The view may ask between a change to the project and this model's refresh.
    const CellRef cell = cellAt(index);
    const db::Table* shown = table();
    const db::Row* row = document_.row(cell);
    if (row == nullptr || cell.column >= shown->columns().size()) {
        return {};
    }
    if (!cell.column) {
        return forecastColumn_.cellData(document_, *shown, *row, role);
    }
    const db::TableColumn& column = shown->columns()[*cell.column];
    const std::string& text = row->cells[*cell.column];
    const bool showsDefault = column.declared() != nullptr && trimmed(text).empty();
    const auto is = [&](ViewedCells::Kind kind) { return viewedCells_.kindOf(document_.state(), cell) == kind; };
    const auto problem = [&] { return document_.analysis().problemAt(cell.table, *cell.row, column.name); };
    switch (role) {
    case Qt::EditRole: return toQt(shown->entryAt(*row, *cell.column));
    case Qt::BackgroundRole:
        return colorScales_                       ? scaleColor(*row, *cell.column)
               : is(ViewedCells::Kind::WorkedOut) ? QVariant(theme().grid)
                                                  : QVariant();
    case hasNoteRole: return !row->extra(column.name).note.empty();
    case hasFormulaRole: return !shown->formulaAt(*row, *cell.column).empty() || is(ViewedCells::Kind::WorkedOut);
    case isFixedRole: return row->extra(column.name).fixed;
    case Qt::DisplayRole:
        if (showsFormulas_ && !shown->formulaAt(*row, *cell.column).empty()) {
            return toQt("=" + shown->formulaAt(*row, *cell.column));
        }
        return showsDefault && !shown->applies(*row, *cell.column) ? QString()
               : showsDefault                                      ? toQt(shown->describeEmpty(*row, *cell.column))
                              : toQt(text).replace("\r\n", "\n").replace('\n', lineBreakSign);
    case Qt::ForegroundRole:
        if (!showsDefault && is(ViewedCells::Kind::Unfilled)) {
            return column.declared() != nullptr && text == column.declared()->neutralText ? theme().dimText
                                                                                          : theme().previewOnly;
        }
        return showsDefault || !shown->applies(*row, *cell.column) ? QVariant(theme().dimText) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setItalic(showsDefault);
        return showsDefault ? QVariant(font) : QVariant();
    }
    case Qt::TextAlignmentRole:
        return static_cast<int>(((column.declared() != nullptr ? column.declared()->isNumeric()
                                                               : isPlainNumber(trimmed(text), shown->decimalMark()))
                                     ? Qt::AlignRight
                                     : Qt::AlignLeft) |
                                Qt::AlignVCenter);
    case Qt::DecorationRole: {
        const QIcon icon =
            column.declared() != nullptr ? cellIcon(*document_.data(), cell.table, *column.declared(), text) : QIcon();
        return icon.isNull() ? QVariant() : QVariant(icon);
    }
    case Qt::ToolTipRole: return cellToolTip(*row, *cell.column);
    case problemColorRole:
        return problem() != nullptr ? QVariant(problem()->isError() ? theme().error : theme().warning) : QVariant();
    default: return {};
    }
}

QString TableModel::cellToolTip(const db::Row& row, std::size_t column) const {
    const db::TableColumn& declared = table()->columns()[column];
    const db::CellExtra& extra = row.extra(declared.name);
    const Problem* problem = document_.analysis().problemAt(scope_.table, row.id, declared.name);
    const QString formula = toQt(extra.formula.empty() ? declared.formula : extra.formula);
    QStringList lines{problem != nullptr ? toQt(problem->message) : QString(), toQt(extra.note),
                      formula.isEmpty() ? QString()
                                        : (extra.fixed             ? tr("Typed in place of =%1")
                                           : extra.formula.empty() ? tr("From the column: =%1")
                                                                   : "=%1")
                                              .arg(formula)};
    const CellRef cell{scope_.table, row.id, column};
    const std::optional<db::Trace> trace = app::traceAt(document_.state(), cell);
    lines += trace ? toQt(trace->explanation) : QString();
    lines +=
        toQt(app::placeInSources(document_.state(), trace ? app::cellRefOf(document_.state(), trace->source) : cell));
    lines.removeAll(QString());
    return lines.isEmpty() ? QString() : tooltip(lines.join('\n'));
}

QVariant TableModel::scaleColor(const db::Row& row, std::size_t column) const {
    const Column* declared = table()->columns()[column].declared();
    const auto numberOf = [&](const db::Row& any) {
        return numberIn(declared, any.cells[column], table()->decimalMark());
    };
    if (table()->isKeyColumn(column) || (declared != nullptr && !declared->isNumeric()) || !numberOf(row)) {
        return {};
    }
    const auto [entry, isNew] = distinctNumbers_.try_emplace(column);
    std::vector<double>& numbers = entry->second;
    if (isNew) {
        for (const RowId id : rows_) {
            if (const auto number = table()->findRow(id) ? numberOf(table()->row(id)) : std::nullopt) {
                numbers.push_back(*number);
            }
        }
        std::sort(numbers.begin(), numbers.end());
        numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    }
    // By rank, so that one huge value does not flatten the rest.
    const auto rank = std::lower_bound(numbers.begin(), numbers.end(), *numberOf(row)) - numbers.begin();
    const double share =
        numbers.size() > 1 ? std::min(1.0, static_cast<double>(rank) / static_cast<double>(numbers.size() - 1)) : 0.5;
    return scaleTint(share);
}

QVariant TableModel::rowHeaderData(int section, int role) const {
    constexpr qsizetype mostLetters = 24;
    const db::Row* row = document_.row(cellAt(index(section, 0)));
    const QString file = row != nullptr ? toQt(row->file) : QString();
    const QString name = QFileInfo(file).completeBaseName();
    return role == Qt::ToolTipRole ? tooltip(file) : name.size() > mostLetters ? u'…' + name.right(mostLetters) : name;
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const db::Table* shown = table();
    if (orientation == Qt::Vertical && showsFiles_ && (role == Qt::DisplayRole || role == Qt::ToolTipRole)) {
        return rowHeaderData(section, role);
    }
    if (orientation == Qt::Vertical || shown == nullptr || section >= columnCount() ||
        tableColumn(section) >= shown->columns().size()) {
        return role == Qt::ForegroundRole ? theme().dimText
                                          : QAbstractTableModel::headerData(section, orientation, role);
    }
    if (!tableColumn(section)) {
        return ForecastColumn::headerData(scope_.table, role);
    }
    const db::TableColumn& column = shown->columns()[*tableColumn(section)];
    const bool previewOnly = document_.state().isPreviewOnly(*shown, *tableColumn(section)) &&
                             !document_.state().isPreviewOnly(*shown) && shown->ownRows().size() == shown->rowCount();
    if (role == Qt::DisplayRole) {
        const QString sorted = rowView_.sortedColumn() != column.name   ? ""
                               : rowView_.order() == Qt::AscendingOrder ? " ▲"
                                                                        : " ▼";
        return (column.formula.empty() ? "" : "ƒ ") +
               twoLines(toQt(column.builtIn != nullptr && column.scale == 1 ? trimmed(column.header) : column.name)) +
               sorted +
               (column.designerOnly ? '\n' + tr("(designer only)")
                : previewOnly       ? '\n' + tr("(preview only)")
                                    : QString());
    }
    if (role == Qt::ForegroundRole) {
        return previewOnly || column.designerOnly ? theme().previewOnly : theme().text;
    }
    if (role == Qt::ToolTipRole) {
        const QString help = column.declared() != nullptr ? columnHelp(*column.declared())
                             : shown->schema() == nullptr
                                 ? tr("Your own column. Formulas and views can use it. Right-click to give it a type.")
                                 : tr("Your own column. Formulas can use it, and the preview ignores it.");
        return tooltip(
            toQt(column.name) + (column.formula.empty() ? "" : " = " + toQt(column.formula)) + '\n' + help +
            (column.scale != 1 ? '\n' + tr("Shown as the file's value × %1.").arg(column.scale) : QString()) +
            (previewOnly && !column.designerOnly
                 ? '\n' + tr("Your game's file lacks it, so it is not exported. Right-click to say that your "
                             "game reads it.")
                 : QString()));
    }
    return {};
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole) {
        return false;
    }
    emit entered(index, value.toString());
    return true;
}

} // namespace hs::ui
