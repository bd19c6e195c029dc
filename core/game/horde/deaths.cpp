#include "core/game/horde/deaths.h"

#include "core/game/horde/attacks.h"
#include "core/game/horde/loot.h"
#include "core/game/spawning/spawn_batch.h"
#include "core/game/stats/apply.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <iterator>

namespace hs {
namespace {

std::uint32_t offspringKind(World& world, std::uint32_t parent, std::size_t split) {
    RunState& state = world.state;
    const auto [entry, isNew] =
        state.offspringKinds.try_emplace({parent, split}, static_cast<std::uint32_t>(state.kinds.size()));
    if (isNew) {
        state.kinds.push_back(offspringOf(world.data, state.kinds[parent], state.kinds[parent].splits[split]));
    }
    return entry->second;
}

/// Offspring show no spawn marker: they appear at once where the parent died.
void split(World& world, const Monster& parent, SpawnBatch& batch) {
    Random random(world.state.setup.seed, "split", static_cast<std::uint32_t>(parent.id));
    for (std::size_t index = 0; index < world.state.kinds[parent.kind].splits.size(); ++index) {
        const int count = world.state.kinds[parent.kind].splits[index].count;
        Monster child;
        child.source = SpawnSource::Split;
        child.spawner = parent.spawner;
        child.kind = offspringKind(world, parent.kind, index);
        child.dueSec = parent.dueSec;
        child.playerLevel = parent.playerLevel;
        child.entersAt = world.state.tick;
        const ScaledStats stats = applyMonsterStats(world, child);
        const double firstTurn = random.unit();
        const Terrain terrain = terrainFor(world, child);
        const Vec2 middle = parent.passesWalls
                                ? terrain.freeNear(parent.position, child.radius, 8).value_or(parent.position)
                                : parent.position;
        for (int i = 0; i < count; ++i) {
            child.position = terrain.slide(
                middle, direction(firstTurn + static_cast<double>(i) / count) * parent.radius, child.radius);
            batch.add(child, stats);
        }
    }
}

} // namespace

void removeDead(World& world) {
    RunState& state = world.state;
    const auto isDead = [](const Monster& monster) { return monster.hp <= 0; };
    const auto first = std::ranges::find_if(state.monsters, isDead);
    std::pmr::vector<Monster> splitters(world.scratch);
    for (const Monster& monster : std::span(first, state.monsters.end())) {
        if (!isDead(monster)) {
            continue;
        }
        const bool blewUp = monster.action == Action::BlownUp;
        state.spawners[monster.spawner].alive -= monster.isOwnedByRow() ? 1 : 0;
        ++state.world.kills;
        ++state.kills;
        world.events.emplace_back(
            event::Kill{monster.kind, monster.position, blewUp, monster.affix.has_value(), monster.hitBy, monster.id});
        const MonsterRow& kind = state.kinds[monster.kind];
        if (!blewUp || kind.attacks[monster.attackIndex]->afterwards == Afterwards::DiesAndDrops) {
            dropLoot(world, monster);
        }
        beginDeathAttacks(world, monster);
        if (!kind.splits.empty()) {
            splitters.push_back(monster);
        }
        if (state.ranksAsBoss(monster)) {
            state.bossHasDied = true;
        }
    }
    // As remove_if, but the living between two dead move as one block, which is several times as fast.
    auto kept = first;
    for (auto dead = first; dead != state.monsters.end();) {
        const auto living = std::next(dead);
        dead = std::find_if(living, state.monsters.end(), isDead);
        kept = std::move(living, dead, kept);
    }
    state.monsters.erase(kept, state.monsters.end());
    SpawnBatch batch(world);
    for (const Monster& splitter : splitters) {
        split(world, splitter, batch);
    }
}

} // namespace hs
