// Logs that the real game wrote in the format of `--events`, kept in the project and set against the forecast and the
// bots.
#pragma once

#include "app/services/lab/findings.h"
#include "app/services/lab/lab.h"

namespace hs::lab {

/// Adds the file's runs to the project, in place of an earlier import of the same file, which may have grown since.
/// Throws db::Error.
db::ChangeSet importGameLog(const db::ProjectState& state, const std::string& fileName, const std::string& bytes);
db::ChangeSet deleteGameLogs(const db::ProjectState& state);

/// The plays of each stage in all the logs. Throws db::Error.
std::map<StageId, Batch> loggedRuns(const db::ProjectState& state);

struct LogMatch {
    /// The bot that plays most like the logs, and its runs.
    std::string bot;
    Batch batch;
    Json json;
    Findings findings;
};

/// Lets novice, average, expert and the project's own bots play the trial. Throws Cancelled, and db::Error if no log
/// has its stage.
LogMatch matchLogs(Lab& lab, const Trial& trial, const Plan& plan);

} // namespace hs::lab
