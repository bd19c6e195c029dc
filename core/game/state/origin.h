#pragma once

#include "core/game/state/event.h"

namespace hs {

/// Makes the player's cell the zero of every position, so that floats are as exact far out as at the start.
void moveOriginToPlayer(RunState& state, std::vector<Event>& events);

} // namespace hs
