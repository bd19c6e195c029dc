#include "app/services/importer.h"

#include "app/services/analysis/analyzer.h"
#include "app/services/import_sources.h"
#include "app/services/link/folder_files.h"
#include "app/services/table_choice.h"
#include "core/data/text.h"
#include "db/csv/csv_reader.h"
#include "db/csv/csv_writer.h"
#include "db/formula/calculator.h"
#include "db/merge/merge.h"
#include "db/merge/next_version.h"

#include <algorithm>

namespace hs::app {
namespace {

class ImportPlanner {
public:
    ImportPlanner(const db::ProjectState& state, const QString& projectPath, const ImportOptions& options)
        : state_(state), projectFolder_(QFileInfo(projectPath).absoluteDir()), options_(options) {}

    ImportPlan plan(const QStringList& paths) {
        std::vector<ImportSource> sources;
        for (const QString& file : filesOf(paths)) {
            guarded([&] {
                if (isAssetFile(file)) {
                    addAsset(file);
                    return;
                }
                for (ImportSource& source : sourcesIn(file, options_.sheet, state_)) {
                    sources.push_back(std::move(source));
                }
            });
        }
        // Those that are named after a table go first, so that a backup copy with the same header cannot take it.
        std::stable_partition(sources.begin(), sources.end(),
                              [](const ImportSource& source) { return findSchema(source.stem) != nullptr; });
        if (!options_.all.table.empty() && sources.size() > 1) {
            guarded([] {
                throw db::Error("--table", say("One table name was given for several files or sheets. Import them one "
                                               "at a time; --sheet picks a sheet."));
            });
            return std::move(plan_);
        }
        for (const ImportSource& source : sources) {
            const SourceOptions* own = db::entryOf(options_.each, source.label);
            plan_.files.push_back({.file = source.label, .isSheet = source.isSheet, .hasOptions = true});
            if (own == nullptr || !own->skip) {
                guarded([&] { addTable(source, own != nullptr ? *own : options_.all); });
            }
        }
        reportUnusedOptions();
        if (beginsFromGame_ && !imported_.empty() && !state_.hasRows() &&
            !state_.properties.contains(db::property::gameFolder)) {
            plan_.changes.changes.emplace_back(db::SwapProperty{
                db::property::gameFolder, projectFolder_.relativeFilePath(folderOf(paths.front())).toStdString()});
        }
        plan_.changes.label =
            say("Import %1", plan_.files.size() == 1 ? plan_.files.front().file : counted(plan_.files.size(), "file"));
        keepValuesTypedOverFormulas();
        validate();
        return std::move(plan_);
    }

private:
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

    QStringList filesOf(const QStringList& paths) {
        QStringList files;
        for (const QString& path : paths) {
            guarded([&] {
                if (hasSideFolder(path)) {
                    addLinkedFolder(path);
                } else {
                    files += QFileInfo(path).isDir() ? importableFilesIn(path, plan_.problems)
                                                     : QStringList{QFileInfo(path).absoluteFilePath()};
                }
            });
        }
        files.removeDuplicates();
        return files;
    }

    /// Its side folder says how to read everything.
    void addLinkedFolder(const QString& folder) {
        const db::ProjectState held = projectInFiles(readFolderFiles(folder), state_);
        beginsFromGame_ = held.properties.contains(db::property::gameFolder);
        for (const db::Table* table : held.tableOrder()) {
            if (!table->isInUse()) {
                continue;
            }
            const db::Table* old = db::entryOf(state_.tables, table->name());
            const db::Choices theirs{.all = db::Side::Theirs};
            db::Referee referee{theirs};
            plan_.changes.changes.emplace_back(
                db::SwapTable{table->name(), db::mergeTablesIfAny(old, old, table, referee)});
            imported_.emplace(lowercase(table->name()), table->layout().fileName);
            plan_.files.push_back({table->layout().fileName, table->name(), table->schema() == nullptr,
                                   table->rowCount(), table->layout().encoding});
        }
        for (const auto& [path, asset] : held.assets) {
            plan_.changes.changes.emplace_back(db::SwapAsset{path, asset});
        }
    }

