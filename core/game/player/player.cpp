#include "core/game/player/player.h"

#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

namespace hs {
namespace {

bool spendStamina(World& world, double cost) {
    Player& player = world.state.player;
    if (snapDecimal(player.stamina - cost) < 0) {
        return false;
    }
    player.stamina = std::max(0.0, player.stamina - cost);
    player.tiredUntil = world.state.tick + 1 + tickAt(world.data.settings.staminaDelaySec);
    return true;
}

void reviveIfAble(World& world) {
    RunState& state = world.state;
    Player& player = state.player;
    if (state.setup.rehearsal()) {
        player.hp = player.maxHp;
    } else if (revivalsLeft(state) > 0) {
        ++state.build.revivalsUsed;
        player.hp = player.maxHp * world.data.settings.reviveHeal;
        player.invulnerableUntil = state.tick + std::max(1, tickAt(world.data.settings.reviveInvulnerableSec));
        world.events.emplace_back(event::Revived{});
    }
}

/// Applies what multiplies the damage taken. Returns the HP lost.
double takeDamage(World& world, event::Hurt hurt, std::span<const std::string> elements) {
    RunState& state = world.state;
    Player& player = state.player;
    Subject subject = subjectOf(state.doll);
    subject.hitWith = elements;
    hurt.damage = statValue(hurt.damage, Stat::DamageTaken, subject, state.modifiers) * player.ailments.damageFactor;
    const bool stopsAtZero = !state.setup.goesOnAfterLoss || revivalsLeft(state) > 0;
    const double lost = stopsAtZero ? std::min(hurt.damage, std::max(0.0, player.hp)) : hurt.damage;
    state.damage.takenFrom[state.kinds[hurt.attacker.kind].id] += lost;
    player.hp = snapDecimal(player.hp - lost);
    if (state.wave) {
        state.wave->playerWasHurt = true;
    }
    hurt.hpLeft = player.hp;
    hurt.lost = lost;
    hurt.isFatal = player.hp <= 0 && revivalsLeft(state) == 0;
    world.events.emplace_back(hurt);
    if (player.hp <= 0) {
        reviveIfAble(world);
    }
    return lost;
}

} // namespace

void controlPlayer(World& world) {
    const Tick tick = world.state.tick;
    const Input input =
        tick < world.state.player.stunnedUntil || world.state.player.ailments.isFrozen ? Input() : world.state.input;
    const DollRow& doll = world.state.doll;
    Player& player = world.state.player;

    Vec2 move = Vec2{static_cast<float>(input.moveX), static_cast<float>(input.moveY)} * (1.0F / 127);
    move = lengthSquared(move) > 1 ? normalized(move) : move;
    if (tick >= player.rollUntil) {
        player.facing = normalized(move, player.facing);
    }
    if (tick >= player.rollUntil && tick >= player.jumpUntil) {
        if (input.roll && doll.canRoll && spendStamina(world, doll.rollCost)) {
            player.rollUntil = tick + tickAt(doll.rollSec);
            player.rolledFrom = player.position;
            player.invulnerableUntil = std::max(player.invulnerableUntil, tick + tickAt(doll.rollInvulnerableSec));
        } else if (input.jump && doll.canJump && spendStamina(world, doll.jumpCost)) {
            player.jumpUntil = tick + tickAt(doll.jumpSec);
        }
    }

    const bool rolling = tick < player.rollUntil;
    const bool wantsSprint = input.sprint && doll.canSprint && !rolling && move != Vec2{};
    player.sprinting = wantsSprint && !player.winded && spendStamina(world, doll.sprintCost / ticksPerSec);
    player.winded = input.sprint && (player.winded || (wantsSprint && !player.sprinting));
    player.velocity = rolling ? player.facing * toFloat(doll.rollDistance / secondsAt(tickAt(doll.rollSec)))
                              : move * (player.moveSpeed * (player.sprinting ? toFloat(doll.sprintFactor) : 1));

    player.knock = player.knock * (1 / (1 + toFloat(world.data.settings.knockbackDrag) * tickSec));
    player.knock = length(player.knock) < settledSpeed ? Vec2{} : player.knock;
    if (tick >= player.tiredUntil) {
        player.stamina = std::min(player.maxStamina, player.stamina + doll.staminaRegen / ticksPerSec);
    }
    player.hp = std::min(player.maxHp, player.hp + player.regen / ticksPerSec);
}

bool isInvulnerable(const RunState& state) {
    return state.invulnerable || state.tick < state.player.invulnerableUntil;
}

int revivalsLeft(const RunState& state) {
    return std::max(0, state.player.revivals - state.build.revivalsUsed);
}

HitResult hurtPlayer(World& world, double attack, MonsterRef attacker, std::optional<Threat> threat) {
    RunState& state = world.state;
    Player& player = state.player;
    if (isInvulnerable(state) || attack <= 0) {
        return {};
    }
    if (player.dodgeChance > 0 && state.luck.unit() < player.dodgeChance) {
        world.events.emplace_back(event::Dodged{});
        return {.isSpent = true};
    }
    player.hurtAt = state.tick;
    player.invulnerableUntil = state.tick + tickAt(state.doll.hurtInvulnerableSec);
    const double damage =
        afterArmor(damageTaken(attack, player.defence), player.armor, world.data.settings.leastDamage);
    return {true, true, takeDamage(world, {damage, threat, attacker}, state.kinds[attacker.kind].tags)};
}

HitResult hitPlayer(World& world, double attack, MonsterRef attacker, bool hasStatus) {
    const bool onlyAfflicts = attack <= 0 && hasStatus && !isInvulnerable(world.state);
    return onlyAfflicts ? HitResult{true, true} : hurtPlayer(world, attack, attacker);
}

void drainPlayer(World& world, double attack, std::uint32_t attackerKind, std::uint32_t status) {
    if (const RunState& state = world.state; !state.invulnerable) {
        takeDamage(world, {damageTaken(attack, state.player.defence), {}, {.kind = attackerKind}, status},
                   state.statuses[status].tags);
    }
}

double healPlayer(Player& player, double amount) {
    const double before = player.hp;
    player.hp = before != 0
                    ? std::clamp(snapDecimal(before + amount), std::min(before, 1.0), std::max(before, player.maxHp))
                    : 0;
    return player.hp - before;
}

double woundOf(const Player& player) {
    return std::min(1.0, 1 - player.hp / player.maxHp);
}

bool hasFallen(const RunState& state) {
    return state.player.hp <= 0 || (state.world.objective && state.world.objective->hp <= 0);
}

double gainGold(RunState& state, double amount, Account account) {
    Player& player = state.player;
    const double gained = snapDecimal(std::max(-player.gold, amount > 0 ? amount * player.goldGain : amount));
    player.gold = snapDecimal(player.gold + gained);
    state.ledger.gold[account] += gained;
    return gained;
}

} // namespace hs
