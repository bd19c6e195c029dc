#include "core/game/stats/apply.h"

namespace hs {
namespace {

/// Box2D moves a body at most 2 m a step.
constexpr double fastestPlayer = 100;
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
    player.moveSpeed = toFloat(std::min(fastestPlayer, stat(doll.moveSpeed, Stat::MoveSpeed)));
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
void holdWeapons(RunState& state, const std::vector<const WeaponRow*>& rows) {
    std::vector<HeldWeapon> held;
    held.reserve(rows.size());
    for (const WeaponRow* row : rows) {
        const bool kept = held.size() < state.weapons.size() && state.weapons[held.size()].stats.id == row->id;
        held.push_back({withModifiers(*row, state.modifiers), kept ? state.weapons[held.size()].cooldownLeftSec : 0});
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
    for (const std::string& card : state.cards) {
        for (const CardEffectRow& effect : world.data.cardEffects) {
            if (effect.card == card && effect.kind == EffectKind::Stat) {
                state.modifiers.push_back({effect.target, effect.stat, effect.op, effect.value});
            } else if (effect.card == card && effect.kind == EffectKind::GrantWeapon) {
                if (const WeaponRow* weapon = world.data.weapons.find(effect.weapon)) {
                    weapons.push_back(weapon);
                }
            }
        }
    }
    applyDollStats(world.data.doll(), state);
    holdWeapons(state, weapons);
    for (Monster& monster : state.monsters) {
        applyMonsterStats(state, monster);
    }
}

ScaledStats applyMonsterStats(const RunState& state, Monster& monster) {
    const MonsterRow& kind = state.kinds[monster.kind];
    const auto stat = [&](double base, Stat which) { return statValue(base, which, subjectOf(kind), state.modifiers); };
    const ScaledStats scaled = scaledStats(kind, state.stage, monster.dueSec);
    const ScaledStats stats{std::max(smallestMaxHp, stat(scaled.hp, Stat::MaxHp)), stat(scaled.attack, Stat::Attack),
                            std::min(fastestMonster, stat(scaled.moveSpeed, Stat::MoveSpeed))};
    resize(monster.hp, monster.maxHp, stats.hp);
    monster.attack = stats.attack;
    monster.moveSpeed = toFloat(stats.moveSpeed);
    monster.defence = stat(kind.defence, Stat::Defence);
    monster.radius = toFloat(kind.radius);
    monster.mass = toFloat(kind.mass);
    return stats;
}

} // namespace hs
