#include "app/exchange/export/exporter.h"

#include "app/analysis/analyzer.h"
#include "app/exchange/export/csharp.h"
#include "app/exchange/export/game_files.h"
#include "app/exchange/export/pictures.h"
#include "app/exchange/export/source_export.h"
#include "app/exchange/files/asset_sources.h"
#include "app/exchange/files/designer_columns.h"
#include "app/exchange/files/encodings.h"
#include "app/exchange/files/folder_files.h"
#include "app/exchange/files/hold_back.h"
#include "app/exchange/files/link_owner.h"
#include "app/exchange/import/import_sources.h"
#include "app/exchange/import/importer.h"
#include "app/exchange/link/link.h"
#include "core/model/game_data.h"
#include "db/derived/derived.h"
#include "db/formats/grid/encoding.h"
#include "db/formats/table_file.h"
#include "db/formats/xlsx_export/xlsx_writer.h"
#include "db/model/namesakes.h"
#include "db/split/table_files.h"
#include "db/store/backups.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <utility>
#include <variant>

namespace hs::app {
namespace {

constexpr const char* workbookName = "Tables.xlsx";

/// Generated code ends with its own hash, by which anyone's export can tell that nobody has edited it. Git may have
/// changed its line ends.
std::string checksumLine(std::string code) {
    std::erase(code, '\r');
    return "// Hordesmith replaces this file while it matches the checksum " + db::hashOf(code).substr(0, 16) + ".\n";
}

bool isUneditedCode(std::string bytes) {
    std::erase(bytes, '\r');
    const std::size_t length = checksumLine("").size();
    return bytes.size() > length && bytes.ends_with(checksumLine(bytes.substr(0, bytes.size() - length)));
}

/// Whether there is a file, and it is not the one that was last written there.
bool isAnothersFile(const QString& path, const FileMemory& memory) {
    return QFileInfo(path).isFile() && memory.at(path).value_or(db::SeenFile()).hash != db::hashOf(db::readFile(path));
}

/// An empty MaxLevel or AttackPerLevel stands for what the weapon's level table makes it.
void settleWeaponLevels(const GameData& data, const db::Table& weapons, Json& rows) {
    for (std::size_t r = 0; r < rows.size(); ++r) {
        const WeaponRow* weapon = data.weapons.find(weapons.keyOf(weapons.rows()[r]));
        const auto settle = [&](ColumnHandle column, double value) {
            if (rows[r].contains(nameOf(column))) {
                rows[r][nameOf(column)] = numberJson(value);
            }
        };
        if (weapon != nullptr) {
            settle(&WeaponRow::givenMaxLevel, weapon->maxLevel);
            settle(&WeaponRow::givenAttackPerLevel, weapon->attackPerLevel);
        }
    }
}

class ExportPlanner {
public:
    ExportPlanner(const db::ProjectState& state, const QString& projectPath, const ExportRequest& request)
        : before_(state), state_(state), projectPath_(projectPath), request_(request), folder_(request.folder) {}

    ExportPlan run() {
        mergeChangedFiles();
        if (plan_.isRefused) {
            return std::move(plan_);
        }
        chooseEncodings();
        FileMemory memory(state_, projectPath_);
        memory.forgetMissing({});
        for (ExportedFile& file : files(memory)) {
            const QString path = pathOf(file.name);
            if (file.kind == ExportedFile::Kind::BuiltInPicture && isAnothersFile(path, memory)) {
                continue;
            }
            guard(path, file, memory);
            remember(path, file, memory);
            if (file.kind != ExportedFile::Kind::Data ||
                (!file.table.empty() && file.name.find('/') != std::string::npos)) {
                if (QFileInfo(path).isFile() && db::readFile(path) == file.bytes) {
                    continue; // An engine would import it again.
                }
                refuseIfOutside(request_.folder, file.name);
            }
            plan_.names.push_back(file.name);
            plan_.files.push_back({path, std::move(file.bytes)});
        }
        plan_.record.append(memory.changes());
        return std::move(plan_);
    }

private:
    bool writesCsv() const { return request_.format == ExportFormat::Csv || request_.format == ExportFormat::Unity; }
    bool isIntoGame() const {
        return QDir(gameFolderOf(state_, projectPath_).value_or(projectPath_)) == folder_ ||
               QDir(linkedFolderOf(state_, projectPath_).value_or(projectPath_)) == folder_;
    }
    QString pathOf(const std::string& name) const { return folder_.absoluteFilePath(QString::fromStdString(name)); }

