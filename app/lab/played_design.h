// The design checks that need runs, with those runs.
#pragma once

#include "app/lab/runs/lab.h"
#include "core/balance/played_checks.h"

#include <memory>
#include <vector>

namespace hs::lab {

/// False for a campaign, and for a stage whose player has only stand-in weapons: their runs say nothing of the design.
bool canCheckInPlay(const Trial& trial);

/// The warnings of the trial's stage, with no file and line yet; none unless canCheckInPlay. `played` is what `measure`
/// gave for it. It also plays from 2 to 5 runs of a bot that stands still. Throws Cancelled and db::Error.
std::vector<Problem> checkInPlay(Lab& lab, const Trial& trial, const std::shared_ptr<const Played>& played);

} // namespace hs::lab
