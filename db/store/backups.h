// Rolling backups: whole copies of a project, in a folder beside it. Each is a project that opens as it is.
#pragma once

#include "db/store/sqlite.h"

#include <QDateTime>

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

/// Of backups that are newest first: all but the newest 5, the first and the last of each of the last 4 hours that have
/// any, and the last of each of 7 such days.
std::vector<Backup> outdatedBackups(const std::vector<Backup>& backups);

/// The newest that opens. None if there is none.
std::optional<Backup> newestSoundBackup(const QString& project);

/// Puts the backup in the place of a project that cannot be opened. Gives the path at which that file is kept, or
/// nothing if there was none. Throws Error, and then changes nothing.
QString replaceWithBackup(const QString& project, const QString& backup);
/// The same with what is in memory.
QString replaceProject(const QString& project, const ProjectState& state);

} // namespace hs::db
