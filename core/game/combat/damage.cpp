#include "core/game/combat/damage.h"

#include "core/base/limits.h"
#include "core/game/player/player.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {

double dealDamage(World& world, Monster& monster, const DamageInfo& info) {
    RunState& state = world.state;
    const MonsterRow& kind = state.kinds[monster.kind];
    Subject subject = subjectOf(kind, monster.affix.has_value());
    subject.hitWith = info.elements;
    const double damage =
        statValue(damageTaken(info.attack, monster.defence), Stat::DamageTaken, subject, state.modifiers,
                  monster.affix ? state.affixes[*monster.affix].modifiers : std::span<const Modifier>());
    const double lost = std::min(damage, monster.hp);
    monster.hp =
        state.setup.rehearsal() && monster.source == SpawnSource::Table ? monster.hp : snapDecimal(monster.hp - damage);
    monster.hitAt = state.tick;
    monster.hitBy = info.weapon;
    state.damage.dealtBy[info.source] += lost;
    state.damage.dealtTo[kind.id] += lost;
    world.events.emplace_back(event::Hit{monster.position, damage, monster.ref(), info.weapon, info.isCritical});
    return lost;
}

void hitMonster(World& world, Monster& monster, std::uint32_t weapon, Vec2 heading) {
    constexpr float fastestKnock = toFloat(limits::bodySpeed);
    const HeldWeapon& held = world.state.weapons[weapon];
    const bool isCritical = held.critChance > 0 && world.state.luck.unit() < held.critChance;
    const double lost =
        dealDamage(world, monster,
                   {held.stats.id, held.stats.attack * (isCritical ? world.data.settings.critFactor : 1),
                    held.stats.tags, weapon, isCritical});
    if (held.lifeSteal > 0) {
        healPlayer(world.state.player, lost * held.lifeSteal);
    }
    monster.knock += heading * toFloat(std::min<double>(fastestKnock, held.stats.knockback / monster.mass));
    if (length(monster.knock) > fastestKnock) {
        monster.knock = normalized(monster.knock) * fastestKnock;
    }
}

std::optional<float> gapInReach(const World& world, Vec2 from, const Monster& monster, float range) {
    const float gap = length(monster.position - from) - monster.radius;
    const bool inReach = gap <= range && world.state.canBeHit(monster) && world.terrain.isClear(from, monster.position);
    return inReach ? std::optional(gap) : std::nullopt;
}

} // namespace hs
