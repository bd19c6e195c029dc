// Two versions, played on the same seeds.
#pragma once

#include "app/lab/runs/lab.h"
#include "app/present/findings.h"
#include "db/merge/diff.h"

#include <nlohmann/json.hpp>

namespace hs::lab {

struct Outcome {
    /// Its name in JSON, and for people.
    std::string id;
    std::string title;
    double before = 0;
    double after = 0;
    /// After minus before. A forecast's has no width.
    Interval change;

    bool isClear() const { return !change.holds(0); }
};

struct Comparison {
    std::vector<db::Difference> cells;
    /// The win rate, in percent, comes first; in an Endless stage the time does.
    std::vector<Outcome> outcomes;
    /// The damage taken from each monster, where that has clearly changed; the largest change first.
    std::vector<Outcome> causes;
    /// Those whose forecast differs.
    Json waves = Json::array();
    /// What changed in the forecast, in words; empty if nothing did.
    std::string forecastText;
    /// "harder", "easier" or "no clear difference".
    std::string verdict;
    Findings findings;

    Json json() const;
};

/// The set-up with those cards given at the start, and those left out of the decks. Throws db::Error for an unknown
/// card.
RunSetup withCards(const GameData& data, RunSetup setup, const std::vector<std::string>& granted,
                   const std::vector<std::string>& banned);

/// Throws Cancelled and db::Error.
Comparison compare(Lab& lab, const Trial& before, const Trial& after, const Plan& plan);

/// The same from runs that are at hand.
Comparison compare(const Trial& before, const Batch& first, const Trial& after, const Batch& second);

} // namespace hs::lab
