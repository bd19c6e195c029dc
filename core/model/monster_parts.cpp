#include "core/model/monster_parts.h"

#include "core/model/rows/monster_row.h"
#include "core/model/tables/built_in_schemas.h"

#include <memory>
#include <optional>
#include <utility>

namespace hs {

std::optional<MonsterAttackRow> attackOfBehavior(const MonsterRow& monster) {
    static const auto blank = defaultRow<MonsterAttackRow>(schemaOf(TableId::MonsterAttack));
    MonsterAttackRow attack = blank;
    attack.monster = monster.id;
    attack.cooldownSec = monster.cooldownSec;
    attack.windupSec = monster.windupSec;
    attack.startDistance = monster.range;
    switch (monster.behavior) {
    case Behavior::Ranged:
        attack.speed = monster.shotSpeed;
        attack.radius = monster.shotRadius;
        attack.range = monster.shotDistance;
        return attack;
    case Behavior::Charger:
        attack.motion = Motion::Dash;
        attack.speed = monster.dashSpeed;
        attack.range = monster.dashDistance;
        attack.damageFactor = monster.dashFactor;
        return attack;
    case Behavior::Exploder:
        attack.motion = Motion::Circle;
        attack.aim = Aim::Self;
        attack.layout = ShotLayout::One;
        attack.windupSec = monster.fuseSec;
        attack.startDistance = monster.fuseDistance;
        attack.startsByGap = true;
        attack.range = monster.blastRadius;
        attack.damageFactor = monster.blastFactor;
        attack.afterwards = Afterwards::Dies;
        return attack;
    case Behavior::Splitter:
        attack.motion = Motion::Split;
        attack.split = {monster.splitInto, monster.splitCount, monster.splitScale};
        return attack;
    default: return std::nullopt;
    }
}

namespace {

void addPart(MonsterRow& monster, MonsterAttackRow part) {
    if (part.motion == Motion::Split) {
        monster.splits.push_back(part.split);
        return;
    }
    const bool atDeath = part.time == AttackTime::Death;
    const bool needsLife = part.motion == Motion::Dash || part.motion == Motion::Orbit;
    if (monster.isHarmless || (atDeath && needsLife)) {
        return;
    }
    (atDeath ? monster.deathAttacks : monster.attacks)
        .push_back({std::make_shared<const MonsterAttackRow>(std::move(part))});
}

} // namespace

MonsterRow withParts(MonsterRow monster, std::span<const MonsterAttackRow* const> rows) {
    if (std::optional<MonsterAttackRow> part = attackOfBehavior(monster)) {
        addPart(monster, *std::move(part));
    }
    for (const MonsterAttackRow* row : rows) {
        addPart(monster, *row);
    }
    if (monster.behavior != Behavior::Supply) {
        monster.lootGold = monster.lootHeal = 0;
    }
    return monster;
}

} // namespace hs
