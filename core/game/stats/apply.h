#pragma once

#include "core/game/run/world.h"

namespace hs {

/// Works out the stats of the player, the weapons and the monsters again, from the tables and the cards held.
/// Call it when either changes. The player and the monsters keep their fraction of HP.
void applyStats(World& world);

/// The same for one monster, which must have its spawner, kind and due time. A new one gets full HP.
ScaledStats applyMonsterStats(const World& world, Monster& monster);

} // namespace hs
