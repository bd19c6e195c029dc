#pragma once

// Keeps a project and a game's folder the same. The project remembers the base: each file as both last had it.
//
// pull() merges the folder's changes in, and writes nothing. push() writes only over files that still are the base.
// Neither touches the project, so both can run on a copy of its state on another thread.

#include "db/merge/conflict.h"
#include "db/project.h"

namespace hs::app {

/// Why a file is not in step, or something that was decided about it.
struct LinkNotice {
    enum class Kind {
        /// The file is locked, missing or half written. It is tried again.
        Waiting,
        /// An edit breaks a rule.
        HeldBack,
        Remark,
    };
    Kind kind{};
    std::string file;
    std::string message;
    std::string table{};
    std::optional<RowId> row{};
    /// In the file, from 1; 0 is none.
    std::size_t line = 0;

    /// "Stage.csv:3", or the file alone.
    std::string place() const { return line > 0 ? file + ":" + std::to_string(line) : file; }
    bool operator==(const LinkNotice&) const = default;
};

struct SyncResult {
    /// The folder's changes, as an undo step. It must be applied before `record`, or neither.
    db::ChangeSet incoming{};
    /// The new base.
    db::ChangeSet record{};
    /// A table with one is left alone on both sides.
    std::vector<db::Conflict> conflicts{};
    std::vector<LinkNotice> notices{};
    std::vector<std::string> read{};
    std::vector<std::string> written{};
};

std::optional<QString> linkedFolderOf(const db::ProjectState& state, const QString& projectPath);

/// To record. The next push then writes every file that the folder lacks. Throws db::Error.
db::ChangeSet linkChanges(const db::ProjectState& state, const QString& projectPath, const QString& folder);
db::ChangeSet unlinkChanges(const db::ProjectState& state);

SyncResult pull(const db::ProjectState& state, const QString& folder, const db::Choices& choices);
SyncResult push(const db::ProjectState& state, const QString& folder);

/// Pulls and pushes a linked project, and applies both.
SyncResult syncNow(db::Project& project, const db::Choices& choices = {});

} // namespace hs::app
