#include "db/store/project_file.h"

#include "db/base/names.h"
#include "db/model/namesakes.h"
#include "db/store/backups.h"
#include "db/store/header_json.h"
#include "db/store/migrations.h"
#include "db/store/table_store.h"
#include "db/views/viewed_rows.h"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QScopeGuard>

namespace hs::db {
namespace {

/// The table of source files is made when the first is stored.
bool hasSourceTable(Database& database) {
    return database.queryInteger("SELECT count(*) FROM sqlite_master WHERE name = '_hs_source'") > 0;
}

class ChangeWriter {
public:
    ChangeWriter(Database& database, std::map<std::string, PendingWrite::Shape> shapes)
        : database_(database), shapes_(std::move(shapes)) {}

    void operator()(const SwapRow& change) {
        const PendingWrite::Shape& shape = shapes_.at(change.table);
        RowWriter& writer =
            writers_.try_emplace(change.table, database_, change.table, shape.columns, shape.mark).first->second;
        if (change.row) {
            writer.put(*change.row);
        } else {
            writer.remove(change.id);
        }
    }

    void operator()(const SwapHeader& change) { writeHeader(database_, change.table, change.header); }

    void operator()(const SwapTable& change) {
        writers_.erase(change.table);
        if (change.value) {
            writeTable(database_, *change.value);
            shapes_[change.table] = {change.value->columns(), change.value->decimalMark()};
        } else {
            dropTable(database_, change.table);
        }
    }

    void operator()(const SwapAsset& change) {
        const Asset asset = change.value.value_or(Asset());
        putFile("_hs_asset", change.path, asset.bytes.get(), asset.sourcePath);
    }

    void operator()(const SwapBase& change) {
        const BaseFile file = change.value.value_or(BaseFile());
        putFile("_hs_base", change.path, file.bytes.get(), file.seenHash);
    }

    void operator()(const SwapSeen& change) {
        static const std::string none;
        const SeenFile file = change.value.value_or(SeenFile());
        putFile("_hs_seen", change.path, !change.value ? nullptr : file.bytes ? file.bytes.get() : &none, toJson(file));
    }

    void operator()(const SwapSource& change) {
        prepared("CREATE TABLE IF NOT EXISTS _hs_source (path TEXT PRIMARY KEY, hash TEXT NOT NULL, facts)").step();
        putFile("_hs_source", change.path, change.value ? change.value->get() : nullptr, "");
    }

    void operator()(const SwapProperty& change) {
        Statement(database_, "DELETE FROM _hs_property WHERE name = ?").bind(change.name).step();
        if (change.value) {
            Statement(database_, "INSERT INTO _hs_property VALUES (?, ?)").bind(change.name).bind(*change.value).step();
        }
    }

    /// To call after the last change.
    void dropUnusedBlobs() {
        if (touchedFiles_) {
            database_.execute(std::string("DELETE FROM _hs_blob WHERE hash NOT IN (SELECT hash FROM _hs_asset UNION "
                                          "SELECT hash FROM _hs_base UNION SELECT hash FROM _hs_seen") +
                              (hasSourceTable(database_) ? " UNION SELECT hash FROM _hs_source)" : ")"));
        }
    }

private:
    /// Once for all of a game's files, which may be thousands.
    Statement& prepared(const std::string& sql) { return statements_.try_emplace(sql, database_, sql).first->second; }

    /// `table` has a path, a blob's hash and one more fact. No bytes removes the file.
    void putFile(const std::string& table, const std::string& path, const std::string* bytes, const std::string& fact) {
        prepared("DELETE FROM " + table + " WHERE path = ?").bind(path).step();
        if (bytes != nullptr) {
            std::string& hash = hashes_[bytes];
            if (hash.empty()) {
                hash = hashOf(*bytes);
                prepared("INSERT OR IGNORE INTO _hs_blob VALUES (?, ?)").bind(hash).bindBlob(*bytes).step();
            }
            prepared("INSERT INTO " + table + " VALUES (?, ?, ?)").bind(path).bind(hash).bind(fact).step();
        }
        touchedFiles_ = true;
    }

