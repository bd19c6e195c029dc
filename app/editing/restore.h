#pragma once

#include "app/present/table_json.h"
#include "db/model/change_set.h"
#include "db/store/backups.h"

namespace hs::app {

/// "2026-03-01 14:05:09", in local time.
QString timeText(const db::Backup& backup);

/// `number` (from 1), `time` and `path` of each.
Json backupsJson(const std::vector<db::Backup>& backups);

/// Whether the project is missing or damaged, so that a backup must replace its file. Throws db::Error.
bool needsReplacing(const QString& project);

/// The edit that takes an open project's tables and files back to the backup's. Throws db::Error.
db::ChangeSet restoreChanges(const db::ProjectState& state, const db::Backup& backup);

} // namespace hs::app
