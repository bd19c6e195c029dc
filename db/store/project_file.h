#pragma once

// The .horde file. After a crash it holds the state before a change set or the state after it, and nothing between.

#include "db/model/change_set.h"
#include "db/store/sqlite.h"

namespace hs::db {

/// A change set as the file needs it: the new values, and nothing that points into the project in memory.
struct PendingWrite {
    /// `changes` is about to be applied to `before`.
    PendingWrite(const ProjectState& before, const ChangeSet& changes);

    struct Shape {
        std::vector<TableColumn> columns;
        DecimalMark mark{};
    };

    std::vector<Change> changes;
    /// By table, for those whose rows change: the shape before the changes.
    std::map<std::string, Shape> shapes;
};

class ProjectFile {
public:
    /// Never overwrites, and leaves no file behind when it fails. Throws Error.
    static void create(const QString& path, const ProjectState& state);

    /// Throws Error if it is no project.
    explicit ProjectFile(const QString& path);

    /// Leaves the file as it is, also in an older format. Throws Error for a newer one.
    ProjectState load();
    /// Whether another program has written, replaced or removed the file since load().
    bool changedOutside() const;
    /// One transaction, after an older format has been migrated. Throws Error, also when the file changed outside.
    void write(const PendingWrite& pending);

    /// Whether the newest backup is of the file as it is.
    bool isBackedUp() const;
    /// Makes a backup. A failure goes to each BackupWatch, and is not thrown.
    void backUp();

private:
    Database database_;
    /// The stampOf() the file when it was last read or written here.
    QString stamp_;
    std::int64_t dataVersion_ = 0;
    /// Known after the first write.
    bool hasAllColumns_ = false;
};

} // namespace hs::db
