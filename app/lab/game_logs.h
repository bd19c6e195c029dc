// Logs that the real game wrote in the format of `--events`, kept in the project and set against the forecast and the
// bots.
#pragma once

#include "app/lab/bot_match.h"

namespace hs::lab {

/// Adds the file's runs to the project, in place of an earlier import of the same file, which may have grown since.
/// Throws db::Error.
db::ChangeSet importGameLog(const db::ProjectState& state, const std::string& fileName, const std::string& bytes);
db::ChangeSet deleteGameLogs(const db::ProjectState& state);

/// The plays of each stage in all the logs. Throws db::Error.
std::map<StageId, Batch> loggedRuns(const db::ProjectState& state);

/// `stage`, `runs` and `wins` of each.
Json loggedRunsJson(const std::map<StageId, Batch>& runs);

/// Throws Cancelled, and db::Error if no log has the trial's stage.
BotMatch matchLogs(Lab& lab, const Trial& trial, const Plan& plan);

} // namespace hs::lab
