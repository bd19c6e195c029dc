// How monsters hurt the player and the objective.
#pragma once

#include "core/game/crowd/crowd.h"
#include "core/game/state/world.h"

namespace hs {

/// Shots in flight, touches, wind-ups, volleys and dashes.
void attackPlayer(World& world, const Crowd& crowd, MonsterList active);

/// Queues what a monster that has just died does at its death.
void beginDeathAttacks(World& world, const Monster& monster);

/// The first volley of the attack that the monster is winding up.
Volley woundUpVolley(const RunState& state, const Monster& monster);

} // namespace hs
