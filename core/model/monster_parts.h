#pragma once

#include "core/model/fwd.h"

#include <span>

namespace hs {

/// The monster with its `attacks`, `deathAttacks` and `splits`: what its Behavior brings, and then `rows`, which are
/// its own of MonsterAttack. After this nothing needs to ask which Behavior it has, but for being a boss.
MonsterRow withParts(MonsterRow monster, std::span<const MonsterAttackRow* const> rows);

} // namespace hs
