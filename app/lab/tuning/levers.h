// Which cells to move for the sake of one wave or stretch, so that the rest of the game stays as it is.
#pragma once

#include "app/lab/runs/trial.h"
#include "core/balance/danger_spot.h"

#include <optional>
#include <string>
#include <vector>

namespace hs::lab {

struct Lever {
    /// Matches one cell, which may move.
    std::string cell;
    /// 1 if a larger number is harder, and -1 if a smaller one is.
    int way = 1;
    /// Whether it bears on other parts of the game too.
    bool isShared = false;

    bool operator==(const Lever&) const = default;
};

/// Ever wider choices, each with all of the one before: the attack of what does the damage there (its HP, where time
/// runs short), its other stat, its count, the strength of all that comes there, and shared cells. None is empty.
std::vector<std::vector<Lever>> leversFor(const Trial& trial, const Forecast& forecast, const Spot& spot,
                                          const DangerCause& cause, bool movesPreviewOnly);

/// The monster that brings most HP there.
struct Heaviest {
    std::string monster;
    /// The cells that set its HP there and nowhere else, if any may move.
    std::vector<std::string> cells;
};
/// `spot` is a wave or the whole stage. None if nothing comes.
std::optional<Heaviest> heaviestAt(const Trial& trial, const Forecast& forecast, const Spot& spot,
                                   bool movesPreviewOnly);

} // namespace hs::lab
