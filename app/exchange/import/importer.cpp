#include "app/exchange/import/importer.h"

#include "app/analysis/analyzer.h"
#include "app/analysis/asset_files.h"
#include "app/exchange/files/folder_files.h"
#include "app/exchange/import/folder_import.h"
#include "app/exchange/import/placed_sources.h"
#include "app/exchange/import/source_import.h"
#include "app/exchange/sources/game_sprites.h"
#include "app/proposal/proposal.h"
#include "db/derived/derived.h"
#include "db/formats/table_file.h"
#include "db/formula/calculator.h"
#include "db/sources/problem_places.h"
#include "db/split/table_files.h"
#include "db/store/backups.h"

#include <iterator>
#include <utility>

namespace hs::app {
namespace {

class ImportPlanner {
public:
    ImportPlanner(const db::ProjectState& state, const QString& projectPath, const ImportOptions& options)
        : state_(state), projectPath_(projectPath), projectFolder_(QFileInfo(projectPath).absoluteDir()),
          options_(options), memory_(state, projectPath), paths_(state, memory_, projectPath),
          tables_(state, options, plan_), files_(tables_, memory_, options) {}

    ImportPlan plan(const QStringList& paths) {
        std::vector<PlacedSource> sources = sourcesOf(paths);
        if (!options_.all.table.empty() && sources.size() > 1) {
            plan_.unreadable = true;
            plan_.problems.push_back(db::errorIn("--table", "refused",
                                                 FileText::tr("One table name was given for several files or sheets. "
                                                              "Import them one at a time; --sheet picks a sheet.")));
            return std::move(plan_);
        }
        addTables(sources);
        for (const ImportRoot& root : paths_.roots) {
            guarded([&] { importSources(root, options_, memory_, tables_, plan_); });
        }
        if (plan_.files.empty() && !plan_.unreadable && paths_.linkedFolders.isEmpty() && !paths.isEmpty()) {
            plan_.unreadable = true;
            plan_.problems.push_back(db::errorIn(
                paths.front().toStdString(), "refused",
                FileText::tr("No table was found in the folder or below it. Name the game's own folder, with its CSV, "
                             ".xlsx, JSON, TOML, Unity or Godot files.")));
        }
        db::ProjectState imported = tables_.state();
        for (const TableSchema& schema : builtInSchemas()) {
            imported.put(db::withMovedRowsKept(state_.table(schema.id), imported.table(schema.id)));
        }
        plan_.changes.append(db::changesBetween(state_, imported));
        plan_.changes.append(memory_.changes());
        reportUnusedOptions();
        if (beginsFromGame_ && bringsGameTables() && !state_.hasRows() &&
            !state_.properties.contains(db::property::gameFolder)) {
            plan_.changes.changes.emplace_back(db::SwapProperty{
                db::property::gameFolder, projectFolder_.relativeFilePath(paths_.firstRoot).toStdString()});
        }
        plan_.changes.label =
            FileText::tr("Import %1")
                .arg(plan_.files.size() == 1 ? plan_.files.front().file
                                             : FileText::tr("%n file(s)", nullptr, plan_.files.size()));
        keepValuesTypedOverFormulas();
        addSprites();
        validate();
        if (paths_.hasSearched) {
            forgiveFaults();
        }
        return std::move(plan_);
    }

private:
    /// One bad file does not hide the faults of the others. Those of one that was only found stop nothing.
    template <class Work>
    void guarded(const Work& work, bool isFound = false) {
        try {
            work();
        } catch (const db::Error& error) {
            plan_.problems.push_back(isFound ? db::warningIn(error.place(), "unreadable-file", error.what())
                                             : toProblem(error));
            plan_.unreadable = plan_.unreadable || !isFound;
        }
    }

    /// Imports the linked folders and the assets on the way.
    std::vector<PlacedSource> sourcesOf(const QStringList& paths) {
        for (const QString& path : paths) {
            guarded([&] { paths_.add(path, plan_.problems); });
        }
        for (const QString& folder : paths_.linkedFolders) {
            guarded([&] { addLinkedFolder(folder); });
        }
        std::vector<PlacedSource> sources;
        for (const ImportFile& file : paths_.files) {
            const auto add = [&] {
                if (isAssetFile(file.path)) {
                    addAsset(file.path);
                } else {
                    append(sources, placedSourcesIn(file, options_, files_, state_, plan_.problems));
                }
            };
            guarded(add, file.isFound);
        }
        arrangeSources(sources, tables_.state(), options_.all);
        return sources;
    }

