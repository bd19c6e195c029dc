#include "app/exchange/import/import_sources.h"

#include "app/exchange/files/table_choice.h"
#include "db/base/files.h"
#include "db/edit/references.h"
#include "db/formats/csv/csv_format.h"
#include "db/formats/grid/field_text.h"
#include "db/formats/registry.h"
#include "db/formats/table_file.h"
#include "db/formats/xlsx_export/xlsx_writer.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace hs::app {
namespace {

/// The cell as a plain number, if its column says what a percent sign or a unit in it means.
std::string withoutUnit(const Column* column, const std::string& text) {
    if (column == nullptr || !column->isNumeric() || column->type == CellType::Duration) {
        return text;
    }
    const bool hasOwnUnit = !column->unit.empty() && text.ends_with(column->unit);
    if (!hasOwnUnit && (column->type != CellType::Ratio || !text.ends_with('%'))) {
        return text;
    }
    const std::string number = text.substr(0, text.size() - (hasOwnUnit ? column->unit.size() : 0));
    const std::optional<double> value = toNumber(parseCell(*column, number, DecimalMark::Point).value);
    return value ? formatNumber(*value) : text;
}

void setSheet(ImportSource& source, const std::map<db::CellPlace, db::Field>& cells) {
    source.sheet = db::gridOfSheet(cells);
    source.bytes = "\xEF\xBB\xBF" + source.sheet->text;
}

/// A sheet is exported as a CSV file, and a game's own loader reads no 30%. So in our columns that becomes 30 or 0.3.
/// The others keep what the cell shows, which still reads right if they are mapped to ours.
void removeUnits(ImportSource& source, std::map<db::CellPlace, db::Field>& cells, const db::ProjectState& state) {
    const db::TableReader reader = db::openSheet(source.fileName, source.bytes, *source.sheet);
    const db::Table* old = state.findTable(source.stem);
    const db::ReadOptions options =
        old != nullptr && old->layout().fromWorkbook ? db::readOptionsOf(*old) : db::ReadOptions();
    const TableSchema* schema = schemaOfFile(reader, source.stem, options);
    std::vector<Problem> reportedLater;
    const db::Table table = reader.read(source.stem, schema, options, reportedLater);
    auto row = table.rows().begin();
    std::string_view rest = source.sheet->text;
    db::Record record;
    for (std::size_t line = 0; !rest.empty() && row != table.rows().end(); ++line) {
        source.sheet->take(rest, record);
        for (std::size_t c = 0; record.source == row->source && c < row->cells.size(); ++c) {
            const db::TableColumn& column = table.columns()[c];
            const std::string plain = withoutUnit(db::declarationAt(table, *row, c), row->cells[c]);
            // With another separator, the fields are not the sheet's cells (db::openSheet).
            if (plain != row->cells[c] && column.field && db::textLayoutOf(table).separator == ',') {
                cells[{line, *column.field}] = {
                    db::toFileUnits(column, plain, DecimalMark::Point), {}, record.fields[*column.field].quoted};
            }
        }
        row += record.source == row->source ? 1 : 0;
    }
    setSheet(source, cells);
}

ImportSource sourceOfSheet(ImportSource source, db::Sheet& sheet, const db::ProjectState& state) {
    static const QRegularExpression unit(R"(\d(%|m|s)(,|\r))");
    setSheet(source, sheet.cells);
    try {
        if (unit.match(QString::fromStdString(source.bytes)).hasMatch()) {
            removeUnits(source, sheet.cells, state);
        }
        return source;
    } catch (const db::Error&) {
        return source; // Importing it will say what is wrong.
    }
}

/// `isAlone`: the workbook shows no other.
std::string tableOfSheet(const std::string& sheet, const std::string& stem, bool isAlone,
                         const db::ProjectState& state) {
    static const QRegularExpression unnamed(R"(^((sheet|시트|工作表|シート|tabelle|feuil|hoja)\s*\d*)?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const bool isUnnamed = unnamed.match(QString::fromStdString(sheet)).hasMatch();
    if (isAlone && (isUnnamed || (builtInSchemas().find(sheet) == nullptr && builtInSchemas().find(stem) != nullptr))) {
        return stem;
    }
    const std::map<std::string, std::string> shortened = db::tablesBySheetName(state);
    return isUnnamed ? stem + "_" + sheet : shortened.contains(sheet) ? shortened.at(sheet) : sheet;
}

std::string fileNameOfSheet(const std::string& table, const db::ProjectState& state) {
    const TableSchema* schema = builtInSchemas().find(table);
    return (schema == nullptr                  ? plainTableName(state, table)
            : db::portablePath(table) == table ? table
                                               : schema->name) +
           ".csv";
}

} // namespace

std::vector<ImportSource> sourcesIn(const QString& file, std::string bytes, const std::string& sheet,
                                    const db::ProjectState& state, std::vector<Problem>& problems) {
    const std::string name = QFileInfo(file).fileName().toStdString();
    const std::string stem = db::composed(trimmed(QFileInfo(file).completeBaseName().toStdString()));
    const auto* workbook = db::findFormat<db::WorkbookFormat>(name, bytes);
    if (workbook == nullptr) {
        refuseUnknownFormat(name, bytes);
        return {{name, stem, name, std::move(bytes)}};
    }
    std::vector<db::Sheet> sheets = workbook->read(name, bytes);
    const auto shown = std::ranges::count_if(sheets, [](const db::Sheet& each) { return !each.isHidden; });
    std::vector<ImportSource> sources;
    for (db::Sheet& each : sheets) {
        const std::string label = name + " [" + each.name + "]";
        if (!sheet.empty() && lowercase(db::composed(trimmed(sheet))) != lowercase(each.name)) {
            continue;
        }
        if (sheet.empty() && each.isHidden) {
            problems.push_back(db::warningIn(
                label, "hidden-sheet",
                FileText::tr(
                    "This sheet is hidden, so it is left out. To import it, show it in Excel, or name it (--sheet %1).")
                    .arg(inQuotes(each.name))));
            continue;
        }
        for (Problem& fault : each.faults) {
            fault.file = label;
            problems.push_back(std::move(fault));
        }
        const std::string table = tableOfSheet(each.name, stem, shown == (each.isHidden ? 0 : 1), state);
        sources.push_back(sourceOfSheet({label, table, fileNameOfSheet(table, state), {}}, each, state));
    }
    if (sources.empty() && !sheet.empty()) {
        throw db::Error(name, FileText::tr("It has no sheet %1 with any value. The sheets are: %2.")
                                  .arg(inQuotes(sheet), joined(transformed(sheets, &db::Sheet::name))));
    }
    if (sources.empty()) {
        throw db::Error(name, FileText::tr("The workbook has no sheet with any value. Import one that holds a table."));
    }
    return sources;
}

} // namespace hs::app
