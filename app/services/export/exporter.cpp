#include "app/services/export/exporter.h"

#include "app/services/asset_sources.h"
#include "app/services/export/csharp.h"
#include "app/services/export/preview_references.h"
#include "app/services/export/table_json.h"
#include "core/data/text.h"
#include "db/csv/csv_writer.h"
#include "db/files.h"
#include "db/model/edits.h"
#include "db/xlsx/xlsx_writer.h"

#include <QDir>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace hs::app {
namespace {

std::string exportedHash(const db::Table& table) {
    std::vector<Problem> ignored;
    return db::hashOf(db::writeCsv(table, ignored).value_or(""));
}

using NamedFiles = std::vector<std::pair<std::string, std::string>>;

NamedFiles csvFiles(const db::ProjectState& state, ExportResult& result) {
    NamedFiles files;
    std::map<std::string, std::string> tableByFile;
    for (const db::Table* table : state.tableOrder()) {
        if (!table->isInUse()) {
            continue;
        }
        if (state.isPreviewOnly(*table)) {
            result.previewOnly.push_back(table->name());
            continue;
        }
        for (std::size_t c = 0; c < table->columns().size(); ++c) {
            if (!table->columns()[c].field && table->isPresent(c)) {
                result.previewOnly.push_back(table->name() + "." + table->columns()[c].name);
            }
        }
        const std::string& fileName = table->layout().fileName;
        if (const auto [other, isNew] = tableByFile.emplace(lowercase(fileName), table->name()); !isNew) {
            throw db::Error(fileName, say("The tables %1 and %2 would both be written to this file. Delete the rows of "
                                          "%1, or keep that table for the preview.",
                                          other->second, table->name()));
        }
        db::checkFormulas(*table, result.problems);
        db::checkReadsBack(*table, result.problems);
        if (std::optional<std::string> bytes = db::writeCsv(*table, result.problems)) {
            files.emplace_back(fileName, std::move(*bytes));
        } else if (countErrors(result.problems) == 0) {
            throw db::Error(fileName, say("Its encoding, %1, cannot be written here. Export it as UTF-8 (--utf8).",
                                          table->layout().encoding));
        }
    }
    checkPreviewReferences(state, result.problems);
    db::locateProblems(state, result.problems);
    return files;
}

NamedFiles jsonFiles(const db::ProjectState& state) {
    NamedFiles files;
    for (const db::Table* table : state.tableOrder()) {
        if (table->isInUse()) {
            files.emplace_back(table->name() + ".json",
                               tableJson(*table, true).dump(2, ' ', false, nlohmann::json::error_handler_t::replace) +
                                   "\n");
        }
    }
    return files;
}

NamedFiles assetFiles(const db::ProjectState& state) {
    NamedFiles files;
    for (const auto& entry : state.assets) {
        if (isMainAsset(entry.first)) {
            const NamedFiles more = unpackedFiles(state, assetGroup(entry.first));
            files.insert(files.end(), more.begin(), more.end());
        }
    }
    return files;
}

} // namespace

ExportResult exportTables(const db::ProjectState& state, const QString& folder, ExportFormat format) {
    ExportResult result;
    NamedFiles files = format == ExportFormat::Xlsx     ? NamedFiles{{"Tables.xlsx", db::writeWorkbook(state)}}
                       : format == ExportFormat::Assets ? assetFiles(state)
                       : format == ExportFormat::Json   ? jsonFiles(state)
                                                        : csvFiles(state, result);
    if (format == ExportFormat::Unity) {
        const std::map<std::string, std::string> code = generateCSharp(state);
        files.insert(files.end(), code.begin(), code.end());
    }
    if (countErrors(result.problems) > 0) {
        return result;
    }
    if (!QDir().mkpath(folder)) {
        throw db::Error(folder.toStdString(), say("The folder cannot be created. Choose a place that is writable."));
    }
    for (const auto& [name, bytes] : files) {
        const QFileInfo file(QDir(folder).filePath(QString::fromStdString(name)));
        QDir().mkpath(file.path());
        db::writeFile(file.filePath(), bytes);
        result.files.push_back(name);
    }
    return result;
}

db::ChangeSet convertUnencodableTables(const db::ProjectState& state) {
    db::ChangeSet changes{say("Convert to UTF-8")};
    for (const db::Table* table : state.tableOrder()) {
        if (std::vector<Problem> problems; !db::writeCsv(*table, problems)) {
            changes.append(db::convertToUtf8(*table));
        }
    }
    return changes;
}

std::map<std::string, std::string> filesThatDiffer(const db::ProjectState& state, const QString& folder) {
    std::map<std::string, std::string> differing;
    for (const db::Table* table : state.tableOrder()) {
        const QString path = QDir(folder).filePath(QString::fromStdString(table->layout().fileName));
        if (table->layout().isImported() && QFileInfo(path).isFile()) {
            if (std::string hash = db::hashOf(db::readFile(path));
                hash != table->layout().sourceHash && hash != exportedHash(*table)) {
                differing[table->layout().fileName] = std::move(hash);
            }
        }
    }
    return differing;
}

bool hasEditedImports(const db::ProjectState& state) {
    return std::any_of(state.tables.begin(), state.tables.end(), [](const auto& entry) {
        return entry.second.layout().isImported() && exportedHash(entry.second) != entry.second.layout().sourceHash;
    });
}

} // namespace hs::app
