#pragma once

// Keeps a project and a game's folder the same. The project remembers the base: each file as both last had it.
//
// pull() merges the folder's changes in, and writes nothing. push() writes only over files that still are the base.
// Neither touches the project, so both can run on a copy of its state on another thread.

#include "app/exchange/files/link_notice.h"
#include "app/present/table_json.h"
#include "db/project.h"

namespace hs::app {

struct SyncResult {
    /// The folder's changes, as an undo step. It must be applied before `record`, or neither.
    db::ChangeSet incoming{};
    /// The new base.
    db::ChangeSet record{};
    /// A table that has a conflict is left alone on both sides.
    std::vector<db::Conflict> conflicts{};
    std::vector<LinkNotice> notices{};
    std::vector<std::string> read{};
    std::vector<std::string> written{};
    /// From a pull: the workbooks' results that are out of date.
    std::vector<Problem> warnings{};

    bool isInStep() const;
    /// `changes` is what `incoming` did to the project.
    Json json(const std::string& folder, const std::vector<db::Difference>& changes) const;
};

/// To record when a project is opened for editing. A copy loses the link for good, and a project that has been moved
/// or renamed takes it along.
db::ChangeSet claimLink(const db::ProjectState& state, const QString& projectPath);

/// Changes to record, which link the folder. The next push then writes every file that the folder lacks. Throws
/// db::Error.
db::ChangeSet linkChanges(const db::ProjectState& unlinked, const QString& projectPath, const QString& folder);
db::ChangeSet unlinkChanges(const db::ProjectState& state, const QString& projectPath);

/// A result that is only looked at, and not recorded, need not wait for git: a check may run in one of its hooks.
enum class Purpose { Sync, Look };

SyncResult pull(const db::ProjectState& state, const QString& folder, const db::Choices& choices,
                Purpose purpose = Purpose::Sync);
/// With `asTyped`, the designer has confirmed the text that a spreadsheet would run.
SyncResult push(const db::ProjectState& state, const QString& folder, bool asTyped = false);

/// Pulls and pushes a linked project, and applies both.
SyncResult syncNow(db::Project& project, const db::Choices& choices = {}, bool asTyped = false);

} // namespace hs::app
