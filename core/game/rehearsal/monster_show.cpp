#include "core/game/rehearsal/monster_show.h"

#include "core/game/horde/deaths.h"
#include "core/game/rehearsal/dummies.h"
#include "core/game/spawning/spawn_batch.h"
#include "core/game/stats/apply.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

namespace hs {
namespace {

/// Indexes into the run's kinds.
constexpr std::uint32_t kindOnShow = 0;
constexpr std::uint32_t kindOfAlly = 1;

/// How long it may take to walk up, and how long what it has done is left on show.
constexpr double approachSec = 3;
constexpr double lingerSec = 2.5;

/// Left of and a little above the player, so that a bounce shows its angle; or wherever it fits.
Vec2 placeOfEntry(const World& world, double metres, float radius) {
    constexpr int tries = 16;
    const Vec2 player = world.state.player.position;
    Vec2 best = player;
    for (int i = 0; i < tries; ++i) {
        const Vec2 place =
            world.terrain.slide(player, direction(0.56 + static_cast<double>(i) / tries) * toFloat(metres), radius);
        if (length(place - player) > length(best - player) + 0.01F && world.terrain.isClear(player, place)) {
            best = place;
        }
    }
    return best;
}

void bringOn(World& world, std::uint32_t kind, double metres, Tick entersAt) {
    Monster monster;
    monster.kind = kind;
    monster.entersAt = entersAt;
    const ScaledStats stats = applyMonsterStats(world, monster);
    monster.position = placeOfEntry(world, metres, monster.radius);
    SpawnBatch(world).add(monster, stats);
}

/// In sight, and near enough that it can soon make each of its attacks, or else touch the player.
double metresOfEntry(const RunState& state) {
    constexpr double farthest = 6;
    if (const double given = state.setup.rehearsal()->distance; given > 0) {
        return given;
    }
    const MonsterRow& kind = state.kinds[kindOnShow];
    const double touching = kind.radius + state.player.radius;
    double needed = kind.attacks.empty() && kind.movement == Movement::Chase ? touching : farthest;
    for (const SharedAttack& attack : kind.attacks) {
        if (attack->needsTarget || attack->motion == Motion::Orbit) {
            needed =
                std::min(needed, attack->startDistance.value_or(attack->range) + (attack->startsByGap ? touching : 0));
        }
    }
    const bool comes = kind.movement != Movement::Still && kind.movement != Movement::Roam;
    return std::max(touching, std::min(farthest, needed * 0.9 + (comes ? kind.moveSpeed * approachSec : 0)));
}

/// Time enough to come, and to make each attack. It stands for a quick one meanwhile, so each counts twice.
double secondsOnShow(const MonsterRow& kind) {
    constexpr double longestWait = 30;
    double waits = approachSec;
    double acts = 0;
    for (const SharedAttack& attack : kind.attacks) {
        waits = std::max(waits, std::min(longestWait, attack->firstAfterSec));
        acts += attack->windupSec + attack->recoverSec +
                (attack->motion == Motion::Dash ? attack->range / attack->speed
                                                : attack->burstDelaySec * (attack->volleys() - 1));
    }
    return waits + 2 * acts + lingerSec;
}

/// Each attack on a timer is made once, and none before the lead is over.
MonsterRow attackingOnce(MonsterRow kind, Tick leadTicks) {
    constexpr double neverSec = 1e6;
    for (SharedAttack& attack : kind.attacks) {
        if (attack->motion != Motion::Orbit) {
            MonsterAttackRow once = *attack;
            once.firstAfterSec = secondsAt(leadTicks);
            once.cooldownSec = neverSec;
            attack = {std::make_shared<const MonsterAttackRow>(std::move(once))};
        }
    }
    return kind;
}

bool actsOnAllies(const MonsterRow& kind) {
    return kind.support != Support::None || kind.movement == Movement::Screen || kind.movement == Movement::Tend;
}

bool isAlly(const Monster& monster) {
    return monster.source == SpawnSource::Table && monster.kind == kindOfAlly;
}

/// One that keeps away and is hurt, so that there is somebody to screen, tend, heal and buff.
void bringAlly(World& world) {
    constexpr double hp = 100;
    RunState& state = world.state;
    MonsterRow& ally = state.kinds.emplace_back(dummyKind());
    ally.hp = hp;
    ally.movement = Movement::KeepAway;
    ally.passesMonsters = false;
    bringOn(world, kindOfAlly, ally.keepDistance, longAgo);
}

bool hasBeenShown(const RunState& state, const Monster& monster) {
    constexpr double graceSec = 5;
    const MonsterRow& kind = state.kinds[monster.kind];
    const bool isPlainOffspring = monster.source == SpawnSource::Split && kind.attacks.empty();
    const Tick dueAt = monster.entersAt + tickAt(isPlainOffspring ? lingerSec : secondsOnShow(kind));
    const bool isBusy = (monster.action != Action::Walk && monster.action != Action::Pause) || !state.volleys.empty();
    return !isAlly(monster) && state.tick >= dueAt + (isBusy ? tickAt(graceSec) : 0);
}

} // namespace

void beginBossShow(World& world) {
    const Rehearsal& rehearsal = *world.state.setup.rehearsal();
    world.state.kinds.push_back(*world.data.monsters.find(rehearsal.monster));
    bringOn(world, kindOnShow, rehearsal.distance, longAgo);
}

void beginMonsterShow(World& world) {
    RunState& state = world.state;
    const Rehearsal& rehearsal = *state.setup.rehearsal();
    const MonsterRow& kind = *world.data.monsters.find(rehearsal.monster);
    state.kinds.push_back(rehearsal.once ? attackingOnce(kind, rehearsal.leadTicks) : kind);
    bringOn(world, kindOnShow, metresOfEntry(state), rehearsal.once ? 0 : rehearsal.leadTicks);
    if (!rehearsal.once && actsOnAllies(kind)) {
        bringAlly(world);
    }
}

void stepMonsterShow(World& world) {
    constexpr double lootStaysSec = 6;
    constexpr double luckForEveryDrop = 1e12;
    RunState& state = world.state;
    if (state.setup.rehearsal()->once) {
        return;
    }
    state.player.luck = luckForEveryDrop;
    std::erase_if(state.orbs, [&](const Orb& orb) { return state.tick - orb.droppedAt > tickAt(lootStaysSec); });
    for (Monster& monster : state.monsters) {
        if (hasBeenShown(state, monster)) {
            monster.hp = 0;
            monster.hitBy.reset();
        } else if (isAlly(monster) && monster.hp >= monster.maxHp) {
            monster.hp = monster.maxHp / 2;
        }
    }
    removeDead(world);
    if (std::ranges::all_of(state.monsters, isAlly)) {
        bringOn(world, kindOnShow, metresOfEntry(state), state.tick + tickAt(lingerSec));
    }
}

} // namespace hs
