#pragma once

#include "app/exchange/link/current_state.h"
#include "app/lab/stage_problems.h"
#include "app/lab/targets.h"

#include <optional>

namespace hs::lab {

struct ProjectCheck {
    /// From the data, the design checks, the dodge check and the targets, each with its file and line.
    std::vector<Problem> problems;
    TargetCheck targets;
    /// Only in the check of one stage.
    std::optional<HiddenProblems> hidden{};
    /// The stages whose played design checks were not asked for, and those that have only stand-in weapons.
    std::size_t unplayedStages = 0;
    std::size_t standInStages = 0;

    Json json() const;
};

struct CheckScope {
    /// Without it, only the targets that the forecast measures.
    bool playsTargets = false;
    /// Whether bots play each stage for the design checks that need runs.
    bool playsStages = false;
    /// Only what concerns this stage.
    std::optional<StageId> stage{};
};

/// Throws Cancelled and db::Error.
ProjectCheck checkProject(Lab& lab, const app::CurrentState& current, const CheckScope& scope);

} // namespace hs::lab
