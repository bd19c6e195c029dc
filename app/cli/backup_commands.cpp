// backups and restore.

#include "app/cli/edit_session.h"
#include "app/editing/restore.h"

#include <QDir>

#include <ostream>

namespace hs::cli {
namespace {

db::Backup chosenBackup(const Invocation& call) {
    const std::vector<db::Backup> backups = db::backupsOf(call.projectPath());
    const std::optional<db::Backup> newest =
        call.operands().isEmpty() || backups.empty() ? db::newestSoundBackup(call.projectPath()) : std::nullopt;
    if (newest) {
        return *newest;
    }
    if (call.operands().isEmpty() || backups.empty()) {
        throw db::Error(call.projectPath().toStdString(),
                        "It has no backup that opens, in " + db::backupFolderOf(call.projectPath()).toStdString() +
                            ". Take a copy from version control, or import the CSV files into a new project.");
    }
    const std::size_t number = call.operands().front().toUInt();
    if (number < 1 || number > backups.size()) {
        throw UsageError("N must be from 1 to " + std::to_string(backups.size()) + ", as `backups` lists them.");
    }
    return backups[number - 1];
}

bool mustBeReplaced(const QString& project) {
    try {
        if (QFileInfo::exists(project)) {
            db::ProjectFile(project).load();
            return false;
        }
    } catch (const db::Damaged&) {
        return true;
    }
    return true;
}

} // namespace

ExitStatus runBackups(const Invocation& call) {
    Json json = Json::array();
    std::vector<std::vector<std::string>> rows{{"N", "Time", "File"}};
    for (const db::Backup& backup : db::backupsOf(call.projectPath())) {
        const std::string path = QDir::toNativeSeparators(backup.path).toStdString();
        json.push_back({{"number", rows.size()},
                        {"time", backup.time.toUTC().toString(Qt::ISODate).toStdString()},
                        {"path", path}});
        rows.push_back({std::to_string(rows.size()), app::timeText(backup).toStdString(), path});
    }
    if (json.empty() && !QFileInfo::exists(call.projectPath())) {
        throw db::Error(call.projectPath().toStdString(),
                        "There is no such project, and no backup of one. Check the path.");
    }
    call.print(json, json.empty() ? "There are no backups yet. The first edit makes one.\n" : formatGrid(rows));
    return ExitStatus::Done;
}

ExitStatus runRestore(const Invocation& call) {
    const db::Backup backup = chosenBackup(call);
    if (!mustBeReplaced(call.projectPath())) {
        call.err << "Going back to the backup of " << app::timeText(backup).toStdString()
                 << ". `backups` lists the others.\n";
        EditSession session(call);
        session.add(app::restoreChanges(session.state(), backup));
        return session.finish();
    }
    const std::string kept = db::replaceWithBackup(call.projectPath(), backup.path).toStdString();
    call.print({{"restored", backup.path.toStdString()}, {"kept", kept.empty() ? Json() : Json(kept)}},
               "Restored the backup of " + app::timeText(backup).toStdString() + "." +
                   (kept.empty() ? "\n" : " The damaged file is kept as " + kept + ".\n"));
    return ExitStatus::Done;
}

} // namespace hs::cli
