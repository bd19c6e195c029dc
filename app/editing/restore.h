#pragma once

#include "db/model/change_set.h"
#include "db/store/backups.h"

namespace hs::app {

/// "2026-03-01 14:05:09", in local time.
QString timeText(const db::Backup& backup);

/// The edit that takes an open project's tables and files back to the backup's. Throws db::Error.
db::ChangeSet restoreChanges(const db::ProjectState& state, const db::Backup& backup);

} // namespace hs::app
