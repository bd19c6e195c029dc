#include "app/services/versions.h"

#include "app/services/analysis/analyzer.h"
#include "app/services/link/folder_files.h"
#include "app/services/table_choice.h"
#include "core/data/text.h"
#include "db/csv/csv_writer.h"
#include "db/merge/conflict_markers.h"
#include "db/merge/merge.h"
#include "db/model/edits.h"
#include "db/project.h"
#include "db/side/manifest_merge.h"

#include <QDir>

namespace hs::app {
namespace {

/// Git names an empty file, or /dev/null, for a version in which there is none.
enum class VersionKind { Absent, Project, Folder, Csv };

VersionKind kindOf(const QString& path) {
    const QFileInfo info(path);
    if (info.isDir()) {
        return VersionKind::Folder;
    }
    if (path == "/dev/null" || (info.isFile() && info.size() == 0)) {
        return VersionKind::Absent;
    }
    QFile file(path);
    const bool isDatabase = info.isFile() && file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
    return isDatabase || path.endsWith(".horde") ? VersionKind::Project : VersionKind::Csv;
}

/// As the table of `known` that has this file name, or its only one.
db::Table readCsvVersion(const QString& path, const QString& name, const db::ProjectState& known, bool isOnlyTable) {
    const QFileInfo info(name.isEmpty() ? path : name);
    const std::string bytes = db::readFile(path);
    const db::Table* like = nullptr;
    for (const db::Table* table : known.tableOrder()) {
        like = table->isInUse() && (isOnlyTable || table->layout().fileName == info.fileName().toStdString()) ? table
                                                                                                              : like;
    }
    const db::CsvFile csv(info.fileName().toStdString(), bytes,
                          like != nullptr ? db::stillFitting(like->layout().encoding, bytes) : "");
    const db::ReadOptions options = like != nullptr ? db::readOptionsOf(*like) : db::ReadOptions();
    const std::string stem = info.completeBaseName().toStdString();
    const TableSchema* schema = like != nullptr ? like->schema() : schemaOfFile(csv, stem, options);
    schema = like != nullptr || (schema != nullptr && csv.hasKeysOf(*schema, options)) ? schema : nullptr;
    std::vector<Problem> problems;
    db::Table table = csv.read(like != nullptr     ? like->name()
                               : schema != nullptr ? schema->name
                                                   : plainTableName(known, stem),
                               schema, options, problems);
    for (const Problem& problem : problems) {
        if (problem.isError()) {
            throw db::Error(problem.file + ":" + std::to_string(problem.line), problem.message);
        }
    }
    return table;
}

struct LoadedVersion {
    VersionKind kind{};
    db::ProjectState state{};
    bool hasSideData = true;
};

/// `other` is the version that it will be set against, which knows how the files are to be read.
LoadedVersion loadVersion(const QString& path, const QString& name, const LoadedVersion& other) {
    LoadedVersion version{kindOf(path)};
    if (version.kind == VersionKind::Project) {
        version.state = db::ProjectFile(path).load();
    } else if (version.kind == VersionKind::Folder) {
        version.state = projectInFiles(readFolderFiles(path), other.state);
        version.hasSideData = hasSideFolder(path);
    } else if (version.kind == VersionKind::Csv) {
        db::Table table = readCsvVersion(path, name, other.state, other.kind == VersionKind::Csv);
        const std::string tableName = table.name();
        version.state.tables.insert_or_assign(tableName, std::move(table));
        version.hasSideData = false;
    }
    return version;
}

db::ProjectState gamesPartOf(const db::ProjectState& state, const LoadedVersion& other) {
    db::ProjectState part;
    for (const auto& [name, table] : state.tables) {
        const db::Table* counterpart = db::entryOf(other.state.tables, name);
        if (const bool isThere = counterpart != nullptr && counterpart->isInUse();
            !isThere && (state.isPreviewOnly(table) || other.kind == VersionKind::Csv)) {
            continue;
        }
        db::TableHeader header = table.header();
        std::vector<db::Row> rows = table.rows();
        for (std::size_t c = header.columns.size(); c-- > 0;) {
            header.columns[c].formula.clear();
            if (header.columns[c].field || !header.columns[c].fill.empty()) {
                continue;
            }
            for (db::Row& row : rows) {
                row.cells[c].clear();
            }

            if (header.columns[c].builtIn == nullptr) {
                header.columns.erase(header.columns.begin() + static_cast<std::ptrdiff_t>(c));
                for (db::Row& row : rows) {
                    row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(c));
                }
            }
        }
        for (db::Row& row : rows) {
            row.extras.clear();
        }
        part.tables.insert_or_assign(name, table.rebuilt(std::move(header), std::move(rows)));
    }
    return part;
}

std::vector<db::Difference> diffLoaded(const LoadedVersion& before, const LoadedVersion& after) {
    return before.hasSideData && after.hasSideData
               ? db::diffProjects(before.state, after.state)
               : db::diffProjects(gamesPartOf(before.state, after), gamesPartOf(after.state, before));
}

void noteConflicts(db::ProjectState& state, const std::vector<db::Conflict>& conflicts) {
    for (const db::Conflict& conflict : conflicts) {
        if (const db::Table* table = db::entryOf(state.tables, conflict.table);
            table != nullptr && conflict.row && table->findRow(*conflict.row)) {
            const std::size_t column = table->columnNamed(conflict.column).value_or(table->keyCount() - 1);
            const std::string& note = table->row(*conflict.row).extra(table->columns()[column].name).note;
            db::setNote(*table, *conflict.row, column,
                        note + "\n" + std::string(conflictNoteMark) + describeConflict(conflict))
                .swapWith(state);
        }
    }
}

void saveFolderVersion(const db::ProjectState& state, const QString& folder, bool withSideFolder) {
    db::Files files;
    const db::Files old = QFileInfo(folder).isDir() ? readFolderFiles(folder) : db::Files();
    for (const auto& [name, table] : state.tables) {
        if (table.isInUse()) {
            const db::Unplaced unplaced =
                old.contains(db::manifestPath(name)) ? db::readFolderTable(name, old).unplaced : db::Unplaced();
            files.merge(db::writeFolderTable(table, state.isPreviewOnly(table), unplaced));
        }
    }
    for (const auto& [path, asset] : state.assets) {
        files[db::sideAssetPath(path)] = *asset.bytes;
    }
    files[db::sideProjectFile] = db::writeSideProject(state);
    for (const auto& [path, bytes] : files) {
        if ((withSideFolder || !path.starts_with(db::sideFolder)) && (!old.contains(path) || old.at(path) != bytes)) {
            putFolderFile(folder, path, &bytes);
        }
    }
    for (const auto& entry : old) {
        if (entry.first.starts_with(db::sideFolder) && !files.contains(entry.first)) {
            putFolderFile(folder, entry.first, nullptr);
        }
    }
}

std::vector<db::Conflict> mergeManifestVersions(const MergeJob& job, const std::string& name) {
    const auto merge = [&](db::Referee& referee) {
        return db::mergeManifests(name, db::readFile(job.base), db::readFile(job.ours), db::readFile(job.theirs),
                                  referee);
    };
    const db::Choices theirs{.all = db::Side::Theirs};
    db::Referee referee{job.choices};
    db::Referee forTheirs{theirs};
    const std::string merged = merge(referee);
    db::writeFile(job.output, referee.open.empty() ? merged : db::withConflictMarkers(merged, merge(forTheirs), "\n"));
    return referee.open;
}

const db::Table& onlyTableOf(const db::ProjectState& state) {
    return std::find_if(state.tables.begin(), state.tables.end(),
                        [](const auto& entry) { return entry.second.isInUse(); })
        ->second;
}

} // namespace

