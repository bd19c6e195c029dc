// What a boss does next: its phase, its pattern, combos and chains. strikes.h plays the steps.
#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Plays one tick of every boss that has patterns. Call it after the bodies and the crowd have moved.
/// `active` holds every boss that has entered.
void stepBosses(World& world, MonsterList active);

/// Call after a live edit. A move that has begun plays out unchanged.
void syncBosses(World& world);

/// Breaks off every move, for when the ground under it has changed.
void interruptBosses(World& world);

/// Whether a boss has died, and none lives or is still to come for the first time.
bool bossesAreBeaten(const RunState& state);
bool aBossLives(const RunState& state);
/// From 0 to 1: the share of their HP that the living bosses have lost.
double bossProgress(const RunState& state);
/// Whether the spawner is a Boss event, or has a monster whose Behavior is Boss.
bool bringsBoss(const RunState& state, const Spawner& spawner);

} // namespace hs
