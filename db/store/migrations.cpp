#include "db/store/migrations.h"

#include "db/base/names.h"
#include "db/store/backups.h"
#include "db/views/view.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

namespace hs::db {
namespace {

std::int64_t formatAfter(std::span<const Migration> steps) {
    return firstFormat + std::ssize(steps);
}

/// Refuses a format that is newer, or was never released.
std::int64_t readFormat(Database& database, std::int64_t newest) {
    const std::int64_t format = database.queryInteger("PRAGMA user_version");
    if (format > newest) {
        throw Error(database.path().toStdString(),
                    FileText::tr("This project is from a newer version of Hordesmith (format %1; this one reads up to "
                                 "%2), and it was left as it is. Update Hordesmith to open it.")
                        .arg(format, newest));
    }
    if (format < firstFormat) {
        throw Error(database.path().toStdString(),
                    FileText::tr("This project is from before the first release of Hordesmith (format %1), and it was "
                                 "left as it is. Open it once in Hordesmith 0.1.0, which upgrades it.")
                        .arg(format));
    }
    return format;
}

void upgrade(Database& database, std::int64_t format, std::span<const Migration> steps, const Migration& finish) {
    for (const Migration& step : steps.subspan(static_cast<std::size_t>(format - firstFormat))) {
        step(database);
    }
    finish(database);
    database.execute("PRAGMA user_version = " + std::to_string(formatAfter(steps)));
}

/// Format 3 reads `none` as no limit, and knows which file each row is from, and what each file outside was when it was
/// last seen. Format 2 kept the last import of each file as the base, and knew only the folder of the first.
void toFormat3(Database& database) {
    std::vector<std::string> tables;
    for (Statement select(database, "SELECT name FROM _hs_table"); select.step();) {
        tables.push_back(select.text(0));
    }
    for (const std::string& table : tables) {
        database.execute("ALTER TABLE " + doubleQuoted(table) + " ADD COLUMN _hs_file TEXT");
        // These names are now ours. The table gets the one that an import of its file would give it.
        if (isViewTableName(table)) {
            database.execute("ALTER TABLE " + doubleQuoted(table) + " RENAME TO " + doubleQuoted("Plain" + table));
            Statement(database, "UPDATE _hs_table SET name = 'Plain' || name WHERE name = ?").bind(table).step();
        }
    }
    // The word was a bad cell, which SQL has as NULL beside its spelling.
    for (const std::string column : {"WaveSizeMax", "TotalBudget", "MaxAliveCap"}) {
        if (tables.empty()) {
            break; // A new project has none yet.
        }
        std::string sql = "UPDATE StageMonster SET ";
        sql.append(column)
            .append(" = 2147483647 WHERE ")
            .append(column)
            .append(" IS NULL AND json_valid(_hs_text) AND lower(trim(json_extract(_hs_text, '$.");
        database.execute(sql.append(column).append("'))) = 'none'"));
    }
    database.execute(R"(
        CREATE TABLE _hs_seen (path TEXT PRIMARY KEY, hash TEXT NOT NULL, facts TEXT NOT NULL);
        INSERT INTO _hs_seen SELECT path, hash, '{"hash":"' || hash || '"}' FROM _hs_base WHERE path NOT LIKE '%/%';
        INSERT INTO _hs_seen SELECT CASE value WHEN '' THEN '.' ELSE value END || '/' || path, hash, facts
            FROM _hs_seen, _hs_property
            WHERE name = 'gameFolder' AND NOT EXISTS (SELECT 1 FROM _hs_property WHERE name = 'linkedFolder'))");
}

} // namespace

std::span<const Migration> migrations() {
    static const std::vector<Migration> steps{toFormat3};
    return steps;
}

void checkIsProject(const QString& path) {
    constexpr int headerBytes = 100;
    constexpr int applicationIdOffset = 68;
    if (!QFileInfo::exists(path)) {
        throw Error(
            path.toStdString(),
            backupsOf(path).empty()
                ? FileText::tr(
                      "There is no such project. Check the path, or make one with `hordesmith-cli new` or `import`.")
                : FileText::tr("The project is gone, but it has backups. Open it in the workbench, or run "
                               "`hordesmith-cli restore`, to get it back."));
    }
    QFile file(path);
    if (QFileInfo(path).isFile() && !file.open(QIODevice::ReadOnly)) {
        throw Error(path.toStdString(), FileText::tr("The project cannot be read (%1). Check its permissions.")
                                            .arg(file.errorString().toStdString()));
    }
    const QByteArray header = file.isOpen() ? file.read(headerBytes) : QByteArray();
    if (header.size() < headerBytes || !header.startsWith("SQLite format 3") ||
        qFromBigEndian<std::int32_t>(header.constData() + applicationIdOffset) != applicationId) {
        if (!backupsOf(path).empty()) {
            throw Damaged(path, FileText::tr("The project is damaged: it no longer begins as one."));
        }
        throw Error(path.toStdString(), FileText::tr("This is not a Hordesmith project, and it was left as it is. Name "
                                                     "a .horde file; CSV files come in by import."));
    }
}

void initialize(Database& database, const Migration& fill) {
    Transaction transaction(database, Transaction::Kind::Write);
    // As they were in the first format. The migrations take it from there.
    database.execute("CREATE TABLE _hs_table (name TEXT PRIMARY KEY, built_in INTEGER NOT NULL, header TEXT NOT NULL);"
                     "CREATE TABLE _hs_blob (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL);"
                     "CREATE TABLE _hs_asset (path TEXT PRIMARY KEY, hash TEXT NOT NULL, source_path TEXT NOT NULL);"
                     "CREATE TABLE _hs_base (path TEXT PRIMARY KEY, hash TEXT NOT NULL, seen_hash TEXT NOT NULL);"
                     "CREATE TABLE _hs_property (name TEXT PRIMARY KEY, value TEXT NOT NULL);"
                     "PRAGMA application_id = " +
                     std::to_string(applicationId));
    upgrade(database, firstFormat, migrations(), fill);
    transaction.commit();
}

std::optional<Database> migratedCopy(Database& database) {
    const std::int64_t format = readFormat(database, formatAfter(migrations()));
    if (format == formatAfter(migrations())) {
        return std::nullopt;
    }
    Database copy = database.copyInMemory();
    upgrade(copy, format, migrations(), [](Database&) {});
    return copy;
}

void migrate(Database& database, std::span<const Migration> steps, const Migration& finish) {
    const std::int64_t newest = formatAfter(steps);
    if (readFormat(database, newest) == newest) {
        return;
    }
    Transaction transaction(database, Transaction::Kind::Write);
    // Again under the lock: another program may have migrated it meanwhile.
    const std::int64_t format = readFormat(database, newest);
    const QString backup = QStringLiteral("%1.v%2.bak").arg(database.path()).arg(format);
    if (format < newest && !QFile::exists(backup) && !isGitMergeFile(database.path())) {
        // Through SQLite: closing a file handle of our own would drop the lock that we hold on the project.
        Database reader(database.path());
        Statement(reader, "VACUUM INTO ?").bind(QFileInfo(backup).absoluteFilePath().toStdString()).step();
    }
    upgrade(database, format, steps, finish);
    transaction.commit();
}

} // namespace hs::db
