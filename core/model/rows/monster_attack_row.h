#pragma once

#include "core/base/ids.h"
#include "core/model/rows/attack_parts.h"

#include <memory>

namespace hs {

HS_NAMED_ENUM(AttackTime, Timer, Death)
/// What becomes of a monster that has made the attack.
HS_NAMED_ENUM(Afterwards, Lives, Dies, DiesAndDrops)

/// What a monster leaves in its place.
struct Split {
    /// Empty for smaller copies of itself.
    std::string into;
    int count = 0;
    double scale = 0;

    bool operator==(const Split&) const = default;
};

struct MonsterAttackRow : AttackParts {
    /// 0 for an attack that comes from the monster's Behavior.
    RowId row{};
    std::string monster;
    AttackTime time{};
    double damageFactor = 0;
    /// Metres from the target's centre to the monster's; or, with `startsByGap`, between their edges.
    std::optional<double> startDistance;
    bool startsByGap = false;
    double firstAfterSec = 0;
    bool keepsMoving = false;
    double recoverSec = 0;
    Afterwards afterwards{};
    Split split;

    bool operator==(const MonsterAttackRow&) const = default;
};

/// A monster shares its attacks with their shots, which may outlive it. Two are equal if their rows are.
struct SharedAttack : std::shared_ptr<const MonsterAttackRow> {
    bool operator==(const SharedAttack& other) const { return **this == *other; }
};

} // namespace hs