    void take(const db::ChangeSet& changes) {
        plan_.incoming.append(changes);
        state_ = db::withChanges(state_, changes);
    }

    /// The tables' files that were seen here and have changed since.
    QStringList changedFiles() const {
        const FileMemory memory(before_, projectPath_);
        std::vector<std::string> names;
        if (request_.format == ExportFormat::Xlsx) {
            names.emplace_back(workbookName);
        }
        const db::ProjectState perFile = db::withTablePerFile(before_);
        QStringList changed =
            writesCsv() ? changedSourcesIn(request_.folder, before_, memory, isIntoGame()) : QStringList();
        FolderWorkbooks workbooks(request_.folder, before_);
        for (const auto& [key, table] : perFile.tables()) {
            const bool isWritten =
                writesCsv() && table.isInUse() && !perFile.isPreviewOnly(table) && !table.layout().fromSources;
            if (const auto sheet = isWritten ? sheetInFolder(table, request_, memory) : std::nullopt) {
                const std::optional<std::string> now = workbooks.sheet(*sheet);
                if (now && db::hashOf(*now) != memory.at(pathOf(*sheet)).value().hash) {
                    changed += pathOf(*sheet);
                }
            } else if (const auto name = isWritten ? nameInFolder(table, request_.folder, memory) : std::nullopt) {
                names.push_back(*name);
            }
        }
        for (const std::string& name : names) {
            const std::optional<db::SeenFile> seen = memory.at(pathOf(name));
            if (seen && QFileInfo(pathOf(name)).isFile() && db::hashOf(db::readFile(pathOf(name))) != seen->hash) {
                changed += pathOf(name);
            }
        }
        return changed;
    }

    /// A file with a fault of its own stops the export, as it would an import.
    void mergeChangedFiles() {
        merged_ = request_.replace ? QStringList() : changedFiles();
        if (merged_.isEmpty()) {
            return;
        }
        const ImportPlan import = planImport(before_, projectPath_, merged_, {.prefer = request_.prefer});
        const std::vector<Problem> known = Analyzer().analyze(before_).problems;
        const auto isKnown = [&](const Problem& problem) { return newProblems(known, {problem}).empty(); };
        for (Problem problem : import.problems) {
            if (problem.code == "older-file") {
                problem.message =
                    FileText::tr("The file has been put back as it was before your last export. To keep it so, import "
                                 "it in place of what the project has; otherwise replace it (--force).");
            }
            if (problem.isError() && (!problem.row || !isKnown(problem))) {
                plan_.problems.push_back(std::move(problem));
                plan_.isRefused = true;
            }
        }
        const db::ProjectState perFile = db::withTablePerFile(before_);
        for (const db::Change& change : import.changes.changes) {
            const auto* seen = std::get_if<db::SwapSeen>(&change);
            const bool isPlace = seen != nullptr && seen->value && seen->path.find('/') != std::string::npos;
            const db::Table* table = isPlace ? entryOf(perFile.tables(), seen->value->table) : nullptr;
            // A refused edit was never in the file, so that would be no base.
            if (const auto bytes = table != nullptr && countErrors(known) == 0
                                       ? db::tableBytes(withDesignerFieldsOf(*table, *seen->value))
                                       : std::nullopt) {
                plan_.recordFirst.changes.emplace_back(
                    db::SwapSeen{seen->path, seenAs(*bytes, table->name(), seen->value->isSheet)});
            }
        }
        take(import.changes);
        plan_.merged = import.differences;
        plan_.incoming.label = FileText::tr("Changes in %1")
                                   .arg(merged_.size() == 1 ? QFileInfo(merged_.front()).fileName().toStdString()
                                                            : FileText::tr("%n file(s)", nullptr, merged_.size()));
    }