std::vector<db::Difference> diffVersions(const QString& before, const QString& after, const QString& name) {
    // The one that knows more is read first.
    const bool afterLeads = kindOf(after) == VersionKind::Project ||
                            (kindOf(before) == VersionKind::Csv && kindOf(after) == VersionKind::Folder) ||
                            hasSideFolder(after);
    const LoadedVersion first = loadVersion(afterLeads ? after : before, name, {});
    const LoadedVersion second = loadVersion(afterLeads ? before : after, name, first);
    return afterLeads ? diffLoaded(second, first) : diffLoaded(first, second);
}

std::vector<db::Difference> diffWithProject(const QString& before, const db::ProjectState& after) {
    const LoadedVersion project{VersionKind::Project, after};
    return diffLoaded(loadVersion(before, {}, project), project);
}

const char* kindName(db::Difference::Kind kind) {
    // In the order of Difference::Kind.
    return std::array{"added", "removed", "changed"}[static_cast<std::size_t>(kind)];
}

std::string describeDifference(const db::Difference& d) {
    const std::string head =
        kindName(d.kind) +
        (d.what == "cell"
             ? " "
             : " " + d.what + (d.kind == db::Difference::Kind::Changed && d.what != "file" ? " of " : " ")) +
        d.address();
    return head + (d.from.empty() && d.to.empty()            ? ""
                   : d.kind == db::Difference::Kind::Changed ? ": " + inQuotes(d.from) + " -> " + inQuotes(d.to)
                                                             : ": " + d.from + d.to);
}

