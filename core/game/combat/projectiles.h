// Shots that fly or lie, of both sides.
#pragma once

#include "core/game/combat/attack.h"

namespace hs {

void launchProjectile(const Attack& attack, const Aiming& shot);

/// Moves the state's `projectiles` or `shots`, lets them hit what is on their way, and removes those that are spent.
void flyProjectiles(World& world, const Crowd& crowd, std::vector<Projectile>& projectiles);

/// The ground that it is about to cover, as far as that can be foreseen.
Warning pathOf(const RunState& state, const Projectile& projectile);

} // namespace hs
