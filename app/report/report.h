// One HTML file for a lead who never opens the workbench.
#pragma once

#include "app/lab/overview/overview.h"

#include <string>

namespace hs::lab {

/// The overview, the targets, the testers' runs, a section for each stage and campaign, and the problems. If the
/// request names stages or campaigns, it has only their targets and testers. Throws Cancelled and db::Error.
std::string makeReport(Lab& lab, const GameVersion& game, const OverviewRequest& request, const std::string& title);

} // namespace hs::lab
