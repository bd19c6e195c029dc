// Dummies, and where they stand so that a weapon can hit them.
#pragma once

#include "core/base/vec2.h"
#include "core/model/fwd.h"
#include "core/model/rows/attack_parts.h"

#include <vector>

namespace hs {

/// The sizes of `Rehearsal::dummies` that are more than one. The crowd fills a circle of 5 m, a metre apart.
constexpr int fewDummies = 5;
constexpr int crowdOfDummies = 90;

/// A monster of the usual size that stands still, is harmless, and has no defence, no tags and endless HP.
MonsterRow dummyKind();

/// From the player, who faces right. The first is where the weapon's first shot hits: 2 m along its aim, nearer if it
/// is short, on its orbit, or where it lands. Nothing that has a body gets nearer than `touching` metres.
std::vector<Vec2> placesOfDummies(const AttackParts& weapon, int count, float touching);

} // namespace hs