    Database& database_;
    std::map<std::string, PendingWrite::Shape> shapes_;
    std::map<std::string, RowWriter> writers_;
    std::map<std::string, Statement> statements_;
    /// Of the bytes that have been stored, which the changes keep alive.
    std::map<const std::string*, std::string> hashes_;
    bool touchedFiles_ = false;
};

ProjectState readState(Database& database) {
    ProjectState state;
    for (Table& table : readTables(database)) {
        state.put(std::move(table));
    }
    keepFilesApart(state);
    // A source file is also what was seen and what the link has, and is in memory once.
    std::map<std::string, std::shared_ptr<const std::string>> blobs;
    for (Statement select(database, "SELECT hash, bytes FROM _hs_blob"); select.step();) {
        blobs[select.text(0)] = std::make_shared<const std::string>(select.text(1));
    }
    const auto readFiles = [&](const std::string& table, const std::string& fact, const auto& put) {
        Statement select(database, "SELECT path, hash, " + fact + " FROM " + table);
        while (select.step()) {
            if (const auto* bytes = entryOf(blobs, select.text(1))) {
                put(select.text(0), *bytes, select.text(2));
            }
        }
    };
    readFiles("_hs_asset", "source_path", [&](const auto& path, const auto& bytes, const auto& sourcePath) {
        state.assets[path] = {bytes, sourcePath};
    });
    readFiles("_hs_base", "seen_hash",
              [&](const auto& path, const auto& bytes, const auto& seenHash) { state.base[path] = {bytes, seenHash}; });
    readFiles("_hs_seen", "facts", [&](const auto& path, const auto& bytes, const auto& facts) {
        SeenFile& file = state.seen[path] = seenFileFromJson(facts);
        file.bytes = bytes->empty() ? nullptr : bytes;
        if (isYoungTable(file.table) && !state.findTable(file.table)->isInUse()) {
            file.table = findOwnFirst(state, file.table)->name();
        }
    });
    if (hasSourceTable(database)) {
        readFiles("_hs_source", "facts", [&](const auto& path, const auto& bytes, const auto&) {
            if (staysInFolder(path)) { // A project may come from anyone, and an export writes to this path.
                state.sources[path] = bytes;
            }
        });
    }
    for (Statement select(database, "SELECT name, value FROM _hs_property"); select.step();) {
        state.properties[select.text(0)] = select.text(1);
    }
    refreshViews(state);
    return state;
}

void writeState(Database& database, const ProjectState& state) {
    dropAllTables(database); // Some may be stored under an older name.
    for (const Table* table : state.tableOrder()) {
        writeTable(database, *table);
    }
    ChangeWriter writer(database, {});
    for (const auto& [path, asset] : state.assets) {
        writer(SwapAsset{path, asset});
    }
    for (const auto& [path, file] : state.base) {
        writer(SwapBase{path, file});
    }
    for (const auto& [path, file] : state.seen) {
        writer(SwapSeen{path, file});
    }
    for (const auto& [path, bytes] : state.sources) {
        writer(SwapSource{path, bytes});
    }
    for (const auto& [name, value] : state.properties) {
        writer(SwapProperty{name, value});
    }
    writer.dropUnusedBlobs();
}

QString checkedProjectPath(const QString& path) {
    checkIsProject(path);
    return path;
}

} // namespace

PendingWrite::PendingWrite(const ProjectState& before, const ChangeSet& changes) : changes(changes.changes) {
    for (const Change& change : changes.changes) {
        const auto* row = std::get_if<SwapRow>(&change);
        if (const auto table = row != nullptr ? before.tables().find(row->table) : before.tables().end();
            table != before.tables().end() && !shapes.contains(table->first)) {
            shapes[table->first] = {table->second.columns(), table->second.decimalMark()};
        }
    }
}

void ProjectFile::create(const QString& path, const ProjectState& state) {
    const auto refuseIfThere = [&] {
        if (QFileInfo::exists(path)) {
            throw Error(path.toStdString(),
                        FileText::tr("This file already exists, and it was left as it is. Choose another name."));
        }
    };
    refuseIfThere();
    // It is built under another name and then renamed, so that no one ever opens half a project.
    QFile draft(QStringLiteral("%1.%2.tmp").arg(path).arg(QRandomGenerator::global()->generate(), 0, 16));
    const auto fail = [&] {
        refuseIfThere();
        throw Error(path.toStdString(),
                    FileText::tr("The project cannot be created (%1). Choose a folder that is writable.")
                        .arg(draft.errorString().toStdString()));
    };
    QDir().mkpath(QFileInfo(path).absolutePath());
    if (!draft.open(QIODevice::NewOnly)) {
        fail();
    }
    draft.close();
    const auto cleanUp = qScopeGuard([name = draft.fileName()] { QFile::remove(name); });
    {
        Database database(draft.fileName());
        database.execute("PRAGMA journal_mode = DELETE");
        initialize(database, [&](Database& fresh) { writeState(fresh, state); });
    }
    if (!draft.rename(path)) {
        fail();
    }
}

ProjectFile::ProjectFile(const QString& path) : database_(checkedProjectPath(path)) {
    if (Statement check(database_, "PRAGMA quick_check(1)"); !check.step() || check.text(0) != "ok") {
        throw Damaged(path, FileText::tr("The project is damaged: it fails SQLite's check."));
    }
}

ProjectState ProjectFile::load() {
    const Transaction transaction(database_, Transaction::Kind::Read);
    dataVersion_ = database_.queryInteger("PRAGMA data_version");
    stamp_ = stampOf(database_.path());
    std::optional<Database> migrated = migratedCopy(database_);
    return readState(migrated ? *migrated : database_);
}

bool ProjectFile::isBackedUp() const {
    const std::vector<Backup> backups = backupsOf(database_.path());
    return !backups.empty() && backups.front().time >= QFileInfo(database_.path()).lastModified();
}

void ProjectFile::backUp() {
    if (!changedOutside()) {
        db::backUp(database_);
    }
}

bool ProjectFile::changedOutside() const {
    return stampOf(database_.path()) != stamp_;
}

void ProjectFile::write(const PendingWrite& pending) {
    // The stamp shows a file that was replaced. SQLite's counter, read under the lock, leaves no gap for one that was
    // edited.
    const auto refuse = [&] {
        stamp_ = "stale";
        throw Error(database_.path().toStdString(),
                    FileText::tr("Another program changed or removed the project meanwhile, and nothing was written "
                                 "over that. Try again."));
    };
    if (changedOutside()) {
        refuse();
    }
    // Also a write that fails may touch the file, and must not pass for another program's.
    auto restamp = qScopeGuard([&] { stamp_ = stampOf(database_.path()); });
    migrate(database_, migrations(), [](Database& database) { writeState(database, readState(database)); });
    Transaction transaction(database_, Transaction::Kind::Write);
    if (database_.queryInteger("PRAGMA data_version") != dataVersion_) {
        restamp.dismiss();
        refuse();
    }
    if (!hasAllColumns_ && !hasAllBuiltInColumns(database_)) {
        writeState(database_, readState(database_));
    }
    ChangeWriter writer(database_, pending.shapes);
    for (const Change& change : pending.changes) {
        std::visit(writer, change);
    }
    writer.dropUnusedBlobs();
    transaction.commit();
    hasAllColumns_ = true;
}

} // namespace hs::db
