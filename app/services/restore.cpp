#include "app/services/restore.h"

#include "core/data/words.h"
#include "db/store/project_file.h"

namespace hs::app {

QString timeText(const db::Backup& backup) {
    return backup.time.toString("yyyy-MM-dd HH:mm:ss");
}

db::ChangeSet restoreChanges(const db::ProjectState& state, const db::Backup& backup) {
    db::ChangeSet changes = db::changesBetween(state, db::ProjectFile(backup.path).load());
    changes.label = say("Restore the backup of %1", timeText(backup).toStdString());
    return changes;
}

} // namespace hs::app
