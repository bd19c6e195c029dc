#include "db/formats/xlsx_export/xlsx_writer.h"

#include "db/base/files.h"
#include "db/base/names.h"
#include "db/edit/references.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <xlsxwriter.h>

#include <clocale>
#include <set>

#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif

namespace hs::db {
namespace {

/// A text that looks like one of the workbook's own escapes is escaped in turn.
QByteArray workbookText(const std::string& text) {
    static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");
    return QString::fromStdString(text).replace(escape, "_x005F_").toUtf8();
}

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

/// The library prints numbers with printf, and on Unix Qt gives that the user's decimal mark. While one of these lives,
/// this thread alone has the point.
class PointInNumbers {
#ifdef Q_OS_UNIX
public:
    PointInNumbers() : own_(newlocale(LC_ALL_MASK, "C", nullptr)), before_(uselocale(own_)) {}
    ~PointInNumbers() {
        uselocale(before_);
        freelocale(own_);
    }
    Q_DISABLE_COPY_MOVE(PointInNumbers)

private:
    locale_t own_;
    locale_t before_;
#endif
};

void writeSheet(const Table& table, lxw_worksheet* sheet, lxw_format* headerFormat, lxw_format* textFormat) {
    const auto check = [&](lxw_error status, const TableColumn& column) {
        if (status != LXW_NO_ERROR) {
            throw Error(table.name() + "." + column.name,
                        FileText::tr("A workbook holds at most 1,048,575 rows, and 32,767 characters in a cell. Export "
                                     "this table as CSV."));
        }
    };
    lxw_col_t field = 0;
    for (const std::size_t c : table.columnOrder()) {
        const TableColumn& column = table.columns()[c];
        if (!table.isPresent(c)) {
            continue;
        }
        check(worksheet_write_string(sheet, 0, field, workbookText(column.name).constData(), headerFormat), column);
        std::size_t widest = column.name.size();
        lxw_row_t line = 0;
        for (const Row& row : table.ownRows()) {
            ++line;
            widest = std::max(widest, row.cells[c].size());
            if (const auto number = workbookNumber(declarationAt(table, row, c), row.cells[c], table.decimalMark())) {
                check(worksheet_write_number(sheet, line, field, *number, nullptr), column);
            } else if (!row.cells[c].empty()) {
                check(worksheet_write_string(sheet, line, field, workbookText(row.cells[c]).constData(), textFormat),
                      column);
            }
            if (const std::string& note = row.extra(column.name).note; !note.empty()) {
                check(worksheet_write_comment(sheet, line, field, note.c_str()), column);
            }
        }
        worksheet_set_column(sheet, field, field, static_cast<double>(std::min<std::size_t>(widest, 50) + 3), nullptr);
        ++field;
    }
    worksheet_freeze_panes(sheet, 1, table.schema() != nullptr ? static_cast<lxw_col_t>(table.keyCount()) : 0);
}

} // namespace

std::map<std::string, std::string> tablesBySheetName(const ProjectState& state) {
    constexpr int longestName = 31;
    std::map<std::string, std::string> tables;
    std::set<QString> taken{"history"}; // Excel keeps this name for itself.
    for (const Table* table : state.tableOrder()) {
        const QString stem =
            QString::fromStdString(composed(table->name())).replace(QRegularExpression(R"([\[\]:*?/\\'])"), "_");
        QString name = stem.left(longestName);
        for (int repeat = 2; !taken.insert(name.toLower()).second; ++repeat) {
            name = stem.left(longestName - 5) + "~" + QString::number(repeat);
        }
        tables[name.toStdString()] = table->name();
    }
    return tables;
}

std::string writeWorkbook(const ProjectState& state) {
    [[maybe_unused]] const PointInNumbers point;
    // The library writes to a named file only.
    const QTemporaryDir scratch;
    const QString path = scratch.filePath("tables.xlsx");
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> workbook(workbook_new(path.toUtf8().constData()),
                                                                         lxw_workbook_free);
    const auto require = [&](bool succeeded) {
        if (!succeeded) {
            throw Error(path.toStdString(),
                        FileText::tr("The workbook cannot be made. Free some space in the temporary folder."));
        }
    };
    require(scratch.isValid() && workbook != nullptr);
    lxw_format* header = workbook_add_format(workbook.get());
    format_set_bold(header);
    format_set_bottom(header, LXW_BORDER_THIN);
    lxw_format* text = workbook_add_format(workbook.get());
    format_set_num_format(text, "@");

    std::map<std::string, std::string> sheetNames;
    for (const auto& [sheet, table] : tablesBySheetName(state)) {
        sheetNames[table] = sheet;
    }
    for (const Table* table : state.tableOrder()) {
        if (table->isInUse()) {
            lxw_worksheet* sheet = workbook_add_worksheet(workbook.get(), sheetNames[table->name()].c_str());
            require(sheet != nullptr);
            writeSheet(*table, sheet, header, text);
        }
    }
    require(workbook_close(workbook.release()) == LXW_NO_ERROR);
    return readFile(path);
}

} // namespace hs::db
