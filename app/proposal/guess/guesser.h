#pragma once

// Reads a game's tables as a designer from another studio would: by their names, their numbers and their references.

#include "app/proposal/guess/candidates.h"
#include "app/proposal/guess/interview.h"

#include <vector>

namespace hs::app::guess {

/// The views for one candidate. `others` may bring bosses to it. The view of its spawns is the first.
std::vector<db::View> viewsFor(const Candidate& candidate, const std::vector<Candidate>& others, Interview& interview);

} // namespace hs::app::guess