    void addTables(const std::vector<PlacedSource>& sources) {
        for (const PlacedSource& placed : sources) {
            const ImportSource& source = placed.source;
            const SourceOptions* own = entryOf(options_.each, source.label);
            const SourceOptions& said = own != nullptr ? *own : placed.said;
            ImportedFile file{.file = source.label, .isSheet = source.isSheet(), .hasOptions = true};
            if (said.skip) {
                std::erase_if(plan_.problems, [&](const Problem& problem) { return problem.file == source.label; });
                plan_.files.push_back(file);
                continue;
            }
            if (!said.plain &&
                builtInSchemas().find(said.table.empty() ? source.stem : said.table) == &schemaOf(TableId::View) &&
                !(placed.isFound && placed.isKnown)) {
                tables_.continueFrom(withoutGuessedViews(tables_.state()));
            }
            guarded([&] { file = files_.add(placed.place, source, said); }, placed.isFound);
            if (!placed.isFound || !file.table.empty()) {
                plan_.files.push_back(file);
            }
            // A game in our shape has its maps beside its stages, wherever those are.
            if (placed.isFound && !source.isSheet() && file.table == nameOf(TableId::Stage)) {
                for (const QString& asset : assetFilesIn(QFileInfo(placed.place).path())) {
                    guarded([&] { addAsset(asset); }, true);
                }
            }
        }
    }

    bool bringsGameTables() const {
        return std::ranges::any_of(plan_.files, [&](const ImportedFile& file) {
            const db::Table* table = entryOf(tables_.state().tables(), file.table);
            return table != nullptr && !db::isViewTable(*table);
        });
    }

    /// In a searched game only a loss stops the import. Bad cells are kept, and Problems lists them.
    void forgiveFaults() {
        for (Problem& problem : plan_.problems) {
            const bool isLoss = problem.table.empty() && problem.line == 0;
            problem.severity = isLoss ? problem.severity : Severity::Warning;
        }
    }

    void addLinkedFolder(const QString& folder) {
        const db::ProjectState held = importProjectFolder(folder, {.all = options_.prefer}, memory_, tables_);
        for (const db::Table* table : held.tableOrder()) {
            for (const db::Table& file : table->isInUse() ? db::splitByFile(*table) : std::vector<db::Table>()) {
                plan_.files.push_back({file.layout().fileName, table->name(), table->schema() == nullptr,
                                       file.rowCount(), db::textLayoutOf(file).encoding});
            }
        }
        beginsFromGame_ = held.properties.contains(db::property::gameFolder);
        for (const auto& [path, asset] : held.assets) {
            plan_.changes.changes.emplace_back(db::SwapAsset{path, asset});
        }
    }

    void addAsset(const QString& file) {
        const std::string name = QFileInfo(file).fileName().toStdString();
        const db::ChangeSet changes = importAsset(state_, file, projectFolder_);
        for (const db::Change& change : changes.changes) {
            const auto& [path, asset] = std::get<db::SwapAsset>(change);
            if (const db::Asset* old = entryOf(state_.assets, path); asset && isMainAsset(path) && old != nullptr &&
                                                                     old->bytes != asset->bytes &&
                                                                     old->sourcePath != asset->sourcePath) {
                // A file that has moved is the same one. One that is still where it was is another.
                const QString other = projectFolder_.filePath(QString::fromStdString(old->sourcePath));
                const bool isRefused = QFileInfo(other).isFile() && *old->bytes != *asset->bytes && !options_.replace;
                plan_.overwrites = plan_.overwrites || isRefused;
                plan_.problems.push_back((isRefused ? db::errorIn : db::warningIn)(
                    name, "replaces-asset",
                    FileText::tr("It replaces another file of this name in the project. To keep both, rename this one "
                                 "before importing it.")));
            }
        }
        plan_.changes.append(changes);
        plan_.files.push_back({name});
    }

    void reportUnusedOptions() {
        const bool allRead = !plan_.unreadable;
        const auto require = [&](const char* option, const std::string& message, const auto& isUsedBy) {
            const auto uses = [&](const ImportedFile& file) { return file.read && isUsedBy(*file.read); };
            if (allRead && std::ranges::none_of(plan_.files, uses)) {
                plan_.problems.push_back(db::errorIn(std::string("--") + option, std::string("unused-") + option,
                                                     message + " " + FileText::tr("Check the spelling.")));
                plan_.unreadable = true;
            }
        };
        const auto columnOf = [](const db::Table& table, const std::string& name) {
            const auto index = table.findColumn(name);
            return index ? table.columns()[*index] : db::TableColumn();
        };
        for (const auto& mapping : options_.all.columnMap) {
            require("map",
                    FileText::tr("No file has a header %1 in a table with the column %2.")
                        .arg(inQuotes(mapping.first), inQuotes(mapping.second)),
                    [&](const db::Table& table) {
                        return db::readOptionsOf(table).map.contains(foldedName(db::composed(mapping.first)));
                    });
        }
        for (const auto& scale : options_.all.scales) {
            require("scale", FileText::tr("No file has a number column that is read as %1.").arg(inQuotes(scale.first)),
                    [&](const db::Table& table) { return columnOf(table, scale.first).scale == scale.second; });
        }
        for (const auto& fill : options_.all.fills) {
            require("fill", FileText::tr("No file lacks a column %1 of its table.").arg(inQuotes(fill.first)),
                    [&](const db::Table& table) { return columnOf(table, fill.first).fill == fill.second; });
        }
    }

