#include "core/game/player/player.h"

namespace hs {
namespace {

bool spendStamina(World& world, double cost) {
    Player& player = world.state.player;
    if (onPaper(player.stamina - cost) < 0) {
        return false;
    }
    player.stamina = std::max(0.0, player.stamina - cost);
    player.tiredUntil = world.state.tick + 1 + tickAt(world.data.settings.staminaDelaySec);
    return true;
}

void gainXp(World& world, double xp) {
    // Bounds the work when one orb is worth more levels than anyone could use. The rest of it is kept.
    constexpr int mostLevelsAtOnce = 1000;
    Player& player = world.state.player;
    player.xp = onPaper(player.xp + xp * player.xpGain);
    for (int i = 0; i < mostLevelsAtOnce; ++i) {
        const double need = world.data.needXp(player.level);
        if (need <= 0 || player.xp < need) {
            return;
        }
        player.xp = onPaper(player.xp - need);
        ++player.level;
        ++world.state.drawsOwed;
        world.events.emplace_back(event::LevelUp{});
    }
}

} // namespace

void controlPlayer(World& world) {
    const Tick tick = world.state.tick;
    const Input& input = world.state.input;
    const DollRow& doll = world.data.doll();
    Player& player = world.state.player;

    Vec2 move = Vec2{static_cast<float>(input.moveX), static_cast<float>(input.moveY)} * (1.0F / 127);
    move = lengthSquared(move) > 1 ? normalized(move) : move;
    if (tick >= player.rollUntil) {
        player.facing = normalized(move, player.facing);
    }
    if (tick >= player.rollUntil && tick >= player.jumpUntil) {
        if (input.roll && doll.canRoll && spendStamina(world, doll.rollCost)) {
            player.rollUntil = tick + tickAt(doll.rollSec);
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

    if (tick >= player.tiredUntil) {
        player.stamina = std::min(player.maxStamina, player.stamina + doll.staminaRegen / ticksPerSec);
    }
    player.hp = std::min(player.maxHp, player.hp + player.regen / ticksPerSec);
}

bool hurtPlayer(World& world, double attack) {
    RunState& state = world.state;
    Player& player = state.player;
    if (state.invulnerable || state.tick < player.invulnerableUntil || attack <= 0) {
        return false;
    }
    const double damage = damageTaken(attack, player.defence);
    player.hp = std::max(0.0, onPaper(player.hp - damage));
    player.hurtAt = state.tick;
    player.invulnerableUntil = state.tick + tickAt(world.data.doll().hurtInvulnerableSec);
    world.events.emplace_back(event::Hurt{damage});
    return true;
}

void collectOrbs(World& world) {
    const Player& player = world.state.player;
    const float step = (toFloat(world.data.settings.orbSpeed) + length(player.velocity)) * tickSec;
    const float reach = std::max(player.pickupRadius, player.radius);
    double gained = 0;
    std::size_t kept = 0;
    for (Orb& orb : world.state.orbs) {
        orb.previous = orb.position;
        const Vec2 toPlayer = player.position - orb.position;
        orb.attracted = orb.attracted || lengthSquared(toPlayer) <= reach * reach;
        if (orb.attracted && length(toPlayer) <= player.radius + step) {
            gained += orb.xp;
            continue;
        }
        if (orb.attracted) {
            orb.position += normalized(toPlayer) * step;
        }
        world.state.orbs[kept++] = orb;
    }
    world.state.orbs.resize(kept);
    if (gained > 0) {
        gainXp(world, gained);
    }
}

} // namespace hs
