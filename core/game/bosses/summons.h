#pragma once

#include "core/game/run/world.h"

namespace hs {

/// Brings in what Summon steps asked for on this tick. They come apart from the steps, which hold references to
/// monsters that a new one would move.
void admitSummons(World& world);

/// Puts the boss of the run's rehearsal on the field.
void beginRehearsal(World& world);

} // namespace hs
