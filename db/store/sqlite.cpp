#include "db/store/sqlite.h"

#include "db/base/files.h"

#include <QFileInfo>
#include <sqlite3.h>

#include <utility>

namespace hs::db {

Statement::Statement(Database& database, const std::string& sql)
    : database_(database), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* statement = nullptr;
    database.check(sqlite3_prepare_v2(database.handle(), sql.c_str(), -1, &statement, nullptr));
    handle_.reset(statement);
}

Statement& Statement::bind(const Value& value) {
    ++bound_;
    if (const auto* text = std::get_if<std::string>(&value)) {
        database_.check(
            sqlite3_bind_text64(handle_.get(), bound_, text->data(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8));
    } else if (const auto* integer = std::get_if<std::int64_t>(&value)) {
        database_.check(sqlite3_bind_int64(handle_.get(), bound_, *integer));
    } else if (const auto* number = std::get_if<double>(&value)) {
        database_.check(sqlite3_bind_double(handle_.get(), bound_, *number));
    }
    return *this;
}

Statement& Statement::bindLasting(const std::string& text) {
    database_.check(sqlite3_bind_text64(handle_.get(), ++bound_, text.data(), text.size(), SQLITE_STATIC, SQLITE_UTF8));
    return *this;
}

Statement& Statement::bindBlob(std::string_view bytes) {
    database_.check(sqlite3_bind_blob64(handle_.get(), ++bound_, bytes.data(), bytes.size(), SQLITE_TRANSIENT));
    return *this;
}

bool Statement::step() {
    const int status = sqlite3_step(handle_.get());
    database_.check(status);
    if (status == SQLITE_DONE) {
        sqlite3_reset(handle_.get());
        sqlite3_clear_bindings(handle_.get());
        bound_ = 0;
    }
    return status == SQLITE_ROW;
}

Value Statement::value(int column) const {
    switch (sqlite3_column_type(handle_.get(), column)) {
    case SQLITE_NULL: return {};
    case SQLITE_INTEGER: return integer(column);
    case SQLITE_FLOAT: return sqlite3_column_double(handle_.get(), column);
    default: break;
    }
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return bytes != nullptr ? std::string(bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column)))
                            : std::string();
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

// An absolute path, so that a name such as :memory: or file:x is only a name.
Database::Database(const QString& path) : Database(path, QFileInfo(path).absoluteFilePath()) {}

Database::Database(QString path, const QString& location) : path_(std::move(path)), handle_(nullptr, sqlite3_close_v2) {
    constexpr int waitForLockMs = 5000;
    sqlite3* handle = nullptr;
    const int status =
        sqlite3_open_v2(location.toUtf8().constData(), &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(handle);
    check(status);
    sqlite3_busy_timeout(handle, waitForLockMs);
    // Otherwise a column that outside SQL has dropped would be read as a string of its own name.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
}

Database Database::copyInMemory() const {
    Database copy(path_, ":memory:");
    sqlite3_backup* backup = sqlite3_backup_init(copy.handle(), "main", handle(), "main");
    const int status = backup != nullptr ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM;
    sqlite3_backup_finish(backup);
    copy.check(status);
    return copy;
}

void Database::execute(const std::string& sql) {
    check(sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::queryInteger(const std::string& sql) {
    Statement statement(*this, sql);
    return statement.step() ? statement.integer(0) : 0;
}

void Database::check(int status) const {
    const auto fail = [&](const char* message) {
        throw Error(path_.toStdString(), FileText::tr(message).arg(sqlite3_errmsg(handle())));
    };
    switch (status) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE: return;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return fail(FileText::noop("Another program is writing to the project (%1). Close it, or try again."));
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return fail(FileText::noop("The disk refused the project (%1). Free some space, and check the drive."));
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_CANTOPEN:
        return fail(
            FileText::noop("The project cannot be written (%1). Check that it and its folder exist and are writable."));
    case SQLITE_NOMEM:
    case SQLITE_TOOBIG:
        return fail(FileText::noop(
            "There is not enough memory for the project (%1). Close other programs, or make it smaller."));
    default: throw Damaged(path_, FileText::tr("The project is damaged (%1).").arg(sqlite3_errmsg(handle())));
    }
}

Transaction::Transaction(Database& database, Kind kind) : database_(database) {
    database.execute(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (sqlite3_get_autocommit(database_.handle()) == 0) {
        sqlite3_exec(database_.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

} // namespace hs::db
