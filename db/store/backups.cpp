#include "db/store/backups.h"

#include "db/store/project_file.h"

#include <QDir>
#include <QRandomGenerator>

#include <mutex>
#include <set>
#include <utility>

namespace hs::db {
namespace {

/// In UTC, so that the names sort by age wherever the project goes.
constexpr QStringView nameFormat = u"yyyy-MM-dd_HHmmss_zzz'Z'";

std::mutex backupWatchesMutex;
std::set<const BackupWatch*> backupWatches;

void keepOutOfGit(const QDir& folder) {
    if (!folder.exists(".gitignore")) {
        writeFile(folder.filePath(".gitignore"), "*\n");
    }
}

/// Throws Error.
void prepareBackupFolder(const QDir& folder, const QDateTime& now) {
    if (QFileInfo(folder.path()).isFile()) {
        throw Error("", FileText::tr("A file is in the place of the backup folder. Rename or remove it."));
    }
    if (!folder.mkpath(".") || !QFileInfo(folder.path()).isWritable()) {
        throw Error("", FileText::tr("This folder cannot be made or written to. Make it and the project's folder "
                                     "writable, and check the free space."));
    }
    // A killed program may have left copies half written.
    constexpr int staleSec = 3600;
    for (const QFileInfo& draft : folder.entryInfoList({"*.tmp", "*.tmp-journal"}, QDir::Files)) {
        if (draft.lastModified().secsTo(now) > staleSec) {
            QFile::remove(draft.filePath());
        }
    }
    keepOutOfGit(folder);
}

} // namespace

bool isGitMergeFile(const QString& path) {
    return QFileInfo(path).fileName().startsWith(".merge_file_");
}

QString backupFolderOf(const QString& project) {
    return QFileInfo(project).absoluteFilePath() + ".backups";
}

std::vector<Backup> backupsOf(const QString& project) {
    std::vector<Backup> backups;
    for (const QFileInfo& file :
         QDir(backupFolderOf(project)).entryInfoList({"*.horde"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString name = file.completeBaseName();
        const QDateTime time = QDateTime::fromString(name.left(10) + 'T' + name.mid(11, 2) + ':' + name.mid(13, 2) +
                                                         ':' + name.mid(15, 2) + '.' + name.mid(18),
                                                     Qt::ISODateWithMs);
        if (time.isValid() && time.toString(nameFormat) == name) {
            backups.push_back({file.filePath(), time.toLocalTime()});
        }
    }
    return backups;
}

std::vector<Backup> outdatedBackups(const std::vector<Backup>& backups) {
    constexpr std::size_t newest = 5;
    constexpr std::size_t mostHours = 4;
    constexpr std::size_t mostDays = 7;
    const auto hourOf = [&](std::size_t i) { return std::pair(backups[i].time.date(), backups[i].time.time().hour()); };
    std::set<std::pair<QDate, int>> hours;
    std::set<QDate> days;
    std::vector<Backup> outdated;
    for (std::size_t i = 0; i < backups.size(); ++i) {
        const bool endsHour = hours.size() < mostHours && hours.insert(hourOf(i)).second;
        const bool beginsHour = hours.contains(hourOf(i)) && (i + 1 == backups.size() || hourOf(i + 1) != hourOf(i));
        const bool endsDay = days.size() < mostDays && days.insert(backups[i].time.date()).second;
        if (i >= newest && !endsHour && !beginsHour && !endsDay) {
            outdated.push_back(backups[i]);
        }
    }
    return outdated;
}

void backUp(Database& project, const QDateTime& now) {
    if (isGitMergeFile(project.path())) {
        return;
    }
    const QDir folder(backupFolderOf(project.path()));
    const QString draft = folder.filePath(QString::number(QRandomGenerator::global()->generate(), 16) + ".tmp");
    try {
        prepareBackupFolder(folder, now);
        Statement(project, "VACUUM INTO ?").bind(draft.toStdString()).step();
        if (QFile file(draft); !file.rename(folder.filePath(now.toUTC().toString(nameFormat) + ".horde"))) {
            throw Error("", FileText::tr("The copy cannot be named (%1). Close any program that locks this folder.")
                                .arg(file.errorString().toStdString()));
        }
    } catch (const Error& error) {
        QFile::remove(draft);
        BackupWatch::tellAll(
            {QDir::toNativeSeparators(folder.path()).toStdString(),
             FileText::tr("No backup could be made. Your edits are still saved.") + " " + error.what()});
        return;
    }
    for (const Backup& old : outdatedBackups(backupsOf(project.path()))) {
        QFile::remove(old.path);
    }
}

QString keepCopy(const QString& project, const QString& file) {
    const QDir backups(backupFolderOf(project));
    const QFileInfo info(file);
    const QString stem = "replaced/" + QDateTime::currentDateTimeUtc().toString(nameFormat);
    QString folder = stem;
    for (int repeat = 2; backups.exists(folder + '/' + info.fileName()); ++repeat) {
        folder = stem + '_' + QString::number(repeat);
    }
    QString copy = backups.filePath(folder + '/' + info.fileName());
    if (!backups.mkpath(folder) || !QFile::copy(file, copy)) {
        throw Error(file.toStdString(), FileText::tr("No copy of it can be kept in %1, so it was not replaced. Make "
                                                     "that folder writable, and check the free space.")
                                            .arg(backups.path().toStdString()));
    }
    keepOutOfGit(backups);
    return copy;
}

std::optional<Backup> newestSoundBackup(const QString& project) {
    for (const Backup& backup : backupsOf(project)) {
        try {
            ProjectFile(backup.path).load();
            return backup;
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

QString replaceWithBackup(const QString& project, const QString& backup) {
    return replaceProject(project, ProjectFile(backup).load());
}

QString replaceProject(const QString& project, const ProjectState& state) {
    if (!QFileInfo::exists(project)) {
        QFile::remove(project + "-journal");
        ProjectFile::create(project, state);
        return {};
    }
    QString kept = project + ".damaged";
    for (int number = 2; QFileInfo::exists(kept); ++number) {
        kept = project + ".damaged" + QString::number(number);
    }
    if (!QFile::rename(project, kept)) {
        throw Error(project.toStdString(),
                    FileText::tr("The project cannot be moved aside, so nothing was changed. Close any program that "
                                 "has it open, and check that its folder is writable."));
    }
    // SQLite would otherwise play the damaged file's journal into the restored one.
    QFile::rename(project + "-journal", kept + "-journal");
    try {
        ProjectFile::create(project, state);
    } catch (const Error&) {
        QFile::rename(kept + "-journal", project + "-journal");
        QFile::rename(kept, project);
        throw;
    }
    return kept;
}

BackupWatch::BackupWatch(Listener listener) : listener_(std::move(listener)) {
    const std::scoped_lock lock(backupWatchesMutex);
    backupWatches.insert(this);
}

BackupWatch::~BackupWatch() {
    const std::scoped_lock lock(backupWatchesMutex);
    backupWatches.erase(this);
}

void BackupWatch::tellAll(const Error& failure) {
    const std::scoped_lock lock(backupWatchesMutex);
    for (const BackupWatch* watch : backupWatches) {
        watch->listener_(failure);
    }
}

} // namespace hs::db
