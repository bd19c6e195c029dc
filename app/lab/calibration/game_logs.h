// The real game's logs, as the project keeps them.
#pragma once

#include "app/lab/runs/game_pack.h"
#include "core/balance/batch.h"
#include "db/model/change_set.h"

#include <QStringList>

#include <map>
#include <string>
#include <vector>

namespace hs::lab {

/// Adds the files' runs to the project, each in place of an earlier import of the same file, which may have grown
/// since. A `version` replaces what the files say. Logs of the data as it is now bring a snapshot of it, so that they
/// can still be played after an edit. Throws db::Error.
db::ChangeSet importGameLogs(const db::ProjectState& state, const QStringList& files, const std::string& version = {});
db::ChangeSet deleteGameLogs(const db::ProjectState& state);

/// The runs of one stage in one version of the data.
struct LoggedVersion {
    /// Empty for logs that name none.
    std::string name;
    Batch batch{};
    /// By file: its wins among the runs that ended.
    std::map<std::string, Successes> files{};

    /// The name, or words that say there is none.
    std::string title() const;
    /// For several files that name no version. Otherwise empty.
    std::string poolingWarning() const;
    /// Whether such files have enough runs to show that they differ.
    bool isMixed() const;
};

/// Each stage's versions, the one with most runs first. Throws db::Error.
using LoggedRuns = std::map<StageId, std::vector<LoggedVersion>>;
LoggedRuns loggedRuns(const db::ProjectState& state);

/// `stage`, `runs`, `wins` and `versions` of each.
Json loggedRunsJson(const LoggedRuns& runs);

} // namespace hs::lab
