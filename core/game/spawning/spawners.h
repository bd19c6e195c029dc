#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Makes the run's spawners agree with the rules of its stage or wave, at the start and after a live edit. A spawner
/// keeps its spent budget, and its next firing is the first after `playedTick` of the fight.
void syncSpawners(World& world, std::span<const SpawnRow> rules, Tick playedTick);

/// Fires an ad hoc rule now, for a trial or for overtime. It must name a monster. Returns its spawner's index.
std::uint32_t fireAtOnce(World& world, SpawnRow rule, const std::string& key);

/// Call before a new fight. No monster may be left, since each has indexes into the spawners and the kinds.
void forgetSpawners(RunState& state);

/// Spends the budget of the firings before each spawner's next, for a run that starts in mid-stage.
void spendSkippedFirings(World& world);

/// Plays the firings that are due on the current tick, in order of their due times.
void fireSpawners(World& world);

/// Whether a monster of a row with HoldsClock lives.
bool clockIsHeld(const RunState& state);

/// Whether the stage has spawners, and each has spent its budget or reached its end. Events must be over too.
bool spawnersAreFinished(const RunState& state);

} // namespace hs
