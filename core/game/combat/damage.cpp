#include "core/game/combat/damage.h"

#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {

double dealDamage(World& world, Monster& monster, const DamageInfo& info) {
    RunState& state = world.state;
    const MonsterRow& kind = state.kinds[monster.kind];
    Subject subject = subjectOf(kind, monster.affix.has_value());
    subject.hitWith = info.elements;
    double damage = afterArmor(damageTaken(info.attack, monster.defence), info.status ? 0 : monster.armor,
                               world.data.settings.leastDamage);
    damage = statValue(damage, Stat::DamageTaken, subject, state.modifiers,
                       monster.affix ? state.affixes[*monster.affix].modifiers : std::span<const Modifier>()) *
             monster.ailments.damageFactor;
    if (kind.shieldHp > 0 && monster.shieldLeft > 0) {
        const double whole = kind.shieldHp * monster.maxHp / kind.hp;
        const double absorbed = std::min(damage * kind.shieldShare, monster.shieldLeft * whole);
        monster.shieldLeft = snapDecimal(monster.shieldLeft - absorbed / whole);
        damage -= absorbed;
    }
    const double lost = std::min(damage, monster.hp);
    monster.hp =
        state.setup.rehearsal() && monster.source == SpawnSource::Table ? monster.hp : snapDecimal(monster.hp - damage);
    monster.hitAt = info.status ? monster.hitAt : state.tick;
    monster.hitBy = info.weapon;
    state.damage.dealtBy[info.source] += lost;
    state.damage.dealtTo[kind.id] += lost;
    world.events.emplace_back(
        event::Hit{monster.position, damage, monster.ref(), info.weapon, info.isCritical, info.status});
    return lost;
}

std::optional<float> gapInReach(const World& world, Vec2 from, const Monster& monster, float range) {
    const float gap = length(monster.position - from) - monster.radius;
    const bool inReach = gap <= range && world.state.canBeHit(monster) &&
                         (monster.passesWalls || world.terrain.isClear(from, monster.position));
    return inReach ? std::optional(gap) : std::nullopt;
}

} // namespace hs
