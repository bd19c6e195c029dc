#include "db/views/view.h"

#include "core/model/rows/view_rows.h"
#include "db/base/names.h"
#include "db/model/namesakes.h"

#include <QRegularExpression>

namespace hs::db {
namespace {

std::string textIn(const Table& table, const Row& row, ColumnHandle column) {
    return std::string(trimmed(row.cells[table.columnOf(column)]));
}

/// People begin a formula with = from habit.
std::string formulaIn(const Table& table, const Row& row, ColumnHandle column) {
    const std::string text = textIn(table, row, column);
    return text.starts_with('=') ? std::string(trimmed(text.substr(1))) : text;
}

} // namespace

std::vector<View> viewsOf(const ProjectState& state) {
    const Table& table = state.table(TableId::View);
    const Table& columns = state.table(TableId::ViewColumn);
    std::vector<View> views;
    for (const Row& row : table.rows()) {
        View view{table.keyOf(row),
                  textIn(table, row, &ViewRow::table),
                  textIn(table, row, &ViewRow::source),
                  formulaIn(table, row, &ViewRow::groupBy),
                  formulaIn(table, row, &ViewRow::each),
                  formulaIn(table, row, &ViewRow::where),
                  {},
                  numberIn(&(*table.schema())[&ViewRow::isGuess], textIn(table, row, &ViewRow::isGuess),
                           table.decimalMark()) == 1,
                  row.id};
        for (const RowId id : columns.rowsOwnedBy(view.id)) {
            view.columns.push_back({textIn(columns, columns.row(id), &ViewColumnRow::column),
                                    formulaIn(columns, columns.row(id), &ViewColumnRow::formula), id});
        }
        if (!view.id.empty() && std::ranges::count(views, view.id, &View::id) == 0) {
            views.push_back(std::move(view));
        }
    }
    return views;
}

bool isGuess(const ProjectState& state) {
    return std::ranges::any_of(viewsOf(state), &View::isGuess);
}

bool isViewTableName(std::string_view name) {
    return contains(std::vector<std::string>{"view", "viewcolumn", "viewcell"}, foldedName(name));
}

std::vector<const Table*> sourcesOf(const ProjectState& state, const std::string& source) {
    if (source.find('*') == std::string::npos) {
        const Table* table = findOwnFirst(state, source);
        return table != nullptr ? std::vector{table} : std::vector<const Table*>();
    }
    const QRegularExpression pattern(
        QRegularExpression::anchoredPattern(
            QRegularExpression::escape(QString::fromStdString(composed(source))).replace(R"(\*)", ".*")),
        QRegularExpression::CaseInsensitiveOption);
    const auto matches = [&](const std::string& name) {
        return pattern.match(QString::fromStdString(composed(name))).hasMatch();
    };
    std::vector<const Table*> tables;
    for (const auto& [name, table] : state.tables()) {
        if (table.schema() == nullptr && (matches(name) || matches(givenTableName(name)))) {
            tables.push_back(&table);
        }
    }
    // A list inside a matching table matches too, and is of another shape.
    std::erase_if(tables, [all = tables](const Table* table) {
        return std::ranges::count(all, table->layout().parentTable, &Table::name) > 0;
    });
    std::ranges::sort(tables, comesNaturallyBefore, &Table::name);
    return tables;
}

} // namespace hs::db
