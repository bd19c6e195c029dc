// How each mode is won and lost, and the overtime that may follow a clear.
#pragma once

#include "core/game/state/world.h"

#include <optional>

namespace hs {

/// The stage's result after this tick. A death comes before a clear. In overtime, any end is a clear.
RunResult resultAfterTick(World& world);

/// The time on its clock at which the stage or wave is lost unless its goal is reached. None where time cannot lose it.
std::optional<double> deadlineSec(const RunState& state);

/// Call after a clear. Says whether the stage has overtime, which a campaign's fights never do.
bool beginOvertime(World& world);

/// The pursuer gains speed.
void hastenPursuer(World& world);

} // namespace hs
