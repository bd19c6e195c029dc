// The search for bots whose runs have given figures.
#pragma once

#include "app/lab/calibration/fit_figures.h"
#include "app/lab/runs/bot_traits.h"

#include <cstddef>
#include <functional>
#include <vector>

namespace hs::lab {

constexpr std::size_t fitCount = 6;
constexpr int searchRounds = 6;

/// Plays one run with each of those bots, on seeds that no earlier round had. Rounds count from 0.
using PlayRound = std::function<Batch(int round, const std::vector<Traits>& bots)>;

/// Gives `fitCount` unlike bots that each come near the figures. The first candidates begin at `starts`, and the rest
/// anywhere.
///
/// In each round, every run has a bot of its own, scattered round one of the candidates. A local regression says what
/// each trait does to each figure, and each candidate takes a damped Gauss-Newton step. That moves only the traits
/// that the figures tell about, so the fits stay apart in the others.
std::vector<Traits> searchBots(const std::vector<FitFigure>& figures, std::vector<Traits> starts, int runsPerRound,
                               Seed seed, const PlayRound& play);

} // namespace hs::lab
