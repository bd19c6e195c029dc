#include "app/editing/restore.h"

#include "core/base/translation.h"
#include "db/store/project_file.h"

namespace hs::app {

QString timeText(const db::Backup& backup) {
    return backup.time.toString("yyyy-MM-dd HH:mm:ss");
}

db::ChangeSet restoreChanges(const db::ProjectState& state, const db::Backup& backup) {
    db::ChangeSet changes = db::changesBetween(state, db::ProjectFile(backup.path).load());
    changes.label = EditText::tr("Restore the backup of %1").arg(timeText(backup).toStdString());
    return changes;
}

} // namespace hs::app
