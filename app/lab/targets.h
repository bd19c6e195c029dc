// The rows of the Target table, measured.
#pragma once

#include "app/lab/runs/lab.h"
#include "app/present/findings.h"

namespace hs::lab {

/// Whether the row is about that set-up's stage or campaign. A row that names both is about its stage.
bool isAbout(const TargetRow& row, const RunSetup& setup);

/// Which rows are measured.
struct TargetScope {
    /// Only the rows about one of these set-ups. With none, every row.
    std::vector<RunSetup> setups{};
    /// If false, only the forecast's figures, which take no time.
    bool playsBots = true;
};

struct TargetCheck {
    /// A warning for each target that is missed or cannot be measured. They have no file and line yet.
    std::vector<Problem> problems;
    Json json = Json::array();
    Findings findings;
    /// The rows that were left out because no bot plays.
    std::size_t unplayed = 0;
};

/// Throws Cancelled, and db::Error if workers cannot be started.
TargetCheck checkTargets(Lab& lab, const db::ProjectState& state, const TargetScope& scope = {});

} // namespace hs::lab
