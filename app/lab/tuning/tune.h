#pragma once

#include "app/lab/tuning/forecast_fit.h"
#include "app/present/findings.h"

namespace hs::lab {

struct TuneRequest {
    /// In percent.
    std::optional<double> winRate{};
    ForecastTargets forecast{};
    /// The cells that may move, as `knobsOf` reads them. With none, the tuner chooses.
    std::vector<std::string> cells{};
    bool movesPreviewOnly = false;
    /// How far off a forecast's figure may end, as a share.
    double tolerance = 0.1;
    std::uint64_t seed = 1;
    /// The fresh runs that verify a win rate.
    int runs = 500;

    bool hasTargets() const { return winRate || forecast.count || forecast.difficulty || forecast.waves; }
};

/// A request that has no target gets the stage's Target rows and its waves' targets.
TuneRequest withOwnTargets(TuneRequest request, const Trial& trial);

struct Proposal {
    /// CELL=VALUE. Where the targets are out of reach, the nearest that was found.
    std::vector<std::string> assignments;
    bool isReached = false;
    Json json;
    Findings findings;
};

/// Throws Cancelled, and db::Error if there is no target or no cell may move.
Proposal tune(Lab& lab, const Trial& trial, const TuneRequest& request);

} // namespace hs::lab
