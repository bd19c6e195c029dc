// Moves cells until the forecast meets its targets. It plays no runs.
#pragma once

#include "app/lab/runs/lab.h"
#include "app/lab/tuning/knobs.h"

namespace hs::lab {

struct ForecastTargets {
    std::optional<double> count{};
    std::optional<double> difficulty{};
    /// Each wave's TargetCount, and the curve of TargetDifficulty.
    bool waves = false;
    /// Narrows `waves`, and the cells that the tuner chooses, to this one.
    std::optional<int> onlyWave{};
};

struct Goal {
    std::string name;
    double target = 0;
    double value = 0;
};

/// Targets of 0 are left out.
std::vector<Goal> goalsOf(const Forecast& forecast, const ForecastTargets& targets);

/// A round number for each knob: its own, where moving it gains nothing. The fit aims well inside `tolerance`, which is
/// a share. Throws Cancelled.
std::vector<double> fitForecast(const Lab& lab, const Trial& trial, const std::vector<Knob>& knobs,
                                const ForecastTargets& targets, double tolerance);

} // namespace hs::lab
