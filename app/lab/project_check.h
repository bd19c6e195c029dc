#pragma once

#include "app/exchange/link/current_state.h"
#include "app/lab/targets.h"

namespace hs::lab {

struct ProjectCheck {
    /// From the data, the design checks, the dodge check and the targets, each with its file and line.
    std::vector<Problem> problems;
    TargetCheck targets;

    Json json() const;
};

/// Without `playsBots`, only the targets that the forecast measures. Throws Cancelled and db::Error.
ProjectCheck checkProject(Lab& lab, const app::CurrentState& current, bool playsBots);

} // namespace hs::lab
