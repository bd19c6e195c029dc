#include "core/game/stats/apply.h"

#include "core/base/limits.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace hs {
namespace {

constexpr double fastestMonster = 1000;

constexpr double smallestMaxHp = 1e-9;

void resize(double& current, double& max, double newMax) {
    if (newMax != max) {
        current = max > 0 ? current / max * newMax : newMax;
        max = newMax;
    }
}

/// With the strength of this run's build.
std::optional<PlayerDpsRow> givenPlayerOf(const World& world) {
    std::optional<PlayerDpsRow> given = world.data.givenPlayer(world.state.player.level);
    if (given) {
        const double strength = 1 + given->spread * (2 * Random(world.state.setup.seed, "build").unit() - 1);
        given->dps *= strength;
        given->regen = given->regen ? std::optional(*given->regen * strength) : std::nullopt;
    }
    return given;
}

void applyDollStats(const Settings& settings, const PlayerDpsRow& given, RunState& state) {
    const DollRow& doll = state.doll;
    const auto stat = [&](double base, Stat which) { return statValue(base, which, subjectOf(doll), state.modifiers); };
    Player& player = state.player;
    resize(player.hp, player.maxHp, std::max(smallestMaxHp, given.maxHp.value_or(stat(doll.hp, Stat::MaxHp))));
    resize(player.stamina, player.maxStamina, stat(doll.stamina, Stat::Stamina));
    player.defence = stat(doll.defence, Stat::Defence);
    player.regen = given.regen.value_or(stat(doll.regen, Stat::Regen));
    player.xpGain = stat(1, Stat::XpGain);
    player.goldGain = stat(1, Stat::GoldGain);
    player.armor = stat(doll.armor, Stat::Armor);
    player.dodgeChance = std::min(settings.mostDodge, stat(doll.dodgeChance, Stat::DodgeChance));
    player.luck = stat(doll.luck, Stat::Luck);
    player.revivals = static_cast<int>(std::min(1e6, snapDecimal(stat(doll.revivals, Stat::Revivals))));
    player.fullSpeed = toFloat(std::min(limits::bodySpeed, stat(doll.moveSpeed, Stat::MoveSpeed)));
    player.moveSpeed = player.fullSpeed * player.ailments.speedFactor;
    player.pickupRadius = toFloat(std::min(limits::reach, stat(doll.pickupRadius, Stat::PickupRadius)));
    player.radius = toFloat(doll.radius);
    player.cardsOffered = cardsOfferedWith(settings, doll, state.modifiers);
    player.rerolls = static_cast<int>(std::min(1e6, snapDecimal(stat(settings.drawRerolls, Stat::Rerolls))));
    const double darkness = std::min(1.0, stat(0, Stat::Darkness));
    player.sight = darkness > 0 ? std::optional(toFloat(settings.darkSight * (1 - darkness))) : std::nullopt;
}

void scaleToDps(std::vector<HeldWeapon>& weapons, double wanted, const Settings& settings) {
    const double own = dpsOf(weapons, settings);
    for (HeldWeapon& weapon : weapons) {
        weapon.power *= own > 0 ? wanted / own : 0;
        weapon.stats.attack = own > 0 ? snapDecimal(weapon.stats.attack * wanted / own) : 0;
    }
}

/// A weapon that stays keeps its cooldown and its angle. A removed weapon's projectiles and zones go with it.
void holdWeapons(RunState& state, std::vector<HeldWeapon> held) {
    std::vector<std::optional<std::uint32_t>> moved(state.weapons.size());
    for (std::uint32_t now = 0; now < held.size(); ++now) {
        held[now].since = state.tick;
        for (std::size_t before = 0; before < moved.size(); ++before) {
            if (const HeldWeapon& old = state.weapons[before];
                !moved[before] && old.stats.id == held[now].stats.id && old.stats.motion == held[now].stats.motion) {
                moved[before] = now;
                held[now].cooldownLeftSec = std::min(old.cooldownLeftSec, held[now].stats.cooldownSec);
                held[now].turns = old.turns;
                held[now].touched = old.touched;
                held[now].since = old.since;
                held[now].volleysFired = old.volleysFired;
                break;
            }
        }
    }
    const auto follow = [&](auto& fired) {
        std::erase_if(fired, [&](const auto& each) { return !each.source.hostile && !moved[each.source.weapon]; });
        for (auto& each : fired) {
            each.source.weapon = each.source.hostile ? 0 : *moved[each.source.weapon];
        }
    };
    follow(state.volleys);
    follow(state.projectiles);
    follow(state.zones);
    state.weapons = std::move(held);
}

void adoptParts(Monster& monster, const MonsterRow& kind) {
    monster.isBoss = kind.isBoss();
    monster.movement = kind.movement;
    monster.support = kind.support;
    monster.passesMonsters = kind.passesMonsters;
    monster.passesWalls = kind.passesWalls;
    monster.walksPlainly =
        kind.movement == Movement::Chase && !kind.isBoss() && !kind.passesMonsters && !kind.passesWalls;
    monster.acts = kind.isBoss() || !kind.attacks.empty() || kind.support != Support::None || kind.pauseSec > 0 ||
                   kind.movement == Movement::Screen || kind.movement == Movement::Tend;
    const bool isAttacking =
        monster.action == Action::Windup || monster.action == Action::Fuse || monster.action == Action::Dash;
    const bool lostItsAttack =
        isAttacking && (monster.attackIndex >= kind.attacks.size() ||
                        (monster.action == Action::Dash && kind.attacks[monster.attackIndex]->motion != Motion::Dash));
    if (std::exchange(monster.preset, kind.behavior) != kind.behavior || lostItsAttack ||
        (monster.action == Action::Pause && !monster.acts)) {
        monster.action = Action::Walk;
        monster.drive.reset();
    }
}

} // namespace

