#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Brings in what Summon steps asked for on this tick, unless the boss has died on it. A summon may cull, which moves
/// the monsters, so call it once the dead are removed and nothing holds a monster's index or address.
void spawnSummons(World& world);

} // namespace hs