std::string describeConflict(const db::Conflict& c) {
    const auto quoted = [](const std::string& text) { return '"' + text + '"'; };
    return (c.what.empty() ? "" : c.what + ": ") + "ours " + quoted(c.ours) + ", theirs " + quoted(c.theirs) +
           (c.base.empty() ? "" : ", before " + quoted(c.base));
}

std::vector<db::Conflict> mergeVersions(const MergeJob& job) {
    if (job.name.endsWith(".json")) {
        return mergeManifestVersions(job, job.name.toStdString());
    }
    const LoadedVersion ours = loadVersion(job.ours, job.name, {});
    if (ours.kind == VersionKind::Absent || kindOf(job.theirs) != ours.kind ||
        (kindOf(job.base) != ours.kind && kindOf(job.base) != VersionKind::Absent)) {
        throw db::Error((job.name.isEmpty() ? job.ours : job.name).toStdString(),
                        say("The three versions must all be projects, all folders or all CSV files, and only the base "
                            "may be empty. Check the paths."));
    }
    const LoadedVersion base = loadVersion(job.base, job.name, ours);
    const LoadedVersion theirs = loadVersion(job.theirs, job.name, ours);
    db::MergedProject merged = db::mergeProjects(base.state, ours.state, theirs.state, job.choices);
    if (ours.kind == VersionKind::Csv) {
        const db::Table& table = onlyTableOf(merged.state);
        std::string text = db::csvText(table);
        if (!merged.conflicts.empty()) {
            text = db::withConflictMarkers(
                text,
                db::csvText(onlyTableOf(
                    db::mergeProjects(base.state, ours.state, theirs.state, {.all = db::Side::Theirs}).state)),
                table.layout().newline);
        }
        const std::optional<std::string> bytes = db::encode(text, table.layout().encoding, table.layout().bom);
        if (!bytes) {
            throw db::Error(table.layout().fileName,
                            say("The merged text has a character that %1 cannot hold. Save both sides as UTF-8 first.",
                                table.layout().encoding));
        }
        db::writeFile(job.output, *bytes);
        return merged.conflicts;
    }
    noteConflicts(merged.state, merged.conflicts);
    if (ours.kind == VersionKind::Folder) {
        saveFolderVersion(merged.state, job.output, ours.hasSideData || theirs.hasSideData);
    } else if (QFileInfo(job.output) != QFileInfo(job.ours)) {
        db::ProjectFile::create(job.output, merged.state);
    } else {
        db::Project project(job.ours);
        project.apply(db::changesBetween(project.state(), merged.state));
        project.flush();
    }
    return merged.conflicts;
}

} // namespace hs::app
