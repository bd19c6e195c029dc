// The last step of a fit: making each bot as strong as the real runs are, whatever its style.
#pragma once

#include "app/lab/calibration/bot_fit.h"

#include <vector>

namespace hs::lab {

constexpr int settlingRounds = 3;

/// Moves each of the `fitCount` bots along towardSkill() until its wins and survival are those of the figures. The
/// bots aim a little above and below those, by their standard error, so that together they are as unsure as the real
/// runs are. Its rounds follow those of the search.
std::vector<Traits> settleSkill(const std::vector<FitFigure>& figures, const std::vector<Traits>& bots,
                                int runsPerRound, const PlayRound& play);

} // namespace hs::lab
