// The rows of the Target table, measured.
#pragma once

#include "app/lab/run_shelf.h"
#include "app/present/findings.h"

namespace hs::lab {

/// Whether the row is about that set-up's stage or campaign. A row that names both is about its stage.
bool isAbout(const TargetRow& row, const RunSetup& setup);

/// Which rows are measured.
struct TargetScope {
    /// Only the rows about one of these set-ups. With none, every row.
    std::vector<RunSetup> setups{};
    /// If false, only the planned figures, which take no time.
    bool playsBots = true;
    /// Runs that need not be played again.
    RunShelf played{};
};

struct TargetCheck {
    /// A warning for each target whose estimate is off or that cannot be measured. They have no file and line yet.
    std::vector<Problem> problems;
    /// A sentence for each inconclusive target that has no warning.
    std::vector<std::string> doubts;
    Json json = Json::array();
    Findings findings;
    /// The rows that are not measured because no bot plays.
    std::size_t unplayed = 0;
};

/// Throws Cancelled, and db::Error if workers cannot be started.
TargetCheck checkTargets(Lab& lab, const db::ProjectState& state, const TargetScope& scope = {});

} // namespace hs::lab
