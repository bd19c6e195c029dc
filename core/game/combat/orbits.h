// Spirits that circle their owner.
#pragma once

#include "core/game/combat/attack.h"

namespace hs {

/// The offset from its owner to one of an orbit's spirits, when the first has made `turns`.
Vec2 spiritOffset(const AttackParts& orbit, double turns, int spirit);

/// Whether the spirits are there, so many ticks after they first came. With a LifetimeSec they come and go.
bool spiritsAreOut(const AttackParts& orbit, Tick age);

/// A monster's orbit has no state but its age.
double turnsAtAge(const AttackParts& orbit, Tick age);

/// Turns a weapon's spirits, and unless `holdsFire` lets each hit a monster once in its RehitSec.
void turnOrbit(World& world, const Crowd& crowd, std::uint32_t weapon, bool holdsFire);

/// Lets a monster's spirits hit. Says whether one did.
bool hitWithSpirits(const Attack& attack, Vec2 centre, Tick age);

} // namespace hs
