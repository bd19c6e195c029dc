// Rolling backups: whole copies of a project, in a folder beside it. Each is a project that opens as it is.
#pragma once

#include "db/base/files.h"
#include "db/store/sqlite.h"

#include <QDateTime>

#include <functional>

namespace hs::db {

class ProjectState;

struct Backup {
    QString path;
    QDateTime time;
};

/// `game.horde.backups`.
QString backupFolderOf(const QString& project);
/// Whether it is one of the temporary versions that git gives a merge driver, beside which nothing may be left.
bool isGitMergeFile(const QString& path);
/// Newest first.
std::vector<Backup> backupsOf(const QString& project);

/// Copies the project, and removes the backups that this outdates. A damaged project cannot be copied, and so displaces
/// none. A backup that fails must not stop an edit, so it goes to each BackupWatch. Git's temporary files get none.
void backUp(Database& project, const QDateTime& now = QDateTime::currentDateTime());

/// Copies a file that is about to be replaced into the project's backup folder, and gives the copy's path. Such copies
/// are never removed. Throws Error.
QString keepCopy(const QString& project, const QString& file);

/// The backups to remove from a list that is newest first: all but the newest 5, the first and the last of each of the
/// last 4 hours that have any, and the last of each of 7 such days.
std::vector<Backup> outdatedBackups(const std::vector<Backup>& backups);

/// The newest backup that can be opened, if any.
std::optional<Backup> newestSoundBackup(const QString& project);

/// Puts the backup in the place of a project that cannot be opened. Gives the path at which that file is kept, or
/// nothing if there was none. Throws Error, and then changes nothing.
QString replaceWithBackup(const QString& project, const QString& backup);
/// As replaceWithBackup(), with `state` in place of a backup.
QString replaceProject(const QString& project, const ProjectState& state);

/// Hears, while it lives, of each backup that fails. Backups are made on the writing thread, the last of them as a
/// project closes, so there is no caller to give the failure to.
class BackupWatch {
public:
    /// Called on the thread that tried, one call at a time. It must not make or end a watch.
    using Listener = std::function<void(const Error&)>;

    explicit BackupWatch(Listener listener);
    BackupWatch(const BackupWatch&) = delete;
    BackupWatch& operator=(const BackupWatch&) = delete;
    ~BackupWatch();

    static void tellAll(const Error& failure);

private:
    Listener listener_;
};

} // namespace hs::db
