#include "app/services/importer.h"

#include "app/services/analyzer.h"
#include "core/data/text.h"
#include "db/csv/csv_reader.h"
#include "db/csv/csv_writer.h"
#include "db/model/row_match.h"

#include <algorithm>

namespace hs::app {
namespace {

class ImportPlanner {
public:
    ImportPlanner(const db::ProjectState& state, const QString& projectPath, const ImportOptions& options)
        : state_(state), projectFolder_(QFileInfo(projectPath).absoluteDir()), options_(options) {}

    ImportPlan plan(const QStringList& paths) {
        QStringList files;
        for (const QString& path : paths) {
            guarded([&] {
                files += QFileInfo(path).isDir() ? filesIn(path) : QStringList{QFileInfo(path).absoluteFilePath()};
            });
        }
        files.removeDuplicates();
        // Files that are named after a table go first, so that a backup copy with the same header cannot take it.
        std::stable_partition(files.begin(), files.end(),
                              [](const QString& file) { return findSchema(stemOf(file)) != nullptr; });
        if (!options_.table.empty() && files.size() > 1) {
            guarded([] {
                throw db::Error("--table", "One table name was given for several files. Import them one at a time.");
            });
            return std::move(plan_);
        }
        for (const QString& file : files) {
            guarded([&] { isAssetFile(file) ? addAsset(file) : addTable(file); });
        }
        reportUnusedMappings();
        if (!imported_.empty() && !state_.hasRows() && !state_.properties.contains(db::property::gameFolder)) {
            plan_.changes.changes.emplace_back(db::SwapProperty{
                db::property::gameFolder, projectFolder_.relativeFilePath(folderOf(paths.front())).toStdString()});
        }
        plan_.changes.label =
            "Import " + (plan_.files.size() == 1 ? plan_.files.front().file : counted(plan_.files.size(), "file"));
        validate();
        return std::move(plan_);
    }

private:
    static std::string stemOf(const QString& file) { return QFileInfo(file).completeBaseName().toStdString(); }

    /// One bad file does not hide the faults of the others.
    template <class Work>
    void guarded(const Work& work) {
        try {
            work();
        } catch (const db::Error& error) {
            plan_.problems.push_back(toProblem(error));
            plan_.unreadable = true;
        }
    }

    void warn(const char* code, const std::string& file, std::string message) {
        plan_.problems.push_back(
            {.severity = Severity::Warning, .code = code, .message = std::move(message), .file = file});
    }

    QStringList filesIn(const QString& folder) {
        const auto list = [&](const QString& below, const QStringList& patterns) {
            QFileInfoList found = QDir(folder + below).entryInfoList(patterns, QDir::Files, QDir::Name);
            found.removeIf(
                [](const QFileInfo& info) { return info.fileName().startsWith("~$"); }); // Excel's lock files.
            return found;
        };
        for (const QFileInfo& workbook : list("", {"*.xlsx", "*.xls"})) {
            warn("skipped-workbook", workbook.fileName().toStdString(),
                 "This workbook is left out. To bring a sheet in, save it as CSV UTF-8.");
        }
        QStringList files;
        for (const QFileInfo& info : list("", {"*.csv", "*.tsv", "*.tmx"}) + list("/maps", {"*.tmx"})) {
            files += info.absoluteFilePath();
        }
        if (files.isEmpty()) {
            throw db::Error(folder.toStdString(),
                            "The folder has no .csv, .tsv or .tmx file. Name the folder that holds Stage.csv itself.");
        }
        return files;
    }

