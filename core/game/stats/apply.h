#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Works out the stats of the player, the weapons and the monsters again, from the tables, the loadout and the build.
/// The player and the monsters keep their fraction of HP.
void applyStats(World& world);

/// Works out the stats of one monster, which must have its spawner, kind and due time. A new one gets full HP.
ScaledStats applyMonsterStats(const World& world, Monster& monster);

/// From 1 to 5.
int cardsOfferedWith(const Settings& settings, const DollRow& doll, std::span<const Modifier> modifiers);

} // namespace hs
