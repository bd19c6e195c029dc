// Where in the tables to look when bots play unlike the real game.
#pragma once

#include "app/lab/calibration/gaps.h"
#include "app/lab/calibration/real_runs.h"

#include <string>
#include <vector>

namespace hs::lab {

struct Cause {
    /// For programs: alive, level, killer, length, hp, kills, damageTaken or skill.
    std::string about;
    /// What differs, with both figures.
    std::string seen;
    /// The cells that most likely cause it.
    std::string advice;
};

/// The likeliest first. `gaps` are those of `bot` from the real runs. `wasFitted`: no skill would have come nearer.
std::vector<Cause> causesOf(const RealRuns& real, const Batch& bot, const Gaps& gaps, bool wasFitted);

} // namespace hs::lab
