// Measures the figure that a Target row is about.
#pragma once

#include "app/lab/run_shelf.h"

#include <functional>
#include <string>
#include <vector>

namespace hs::lab {

struct TargetReading {
    /// In the unit of the row's Value. The first is the figure, and a PickWorth of every card has the other cards'
    /// after it. None if it cannot be measured, and `text` then says why.
    std::vector<Interval> found;
    std::string text;
    /// 0 for a planned figure.
    int runs = 0;
    /// For a win rate, whose interval does not simply narrow with the root of the runs.
    bool isProportion = false;

    /// The intervals that so many runs would give round the same estimates.
    std::vector<Interval> foundWith(int more) const;
};

/// Whether the metric is a bot's, and not the forecast's.
bool isBotMetric(Metric metric);
/// What the row asks to be played. That of a CardWorth starts with the card. Throws db::Error.
Trial trialOf(const db::ProjectState& state, const TargetRow& row);
/// Throws Cancelled and db::Error.
TargetReading measureTarget(Lab& lab, RunShelf& shelf, const Trial& trial, const TargetRow& row);

} // namespace hs::lab
