#pragma once

// A thin owner for SQLite's handles. Every failure is an Error that names the file.

#include "core/schema/column.h"

#include <QString>

#include <memory>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace hs::db {

class Database;

class Statement {
public:
    Statement(Database& database, const std::string& sql);

    /// Binds the next parameter. A parameter that is not bound is NULL.
    Statement& bind(const Value& value);
    Statement& bindBlob(std::string_view bytes);
    /// With no copy: the text must last until the statement has been stepped.
    Statement& bindLasting(const std::string& text);
    void skip() { ++bound_; }
    /// Says whether there is a row. After the last, the statement is ready to be bound again.
    bool step();

    /// A blob comes as a string.
    Value value(int column) const;
    std::string text(int column) const { return toText(value(column)); }
    std::int64_t integer(int column) const;

private:
    Database& database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
    int bound_ = 0;
};

/// For one thread at a time.
class Database {
public:
    /// The file must exist; an empty one becomes a database.
    explicit Database(const QString& path);

    /// Changes to the copy never reach the file.
    Database copyInMemory() const;

    void execute(const std::string& sql);
    std::int64_t queryInteger(const std::string& sql);
    /// Throws unless `status` is a success.
    void check(int status) const;
    sqlite3* handle() const { return handle_.get(); }
    const QString& path() const { return path_; }

private:
    Database(QString path, const QString& location);

    QString path_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// Rolls back unless it is committed.
class Transaction {
public:
    enum class Kind { Read, Write };

    Transaction(Database& database, Kind kind);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit() { database_.execute("COMMIT"); }

private:
    Database& database_;
};

} // namespace hs::db
