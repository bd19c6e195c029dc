// The design checks that need runs. Like the others, they give warnings.
#pragma once

#include "core/balance/spikes.h"
#include "core/schema/problem.h"

#include <vector>

namespace hs {

/// `forecast` is the stage's, made with `played`. `still` has the ordinary runs of a bot that stands still with its
/// weapons firing, and may be empty.
std::vector<Problem> checkPlayedDesign(const GameData& data, const Forecast& forecast, const Played& played,
                                       const Batch& still);

} // namespace hs
