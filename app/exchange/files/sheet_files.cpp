#include "app/exchange/files/sheet_files.h"

#include "app/exchange/files/table_choice.h"
#include "db/base/files.h"
#include "db/edit/references.h"
#include "db/formats/csv/csv_format.h"
#include "db/formats/grid/field_text.h"
#include "db/formats/registry.h"
#include "db/formats/sheet_path.h"
#include "db/formats/table_file.h"
#include "db/formats/xlsx_export/xlsx_writer.h"
#include "db/split/table_files.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <map>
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

void setCells(SheetFile& file, const std::map<db::CellPlace, db::Field>& cells) {
    file.grid = db::gridOfSheet(cells);
    file.bytes = bytesOfSheet(file.grid);
}

/// The table that was read from the sheet, or else the one that has its name and came from some sheet.
std::optional<db::Table> tableKnownFor(const std::string& path, const std::string& stem,
                                       const db::ProjectState& known) {
    std::optional<db::Table> nearest;
    std::size_t longest = 0;
    for (const auto& entry : db::withTablePerFile(known).tables()) {
        for (const std::string& own : db::sheetsReadAs(known, entry.second)) {
            if (own.size() > longest && ('/' + path).ends_with('/' + own)) {
                nearest = entry.second;
                longest = own.size();
            }
        }
    }
    const db::Table* named = known.findTable(stem);
    return nearest || named == nullptr || !named->layout().fromWorkbook ? nearest : std::optional(*named);
}

/// A sheet may be exported as a CSV file, and a game's own loader reads no 30%. So in our columns that becomes 30 or
/// 0.3. The others keep what the cell shows, which still reads right if they are mapped to ours.
void removeUnits(SheetFile& file, std::map<db::CellPlace, db::Field>& cells, const std::optional<db::Table>& old) {
    const db::TableReader reader = db::openSheet(file.stem + ".csv", file.bytes, file.grid);
    const db::ReadOptions options = old ? db::readOptionsOf(*old) : db::ReadOptions();
    std::vector<Problem> reportedLater;
    const db::Table table =
        reader.read(file.stem, old ? old->schema() : schemaOfFile(reader, file.stem, options), options, reportedLater);
    // With another separator, the fields are not the sheet's cells (db::openSheet).
    const std::vector<std::size_t> lines =
        db::textLayoutOf(table).separator == ',' ? sheetRowsOf(table, file.grid) : std::vector<std::size_t>();
    for (std::size_t r = 0; r < lines.size(); ++r) {
        const db::Row& row = table.rows()[r];
        for (std::size_t c = 0; c < row.cells.size(); ++c) {
            const db::TableColumn& column = table.columns()[c];
            const std::string plain = withoutUnit(db::declarationAt(table, row, c), row.cells[c]);
            if (plain != row.cells[c] && column.field) {
                cells[{lines[r], *column.field}].text = db::toFileUnits(column, plain, DecimalMark::Point);
            }
        }
    }
    setCells(file, cells);
}

} // namespace

std::vector<SheetFile> sheetFilesOf(const std::string& path, const std::string& bytes, const db::ProjectState& known) {
    static const QRegularExpression unit(R"(\d(%|m|s)(,|\r))");
    const QFileInfo info(QString::fromStdString(path));
    const std::string name = info.fileName().toStdString();
    const std::string stem = db::composed(trimmed(info.completeBaseName().toStdString()));
    std::vector<db::Sheet> sheets = db::formatFor<db::WorkbookFormat>(name, bytes).read(name, bytes);
    const auto shown = std::ranges::count(sheets, false, &db::Sheet::isHidden);
    std::vector<SheetFile> files;
    for (db::Sheet& sheet : sheets) {
        SheetFile& file = files.emplace_back(
            SheetFile{sheet.name, tableOfSheet(sheet.name, stem, shown == (sheet.isHidden ? 0 : 1), known),
                      sheet.isHidden, std::move(sheet.faults)});
        setCells(file, sheet.cells);
        try {
            if (unit.match(QString::fromStdString(file.bytes)).hasMatch()) {
                removeUnits(file, sheet.cells, tableKnownFor(db::SheetPath{path, sheet.name}.text(), file.stem, known));
            }
        } catch (const db::Error&) {
            continue; // Reading its table will say what is wrong.
        }
    }
    return files;
}

std::string tableOfSheet(const std::string& sheet, const std::string& workbookStem, bool isAlone,
                         const db::ProjectState& state) {
    static const QRegularExpression unnamed(R"(^((sheet|시트|工作表|シート|tabelle|feuil|hoja)\s*\d*)?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const bool isUnnamed = unnamed.match(QString::fromStdString(sheet)).hasMatch();
    if (isAlone &&
        (isUnnamed || (builtInSchemas().find(sheet) == nullptr && builtInSchemas().find(workbookStem) != nullptr))) {
        return workbookStem;
    }
    const std::map<std::string, std::string> shortened = db::tablesBySheetName(state);
    return isUnnamed ? workbookStem + "_" + sheet : shortened.contains(sheet) ? shortened.at(sheet) : sheet;
}

std::string bytesOfSheet(const db::Grid& grid) {
    return "\xEF\xBB\xBF" + grid.text;
}

std::vector<std::size_t> sheetRowsOf(const db::Table& table, const db::Grid& grid) {
    const db::TextLayout& layout = db::textLayoutOf(table);
    const std::size_t bodyBytes = grid.text.size() - layout.preamble.size() - layout.headerSource.size();
    std::vector<std::size_t> lines;
    std::string_view rest = grid.text;
    db::Record record;
    for (std::size_t line = 0; !rest.empty() && lines.size() < table.rowCount(); ++line) {
        const bool isBelowHeader = rest.size() <= bodyBytes;
        grid.take(rest, record);
        if (isBelowHeader && record.source == table.rows()[lines.size()].source) {
            lines.push_back(line);
        }
    }
    return lines;
}

std::string csvNameOfSheet(const db::Table& table) {
    const std::string& path = table.layout().fileName;
    const db::SheetPath parts = db::SheetPath::of(path).value();
    const std::string whole = db::wholeTableName(table.name());
    const std::string workbook = QFileInfo(QString::fromStdString(parts.workbook)).completeBaseName().toStdString();
    return path.substr(0, path.rfind('/') + 1) +
           (whole == table.name() ? whole : db::portablePath(whole + '_' + workbook + '_' + parts.sheet)) + ".csv";
}

} // namespace hs::app
