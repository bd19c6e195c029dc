// The player by level, taken from logs, for a game whose weapons and cards are not in the tables.
#pragma once

#include "app/lab/calibration/real_runs.h"
#include "app/lab/runs/lab.h"
#include "app/present/findings.h"

#include <functional>
#include <optional>
#include <string>

namespace hs::lab {

struct LoggedPlayer {
    Findings findings;
    Json json;
    /// The change that writes it into the PlayerDps table of the project as it then is.
    std::function<db::ChangeSet(const db::ProjectState&)> keep;
};

/// A log's DPS is what was dealt, and so mostly what there was to kill. The table's is what weapons can deal. Bots
/// play to find the one factor between the two at which as many enemies are alive as in the logs.
/// Throws Cancelled, and db::Error if no log of the trial's stage has the level and the DPS.
LoggedPlayer playerFromLogs(Lab& lab, const Trial& trial, const std::optional<std::string>& version);

} // namespace hs::lab
