#pragma once

#include "core/game/run/world.h"

namespace hs {

/// Makes the run's spawners agree with the stage's rules, at the start and after a live edit. A spawner keeps its
/// spent budget, and its next firing is the first after `playedTick`.
void syncSpawners(World& world, Tick playedTick);

/// Spends the budget of the firings before each spawner's next, for a run that starts in mid-stage.
void spendSkippedFirings(World& world);

/// Plays the firings that are due on the current tick, in order of their due times.
void fireSpawners(World& world);

/// Whether the stage has spawners, and each has spent its budget or reached its end.
bool spawnersAreFinished(const RunState& state);

} // namespace hs
