#include "db/store/project_file.h"

#include "db/files.h"
#include "db/store/migrations.h"
#include "db/store/table_store.h"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QScopeGuard>

namespace hs::db {
namespace {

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
        Statement(database_, "DELETE FROM _hs_asset WHERE path = ?").bind(change.path).step();
        if (change.value) {
            const std::string hash = hashOf(*change.value->bytes);
            Statement(database_, "INSERT OR IGNORE INTO _hs_blob VALUES (?, ?)")
                .bind(hash)
                .bindBlob(*change.value->bytes)
                .step();
            Statement(database_, "INSERT INTO _hs_asset VALUES (?, ?, ?)")
                .bind(change.path)
                .bind(hash)
                .bind(change.value->sourcePath)
                .step();
        }
        database_.execute("DELETE FROM _hs_blob WHERE hash NOT IN (SELECT hash FROM _hs_asset)");
    }

    void operator()(const SwapProperty& change) {
        Statement(database_, "DELETE FROM _hs_property WHERE name = ?").bind(change.name).step();
        if (change.value) {
            Statement(database_, "INSERT INTO _hs_property VALUES (?, ?)").bind(change.name).bind(*change.value).step();
        }
    }

private:
    Database& database_;
    std::map<std::string, PendingWrite::Shape> shapes_;
    std::map<std::string, RowWriter> writers_;
};

ProjectState readState(Database& database) {
    ProjectState state;
    for (Table& table : readTables(database)) {
        const std::string name = table.name();
        state.tables.insert_or_assign(name, std::move(table));
    }
    for (Statement select(database, "SELECT path, bytes, source_path FROM _hs_asset JOIN _hs_blob USING (hash)");
         select.step();) {
        state.assets[select.text(0)] = {std::make_shared<const std::string>(select.text(1)), select.text(2)};
    }
    for (Statement select(database, "SELECT name, value FROM _hs_property"); select.step();) {
        state.properties[select.text(0)] = select.text(1);
    }
    return state;
}

void writeState(Database& database, const ProjectState& state) {
    for (const Table* table : state.tableOrder()) {
        writeTable(database, *table);
    }
    ChangeWriter writer(database, {});
    for (const auto& [path, asset] : state.assets) {
        writer(SwapAsset{path, asset});
    }
    for (const auto& [name, value] : state.properties) {
        writer(SwapProperty{name, value});
    }
}

QString checkedProjectPath(const QString& path) {
    checkIsProject(path);
    return path;
}

} // namespace

PendingWrite::PendingWrite(const ProjectState& before, const ChangeSet& changes) : changes(changes.changes) {
    for (const Change& change : changes.changes) {
        const auto* row = std::get_if<SwapRow>(&change);
        if (const auto table = row != nullptr ? before.tables.find(row->table) : before.tables.end();
            table != before.tables.end() && !shapes.contains(table->first)) {
            shapes[table->first] = {table->second.columns(), table->second.decimalMark()};
        }
    }
}

void ProjectFile::create(const QString& path, const ProjectState& state) {
    const auto refuseIfThere = [&] {
        if (QFileInfo::exists(path)) {
            throw Error(path.toStdString(), "This file already exists, and it was left as it is. Choose another name.");
        }
    };
    refuseIfThere();
    // It is built under another name and then renamed, so that no one ever opens half a project.
    QFile draft(QStringLiteral("%1.%2.tmp").arg(path).arg(QRandomGenerator::global()->generate(), 0, 16));
    const auto fail = [&] {
        refuseIfThere();
        throw Error(path.toStdString(), "The project cannot be created (" + draft.errorString().toStdString() +
                                            "). Choose a folder that is writable.");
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
        migrate(database, migrations(), [&](Database& fresh) { writeState(fresh, state); });
    }
    if (!draft.rename(path)) {
        fail();
    }
}

ProjectFile::ProjectFile(const QString& path) : database_(checkedProjectPath(path)) {
    migrate(database_, migrations(), [](Database& database) { writeState(database, readState(database)); });
}

ProjectState ProjectFile::load() {
    const Transaction transaction(database_, Transaction::Kind::Read);
    return readState(database_);
}

void ProjectFile::write(const PendingWrite& pending) {
    Transaction transaction(database_, Transaction::Kind::Write);
    ChangeWriter writer(database_, pending.shapes);
    for (const Change& change : pending.changes) {
        std::visit(writer, change);
    }
    transaction.commit();
}

} // namespace hs::db
