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

} // namespace

void controlPlayer(World& world) {
    const Tick tick = world.state.tick;
    const Input input = tick < world.state.player.stunnedUntil ? Input() : world.state.input;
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

bool hurtPlayer(World& world, double attack, MonsterRef attacker, std::optional<Threat> threat) {
    RunState& state = world.state;
    Player& player = state.player;
    if (state.invulnerable || state.tick < player.invulnerableUntil || attack <= 0) {
        return false;
    }
    const MonsterRow& kind = state.kinds[attacker.kind];
    Subject subject = subjectOf(state.doll);
    subject.hitWith = kind.tags;
    const double damage = statValue(damageTaken(attack, player.defence), Stat::DamageTaken, subject, state.modifiers);
    state.damage.takenFrom[kind.id] += std::min(damage, player.hp);
    player.hp = std::max(0.0, snapDecimal(player.hp - damage));
    player.hp = player.hp == 0 && state.setup.rehearsal() ? player.maxHp : player.hp;
    player.hurtAt = state.tick;
    if (state.wave) {
        state.wave->playerWasHurt = true;
    }
    player.invulnerableUntil = state.tick + tickAt(world.state.doll.hurtInvulnerableSec);
    world.events.emplace_back(event::Hurt{damage, threat, attacker});
    return true;
}

double healPlayer(Player& player, double amount) {
    const double before = player.hp;
    player.hp = before > 0
                    ? std::clamp(snapDecimal(before + amount), std::min(before, 1.0), std::max(before, player.maxHp))
                    : 0;
    return player.hp - before;
}

double gainGold(Player& player, double amount) {
    const double gained = snapDecimal(std::max(-player.gold, amount > 0 ? amount * player.goldGain : amount));
    player.gold = snapDecimal(player.gold + gained);
    return gained;
}

} // namespace hs
