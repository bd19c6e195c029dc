// Fits the bot `calibrated` to real runs, and checks it.
#pragma once

#include "app/lab/calibration/bot_match.h"

#include <cstdint>
#include <optional>

namespace hs::lab {

/// With no `runs` it plays about 4,000, and fewer of a long or crowded stage. Nothing is stored: see BotMatch::keep.
/// Throws Cancelled, and db::Error if too few real runs have ended.
BotMatch calibrate(Lab& lab, const RealRuns& real, std::optional<int> runs, std::uint64_t seed);

} // namespace hs::lab
