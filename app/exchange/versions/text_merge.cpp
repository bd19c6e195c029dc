#include "app/exchange/versions/text_merge.h"

#include "db/base/files.h"
#include "db/merge/conflict_markers.h"
#include "db/merge/diff.h"
#include "db/merge/merge.h"

#include <QDir>
#include <QProcess>

#include <memory>
#include <utility>

namespace hs::app {
namespace {

std::string bytesOfVersion(const QString& path) {
    return path == "/dev/null" ? "" : db::readFile(path);
}

/// A file that both folders have changed.
MergedFile mergeFolderSource(const MergeJob& folders, const std::string& path, const db::SourceFiles& files) {
    const auto placeIn = [&](const QString& folder) {
        const QString place = QDir(folder).filePath(QString::fromStdString(path));
        return QFileInfo(place).isFile() ? place : "/dev/null";
    };
    const MergeJob job{placeIn(folders.base),        placeIn(folders.ours), placeIn(folders.theirs), {},
                       QString::fromStdString(path), folders.choices};
    db::SourceFiles naming = files;
    std::erase_if(naming,
                  [](const auto& entry) { return !entry.first.ends_with(".meta") && entry.first != "project.godot"; });
    if (const auto merged =
            SourceFileVersions(path, std::move(naming))
                .merge(bytesOfVersion(job.base), db::readFile(job.ours), db::readFile(job.theirs), job.choices)) {
        return {merged->bytes, {}};
    }
    if (std::optional<MergedFile> merged = mergeByLines(job)) {
        return std::move(*merged);
    }
    throw db::Error(path, FileText::tr("Both sides have changed more in this file than its tables, so it can only be "
                                       "merged by lines."));
}

} // namespace

std::optional<MergedFile> mergeByLines(const MergeJob& job) {
    // The exit status counts the conflicts up to this. A higher one is a failure.
    constexpr int mostConflicts = 127;
    QStringList arguments{"merge-file", "--stdout", "-L", "ours", "-L", "base", "-L", "theirs"};
    if (job.choices.all) {
        arguments += job.choices.all == db::Side::Ours ? "--ours" : "--theirs";
    }
    QProcess git;
    git.start("git", arguments + QStringList{"--", job.ours, job.base, job.theirs});
    if (!git.waitForFinished(-1) || git.exitStatus() != QProcess::NormalExit || git.exitCode() < 0 ||
        git.exitCode() > mostConflicts) {
        return std::nullopt;
    }
    const db::Conflict markers{.table = (job.name.isEmpty() ? job.ours : job.name).toStdString(),
                               .what = FileText::noop("lines between markers"),
                               .ours = FileText::tr("changed"),
                               .theirs = FileText::tr("changed")};
    return MergedFile{git.readAllStandardOutput().toStdString(), std::vector(git.exitCode() > 0 ? 1U : 0U, markers)};
}

std::vector<db::Difference> diffSourceVersions(const QString& before, const QString& after, const QString& name) {
    const SourceFileVersions file(name);
    const std::string older = bytesOfVersion(before);
    const std::string newer = bytesOfVersion(after);
    std::vector<db::Difference> differences = db::diffProjects(file.read(older), file.read(newer));
    if (!file.differOnlyInTables(older, newer)) {
        differences.push_back({db::Difference::Kind::Changed, FileText::noop("file"), name.toStdString()});
    }
    return differences;
}

MergedFile mergeSourceVersions(const MergeJob& job) {
    const QString name = job.name.isEmpty() ? job.ours : job.name;
    const SourceFileVersions file(name);
    const std::string base = bytesOfVersion(job.base);
    const std::string ours = bytesOfVersion(job.ours);
    const std::string theirs = bytesOfVersion(job.theirs);
    std::optional<MergedFile> merged = file.merge(base, ours, theirs, job.choices);
    const std::optional<MergedFile> other =
        merged && !merged->conflicts.empty() ? file.merge(base, ours, theirs, {.all = db::Side::Theirs}) : merged;
    if (!merged || !other) {
        throw db::Error(name.toStdString(), FileText::tr("Both sides have changed more in this file than its tables, "
                                                         "so it can only be merged by lines."));
    }
    if (!merged->conflicts.empty()) {
        const char* newline = ours.find("\r\n") != std::string::npos ? "\r\n" : "\n";
        // Markers must show even a conflict that either choice would settle with the same lines.
        merged->bytes = other->bytes != merged->bytes ? db::withConflictMarkers(merged->bytes, other->bytes, newline)
                                                      : db::withConflictMarkers(ours, theirs, newline);
    }
    return std::move(*merged);
}

MergedSources mergeFolderSources(const MergeJob& job, const db::SourceFiles& base, const db::SourceFiles& ours,
                                 const db::SourceFiles& theirs) {
    MergedSources merged{db::mergeSourceFiles(base, ours, theirs)};
    for (auto& [path, bytes] : merged.files) {
        if (ours.contains(path) && theirs.contains(path) && !db::isSameSource(base, ours, path) &&
            !db::isSameSource(base, theirs, path) && !db::isSameSource(ours, theirs, path)) {
            MergedFile file = mergeFolderSource(job, path, merged.files);
            append(merged.conflicts, file.conflicts);
            bytes = std::make_shared<const std::string>(std::move(file.bytes));
        }
    }
    for (const auto& entry : ours) {
        const QString path = QString::fromStdString(entry.first);
        if (merged.files.contains(entry.first)) {
            continue;
        }
        // One that no longer holds a table is still their file.
        if (const QString theirFile = QDir(job.theirs).filePath(path); QFileInfo(theirFile).isFile()) {
            merged.files[entry.first] = std::make_shared<const std::string>(db::readFile(theirFile));
        } else if (QFileInfo(job.output) == QFileInfo(job.ours)) {
            merged.removed.push_back(entry.first);
        }
    }
    return merged;
}

} // namespace hs::app