    void addAsset(const QString& file) {
        const AssetMap assets = readAssetFile(file, projectFolder_);
        const std::string group = assetGroup(assets.begin()->first);
        for (const auto& old : state_.assets) {
            if (assetGroup(old.first) == group && !assets.contains(old.first)) {
                plan_.changes.changes.emplace_back(db::SwapAsset{old.first, std::nullopt});
            }
        }
        for (const auto& [path, asset] : assets) {
            const auto old = state_.assets.find(path);
            const bool isSame = old != state_.assets.end() && *old->second.bytes == *asset.bytes;
            plan_.changes.changes.emplace_back(
                db::SwapAsset{path, db::Asset{isSame ? old->second.bytes : asset.bytes, asset.sourcePath}});
        }
        plan_.files.push_back({QFileInfo(file).fileName().toStdString()});
    }

    /// The table that an earlier import of this file went into.
    const db::Table* earlierImportOf(const std::string& fileName) const {
        for (const auto& entry : state_.tables) {
            if (entry.second.layout().isImported() &&
                lowercase(entry.second.layout().fileName) == lowercase(fileName)) {
                return &entry.second;
            }
        }
        return nullptr;
    }

    db::ColumnMap columnMapFor(const db::Table* table) const {
        db::ColumnMap map;
        for (std::size_t c = 0; table != nullptr && c < table->columns().size(); ++c) {
            if (const db::TableColumn& column = table->columns()[c]; column.mapped) {
                map[foldedName(column.header)] = column.builtIn != nullptr ? column.name : "";
            }
        }
        for (const auto& [theirs, ours] : options_.columnMap) {
            std::erase_if(map, [&ours = ours](const auto& remembered) {
                return !ours.empty() && foldedName(remembered.second) == foldedName(ours);
            });
        }
        for (const auto& [theirs, ours] : options_.columnMap) {
            map[foldedName(theirs)] = ours;
        }
        return map;
    }

    const TableSchema* chooseSchema(const db::CsvFile& csv, const std::string& stem) {
        if (options_.plain || !options_.table.empty()) {
            return options_.plain ? nullptr : findSchema(options_.table);
        }
        const db::Table* earlier = earlierImportOf(csv.fileName());
        if (earlier != nullptr && (earlier->schema() != nullptr || options_.columnMap.empty())) {
            return earlier->schema();
        }
        if (const TableSchema* named = findSchema(stem)) {
            // Any game may have a Card.csv or a Weapon.csv of its own design. The two stage files are the game itself.
            const bool isStageFile = named->id == TableId::Stage || named->id == TableId::StageMonster;
            if (isStageFile || csv.hasKeysOf(*named, columnMapFor(&state_.table(named->id)))) {
                return named;
            }
            const std::string& key = named->columns.front().name;
            warn("kept-plain", csv.fileName(),
                 "It has no " + key +
                     " column, so it is kept as a plain table, which the preview ignores. To play with it, import it "
                     "with --map THEIRS=" +
                     key + ".");
            return nullptr;
        }
        const TableSchema* detected = csv.detectSchema(columnMapFor(nullptr));
        if (detected != nullptr && imported_.contains(lowercase(detected->name))) {
            warn("kept-plain", csv.fileName(),
                 "It looks like the " + detected->name +
                     " table, which another file fills, so it is kept as a plain table. To play with it instead, "
                     "import it alone with --table " +
                     detected->name + ".");
            return nullptr;
        }
        return detected;
    }

    std::string plainName(const db::CsvFile& csv, const std::string& stem) const {
        std::string name = options_.table.empty() ? stem : options_.table;
        if (const db::Table* earlier = earlierImportOf(csv.fileName());
            options_.table.empty() && earlier != nullptr && earlier->schema() == nullptr) {
            return earlier->name();
        }
        if (name.empty() || findSchema(name) != nullptr || lowercase(name).starts_with("_hs_") ||
            lowercase(name).starts_with("sqlite_")) {
            name = "Plain" + name;
        }
        const db::Table* existing = state_.findTable(name);
        return existing != nullptr ? existing->name() : name;
    }