    void addAsset(const QString& file) {
        const db::ChangeSet changes = importAsset(state_, file, projectFolder_);
        for (const db::Change& change : changes.changes) {
            const auto& [path, asset] = std::get<db::SwapAsset>(change);
            if (const auto old = state_.assets.find(path); asset && isMainAsset(path) && old != state_.assets.end() &&
                                                           old->second.bytes != asset->bytes &&
                                                           old->second.sourcePath != asset->sourcePath) {
                plan_.problems.push_back({.severity = Severity::Warning,
                                          .code = "replaces-asset",
                                          .message = say("It replaces another file of this name in the project. To "
                                                         "keep both, rename this one before importing it."),
                                          .file = QFileInfo(file).fileName().toStdString()});
            }
        }
        plan_.changes.append(changes);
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

    /// What is said now, over what is remembered from `old`.
    static db::ReadOptions readOptionsFor(const db::Table* old, const ImportSource& source, const SourceOptions& said) {
        db::ReadOptions options = old != nullptr ? db::readOptionsOf(*old) : db::ReadOptions();
        if (old != nullptr && source.isSheet != old->layout().fromWorkbook) {
            options = {options.map}; // Lines and units were those of another file.
        }
        for (const auto& mapping : said.columnMap) {
            std::erase_if(options.map, [&](const auto& remembered) {
                return !mapping.second.empty() && foldedName(remembered.second) == foldedName(mapping.second);
            });
        }
        for (const auto& [theirs, ours] : said.columnMap) {
            options.map[foldedName(theirs)] = ours;
        }
        const auto ourName = [&](const std::string& name) {
            const Column* column =
                old != nullptr && old->schema() != nullptr ? old->schema()->findColumn(name) : nullptr;
            return column != nullptr ? column->name : name;
        };
        for (const auto& [column, scale] : said.scales) {
            options.scales[ourName(column)] = scale;
        }
        for (const auto& [column, value] : said.fills) {
            options.fills[ourName(column)] = value;
        }
        std::erase_if(options.fills, [](const auto& fill) { return fill.second.empty(); });
        options.headerLine = said.headerLine > 0 ? said.headerLine : options.headerLine;
        return options;
    }

    const TableSchema* chooseSchema(const db::CsvFile& csv, const ImportSource& source, const SourceOptions& said) {
        if (said.plain || !said.table.empty()) {
            return said.plain ? nullptr : findSchema(said.table);
        }
        const db::Table* earlier = earlierImportOf(csv.fileName());
        if (earlier != nullptr && (earlier->schema() != nullptr || (said.columnMap.empty() && said.fills.empty()))) {
            return earlier->schema();
        }
        const TableSchema* named = findSchema(source.stem);
        const TableSchema* schema = schemaOfFile(
            csv, source.stem, readOptionsFor(named != nullptr ? &state_.table(named->id) : nullptr, source, said));
        if (named != nullptr && schema == nullptr) {
            const std::string& key = named->columns.front().name;
            warn("kept-plain", source.label,
                 say("It has no %1 column, so it is kept as a plain table, which the preview ignores. To play with it, "
                     "map a header to that column (--map THEIRS=%1).",
                     key));
        } else if (named == nullptr && schema != nullptr && imported_.contains(lowercase(schema->name))) {
            warn("kept-plain", source.label,
                 say("It looks like the %1 table, which another file fills, so it is kept as a plain table. To play "
                     "with it instead, import it alone as that table (--table %1).",
                     schema->name));
            return nullptr;
        }
        return schema;
    }

    void addTable(const ImportSource& source, const SourceOptions& said) {
        const db::Table* earlier = earlierImportOf(source.fileName);
        const std::string remembered =
            earlier != nullptr ? db::stillFitting(earlier->layout().encoding, source.bytes) : "";
        const db::CsvFile csv(source.fileName, source.bytes, said.encoding.empty() ? remembered : said.encoding);
        const TableSchema* schema = chooseSchema(csv, source, said);
        const bool keepsName = said.table.empty() && earlier != nullptr && earlier->schema() == nullptr;
        const std::string name = schema != nullptr ? schema->name
                                 : keepsName       ? earlier->name()
                                             : plainTableName(state_, said.table.empty() ? source.stem : said.table);
        if (const auto [other, isNew] = imported_.emplace(lowercase(name), source.label); !isNew) {
            throw db::Error(source.label, say("It would replace the table %1, as %2 does. Import one of them, or give "
                                              "this one another name (--table).",
                                              name, other->second));
        }
        const db::Table* old = state_.findTable(name);
        auto table =
            std::make_shared<db::Table>(csv.read(name, schema, readOptionsFor(old, source, said), plan_.problems));
        db::TableHeader header = table->header();
        header.layout.fromWorkbook = source.isSheet;
        table->swapHeader(header);
        // A file belongs to one table, so it leaves the one that it was in before.
        if (earlier != nullptr && !imported_.contains(lowercase(earlier->name()))) {
            plan_.changes.changes.emplace_back(db::SwapTable{
                earlier->name(),
                earlier->schema() != nullptr ? std::optional(db::Table(*earlier->schema())) : std::nullopt});
        }
        plan_.files.back() = {
            source.label,   name, schema == nullptr, table->rowCount(), table->layout().encoding, table,
            source.isSheet, true};
        // The game goes on reading the linked file, whatever the new rows came in.
        const bool isLinkedElsewhere = old != nullptr && state_.properties.contains(db::property::linkedFolder) &&
                                       state_.base.contains(old->layout().fileName) &&
                                       lowercase(old->layout().fileName) != lowercase(source.fileName);
        const bool keepsForm =
            old != nullptr && old->isInUse() && (isLinkedElsewhere || (source.isSheet && !old->layout().fromWorkbook));
        plan_.changes.changes.emplace_back(db::SwapTable{name, old == nullptr ? *table
                                                               : keepsForm    ? db::withValuesOf(*old, *table)
                                                                              : db::asNextVersion(*old, *table)});
        // Should the folder be linked later, this is what it and the project last had in common.
        if (!source.isSheet && !state_.properties.contains(db::property::linkedFolder)) {
            plan_.changes.changes.emplace_back(
                db::SwapBase{source.fileName, db::BaseFile{std::make_shared<const std::string>(source.bytes),
                                                           table->layout().sourceHash}});
        }
    }

    void reportUnusedOptions() {
        const bool allRead = !plan_.unreadable;
        const auto require = [&](const char* option, const std::string& message, const auto& isUsedBy) {
            const auto uses = [&](const ImportedFile& file) { return file.read && isUsedBy(*file.read); };
            if (allRead && std::none_of(plan_.files.begin(), plan_.files.end(), uses)) {
                plan_.problems.push_back({.code = std::string("unused-") + option,
                                          .message = message + " " + say("Check the spelling."),
                                          .file = std::string("--") + option});
                plan_.unreadable = true;
            }
        };
        const auto columnOf = [](const db::Table& table, const std::string& name) {
            const auto index = table.findColumn(name);
            return index ? table.columns()[*index] : db::TableColumn();
        };
        for (const auto& mapping : options_.all.columnMap) {
            require("map",
                    say("No file has a header %1 in a table with the column %2.", inQuotes(mapping.first),
                        inQuotes(mapping.second)),
                    [&](const db::Table& table) {
                        return db::readOptionsOf(table).map.contains(foldedName(mapping.first));
                    });
        }
        for (const auto& scale : options_.all.scales) {
            require("scale", say("No file has a number column that is read as %1.", inQuotes(scale.first)),
                    [&](const db::Table& table) { return columnOf(table, scale.first).scale == scale.second; });
        }
        for (const auto& fill : options_.all.fills) {
            require("fill", say("No file lacks a column %1 of its table.", inQuotes(fill.first)),
                    [&](const db::Table& table) { return columnOf(table, fill.first).fill == fill.second; });
        }
    }

    void keepValuesTypedOverFormulas() {
        db::ProjectState after = state_;
        db::ChangeSet(plan_.changes).swapWith(after);
        db::ProjectState fixed = after;
        for (const std::string& cell : db::fixCellsTypedOver(state_, fixed)) {
            warn("typed-over-formula", cell,
                 say("The file has another value than the formula gives, so the cell keeps that value and its formula "
                     "is off."));
        }
        plan_.changes.append(db::changesBetween(after, fixed));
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
        for (Problem& problem : plan_.problems) {
            const std::string* label = db::entryOf(imported_, lowercase(problem.table));
            problem.file = label != nullptr ? *label : problem.file;
        }
    }

    const db::ProjectState& state_;
    QDir projectFolder_;
    const ImportOptions& options_;
    ImportPlan plan_;
    /// The files read so far, by the lower-case name of their table.
    std::map<std::string, std::string> imported_;
    bool beginsFromGame_ = true;
};

} // namespace

ImportPlan planImport(const db::ProjectState& state, const QString& projectPath, const QStringList& paths,
                      const ImportOptions& options) {
    return ImportPlanner(state, projectPath, options).plan(paths);
}

std::optional<double> parseScale(std::string_view text) {
    const std::size_t slash = text.find('/');
    const double over = numberIn(nullptr, text.substr(0, slash), DecimalMark::Point).value_or(0);
    const double under =
        slash == std::string_view::npos ? 1 : numberIn(nullptr, text.substr(slash + 1), DecimalMark::Point).value_or(0);
    return over > 0 && under > 0 ? std::optional(over / under) : std::nullopt;
}

QString folderOf(const QString& path) {
    const QFileInfo info(path);
    return QDir::cleanPath(info.isDir() ? info.absoluteFilePath() : info.absolutePath());
}

std::optional<QString> gameFolderOf(const db::ProjectState& state, const QString& projectPath) {
    return folderInProperty(state, db::property::gameFolder, projectPath);
}

} // namespace hs::app
