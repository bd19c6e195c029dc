#include "app/editing/restore.h"

#include "db/store/project_file.h"

#include <QDir>

namespace hs::app {

QString timeText(const db::Backup& backup) {
    return backup.time.toString("yyyy-MM-dd HH:mm:ss");
}

Json backupsJson(const std::vector<db::Backup>& backups) {
    Json list = Json::array();
    for (const db::Backup& backup : backups) {
        list.push_back({{"number", list.size() + 1},
                        {"time", backup.time.toUTC().toString(Qt::ISODate).toStdString()},
                        {"path", QDir::toNativeSeparators(backup.path).toStdString()}});
    }
    return list;
}

bool needsReplacing(const QString& project) {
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

db::ChangeSet restoreChanges(const db::ProjectState& state, const db::Backup& backup) {
    return {EditText::tr("Restore the backup of %1").arg(timeText(backup).toStdString()),
            db::changesBetween(state, db::ProjectFile(backup.path).load()).changes};
}

} // namespace hs::app
