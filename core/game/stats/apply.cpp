#include "core/game/stats/apply.h"
#include "core/data/limits.h"
#include <algorithm>
#include <utility>

namespace hs {
namespace {

constexpr double fastestMonster = 1000;
constexpr double longestReach = 1000;
constexpr double smallestMaxHp = 1e-9;

void resize(double& current, double& max, double newMax) {
    if (newMax != max) {
        current = max > 0 ? current / max * newMax : newMax;
        max = newMax;
    }
}

void applyDollStats(const DollRow& doll, RunState& state) {
    const auto stat = [&](double base, Stat which) { return statValue(base, which, subjectOf(doll), state.modifiers); };
    Player& player = state.player;
    resize(player.hp, player.maxHp, std::max(smallestMaxHp, stat(doll.hp, Stat::MaxHp)));
    resize(player.stamina, player.maxStamina, stat(doll.stamina, Stat::Stamina));
    player.defence = stat(doll.defence, Stat::Defence);
    player.regen = stat(doll.regen, Stat::Regen);
    player.xpGain = stat(1, Stat::XpGain);
    player.moveSpeed = toFloat(std::min(limits::bodySpeed, stat(doll.moveSpeed, Stat::MoveSpeed)));
    player.pickupRadius = toFloat(std::min(longestReach, stat(doll.pickupRadius, Stat::PickupRadius)));
    player.radius = toFloat(doll.radius);
}

WeaponRow withModifiers(WeaponRow weapon, std::span<const Modifier> modifiers) {
    const auto stat = [&](double base, Stat which) { return statValue(base, which, subjectOf(weapon), modifiers); };
    const auto whole = [&](int base, Stat which, double most) {
        return static_cast<int>(std::min(most, onPaper(stat(base, which))));
    };
    weapon.attack = stat(weapon.attack, Stat::Attack);
    weapon.cooldownSec /= std::max(1e-6, stat(1, Stat::AttackSpeed));
    weapon.range = std::min(longestReach, stat(weapon.range, Stat::Range));
    weapon.knockback = stat(weapon.knockback, Stat::Knockback);
    weapon.count = whole(weapon.count, Stat::ProjectileCount, 256);
    weapon.pierce = whole(weapon.pierce, Stat::Pierce, 1e6);
    return weapon;
}

/// Projectiles name their weapon by index, so those of a weapon that is gone go too.
void holdWeapons(RunState& state, const std::vector<const WeaponRow*>& rows, const std::vector<std::string>& upgrades) {
    std::vector<HeldWeapon> held;
    held.reserve(rows.size());
    for (const WeaponRow* row : rows) {
        const bool kept = held.size() < state.weapons.size() && state.weapons[held.size()].stats.id == row->id;
        const int level =
            std::min(row->maxLevel, 1 + static_cast<int>(std::count(upgrades.begin(), upgrades.end(), row->id)));
        std::vector<Modifier> modifiers = state.modifiers;
        modifiers.push_back({row->id, Stat::Attack, ModifierOp::Multiply, 1 + row->attackPerLevel * (level - 1)});
        held.push_back({withModifiers(*row, modifiers), kept ? state.weapons[held.size()].cooldownLeftSec : 0, level});
        held.back().cooldownLeftSec = std::min(held.back().cooldownLeftSec, held.back().stats.cooldownSec);
    }
    std::erase_if(state.projectiles, [&](const Projectile& p) {
        return p.weapon >= held.size() || held[p.weapon].stats.id != state.weapons[p.weapon].stats.id;
    });
    state.weapons = std::move(held);
}

} // namespace

void applyStats(World& world) {
    RunState& state = world.state;
    std::vector<const WeaponRow*> weapons = world.data.startingWeapons();
    state.modifiers.clear();
    std::vector<std::string> upgrades;
    for (const std::string& card : state.cards) {
        for (const CardEffectRow& effect : world.data.cardEffects) {
            if (effect.card == card && effect.kind == EffectKind::Stat) {
                state.modifiers.push_back({effect.target, effect.stat, effect.op, effect.value});
            } else if (effect.card == card && effect.kind == EffectKind::LevelWeapon) {
                upgrades.push_back(effect.weapon);
            } else if (effect.card == card && effect.kind == EffectKind::GrantWeapon) {
                if (const WeaponRow* weapon = world.data.weapons.find(effect.weapon)) {
                    weapons.push_back(weapon);
                }
            }
        }
    }
    applyDollStats(world.data.doll(), state);
    holdWeapons(state, weapons, upgrades);
    for (HeldAffix& held : state.affixes) {
        if (const AffixRow* affix = world.data.affixes.find(held.row.id)) {
            held = {*affix, modifiersOf(world.data, *affix)};
        }
    }
    for (Monster& monster : state.monsters) {
        applyMonsterStats(world, monster);
    }
}

ScaledStats applyMonsterStats(const World& world, Monster& monster) {
    const RunState& state = world.state;
    const MonsterRow& kind = state.kinds[monster.kind];
    const HeldAffix* affix = monster.affix ? &state.affixes[*monster.affix] : nullptr;
    std::vector<Modifier> own;
    const BossFight* fight = state.findBoss(monster.id);
    if (affix != nullptr || monster.aura != Aura() || fight != nullptr) {
        own = affix != nullptr ? affix->modifiers : own;
        own.push_back({std::string(monsterTag), Stat::Attack, ModifierOp::Multiply, 1 + monster.aura.attack});
        own.push_back({std::string(monsterTag), Stat::MoveSpeed, ModifierOp::Multiply, 1 + monster.aura.speed});
        if (fight != nullptr) {
            own.push_back({std::string(monsterTag), Stat::Attack, ModifierOp::Multiply, fight->phase.damageFactor});
            own.push_back({std::string(monsterTag), Stat::MoveSpeed, ModifierOp::Multiply, fight->phase.speedFactor});
        }
        own.insert(own.end(), state.modifiers.begin(), state.modifiers.end());
    }
    const auto stat = [&](double base, Stat which) {
        return statValue(base, which, subjectOf(kind, affix != nullptr), own.empty() ? state.modifiers : own);
    };
    const ScaledStats scaled =
        scaledStats(kind, state.spawners[monster.spawner].rule, state.stage, world.data.settings, monster.dueSec);
    const ScaledStats stats{std::max(smallestMaxHp, stat(scaled.hp, Stat::MaxHp)), stat(scaled.attack, Stat::Attack),
                            std::min(fastestMonster, stat(scaled.moveSpeed, Stat::MoveSpeed))};
    resize(monster.hp, monster.maxHp, stats.hp);
    monster.attack = stats.attack;
    monster.moveSpeed = toFloat(stats.moveSpeed);
    monster.defence = stat(kind.defence, Stat::Defence);
    monster.regen = stat(0, Stat::Regen);
    monster.radius = toFloat(kind.radius * (affix != nullptr ? affix->row.sizeFactor : 1));
    monster.mass = toFloat(kind.mass);
    if (std::exchange(monster.behavior, kind.behavior) != kind.behavior) {
        monster.action = Action::Walk;
        monster.drive.reset();
    }
    return stats;
}

} // namespace hs
