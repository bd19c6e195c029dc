#include "db/formats/xlsx_export/sheet_plan.h"

#include "db/base/names.h"
#include "db/edit/references.h"
#include "db/formula/name_path.h"
#include "db/model/namesakes.h"
#include "db/split/table_files.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace hs::db {
namespace {

/// A cell of the designer's own is a number only if it would come back spelled the same.
std::optional<double> workbookNumber(const Column* column, const std::string& text, DecimalMark mark) {
    if (trimmed(text).empty() || isNone(column, text) || (column != nullptr && !column->isNumeric())) {
        return std::nullopt;
    }
    const std::optional<double> number = numberIn(column, text, mark);
    return column != nullptr || (number && text.size() <= 15 &&
                                 inTableSpelling({.type = CellType::Number}, formatNumber(*number), mark) == text)
               ? number
               : std::nullopt;
}

} // namespace

std::optional<CellPlace> PlannedSheet::placeOf(const CellAt& cell) const {
    const auto column = static_cast<std::size_t>(std::ranges::find(columns, cell.column) - columns.begin());
    return cell.row.table == table && column < columns.size() && !isViewed(cell.row.get().id)
               ? std::optional(CellPlace(cell.row.row + 1, column))
               : std::nullopt;
}

std::vector<PlannedSheet> planSheets(const ProjectState& state) {
    std::map<std::string, std::string> sheetNames;
    for (const auto& [sheet, table] : tablesBySheetName(state)) {
        sheetNames[table] = sheet;
    }
    std::vector<PlannedSheet> sheets;
    for (const Table* table : state.tableOrder()) {
        if (table->isInUse()) {
            std::vector<std::size_t> columns = numberedColumns(table->withoutViewedRows());
            std::erase_if(columns, [&](std::size_t column) { return table->columns()[column].designerOnly; });
            sheets.push_back({table, sheetNames[table->name()], columns});
        }
    }
    return sheets;
}

std::map<std::string, std::string> tablesBySheetName(const ProjectState& state) {
    constexpr int longestName = 31;
    std::map<std::string, std::string> tables;
    std::set<QString> taken{"history"}; // Excel keeps this name for itself.
    for (const Table* table : state.tableOrder()) {
        const QString stem =
            QString::fromStdString(
                composed(table->name() == wholeTableName(table->name()) ? exportedName(state, *table) : table->name()))
                .replace(QRegularExpression(R"([\[\]:*?/\\'])"), "_");
        QString name = stem.left(longestName);
        for (int repeat = 2; !taken.insert(name.toLower()).second; ++repeat) {
            name = stem.left(longestName - 5) + "~" + QString::number(repeat);
        }
        tables[name.toStdString()] = table->name();
    }
    return tables;
}

FormulaValue workbookValueOf(const CellAt& cell) {
    const Table& table = *cell.row.table;
    const std::optional<double> number =
        workbookNumber(declarationAt(table, cell.row.get(), cell.column), cell.text(), table.decimalMark());
    return number                ? FormulaValue::ofNumber(*number)
           : cell.text().empty() ? FormulaValue()
                                 : FormulaValue{FormulaValue::Kind::Text, 0, cell.text()};
}

} // namespace hs::db
