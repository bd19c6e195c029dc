// Moves cells together until a stage, a wave or a stretch is as dangerous as is asked.
#pragma once

#include "app/lab/runs/measure.h"
#include "app/lab/tuning/knob_path.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace hs::lab {

struct DangerAim {
    Spot spot;
    double value = 0;
    /// How far off it may end, in danger.
    double slack = 0;
    /// For a spike: any danger up to this will do.
    std::optional<double> ceiling{};

    /// Whether it is within the slack, or the runs are enough to say and cannot tell it from the aim.
    bool isMetBy(const Interval& danger) const;
};

struct DangerFit {
    /// For each knob: the nearest that was found.
    std::vector<double> numbers;
    /// Whether even the bounds fall short.
    bool isOutOfReach = false;
    /// Runs that had no part in finding the numbers.
    Sampling fresh;
};

/// All tries share their seeds, from `seed` on. `fresh` verifies the result; if it misses, those runs correct the
/// search and later seeds verify that. Throws Cancelled and db::Error.
DangerFit searchDanger(Lab& lab, const Trial& trial, const KnobPath& path, const DangerAim& aim, std::uint64_t seed,
                       Sampling fresh);

} // namespace hs::lab
