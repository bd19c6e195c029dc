#include "db/store/backups.h"

#include "core/data/words.h"
#include "db/files.h"
#include "db/store/project_file.h"

#include <QDir>
#include <QRandomGenerator>

#include <set>

namespace hs::db {
namespace {

/// In UTC, so that the names sort by age wherever the project goes.
constexpr QStringView nameFormat = u"yyyy-MM-dd_HHmmss_zzz'Z'";

/// What a killed program left half written.
void removeStaleDrafts(const QDir& folder, const QDateTime& now) {
    constexpr int staleSec = 3600;
    for (const QFileInfo& draft : folder.entryInfoList({"*.tmp", "*.tmp-journal"}, QDir::Files)) {
        if (draft.lastModified().secsTo(now) > staleSec) {
            QFile::remove(draft.filePath());
        }
    }
}

} // namespace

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

bool backUp(Database& project, const QDateTime& now) {
    const QDir folder(backupFolderOf(project.path()));
    if (!project.path().endsWith(".horde", Qt::CaseInsensitive) || !folder.mkpath(".")) {
        return false;
    }
    removeStaleDrafts(folder, now);
    const QString draft = folder.filePath(QString::number(QRandomGenerator::global()->generate(), 16) + ".tmp");
    try {
        if (!folder.exists(".gitignore")) {
            writeFile(folder.filePath(".gitignore"), "*\n");
        }
        Statement(project, "VACUUM INTO ?").bind(draft.toStdString()).step();
    } catch (const Error&) {
        QFile::remove(draft);
        return false;
    }
    if (!QFile::rename(draft, folder.filePath(now.toUTC().toString(nameFormat) + ".horde"))) {
        QFile::remove(draft);
        return false;
    }
    for (const Backup& old : outdatedBackups(backupsOf(project.path()))) {
        QFile::remove(old.path);
    }
    return true;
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
        throw Error(project.toStdString(), say("The project cannot be moved aside, so nothing was changed. Close any "
                                               "program that has it open, and check that its folder is writable."));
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

} // namespace hs::db
