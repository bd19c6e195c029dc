// Moves cells together, each toward one of its bounds, until a bot wins as often as is asked.
#pragma once

#include "app/lab/runs/lab.h"
#include "app/lab/tuning/knobs.h"

namespace hs::lab {

/// A round number for each knob: the nearest to `target` (0 to 1) that was found. `probesEachGroup` tries out which way
/// each address makes the game harder; otherwise all are taken to work one way. Throws Cancelled.
std::vector<double> searchWinRate(Lab& lab, const Trial& trial, const std::vector<Knob>& knobs, double target,
                                  std::uint64_t seed, bool probesEachGroup);

} // namespace hs::lab
