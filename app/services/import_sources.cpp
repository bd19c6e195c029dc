#include "app/services/import_sources.h"

#include "app/services/analysis/asset_files.h"
#include "app/services/table_choice.h"
#include "core/data/text.h"
#include "db/files.h"
#include "db/xlsx/xlsx_reader.h"
#include "db/xlsx/xlsx_writer.h"

#include <QDir>
#include <QRegularExpression>

namespace hs::app {

QStringList importableFilesIn(const QString& folder, std::vector<Problem>& problems) {
    const auto list = [&](const QString& below, const QStringList& patterns) {
        QStringList paths;
        for (const QFileInfo& info : QDir(folder + below).entryInfoList(patterns, QDir::Files, QDir::Name)) {
            if (!info.fileName().startsWith("~$")) { // Excel's lock files.
                paths += info.absoluteFilePath();
            }
        }
        return paths;
    };
    const QStringList tables = list("", {"*.csv", "*.tsv"});
    const QStringList workbooks = list("", {"*.xlsx", "*.xlsm", "*.xls"});
    for (const QString& workbook : tables.isEmpty() ? QStringList() : workbooks) {
        problems.push_back(
            {.severity = Severity::Warning,
             .code = "skipped-workbook",
             .message = say("This workbook is left out, since the folder has CSV files. Import it by name to read it."),
             .file = QFileInfo(workbook).fileName().toStdString()});
    }
    QStringList files = tables.isEmpty() ? workbooks : tables;
    for (const char* below : {"", "/maps"}) {
        for (const QString& file : list(below, {"*.tmx", "*.tmj", "*.json"})) {
            // Beside a map, a file of its name is usually the export for the game.
            const auto isTwin = [&](const QString& other) {
                return isMapFile(other) && QFileInfo(other).completeBaseName() == QFileInfo(file).completeBaseName();
            };
            if (isMapFile(file)) {
                files.removeIf(isTwin); // By name .tmx comes last, and so stays.
                files += file;
            }
        }
    }
    if (files.isEmpty()) {
        throw db::Error(
            folder.toStdString(),
            say("The folder has no .csv, .tsv, .xlsx or Tiled map file. Name the folder that holds Stage.csv itself."));
    }
    return files + list("", {"*.wav"}) + list("/sounds", {"*.wav"}) + list("/sprites", {"*.png"});
}

std::vector<ImportSource> sourcesIn(const QString& file, const std::string& sheet, const db::ProjectState& state) {
    const std::string name = QFileInfo(file).fileName().toStdString();
    const std::string stem = QFileInfo(file).completeBaseName().toStdString();
    std::string bytes = db::readFile(file);
    if (!db::isWorkbook(bytes)) {
        return {{name, stem, name, std::move(bytes)}};
    }

    static const QRegularExpression unnamed(R"(^(sheet|시트|工作表|シート|tabelle|feuil|hoja)\s*\d*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const std::map<std::string, std::string> shortened = db::tablesBySheetName(state);
    std::vector<db::Sheet> sheets = db::readWorkbook(name, bytes);
    std::vector<ImportSource> sources;
    std::vector<std::string> names;
    for (db::Sheet& each : sheets) {
        names.push_back(each.name);
        if (!sheet.empty() && lowercase(sheet) != lowercase(each.name)) {
            continue;
        }
        const bool isUnnamed = unnamed.match(QString::fromStdString(each.name)).hasMatch();
        const bool goesByFile =
            sheets.size() == 1 && (isUnnamed || (findSchema(each.name) == nullptr && findSchema(stem) != nullptr));
        const std::string table = goesByFile                      ? stem
                                  : isUnnamed                     ? stem + "_" + each.name
                                  : shortened.contains(each.name) ? shortened.at(each.name)
                                                                  : each.name;
        sources.push_back({name + " [" + each.name + "]", table,
                           (findSchema(table) != nullptr ? table : plainTableName(state, table)) + ".csv",
                           std::move(each.csv), true});
    }
    if (sources.empty()) {
        throw db::Error(name,
                        say("It has no sheet %1 with any value. The sheets are: %2.", inQuotes(sheet), joined(names)));
    }
    return sources;
}

} // namespace hs::app
