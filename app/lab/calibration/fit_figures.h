// What a fit tries to get right: figures that each run has, with their means over the real runs.
#pragma once

#include "core/balance/batch.h"
#include "core/model/game_data.h"

#include <functional>
#include <vector>

namespace hs::lab {

struct FitFigure {
    /// NaN for a run that has none, as when it ended too early.
    std::function<double(const RunRecord&)> of;
    /// How far off it may be. The smaller, the more it counts.
    double tolerance = 0;
    /// Whether it is about wins or survival. Those rise with skill, and are fitted first and last.
    bool isSurvival = false;
    /// The mean of the real runs, and its standard error.
    double target = 0;
    double error = 0;
};

/// Only those that the real runs have. `data` must outlive them.
std::vector<FitFigure> fitFiguresOf(const Batch& real, const GameData& data, bool isEndless);

} // namespace hs::lab