    /// A choice is remembered for a file that could not be written without it, and for the game's own folder.
    void chooseEncodings() {
        const std::string encoding = request_.encoding.empty() && request_.utf8 ? "UTF-8" : request_.encoding;
        if (!writesCsv() || encoding.empty()) {
            return;
        }
        const auto isAskedFor = [&](const db::Table& file) {
            const std::string& own = db::textLayoutOf(file).encoding;
            return !request_.onlyWhereNeeded &&
                   (!request_.encoding.empty() || (own != "UTF-8" && own != db::asciiEncoding));
        };
        const bool isGames = isIntoGame();
        const db::ChangeSet lasting = convertFiles(
            state_, encoding, [&](const db::Table& file) { return !canEncode(file) || (isGames && isAskedFor(file)); });
        plan_.incoming.label = plan_.incoming.changes.empty() ? lasting.label : plan_.incoming.label;
        take(lasting);
        convertFiles(state_, encoding, isAskedFor).swapWith(state_);
    }

    std::vector<ExportedFile> files(FileMemory& memory) {
        if (!writesCsv()) {
            return request_.format == ExportFormat::Xlsx
                       ? std::vector<ExportedFile>{{workbookName, db::writeWorkbook(state_)}}
                   : request_.format == ExportFormat::Json ? jsonFiles()
                                                           : assetFiles();
        }
        const std::vector<Problem> faults = faultsIn(state_);
        addSourceFiles(state_, request_, faults, memory, plan_);
        WorkbookExport workbooks(state_, request_, memory, plan_);
        GameFiles game = gameFilesOf(state_, request_, faults, memory, workbooks, plan_);
        const db::ChangeSet results = workbooks.finish();
        plan_.incoming.label = plan_.incoming.changes.empty() ? results.label : plan_.incoming.label;
        plan_.incoming.append(results);
        if (request_.format == ExportFormat::Unity && !plan_.isRefused) {
            for (const auto& [name, bytes] : generateCSharp(game.written)) {
                game.files.push_back({name, name.ends_with(".cs") ? bytes + checksumLine(bytes) : bytes});
            }
            append(game.files, picturesNamedIn(game.written, plan_.problems));
        }
        return std::move(game.files);
    }

