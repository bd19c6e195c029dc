#include "core/game/rules/stat_owners.h"

#include "core/game/rules/stats.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace hs {
namespace {

bool movesBy(const AttackParts& parts, std::initializer_list<Motion> motions) {
    return contains(motions, parts.motion);
}

bool namesMonsters(const GameData& data, const std::string& target) {
    return target == monsterTag || target == eliteTag || target == bossTag ||
           std::ranges::any_of(data.monsters, [&](const MonsterRow& row) { return subjectOf(row).answersTo(target); });
}

/// Regen never falls below 0, so lowering or multiplying it needs some to begin with.
bool canRegenerate(const GameData& data, const std::string& target) {
    const auto adds = [](const auto& effect) {
        return effect.stat == Stat::Regen && effect.op == ModifierOp::Add && effect.value > 0;
    };
    const bool ofMonsters = namesMonsters(data, target);
    const auto gives = [&](const EffectRow& effect) {
        return effect.kind == EffectKind::Stat && adds(effect) && namesMonsters(data, effect.target) == ofMonsters;
    };
    return (ofMonsters ? std::ranges::any_of(data.affixEffects, adds)
                       : std::ranges::any_of(data.dolls, [](const DollRow& doll) { return doll.regen > 0; })) ||
           std::ranges::any_of(data.effectRows, [&](const auto& rows) { return std::ranges::any_of(rows, gives); }) ||
           std::ranges::any_of(data.drops, gives) || std::ranges::any_of(data.cards, [&](const CardRow& card) {
               return std::ranges::any_of(data.effects.of(Holder::Card, card.id), gives);
           });
}

bool changesStat(const GameData& data, const EffectRow& effect) {
    const bool adds = effect.op == ModifierOp::Add;
    return effect.value != (adds ? 0 : 1) && hasStat(data, effect.target, effect.stat) &&
           (effect.stat != Stat::Regen || (adds && effect.value > 0) || canRegenerate(data, effect.target));
}

} // namespace

bool readsRange(const AttackParts& parts, bool seeks) {
    using enum Motion;
    if (seeks || (parts.motion == Circle && parts.aim == Aim::Self)) {
        return true;
    }
    if (parts.isPlaced() || parts.motion == Lob) {
        return parts.aim != Aim::Self && parts.aim != Aim::Nearest;
    }
    return !parts.lifetimeSec || !movesBy(parts, {Straight, Bounce});
}

bool readsCooldown(const AttackParts& parts) {
    return parts.motion != Motion::Orbit || parts.lifetimeSec || !parts.rehitSec;
}

bool isMonsterStat(Stat stat) {
    using enum Stat;
    return contains(std::array{MaxHp, Attack, Defence, MoveSpeed, Regen, AttackSpeed, DamageTaken, SpawnCount, Armor},
                    stat);
}

bool readsStat(const WeaponRow& weapon, Stat stat) {
    using enum Motion;
    switch (stat) {
    case Stat::ProjectileCount:
        return weapon.motion == Orbit ||
               (weapon.layout != ShotLayout::One &&
                (weapon.layout != ShotLayout::Targets || !weapon.isInstant() || weapon.aimsAtFoe()));
    case Stat::Range: return readsRange(weapon, weapon.aimsAtFoe() || weapon.needsTarget);
    case Stat::Pierce: return movesBy(weapon, {Beam, Straight, Homing, Lob});
    case Stat::ProjectileSpeed: return movesBy(weapon, {Straight, Homing, Lob, Throw, Return, Bounce, Orbit});
    case Stat::Size:
        return weapon.blastRadius > 0 || weapon.zoneRadius > 0 ||
               (weapon.motion == Circle ? weapon.aim != Aim::Self : weapon.motion != Arc);
    case Stat::Duration:
        return weapon.motion == Zone || weapon.zoneRadius > 0 || !weapon.status.empty() ||
               (weapon.lifetimeSec && movesBy(weapon, {Straight, Homing, Bounce, Orbit, Lying}));
    case Stat::Cooldown: return readsCooldown(weapon);
    case Stat::BurstCount: return weapon.motion != Orbit;
    case Stat::Chain: return weapon.motion != Zone;
    default: return isWeaponStat(stat);
    }
}

std::vector<const WeaponRow*> weaponsAnswering(const GameData& data, const std::string& target) {
    std::vector<const WeaponRow*> weapons;
    for (const WeaponRow& weapon : data.weapons) {
        if (subjectOf(weapon).answersTo(target)) {
            weapons.push_back(&weapon);
        }
    }
    for (std::size_t i = 0; i < weapons.size() && weapons.size() < data.weapons.size(); ++i) {
        for (const EvolutionRow& recipe : data.evolutions) {
            if (const WeaponRow* into = recipe.weapon == weapons[i]->id ? data.weapons.find(recipe.into) : nullptr;
                into != nullptr && !contains(weapons, into)) {
                weapons.push_back(into);
            }
        }
    }
    return weapons;
}

bool hasStat(const GameData& data, const std::string& target, Stat stat) {
    using enum Stat;
    const auto isDoll = [&](const DollRow& doll) { return subjectOf(doll).answersTo(target); };
    const auto reads = [&](const WeaponRow* weapon) { return readsStat(*weapon, stat); };
    return (isWeaponStat(stat) ? std::ranges::any_of(weaponsAnswering(data, target), reads)
                               : stat != SpawnCount && std::ranges::any_of(data.dolls, isDoll)) ||
           (isMonsterStat(stat) && namesMonsters(data, target));
}

bool canAct(const GameData& data, const EffectRow& effect) {
    const bool reachesMonster = effect.radius > 0 || effect.trigger == Trigger::Hit || effect.trigger == Trigger::Hurt;
    if (effect.trigger != Trigger::Held && effect.chancePercent <= 0) {
        return false;
    }
    switch (effect.kind) {
    case EffectKind::Stat: return changesStat(data, effect);
    case EffectKind::GrantWeapon:
    case EffectKind::LevelWeapon: return data.weapons.find(effect.weapon) != nullptr;
    case EffectKind::Damage: return reachesMonster && effect.value != 0;
    case EffectKind::Status: return reachesMonster && data.statuses.find(effect.status) != nullptr;
    case EffectKind::Heal:
    case EffectKind::Gold:
    case EffectKind::UpgradeCard: return effect.value != 0;
    case EffectKind::Xp: return effect.value > 0;
    case EffectKind::AddCard: return data.cards.find(effect.card) != nullptr;
    case EffectKind::TransformCard:
        return data.cards.find(effect.card) != nullptr && data.cards.find(effect.intoCard) != nullptr;
    case EffectKind::Recharge:
    case EffectKind::Refill:
    case EffectKind::Chest:
    case EffectKind::Magnet: return true;
    case EffectKind::None: break;
    }
    return false;
}

} // namespace hs