int cardsOfferedWith(const Settings& settings, const DollRow& doll, std::span<const Modifier> modifiers) {
    return static_cast<int>(std::clamp(
        snapDecimal(statValue(settings.cardsOffered, Stat::CardsOffered, subjectOf(doll), modifiers)), 1.0, 5.0));
}

void applyStats(World& world) {
    RunState& state = world.state;
    const Rehearsal* rehearsal = state.setup.rehearsal();
    const bool showsWeapon = rehearsal != nullptr && !rehearsal->weapon.empty();
    Outfit outfit = outfitOf(world.data, showsWeapon ? Loadout() : state.loadout, state.build, state.tick);
    if (rehearsal != nullptr && !showsWeapon &&
        world.data.bossOf(*world.data.monsters.find(rehearsal->monster)) == nullptr) {
        outfit.weapons.clear();
    }
    state.modifiers = std::move(outfit.modifiers);
    state.triggers = std::move(outfit.triggers);
    state.passives = std::move(outfit.passives);
    state.levels = std::move(outfit.levels);
    const std::optional<PlayerDpsRow> given = givenPlayerOf(world);
    applyDollStats(world.data.settings, given.value_or(PlayerDpsRow()), state);
    if (given && !showsWeapon) {
        scaleToDps(outfit.weapons, given->dps, world.data.settings);
    }
    state.weaponsLevel = state.player.level;
    holdWeapons(state, std::move(outfit.weapons));
    for (const HeldEffect& held : state.triggers) {
        if (held.effect.trigger == Trigger::Interval) {
            state.build.readyAt.try_emplace(held.key, state.tick + tickAt(held.effect.everySec));
        }
    }
    state.nextContractAt.reset();
    for (const auto& [id, tier] : state.loadout.contracts) {
        if (const Tick start = tickAt(world.data.contracts.find(id)->startSec); start > state.tick) {
            state.nextContractAt = std::min(start, state.nextContractAt.value_or(start));
        }
    }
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
    std::pmr::vector<Modifier> own(world.scratch);
    const auto multiply = [&](Stat which, double factor) {
        own.push_back({std::string(monsterTag), which, ModifierOp::Multiply, factor});
    };
    const BossFight* fight = state.findBoss(monster.id);
    if (affix != nullptr) {
        own.assign(affix->modifiers.begin(), affix->modifiers.end());
    }
    if (affix != nullptr || monster.aura != Aura() || fight != nullptr) {
        multiply(Stat::Attack, 1 + monster.aura.attack);
        multiply(Stat::MoveSpeed, 1 + monster.aura.speed);
    }
    if (fight != nullptr) {
        multiply(Stat::Attack, fight->phase.damageFactor);
        multiply(Stat::MoveSpeed, fight->phase.speedFactor);
    }
    if (state.isFromEvent(monster, EventKind::Pursuer)) {
        const double minutes = secondsAt(state.tick - state.world.overtimeSince.value_or(state.tick)) / 60;
        multiply(Stat::MoveSpeed, 1 + world.data.settings.pursuerSpeedGrowth * minutes);
    }
    const Subject subject = subjectOf(kind, affix != nullptr);
    // A long run gathers many modifiers, and mostly all are the player's. One look then stands for seven.
    const bool isTaggedPlayer = subject.answersTo(playerTag);
    const bool isModified = std::ranges::any_of(state.modifiers, [&](const Modifier& modifier) {
        // With a length that the compiler knows, this is no call.
        const bool isPlayers = modifier.target.size() == playerTag.size() &&
                               std::memcmp(modifier.target.data(), playerTag.data(), playerTag.size()) == 0;
        return isPlayers ? isTaggedPlayer : subject.answersTo(modifier.target);
    });
    const auto stat = [&](double base, Stat which) {
        return statValue(base, which, subject, own, isModified ? state.modifiers : std::span<const Modifier>());
    };
    const ScaledStats scaled =
        scaledStats(kind, state.spawners[monster.spawner].rule, state.stage, world.data.settings, monster.dueSec,
                    state.act, monster.playerLevel, monster.source == SpawnSource::Summon);
    const ScaledStats stats{std::max(smallestMaxHp, stat(scaled.hp, Stat::MaxHp)), stat(scaled.attack, Stat::Attack),
                            std::min(fastestMonster, stat(scaled.moveSpeed, Stat::MoveSpeed))};
    resize(monster.hp, monster.maxHp, stats.hp);
    monster.attack = stats.attack;
    monster.fullSpeed = toFloat(stats.moveSpeed);
    monster.moveSpeed = monster.fullSpeed * monster.ailments.speedFactor;
    monster.armor = stat(kind.armor, Stat::Armor);
    monster.defence = stat(kind.defence, Stat::Defence);
    monster.regen = stat(0, Stat::Regen);
    monster.attackSpeed = std::max(1e-3, stat(1, Stat::AttackSpeed));
    monster.radius = toFloat(kind.radius * (affix != nullptr ? affix->row.sizeFactor : 1));
    monster.mass = toFloat(kind.mass);
    adoptParts(monster, kind);
    return stats;
}

} // namespace hs
