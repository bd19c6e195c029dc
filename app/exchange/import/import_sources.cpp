#include "app/exchange/import/import_sources.h"

#include "app/exchange/files/sheet_files.h"
#include "app/exchange/files/table_choice.h"
#include "db/base/files.h"
#include "db/formats/registry.h"
#include "db/formats/sheet_path.h"

#include <QFileInfo>

#include <utility>

namespace hs::app {
namespace {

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
    if (db::findFormat<db::WorkbookFormat>(name, bytes) == nullptr) {
        refuseUnknownFormat(name, bytes);
        return {{name, stem, name, std::move(bytes)}};
    }
    std::vector<SheetFile> sheets = sheetFilesOf(file.toStdString(), bytes, state);
    std::vector<ImportSource> sources;
    for (SheetFile& each : sheets) {
        const std::string label = db::SheetPath{name, each.sheet}.text();
        if (!sheet.empty() && lowercase(db::composed(trimmed(sheet))) != lowercase(each.sheet)) {
            continue;
        }
        if (sheet.empty() && each.isHidden) {
            problems.push_back(db::warningIn(
                label, "hidden-sheet",
                FileText::tr(
                    "This sheet is hidden, so it is left out. To import it, show it in Excel, or name it (--sheet %1).")
                    .arg(inQuotes(each.sheet))));
            continue;
        }
        for (Problem& fault : each.faults) {
            fault.file = label;
            problems.push_back(std::move(fault));
        }
        sources.push_back(
            {label, each.stem, fileNameOfSheet(each.stem, state), std::move(each.bytes), std::move(each.grid)});
    }
    if (sources.empty() && !sheet.empty()) {
        throw db::Error(name, FileText::tr("It has no sheet %1 with any value. The sheets are: %2.")
                                  .arg(inQuotes(sheet), joined(transformed(sheets, &SheetFile::sheet))));
    }
    if (sources.empty()) {
        throw db::Error(name, FileText::tr("The workbook has no sheet with any value. Import one that holds a table."));
    }
    return sources;
}

} // namespace hs::app
