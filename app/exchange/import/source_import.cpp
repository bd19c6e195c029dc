#include "app/exchange/import/source_import.h"

#include "app/analysis/unread_files.h"
#include "app/exchange/files/folder_files.h"
#include "app/exchange/sources/source_update.h"
#include "db/base/files.h"
#include "db/merge/merge.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace hs::app {
namespace {

class SourceImport {
public:
    SourceImport(const ImportRoot& root, const ImportOptions& options, FileMemory& memory, ImportedTables& tables)
        : root_(root), options_(options), memory_(memory), tables_(tables), ours_(tables.state()),
          seen_(memory.sourcesIn(root.folder)) {}

    void run(ImportPlan& plan) {
        std::vector<Problem> problems;
        disk_ = readSourceFiles(root_.folder, root_.paths, problems);
        const bool hasSide = root_.named.empty() && hasSideFolder(root_.folder);
        const db::Files sideBefore = hasSide ? memory_.filesIn(root_.folder) : db::Files();
        const db::Files sideNow = hasSide ? readFolderFiles(root_.folder) : db::Files();
        const SourceVersion base{commonSources(ours_, seen_), hasSide ? &sideBefore : nullptr};
        SourceUpdate update = updateSources(ours_, base, {filesNow(base.files), hasSide ? &sideNow : nullptr},
                                            {.all = options_.prefer}, options_.replace);
        append(problems, update.problems);
        requireNamedFiles(update, problems);
        for (Problem& problem : problems) {
            problem.severity = Severity::Warning;
        }
        tables_.report(problems);
        plan.changes.append(noteUnreadFiles(ours_, problems, [&](const std::string& path) {
            return disk_.contains(path) || (root_.named.empty() && !QFileInfo::exists(placeOf(path)));
        }));
        guard(update, base.files);
        for (const auto& [path, bytes] : update.state.sources) {
            if (disk_.contains(path) && !update.broken.contains(path)) {
                memory_.noteRead(placeOf(path), asSeenFile(path, {bytes}));
            }
        }
        for (const auto& entry : seen_) {
            if (!update.state.sources.contains(entry.first)) {
                memory_.forget(placeOf(entry.first));
            }
        }
        for (const auto& [name, table] : update.state.tables()) {
            if (const std::optional<std::string> file = table.layout().fromSources ? labelOf(table) : std::nullopt) {
                plan.files.push_back({*file, name, true, table.rowCount(), "UTF-8"});
            }
        }
        tables_.continueFrom(std::move(update.state));
    }

private:
    QString placeOf(const std::string& path) const { return root_.folder + '/' + QString::fromStdString(path); }

    /// The files that this import does not read stay as they were, unless they have gone from a searched folder.
    db::SourceFiles filesNow(const db::SourceFiles& base) const {
        db::SourceFiles files = disk_;
        for (const auto& [path, bytes] : base) {
            if (!root_.named.empty() || !seen_.contains(path) || QFileInfo::exists(placeOf(path))) {
                files.emplace(path, bytes);
            }
        }
        return files;
    }

    /// The first of the table's files that were read, with the number of the others. Nothing if none was.
    std::optional<std::string> labelOf(const db::Table& table) const {
        std::set<std::string> files;
        for (const db::Row& row : table.rows()) {
            if (disk_.contains(row.file)) {
                files.insert(row.file);
            }
        }
        if (files.size() < 2) {
            return files.empty() ? std::nullopt : std::optional(*files.begin());
        }
        return FileText::tr("%1 and %2")
            .arg(*files.begin(), FileText::tr("%n more file(s)", nullptr, files.size() - 1));
    }

    void requireNamedFiles(const SourceUpdate& update, const std::vector<Problem>& problems) const {
        for (const std::string& path : root_.named) {
            if (update.state.sources.contains(path) && !update.broken.contains(path)) {
                continue;
            }
            const Problem* fault = findIf(problems, [&](const Problem& problem) { return problem.file == path; });
            throw db::Error(fault != nullptr && fault->line > 0 ? path + ':' + std::to_string(fault->line) : path,
                            fault != nullptr ? fault->message
                                             : FileText::tr("The file holds no records to make a table of. Name "
                                                            "another, or the game's whole folder."));
        }
    }

    void guard(const SourceUpdate& update, const db::SourceFiles& base) {
        for (const db::Conflict& conflict : update.conflicts) {
            tables_.reportConflicts(fileOf(conflict.table, conflict.row), {conflict});
        }
        for (const std::string& table : update.conflicts.empty() ? update.withEdits : std::vector<std::string>()) {
            tables_.reportKeptEdits(fileOf(table, {}), table);
        }
        for (const auto& entry : base) {
            const std::string& path = entry.first;
            if (!disk_.contains(path) || db::isSameSource(base, disk_, path)) {
                continue;
            }
            if (const auto seen = memory_.at(placeOf(path));
                seen && contains(seen->earlier, db::hashOf(*disk_.at(path)))) {
                tables_.wouldLose(
                    "older-file", path,
                    FileText::tr(
                        "The file is as it was before your edits were exported over it, so it would undo them. If "
                        "that is meant, import it in place of what the project has (--force)."));
            } else if (!seen && root_.named.contains(path) && losesRowsOf(update.state, path)) {
                tables_.wouldLose("rows-of-another-file", path,
                                  FileText::tr("It would remove rows that came from another file of this name. Rename "
                                               "it, or import it in place of what the project has (--force)."));
            }
        }
    }

    bool losesRowsOf(const db::ProjectState& after, const std::string& path) const {
        return std::ranges::any_of(ours_.tables(), [&](const auto& entry) {
            const db::Table* now = entryOf(after.tables(), entry.first);
            return entry.second.layout().fromSources &&
                   std::ranges::any_of(entry.second.rows(), [&](const db::Row& row) {
                       return row.file == path && (now == nullptr || !now->findRow(row.id));
                   });
        });
    }

    std::string fileOf(const std::string& name, std::optional<RowId> row) const {
        const db::Table* table = entryOf(ours_.tables(), name);
        return table == nullptr              ? name
               : row && table->findRow(*row) ? table->row(*row).file
                                             : labelOf(*table).value_or(name);
    }

    const ImportRoot& root_;
    const ImportOptions& options_;
    FileMemory& memory_;
    ImportedTables& tables_;
    const db::ProjectState ours_;
    const SeenSources seen_;
    db::SourceFiles disk_;
};

} // namespace

void importSources(const ImportRoot& root, const ImportOptions& options, FileMemory& memory, ImportedTables& tables,
                   ImportPlan& plan) {
    SourceImport(root, options, memory, tables).run(plan);
}

} // namespace hs::app
