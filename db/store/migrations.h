#pragma once

#include "db/store/sqlite.h"

#include <functional>
#include <span>

namespace hs::db {

/// "Hord".
constexpr std::int32_t applicationId = 0x486F7264;

/// Step n takes a file from format n to n + 1, so the newest format is the number of steps, and an empty database is
/// format 0. A released step never changes.
///
/// A step that only adds built-in tables or columns may be empty: after the last step every table is written again
/// from the schema. It is still needed, since it is what makes older versions refuse the file.
using Migration = std::function<void(Database&)>;

std::span<const Migration> migrations();

/// Refuses a file that is not a project, from its first bytes and before SQLite may touch it.
void checkIsProject(const QString& path);

/// Brings the file to the newest format in one transaction, in which `finish` also runs. An older project is first
/// copied to NAME.vN.bak. Refuses a newer file, and leaves a current one alone.
void migrate(Database& database, std::span<const Migration> steps, const Migration& finish);

} // namespace hs::db