    void keepValuesTypedOverFormulas() {
        db::ProjectState after = state_;
        db::ChangeSet(plan_.changes).swapWith(after);
        db::ProjectState fixed = after;
        for (const std::string& cell : db::fixCellsTypedOver(state_, fixed)) {
            tables_.warn("typed-over-formula", cell,
                         FileText::tr("The file has another value than the formula gives, so the cell keeps that value "
                                      "and its formula is off."));
        }
        plan_.changes.append(db::changesBetween(after, fixed));
    }

    void addSprites() {
        const db::ProjectState& imported = tables_.state();
        if (imported.sources.empty() || imported.table(TableId::View).rowCount() == 0) {
            return;
        }
        const std::optional<QString> root =
            paths_.roots.empty() ? gameFolderOf(state_, projectPath_) : paths_.roots.front().folder;
        if (root) {
            plan_.changes.append(missingSprites(db::withChanges(state_, plan_.changes), *root));
        }
    }

    void validate() {
        Analyzer analyzer;
        const std::vector<Problem> before = analyzer.analyze(db::withChanges(state_, {})).problems;
        const db::ProjectState after = db::withChanges(state_, plan_.changes);
        const std::vector<Problem> now = analyzer.analyze(after).problems;
        // What the project had wrong before is no fault of the files'.
        std::vector<Problem> inKeptRows;
        for (const Problem& problem : now) {
            if (problem.code == "unread-file") { // Reading it has said so.
                continue;
            }
            const db::Table* table = entryOf(after.tables(), problem.table);
            const bool lacksKeyColumn = problem.code == "missing-key" && table != nullptr &&
                                        !table->columns()[table->findColumn(problem.column).value_or(0)].field;
            if (!lacksKeyColumn ||
                !tables_.labels().contains(problem.table)) { // That is one problem, not one for each row.
                (tables_.isReplaced(problem.table) ? plan_.problems : inKeptRows).push_back(problem);
            }
        }
        append(plan_.problems, newProblems(before, inKeptRows));
        std::erase_if(plan_.problems, [](const Problem& problem) { // Few views need GroupBy, Each and Where.
            return problem.code == "missing-column" && problem.table == nameOf(TableId::View);
        });
        db::locateProblems(after, plan_.problems);
        for (Problem& problem : plan_.problems) {
            const auto* labels = entryOf(tables_.labels(), problem.table);
            problem.file =
                labels != nullptr && labels->contains(problem.file) ? labels->at(problem.file) : problem.file;
        }
        if (state_.hasRows()) {
            plan_.differences = db::diffProjects(state_, after);
        }
    }

    const db::ProjectState& state_;
    const QString& projectPath_;
    QDir projectFolder_;
    const ImportOptions& options_;
    ImportPlan plan_;
    FileMemory memory_;
    ImportPaths paths_;
    ImportedTables tables_;
    TableImport files_;
    bool beginsFromGame_ = true;
};

} // namespace

ImportPlan planImport(const db::ProjectState& state, const QString& projectPath, const QStringList& paths,
                      const ImportOptions& options) {
    ImportPlan plan = ImportPlanner(db::withoutViewedRows(state), projectPath, options).plan(paths);
    if (!plan.unreadable && !options.all.plain) {
        // After the plan's problems were found, since a guess is no fault of the files'.
        const db::ProjectState after = db::withChanges(state, plan.changes);
        plan.changes.append(withGameSprites(after, projectPath, proposalAfterImport(state, after)));
    }
    return plan;
}

std::vector<db::Difference> removalsOf(const ImportPlan& plan) {
    std::vector<db::Difference> removals = plan.differences;
    std::erase_if(removals, [](const db::Difference& d) { return d.kind != db::Difference::Kind::Removed; });
    return removals;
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

QString ImportPlan::backUp(db::Project& project) const {
    project.flush();
    return discardsEdits || overwrites ? db::keepCopy(project.path(), project.path()) : QString();
}

Json ImportPlan::json(bool isApplied, const std::vector<db::Difference>& listed, const std::string& copy) const {
    const auto fileJson = [](const ImportedFile& f) {
        return Json{
            {"file", f.file}, {"table", f.table}, {"plain", f.plain}, {"rows", f.rows}, {"encoding", f.encoding}};
    };
    Json json = {{"imported", isApplied},
                 {"files", transformed(files, fileJson)},
                 {"changes", transformed(listed, differenceJson)},
                 {"copy", orNull(copy)}};
    json.update(problemsJson(problems));
    return json;
}

} // namespace hs::app
