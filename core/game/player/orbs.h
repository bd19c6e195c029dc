// What lies on the ground: experience, gold, hearts, chests and other pick-ups.
#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Draws orbs in and takes those that arrive. Once a second, merges those that have been left lying.
void collectOrbs(World& world);

/// Draws all experience and gold in, wherever it lies.
void attractOrbs(RunState& state);

/// Takes every orb, wherever it is.
void collectAllOrbs(World& world);

/// Turns experience into levels and owed draws.
void gainXp(World& world, double xp, Account account);

} // namespace hs
