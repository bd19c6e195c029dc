#pragma once

#include "app/lab/tuning/forecast_fit.h"
#include "app/lab/tuning/proposal.h"

namespace hs::lab {

struct TuneRequest {
    /// In percent.
    std::optional<double> winRate{};
    ForecastTargets forecast{};
    /// The cells that may move, as `knobsOf` reads them. With none, the tuner chooses.
    std::vector<std::string> cells{};
    bool movesPreviewOnly = false;
    /// How far off a danger or a forecast's figure may end, as a share.
    double tolerance = 0.1;
    std::uint64_t seed = 1;
    /// The fresh runs that verify a win rate. A danger takes at most 36 of them.
    int runs = 500;
    /// Of the wave `forecast.onlyWave`, or else of the whole run.
    std::optional<double> danger{};
    /// Brings the worst spike down to what is round it.
    bool removesSpike = false;

    bool hasTargets() const {
        return winRate || danger || removesSpike || forecast.count || forecast.difficulty || forecast.waves;
    }
};

/// A request that has no target gets the stage's Target rows and its waves' targets.
TuneRequest withOwnTargets(TuneRequest request, const Trial& trial);

/// With no target at all, it removes the worst spike. Throws Cancelled, and db::Error if there is neither, or no cell
/// may move.
Proposal tune(Lab& lab, const Trial& trial, const TuneRequest& request);

} // namespace hs::lab
