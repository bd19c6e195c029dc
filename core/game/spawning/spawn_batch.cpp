#include "core/game/spawning/spawn_batch.h"

#include "core/base/limits.h"

namespace hs {
namespace {

bool isSpared(const RunState& state, const Monster& monster) {
    const EventPart* event = state.eventOf(monster);
    return monster.isBoss || (event != nullptr && event->isSpecial());
}

void noteCull(World& world, const Monster& monster) {
    RunState& state = world.state;
    if (state.wave) {
        ++state.wave->culled;
    }
    state.spawners[monster.spawner].alive -= monster.isOwnedByRow() ? 1 : 0;
    world.events.emplace_back(event::Cull{monster.kind, monster.position});
}

} // namespace

SpawnBatch::~SpawnBatch() {
    if (culled_ > 0) {
        std::erase_if(world_.state.monsters, [](const Monster& monster) { return monster.leavesAt == longAgo; });
    }
}

/// The mark is `leavesAt` and not HP, since a monster that died on this tick must stay until removeDead.
void SpawnBatch::cull(Monster& monster) {
    monster.leavesAt = longAgo;
    ++culled_;
    noteCull(world_, monster);
}

void SpawnBatch::cullOldest(std::size_t downTo) {
    RunState& state = world_.state;
    for (; alive() > downTo && oldest_ < state.monsters.size(); ++oldest_) {
        if (Monster& monster = state.monsters[oldest_]; !isSpared(state, monster)) {
            cull(monster);
        }
    }
}

void SpawnBatch::cullFarthest(std::size_t downTo) {
    RunState& state = world_.state;
    if (!byDistance_) {
        byDistance_.emplace();
        for (std::size_t i = 0; i < state.monsters.size(); ++i) {
            if (state.monsters[i].id <= EntityId{lastBefore_} && !isSpared(state, state.monsters[i])) {
                byDistance_->push_back(i);
            }
        }
        std::ranges::sort(*byDistance_, {}, [&](std::size_t i) {
            return std::pair(lengthSquared(state.monsters[i].position - state.player.position), i);
        });
    }
    for (; alive() > downTo && !byDistance_->empty(); byDistance_->pop_back()) {
        cull(state.monsters[byDistance_->back()]);
    }
}

void SpawnBatch::add(Monster monster, const ScaledStats& stats) {
    RunState& state = world_.state;
    if (monster.isBoss) {
        bosses_ = bosses_ ? bosses_ : std::ranges::count_if(state.monsters, &Monster::isBoss);
        if (++*bosses_ > limits::bossesAlive) {
            return;
        }
    }
    if (state.wave) {
        cullOldest(static_cast<std::size_t>(state.wave->maxAlive) - 1);
    } else if (const auto cap = static_cast<std::size_t>(state.stage.maxAlive.value_or(0)); cap > 0 && alive() >= cap) {
        cullFarthest(cap - 1);
        if (alive() >= cap && !isSpared(state, monster)) {
            return;
        }
    }
    if (alive() >= limits::monstersAlive) {
        return;
    }
    monster.id = EntityId{++state.spawned};
    monster.previous = monster.position;
    monster.spawnDistance = length(monster.position - state.player.position);
    state.spawners[monster.spawner].alive += monster.isOwnedByRow() ? 1 : 0;
    world_.events.emplace_back(event::Spawn{monster.spawner, monster.kind, stats, monster.source, monster.affix});
    state.monsters.push_back(monster);
}

void dismissMonsters(World& world, const std::function<bool(const Monster&)>& leaves) {
    std::erase_if(world.state.monsters, [&](const Monster& monster) {
        const bool goes = leaves(monster);
        if (goes) {
            noteCull(world, monster);
        }
        return goes;
    });
}

} // namespace hs
