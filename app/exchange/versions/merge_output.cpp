#include "app/exchange/versions/merge_output.h"

#include "app/exchange/files/folder_files.h"
#include "app/exchange/files/folder_workbooks.h"
#include "db/formats/sheet_path.h"
#include "db/merge/merge.h"
#include "db/project.h"
#include "db/side/source_side.h"
#include "db/split/table_files.h"
#include "db/store/backups.h"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>
#include <map>
#include <utility>

namespace hs::app {
namespace {

bool isOutputUnseen(const MergeJob& job) {
    const QFileInfo output(job.output);
    const bool holdsAnything = output.isDir()
                                   ? !QDir(job.output).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)
                                   : output.isFile() && output.size() > 0;
    const QStringList versions{job.base, job.ours, job.theirs};
    return holdsAnything && std::ranges::none_of(versions, [&](const QString& version) {
               return QFileInfo(version).canonicalFilePath() == output.canonicalFilePath();
           });
}

/// Those of a table's side lines that have lost their rows.
std::vector<db::SideLine> unplacedLines(const std::string& table, const db::Files& files) {
    return files.contains(db::manifestPath(table)) && files.contains(db::sideCellsPath(table))
               ? db::readFolderTable(table, files).unplaced.lines
               : std::vector<db::SideLine>();
}

db::Files filesIfAny(const QString& folder) {
    return QFileInfo(folder).isDir() ? readFilesAndSheets(folder, {}, {}) : db::Files();
}

/// With the files of `state` that lie in its subfolders, and its source files.
db::Files outputFiles(const QString& folder, const db::ProjectState& state) {
    if (!QFileInfo(folder).isDir()) {
        return {};
    }
    const FoundFiles found = withKnownFiles({}, folder, searchedFilesOf(state));
    db::Files files = readFolderFiles(folder, found);
    for (const std::string& path : found.sources) {
        files[path] = db::readFile(QDir(folder).filePath(QString::fromStdString(path)));
    }
    return files;
}

db::Files mergedFolderFiles(const MergeJob& job, const db::ProjectState& state) {
    const db::Files base = filesIfAny(job.base);
    const db::Files ours = filesIfAny(job.ours);
    const db::Files theirs = filesIfAny(job.theirs);
    db::Files files;
    for (const auto& [name, table] : db::withTablePerFile(state).tables()) {
        if (!table.isInUse()) {
            continue;
        }
        if (table.layout().fromSources) {
            files.merge(db::writeSourceSide(table, db::parkedIn(ours, table)));
            continue;
        }
        db::Unplaced unplaced{unplacedLines(name, ours)};
        const std::vector<db::SideLine> old = unplacedLines(name, base);
        for (const db::SideLine& line : unplacedLines(name, theirs)) {
            if (!contains(old, line) && !contains(unplaced.lines, line)) {
                unplaced.lines.push_back(line);
            }
        }
        files.merge(db::writeFolderTable(table, state.isPreviewOnly(table), unplaced));
    }
    for (const auto& [path, asset] : state.assets) {
        files[db::sideAssetPath(path)] = *asset.bytes;
    }
    for (const auto& [path, bytes] : state.sources) {
        files[path] = *bytes;
    }
    const std::string project = db::writeSideProject(state);
    files[db::sideProjectFile] = searchedFilesOf(state).empty() ? project : db::asSearchedFolder(project);
    return files;
}

} // namespace

void requireReplaceableOutput(const MergeJob& job) {
    if (!job.force && isOutputUnseen(job)) {
        throw db::Error(job.output.toStdString(),
                        FileText::tr("This exists and is none of the three versions, so it was left as it is. Choose "
                                     "another --output, or replace it with --force, which keeps a copy."));
    }
}

QStringList saveMergedFile(const MergeJob& job, std::string_view bytes) {
    QStringList copies;
    if (isOutputUnseen(job) && QFileInfo(job.output).isFile()) {
        copies += db::keepCopy(job.output, job.output);
    }
    db::writeFile(job.output, bytes);
    return copies;
}

QStringList saveMergedProject(const MergeJob& job, const db::ProjectState& state) {
    if (!QFileInfo::exists(job.output)) {
        db::ProjectFile::create(job.output, state);
        return {};
    }
    if (QFileInfo(job.output) == QFileInfo(job.ours) && job.name.isEmpty()) {
        db::Project project(job.ours);
        db::ChangeSet changes = db::changesBetween(project.state(), state);
        changes.append(db::propertyChanges(project.state(), state));
        for (const auto& [path, file] : state.seen) {
            changes.changes.emplace_back(db::SwapSeen{path, file});
        }
        project.apply(std::move(changes));
        project.flush();
        return {};
    }
    const QTemporaryDir draft;
    db::ProjectFile::create(draft.filePath("merged.horde"), state);
    return saveMergedFile(job, db::readFile(draft.filePath("merged.horde")));
}

QStringList saveMergedFolder(const MergeJob& job, const db::ProjectState& state, const db::Files& workbooks,
                             const std::vector<std::string>& removed, bool withSideFolder) {
    db::Files files = mergedFolderFiles(job, state);
    db::Files old = outputFiles(job.output, state);
    std::erase_if(files, [](const auto& file) { return db::isSheetPath(file.first); });
    for (const auto& [path, bytes] : workbooks) {
        files[path] = bytes;
        if (const QString file = QDir(job.output).filePath(QString::fromStdString(path)); QFileInfo(file).isFile()) {
            old[path] = db::readFile(file);
        }
    }
    // Null removes a file.
    std::map<std::string, const std::string*> writes;
    for (const auto& [path, bytes] : files) {
        if ((withSideFolder || !path.starts_with(db::sideFolder)) && (!old.contains(path) || old.at(path) != bytes)) {
            writes[path] = &bytes;
        }
    }
    for (const auto& entry : old) {
        if (entry.first.starts_with(db::sideFolder) && !files.contains(entry.first)) {
            writes[entry.first] = nullptr;
        }
    }
    for (const std::string& path : removed) {
        writes[path] = nullptr;
    }
    QStringList copies;
    const QDir folder(QDir::cleanPath(QDir(job.output).absolutePath()));
    const bool keepsCopies = isOutputUnseen(job);
    for (const auto& entry : writes) {
        if (keepsCopies && old.contains(entry.first)) {
            copies += db::keepCopy(folder.path(), folder.filePath(QString::fromStdString(entry.first)));
        }
    }
    for (const auto& [path, bytes] : writes) {
        putFolderFile(job.output, path, bytes);
    }
    return copies;
}

} // namespace hs::app