    /// A game reads these too, and there is no earlier line to hold a bad one back to.
    std::vector<ExportedFile> jsonFiles() {
        Compiled compiled = Analyzer().analyze(state_);
        for (Problem& problem : compiled.problems) {
            const db::Table* table = entryOf(state_.tables(), problem.table);
            const db::TableColumn* column = table != nullptr ? table->header().column(problem.column) : nullptr;
            if (!request_.replace && problem.isError() && problem.row && (column == nullptr || !column->designerOnly)) {
                plan_.problems.push_back(std::move(problem));
                plan_.isRefused = true;
            }
        }
        std::vector<ExportedFile> files;
        for (const db::Table* table : state_.tableOrder()) {
            if (table->isInUse() && !db::isViewTable(*table)) {
                Json rows = tableJson(table->withoutViewedRows(), true);
                if (table == &state_.table(TableId::Weapon)) {
                    settleWeaponLevels(*compiled.data, *table, rows);
                }
                files.push_back({db::exportedName(state_, *table) + ".json",
                                 rows.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n"});
            }
        }
        return files;
    }

    std::vector<ExportedFile> assetFiles() const {
        std::vector<ExportedFile> files;
        for (const auto& entry : state_.assets) {
            if (isMainAsset(entry.first)) {
                for (auto& [name, bytes] : unpackedFiles(state_, assetGroup(entry.first))) {
                    files.push_back({std::move(name), std::move(bytes)});
                }
            }
        }
        return files;
    }

    /// Refuses to replace what the project has not seen, or has it copied first.
    void guard(const QString& path, const ExportedFile& file, const FileMemory& memory) {
        if (!QFileInfo(path).isFile()) {
            return;
        }
        const std::string there = db::readFile(path);
        if (there == file.bytes) {
            return;
        }
        const std::string hash = db::hashOf(there);
        const std::optional<db::SeenFile> seen = memory.at(path);
        // A table's JSON must not take the place of the game's own file of that name.
        const bool isKnown =
            (seen ? seen->hash == hash && sourcePathOf(*seen).empty() : memory.knows(file.name, hash)) ||
            merged_.contains(path) || (file.name.ends_with(".cs") && isUneditedCode(there)) ||
            (writesCsv() && file.name.ends_with(twinSuffix));
        if (!request_.replace && isOpenInSpreadsheet(path)) {
            plan_.refuse(
                file.name, "open-in-spreadsheet",
                FileText::tr("The file is open in a spreadsheet, which would save over the export. Close it first."));
        } else if (!request_.replace && !isKnown) {
            plan_.refuse(
                file.name, "unseen-file",
                file.table.empty()
                    ? FileText::tr("This is not the file that was last exported here, and it is left as it is. Export "
                                   "into another folder, or replace it and keep a copy (--force).")
                    : FileText::tr("The project has never seen this file, and it is left as it is. Import it first, "
                                   "export into another folder, or replace it and keep a copy (--force)."));
        }
        // A workbook's formulas and styles are not merged.
        if (!isKnown || (merged_.contains(path) && file.table.empty())) {
            plan_.toCopy += path;
        }
    }

    void remember(const QString& path, const ExportedFile& file, FileMemory& memory) const {
        if (!file.table.empty()) {
            const db::SeenFile seen = seenAs(file.bytes, file.table);
            memory.noteWritten(path, seen);
            memory.noteVersion(file.name, seen, false);
            return;
        }
        memory.noteWritten(path, {nullptr, db::hashOf(file.bytes)});
        std::vector<Problem> ignored;
        for (const ImportSource& sheet : file.name == workbookName ? sourcesIn(path, file.bytes, {}, state_, ignored)
                                                                   : std::vector<ImportSource>()) {
            const db::SeenFile seen = seenAs(sheet.bytes, "", true);
            memory.noteWritten(pathOf(sheet.label), seen);
            if (const db::Table* table = state_.findTable(sheet.stem)) {
                memory.noteVersion(table->layout().fileName, seen, false);
            }
        }
    }

    const db::ProjectState& before_;
    /// With what has been merged in.
    db::ProjectState state_;
    const QString& projectPath_;
    const ExportRequest& request_;
    QDir folder_;
    QStringList merged_;
    ExportPlan plan_;
};

} // namespace

bool ExportPlan::has(std::string_view problemCode) const {
    return std::ranges::any_of(problems, [&](const Problem& problem) { return problem.code == problemCode; });
}

void ExportPlan::warnOfRoot(const QString& root) {
    if (!has("inside-game")) {
        problems.push_back(db::warningIn(
            "", "inside-game",
            FileText::tr(
                "This folder lies inside the game's, so the game's other files are not written. Export into %1 too.")
                .arg(root.toStdString())));
    }
}

void ExportPlan::refuse(std::string file, std::string code, std::string message) {
    problems.push_back(db::errorIn(std::move(file), std::move(code), std::move(message)));
    isRefused = true;
}

ExportPlan planExport(const db::ProjectState& state, const QString& projectPath, const ExportRequest& request) {
    if (QFileInfo::exists(request.folder) && !QFileInfo(request.folder).isDir()) {
        throw db::Error(request.folder.toStdString(),
                        FileText::tr("The folder cannot be created. Choose a place that is writable."));
    }
    return ExportPlanner(state, projectPath, request).run();
}

QStringList writeExport(const ExportPlan& plan, const QString& projectPath) {
    QStringList copies;
    std::ranges::transform(plan.toCopy, std::back_inserter(copies),
                           [&](const QString& path) { return db::keepCopy(projectPath, path); });
    db::writeFiles(plan.files);
    for (const QString& path : plan.toRemove) {
        putFolderFile(QFileInfo(path).path(), QFileInfo(path).fileName().toStdString(), nullptr);
    }
    return copies;
}

Json ExportPlan::json(const QStringList& copies) const {
    Json json = {{"files", isRefused ? Json::array() : Json(names)},
                 {"removed", transformed(isRefused ? QStringList() : toRemove, &QString::toStdString)},
                 {"previewOnly", previewOnly},
                 {"keptInOwnFile", keptInOwnFile},
                 {"changes", isRefused ? Json::array() : Json(transformed(merged, differenceJson))},
                 {"copies", transformed(copies, &QString::toStdString)}};
    json.update(problemsJson(problems));
    return json;
}

} // namespace hs::app
