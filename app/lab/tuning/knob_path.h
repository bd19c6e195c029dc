// Many knobs moved as one, so that a search has a single number to find.
#pragma once

#include "app/lab/runs/lab.h"
#include "app/lab/tuning/knobs.h"
#include "core/balance/danger_spot.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace hs::lab {

struct KnobPath {
    std::vector<Knob> knobs;
    /// For each knob: 1 if a larger number makes the game harder, -1 if a smaller one does, and 0 if it stays.
    std::vector<int> ways;

    /// Round numbers that share of the way, in proportion, from each knob's own to its bound: the hardest at 1, and the
    /// easiest at -1.
    std::vector<double> numbersAt(double share) const;
    /// None where the numbers do not make valid tables.
    std::optional<Trial> trialAt(const Trial& trial, double share) const;
};

/// Finds the ways by the danger of a few runs at the knobs' bounds: for each group, or else one for all. Throws
/// Cancelled.
KnobPath probePath(Lab& lab, const Trial& trial, std::vector<Knob> knobs, const Spot& spot, std::uint64_t seed,
                   bool probesEachGroup);

} // namespace hs::lab