    void addTable(const QString& file) {
        const db::CsvFile csv(QFileInfo(file).fileName().toStdString(), db::readFile(file), options_.encoding);
        const TableSchema* schema = chooseSchema(csv, stemOf(file));
        const std::string name = schema != nullptr ? schema->name : plainName(csv, stemOf(file));
        if (const auto [other, isNew] = imported_.emplace(lowercase(name), csv.fileName()); !isNew) {
            throw db::Error(csv.fileName(),
                            "It would replace the table " + name + ", as " + other->second +
                                " does. Import one of them, or give this one another name with --table.");
        }
        const db::Table* old = state_.findTable(name);
        const db::Table table = csv.read(name, schema, columnMapFor(old), plan_.problems);
        for (const db::TableColumn& column : table.columns()) {
            if (column.mapped) {
                usedMappings_.insert(foldedName(column.header));
            }
        }
        // A file belongs to one table, so it leaves the one that it was in before.
        if (const db::Table* earlier = earlierImportOf(csv.fileName());
            earlier != nullptr && !imported_.contains(lowercase(earlier->name()))) {
            plan_.changes.changes.emplace_back(db::SwapTable{
                earlier->name(),
                earlier->schema() != nullptr ? std::optional(db::Table(*earlier->schema())) : std::nullopt});
        }
        plan_.files.push_back({csv.fileName(), name, schema == nullptr, table.rowCount(), table.layout().encoding});
        plan_.changes.changes.emplace_back(
            db::SwapTable{name, old != nullptr ? db::asNextVersion(*old, table) : table});
    }

    void reportUnusedMappings() {
        const bool allRead = !plan_.unreadable;
        for (const auto& [theirs, ours] : options_.columnMap) {
            if (allRead && !usedMappings_.contains(foldedName(theirs))) {
                plan_.problems.push_back({.code = "unused-map",
                                          .message = "No file has a header " + inQuotes(theirs) +
                                                     " in a table with the column " + inQuotes(ours) +
                                                     ". Check both spellings.",
                                          .file = "--map"});
                plan_.unreadable = true;
            }
        }
    }

    void validate() {
        Analyzer analyzer;
        const std::vector<Problem> before = analyzer.analyze(state_).problems;
        const db::ProjectState after = db::withChanges(state_, plan_.changes);
        std::vector<Problem> elsewhere;
        for (const Problem& problem : analyzer.analyze(after).problems) {
            if (!imported_.contains(lowercase(problem.table))) {
                elsewhere.push_back(problem);
            } else if (const db::Table& table = *after.findTable(problem.table);
                       problem.code != "missing-key" || table.columns()[*table.findColumn(problem.column)].field) {
                plan_.problems.push_back(problem); // A missing key column is one problem, not one for each row.
            }
        }
        elsewhere = newProblems(before, elsewhere);
        plan_.problems.insert(plan_.problems.end(), elsewhere.begin(), elsewhere.end());
        db::locateProblems(after, plan_.problems);
    }

    const db::ProjectState& state_;
    QDir projectFolder_;
    const ImportOptions& options_;
    ImportPlan plan_;
    /// The files read so far, by the lower-case name of their table.
    std::map<std::string, std::string> imported_;
    std::set<std::string> usedMappings_;
};

} // namespace

ImportPlan planImport(const db::ProjectState& state, const QString& projectPath, const QStringList& paths,
                      const ImportOptions& options) {
    return ImportPlanner(state, projectPath, options).plan(paths);
}

QString folderOf(const QString& path) {
    const QFileInfo info(path);
    return QDir::cleanPath(info.isDir() ? info.absoluteFilePath() : info.absolutePath());
}

std::optional<QString> gameFolderOf(const db::ProjectState& state, const QString& projectPath) {
    const auto folder = state.properties.find(db::property::gameFolder);
    if (folder == state.properties.end()) {
        return std::nullopt;
    }
    return QDir::cleanPath(
        QFileInfo(projectPath).absoluteDir().absoluteFilePath(QString::fromStdString(folder->second)));
}

} // namespace hs::app
