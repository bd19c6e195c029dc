#pragma once

#include "core/game/run/run.h"

#include <optional>

namespace hs {

bool wantsToUse(const Run& run, const BotRow& skill, bool wouldShop, const Usable& usable);

/// Where a bot would go if nothing threatened it. In order: the objective's attackers, a thing to use, an orb, and a
/// monster that its weapons do not reach.
std::optional<Vec2> errandOf(const Run& run, const BotRow& skill, bool wouldShop);

} // namespace hs
