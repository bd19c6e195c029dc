#pragma once

#include "db/store/sqlite.h"

#include <functional>
#include <optional>
#include <span>

namespace hs::db {

/// "Hord".
constexpr std::int32_t applicationId = 0x486F7264;

/// The oldest format that a release has written.
constexpr std::int64_t firstFormat = 2;

/// Step n takes a file from format `firstFormat` + n to the next. A released step never changes.
///
/// A step that only adds built-in tables or columns may be empty: after the last step every table is written again
/// from the schema. It is still needed, since it is what makes older versions refuse the file.
using Migration = std::function<void(Database&)>;

std::span<const Migration> migrations();

/// Refuses a file that is not a project, from its first bytes and before SQLite may touch it.
void checkIsProject(const QString& path);

/// Makes an empty database a project of the newest format in one transaction, in which `fill` also runs.
void initialize(Database& database, const Migration& fill);

/// A project of an older format as the newest has it, in memory, so that reading it leaves the file alone. Nothing
/// when it has the newest. Refuses what migrate() does.
std::optional<Database> migratedCopy(Database& database);

/// Brings a project to the newest format in one transaction, in which `finish` also runs. It is first copied to
/// NAME.vN.bak. Refuses a format that is newer or was never released, and leaves a current one alone.
void migrate(Database& database, std::span<const Migration> steps, const Migration& finish);

} // namespace hs::db
