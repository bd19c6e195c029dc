#include "core/game/run/state.h"

namespace hs {

std::uint64_t digestOf(const RunState& state) {
    Hasher hash;
    hash.add(state.stage.id, state.tick, state.result, state.origin.x, state.origin.y, state.spawned, state.kills,
             state.drawsOwed, state.cardRandom.state());
    const Player& p = state.player;
    hash.add(p.position, p.velocity, p.facing, p.hp, p.maxHp, p.stamina, p.xp, p.level, p.winded, p.rollUntil,
             p.jumpUntil, p.invulnerableUntil, p.tiredUntil);
    for (const HeldWeapon& weapon : state.weapons) {
        hash.add(weapon.stats.id, weapon.stats.attack, weapon.cooldownLeftSec);
    }
    for (const Spawner& spawner : state.spawners) {
        hash.add(spawner.key, spawner.random.state(), spawner.next, spawner.spent, spawner.alive, spawner.retired);
    }
    for (const Monster& m : state.monsters) {
        hash.add(m.id, m.spawner, m.position, m.knock, m.flying, m.hp, m.maxHp, m.attack, m.entersAt, m.mayTouchAt);
    }
    for (const Projectile& projectile : state.projectiles) {
        hash.add(projectile.weapon, projectile.position, projectile.heading, projectile.hitsLeft);
    }
    for (const Orb& orb : state.orbs) {
        hash.add(orb.position, orb.xp, orb.attracted);
    }
    for (const auto* cards : {&state.cards, &state.offer}) {
        hash.add(cards->size());
        for (const std::string& card : *cards) {
            hash.add(card);
        }
    }
    return hash.value();
}

} // namespace hs
