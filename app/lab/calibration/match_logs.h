// The use case behind the Game logs page and `logs --stage`.
#pragma once

#include "app/lab/calibration/bot_match.h"

#include <optional>
#include <string>
#include <vector>

namespace hs::lab {

struct MatchRequest {
    /// For each bot that is set against the real runs.
    Plan plan;
    /// Whether to fit a bot, and with how many runs in all. None: as many as the stage affords.
    bool calibrates = false;
    std::optional<int> fitRuns{};
    /// Which version of the logs. None: see loggedVersions().
    std::optional<std::string> version{};
    /// CELL=VALUE, applied to the tables that the bots play.
    std::vector<std::string> assignments{};
};

/// The trial of `real` already has the request's assignments. Throws Cancelled and db::Error.
BotMatch matchRuns(Lab& lab, const RealRuns& real, const MatchRequest& request);
/// Throws Cancelled, and db::Error if no log has the trial's stage.
BotMatch matchLogs(Lab& lab, const Trial& trial, const MatchRequest& request);

/// What became of a calibration, for the end of its advice.
std::string keptText(bool isKept);

} // namespace hs::lab
