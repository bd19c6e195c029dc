#include "db/formats/xlsx_export/xlsx_writer.h"

#include "db/base/files.h"
#include "db/formats/xlsx/open_workbook.h"
#include "db/formats/xlsx_export/exported_formulas.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <xlsxwriter.h>

#include <clocale>

#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif
#include "db/model/namesakes.h"

namespace hs::db {
namespace {

/// A text that looks like one of the workbook's own escapes is escaped in turn.
QByteArray workbookText(const std::string& text) {
    static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");
    return QString::fromStdString(text).replace(escape, "_x005F_").toUtf8();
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

lxw_error writeCell(lxw_worksheet* sheet, lxw_row_t line, lxw_col_t field, const FormulaValue& value,
                    const std::optional<std::string>& formula, lxw_format* textFormat) {
    if (value.kind == FormulaValue::Kind::Number) {
        return formula ? worksheet_write_formula_num(sheet, line, field, formula->c_str(), nullptr, value.number)
                       : worksheet_write_number(sheet, line, field, value.number, nullptr);
    }
    // With the text format, Excel would take a formula for text once it is edited.
    return formula ? worksheet_write_formula_str(sheet, line, field, formula->c_str(), nullptr,
                                                 workbookText(value.text).constData())
           : value.text.empty()
               ? LXW_NO_ERROR
               : worksheet_write_string(sheet, line, field, workbookText(value.text).constData(), textFormat);
}

/// The library stores no results of its own, and so says that all are out of date. Ours are right, and a reader would
/// take a result of 0 for a placeholder.
std::string withResultsTrusted(const std::string& bytes) {
    OpenWorkbook book("tables.xlsx", bytes);
    XmlPart& xml = book.part(book.index().part);
    if (const XmlElement* settings = xml.root().child(u"calcPr")) {
        xml.setAttribute(*settings, "fullCalcOnLoad", "0");
    }
    book.commit();
    return book.package().bytes();
}

void writeSheet(const PlannedSheet& planned, ExportedFormulas& formulas, lxw_worksheet* sheet, lxw_format* headerFormat,
                lxw_format* textFormat) {
    const Table& table = *planned.table;
    const auto check = [&](lxw_error status, const TableColumn& column) {
        if (status != LXW_NO_ERROR) {
            throw Error(table.name() + "." + column.name,
                        FileText::tr("A workbook holds at most 1,048,575 rows, and 32,767 characters in a cell. Export "
                                     "this table as CSV."));
        }
    };
    lxw_col_t field = 0;
    for (const std::size_t c : planned.columns) {
        const TableColumn& column = table.columns()[c];
        check(worksheet_write_string(sheet, 0, field, workbookText(exportedName(table, column)).constData(),
                                     headerFormat),
              column);
        std::size_t widest = column.name.size();
        lxw_row_t line = 0;
        for (const Row& row : table.ownRows()) {
            const CellAt cell{{&table, line++}, c};
            widest = std::max(widest, row.cells[c].size());
            check(writeCell(sheet, line, field, workbookValueOf(cell), formulas.of(cell), textFormat), column);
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

    const std::vector<PlannedSheet> sheets = planSheets(state);
    ExportedFormulas formulas(state, sheets);
    for (const PlannedSheet& planned : sheets) {
        lxw_worksheet* sheet = workbook_add_worksheet(workbook.get(), planned.name.c_str());
        require(sheet != nullptr);
        writeSheet(planned, formulas, sheet, header, text);
    }
    require(workbook_close(workbook.release()) == LXW_NO_ERROR);
    return formulas.count() > 0 ? withResultsTrusted(readFile(path)) : readFile(path);
}

} // namespace hs::db
