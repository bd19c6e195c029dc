// The design checks that need runs, with those runs.
#pragma once

#include "app/lab/runs/lab.h"
#include "core/balance/played_checks.h"

#include <memory>
#include <vector>

namespace hs::lab {

/// Whether the game has weapons or a PlayerDps of its own. Runs with only stand-ins say nothing of its design.
bool hasOwnWeapons(const GameData& data);
/// False without those, and for a campaign.
bool canCheckInPlay(const Trial& trial);

/// The warnings of the trial's stage, with no file and line yet; none unless canCheckInPlay. `played` is what `measure`
/// gave for it. It also plays from 2 to 5 runs of a bot that stands still. Throws Cancelled and db::Error.
std::vector<Problem> checkInPlay(Lab& lab, const Trial& trial, const std::shared_ptr<const Played>& played);

} // namespace hs::lab
