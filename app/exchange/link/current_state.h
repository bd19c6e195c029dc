#pragma once

// A linked project as it is with what its folder has now, for commands that answer a question and change nothing.

#include "app/exchange/link/link.h"

#include <QString>

namespace hs::app {

struct CurrentState {
    db::ProjectState state;
    /// An error for each conflict and each file that cannot be read, or one for a folder that is not there.
    std::vector<Problem> stale{};
    /// What was found in the folder, for a command that goes on to record it. Nothing while git is at work there.
    std::optional<SyncResult> pulled{};

    /// Throws db::Error if the folder has a newer file for one of the game's tables, and that cannot be read.
    void requireReadable() const;
    /// `stale` as warnings, for an answer that stands in spite of them: at a conflict the project's value is as new as
    /// the folder's, and a project that is away from its folder has nothing newer to answer from.
    std::vector<Problem> warnings() const;
};

CurrentState withFolderChanges(const db::ProjectState& stored, const QString& projectPath);
/// Throws db::Error.
CurrentState loadCurrent(const QString& projectPath);

} // namespace hs::app
