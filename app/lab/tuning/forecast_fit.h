// Moves cells until the forecast meets its targets.
#pragma once

#include "app/lab/runs/measure.h"
#include "app/lab/tuning/knobs.h"

#include <cmath>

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
    /// 0 for the whole stage.
    int wave = 0;
    /// A score or its index, and not a count.
    bool isScore = false;

    bool isMet(double tolerance) const { return std::abs(value / target - 1) <= tolerance; }
};

/// Targets of 0 are left out.
std::vector<Goal> goalsOf(const Forecast& forecast, const ForecastTargets& targets);

/// A round number for each knob: its own, where moving it gains nothing. The fit aims well inside `tolerance`, which is
/// a share.
///
/// A score is total HP times the mean attack, so more weak monsters can lower it, and fewer can raise it. The fit does
/// neither: where a score must fall no monster's count rises, and where it must rise none falls.
///
/// It plays runs, from `seed`, only in a stage with refills, whose counts depend on them. Throws Cancelled and
/// db::Error.
std::vector<double> fitForecast(Lab& lab, const Trial& trial, const std::vector<Knob>& knobs,
                                const ForecastTargets& targets, double tolerance, std::uint64_t seed);

/// The stage's forecast, made with those runs if it has refills. Throws Cancelled and db::Error.
Forecast forecastToTune(Lab& lab, const Trial& trial, const Sampling& sampling);

} // namespace hs::lab
