// What bots predict for the step from one version of the data to another, beside what the logs show.
#pragma once

#include "app/lab/calibration/bot_match.h"

#include <vector>

namespace hs::lab {

/// Adds a sheet and `versions` to `match`, which is about the first of the versions, and whose bot predicts.
/// Throws Cancelled and db::Error.
void addVersionChanges(Lab& lab, const std::vector<VersionRuns>& versions, const Plan& plan, BotMatch& match);

} // namespace hs::lab
