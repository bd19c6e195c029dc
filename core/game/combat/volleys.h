// The course of an attack: aiming, its wind-up, and its volleys.
#pragma once

#include "core/game/combat/attack.h"

namespace hs {

/// Begins a weapon's attack. False, with nothing begun, if it needs a target and has none.
bool beginWeaponAttack(World& world, const Crowd& crowd, std::uint32_t weapon);

/// Queues all volleys of an attack, of which `first` is the first.
void queueVolleys(RunState& state, Volley first);

/// Fires the volleys that are due: the monsters', or the player's. Those of a monster that has died or is frozen are
/// dropped.
void fireVolleys(World& world, const Crowd& crowd, bool hostile);

/// The ground that a monster's volley will cover.
void addWarningsOf(const RunState& state, const Terrain& terrain, const Volley& volley, std::vector<Warning>& warnings);

} // namespace hs
