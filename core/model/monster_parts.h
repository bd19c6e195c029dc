#pragma once

#include "core/model/fwd.h"

#include <optional>
#include <span>

namespace hs {

/// The attack or the split that the Behavior brings, if it brings one.
std::optional<MonsterAttackRow> attackOfBehavior(const MonsterRow& monster);

/// The monster with its `attacks`, `deathAttacks` and `splits`: what its Behavior brings, and then `rows`, which are
/// its own of MonsterAttack. After this nothing needs to ask which Behavior it has, but for being a boss.
MonsterRow withParts(MonsterRow monster, std::span<const MonsterAttackRow* const> rows);

} // namespace hs
