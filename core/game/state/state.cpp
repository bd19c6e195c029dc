#include "core/game/state/state.h"

#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <utility>

namespace hs {

RunState::RunState() = default;
RunState::RunState(const RunState& other) = default;
RunState::RunState(RunState&& other) noexcept = default;
RunState& RunState::operator=(const RunState& other) = default;
RunState& RunState::operator=(RunState&& other) noexcept = default;
RunState::~RunState() = default;

Monster* RunState::findMonster(EntityId id) {
    return const_cast<Monster*>(std::as_const(*this).findMonster(id));
}

BossFight* RunState::findBoss(EntityId monster) {
    return const_cast<BossFight*>(std::as_const(*this).findBoss(monster));
}

const BossFight* RunState::findBoss(EntityId monster) const {
    return findIf(bosses, [&](const BossFight& fight) { return fight.monster == monster; });
}

const Monster* RunState::findMonster(EntityId id) const {
    const auto at = std::lower_bound(monsters.begin(), monsters.end(), id,
                                     [](const Monster& m, EntityId wanted) { return m.id < wanted; });
    return at != monsters.end() && at->id == id ? &*at : nullptr;
}

std::uint64_t digestOf(const RunState& state) {
    Hasher hash;
    hash.add(state.stage.id, state.tick, state.result, state.origin.x, state.origin.y, state.spawned, state.kills,
             state.drawsOwed, state.chestsOwed, state.cardRandom.state());
    const Player& p = state.player;
    hash.add(p.position, p.velocity, p.facing, p.hp, p.maxHp, p.stamina, p.xp, p.level, p.gold, p.diamonds, p.winded,
             p.rollUntil, p.jumpUntil, p.invulnerableUntil, p.tiredUntil);
    for (const HeldWeapon& weapon : state.weapons) {
        hash.add(weapon.stats.id, weapon.stats.attack, weapon.cooldownLeftSec, weapon.turns);
    }
    for (const Spawner& spawner : state.spawners) {
        hash.add(spawner.key, spawner.random.state(), spawner.next.index, spawner.spent, spawner.alive,
                 spawner.retired);
    }
    for (const Monster& m : state.monsters) {
        hash.add(m.id, m.spawner, m.position, m.knock, m.flying, m.hp, m.maxHp, m.attack, m.entersAt, m.mayTouchAt,
                 m.action, m.actsAt, m.heading, m.ward);
    }
    for (const BossFight& fight : state.bosses) {
        hash.add(fight.phase.number, fight.pattern, fight.random.state(), fight.queue.size(), fight.restsUntil,
                 fight.patternsInRow, fight.ball ? fight.ball->position : Vec2{}, p.knock, p.pull, p.stunnedUntil);
        for (const Strike& strike : fight.strikes) {
            hash.add(strike.stage, strike.until, strike.centre, strike.heading, strike.hasHit);
        }
    }
    for (const Projectile& shot : state.shots) {
        hash.add(shot.position, shot.heading * toFloat(shot.source.hostile->speed), shot.source.attack);
    }
    for (const Projectile& projectile : state.projectiles) {
        hash.add(projectile.source.weapon, projectile.position, projectile.heading, projectile.hitsLeft);
    }
    for (const Zone& zone : state.zones) {
        hash.add(zone.source.weapon, zone.position, zone.until);
    }
    for (const Volley& volley : state.volleys) {
        hash.add(volley.source.weapon, volley.source.attacker.id, volley.dueAt, volley.index);
    }
    for (const Affliction& affliction : state.afflictions) {
        hash.add(affliction.bearer, affliction.status, affliction.stacks, affliction.until);
    }
    for (const Gain& gain : state.build.gains) {
        hash.add(gain.key, gain.stacks, gain.until.value_or(0));
    }
    for (const Counts* counts : {&state.build.taken, &state.build.added, &state.build.chargesUsed}) {
        for (const auto& [id, count] : *counts) {
            hash.add(id, count);
        }
    }
    for (const auto* tally : {&state.damage.dealtBy, &state.damage.takenFrom}) {
        for (const auto& [id, amount] : *tally) {
            hash.add(id, amount);
        }
    }
    hash.add(state.act, state.luck.state(), state.draw.locked, state.draw.rerollsUsed, state.draw.swapsFor);
    if (state.campaign) {
        hash.add(state.campaign->phase, state.campaign->nodesEntered,
                 state.campaign->path.empty() ? 0 : state.campaign->path.back());
    }
    for (const Orb& orb : state.orbs) {
        hash.add(orb.position, orb.kind, orb.value, orb.attracted);
    }
    for (const auto* cards : {&state.build.cards, &state.build.relics, &state.build.evolutions, &state.offer}) {
        hash.add(cards->size());
        for (const std::string& card : *cards) {
            hash.add(card);
        }
    }
    if (const std::optional<WaveState>& wave = state.wave) {
        hash.add(wave->row.number, wave->startTick, wave->phase, wave->playerWasHurt, wave->culled, state.shop.rerolls,
                 state.shop.random.state());
    }
    for (const ShopOffer& offer : state.shop.offers) {
        hash.add(offer.card, offer.price, offer.locked, offer.sold);
    }
    const WorldState& world = state.world;
    hash.add(world.kills, world.overtimeSince.value_or(0), world.objective ? world.objective->hp : 0,
             world.gathering ? world.gathering->until : 0, world.trial ? world.trial->until : 0,
             world.visiting.has_value());
    for (const Usable& usable : world.usables) {
        hash.add(usable.row.id, usable.position, usable.timesUsed);
    }
    return hash.value();
}

Subject subjectOf(const RunState& state, MonsterRef monster) {
    return subjectOf(state.kinds[monster.kind], monster.isElite);
}

const AttackParts& partsOf(const RunState& state, const AttackSource& source) {
    if (source.hostile) {
        return *source.hostile;
    }
    return state.weapons[source.weapon].stats;
}

const Usable* findUsable(const RunState& state, UsableId id) {
    return findIf(state.world.usables, [&](const Usable& usable) { return usable.id == id; });
}

} // namespace hs
