// Statuses, on monsters and on the player.
#pragma once

#include "core/game/state/world.h"

#include <span>
#include <string>

namespace hs {

/// All three take effect at the next `stepStatuses`. An unknown status, or one that the bearer is immune to, is
/// ignored. A weapon's status lasts as the stat Duration says, and its damage grows with the weapon's attack.
void afflictMonster(World& world, const Monster& monster, const HeldWeapon& weapon);
/// `source` is the key in DamageTally::dealtBy.
void afflictMonster(World& world, const Monster& monster, const std::string& status, const std::string& source);
/// `attack` is the monster's, as scaled. The status's damage grows with it.
void afflictPlayer(World& world, const std::string& status, MonsterRef attacker, double attack);

/// Adds the new statuses, deals the damage that is due, and ends those that are over.
void stepStatuses(World& world);

/// Call after a live edit.
void syncStatuses(World& world);

/// Ends all of them.
void clearStatuses(RunState& state);

/// Those on one monster, or on the player (`playerId`).
std::span<const Affliction> afflictionsOf(const RunState& state, EntityId bearer);

} // namespace hs
