// The rows of the Target table, measured.
#pragma once

#include "app/services/lab/findings.h"
#include "app/services/lab/lab.h"
#include "core/data/problem.h"

namespace hs::lab {

struct TargetCheck {
    /// A warning for each target that is missed or cannot be measured. They have no file and line yet.
    std::vector<Problem> problems;
    Json json = Json::array();
    Findings findings;
};

/// All of them, or `only` those of one stage or campaign. Throws Cancelled, and db::Error if workers cannot be started.
TargetCheck checkTargets(Lab& lab, const db::ProjectState& state, const std::optional<RunSetup>& only = std::nullopt);

} // namespace hs::lab
