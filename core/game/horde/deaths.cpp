#include "core/game/horde/deaths.h"

#include "core/game/spawning/spawn_batch.h"
#include "core/game/stats/apply.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {
namespace {

Random randomOf(const RunState& state, std::string_view stream, const Monster& monster) {
    return {state.setup.seed, stream, static_cast<std::uint32_t>(monster.id)};
}

void dropLoot(World& world, const Monster& monster) {
    constexpr float scatter = 0.45F; // Metres, so that one drop does not hide another.
    RunState& state = world.state;
    const MonsterRow& kind = state.kinds[monster.kind];
    const AffixRow* affix = monster.affix ? &state.affixes[*monster.affix].row : nullptr;
    const double factor = affix != nullptr ? affix->dropFactor : 1;
    const bool isSupply = monster.behavior == Behavior::Supply;
    Random random = randomOf(state, "loot", monster);
    const auto drop = [&](OrbKind what, double value) {
        if (value > 0) {
            const Vec2 at = what == OrbKind::Xp
                                ? monster.position
                                : world.terrain.slide(monster.position, random.anyDirection() * scatter, scatter / 2);
            state.orbs.push_back({at, at, what, snapDecimal(value), state.tick});
        }
    };
    drop(OrbKind::Chest,
         random.unit() * 100 < kind.chestPercent + (affix != nullptr ? affix->chestPercent : 0) ? 1 : 0);
    for (int chest = 0; state.eventOf(monster) != nullptr && chest < state.eventOf(monster)->chests; ++chest) {
        drop(OrbKind::Chest, 1);
    }
    drop(OrbKind::Xp, kind.xp * factor);
    drop(OrbKind::Gold, (kind.gold + (isSupply ? kind.lootGold : 0)) * factor);
    drop(OrbKind::Heal, isSupply ? kind.lootHeal : 0);
}

std::uint32_t offspringKind(World& world, std::uint32_t parent) {
    RunState& state = world.state;
    const auto [entry, isNew] =
        state.offspringKinds.try_emplace(parent, static_cast<std::uint32_t>(state.kinds.size()));
    if (isNew) {
        state.kinds.push_back(offspringOf(world.data, state.kinds[parent]));
    }
    return entry->second;
}

/// Offspring show no spawn marker: they appear at once where the parent died.
void split(World& world, const Monster& parent, SpawnBatch& batch) {
    const int count = world.state.kinds[parent.kind].splitCount;
    Monster child;
    child.source = SpawnSource::Split;
    child.spawner = parent.spawner;
    child.kind = offspringKind(world, parent.kind);
    child.dueSec = parent.dueSec;
    child.playerLevel = parent.playerLevel;
    child.entersAt = world.state.tick;
    const ScaledStats stats = applyMonsterStats(world, child);
    const double firstTurn = randomOf(world.state, "split", parent).unit();
    for (int i = 0; i < count; ++i) {
        child.position = world.terrain.slide(
            parent.position, direction(firstTurn + static_cast<double>(i) / count) * parent.radius, child.radius);
        batch.add(child, stats);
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
            event::Kill{monster.kind, monster.position, blewUp, monster.affix.has_value(), monster.hitBy});
        if (!blewUp) {
            dropLoot(world, monster);
        }
        if (monster.behavior == Behavior::Splitter) {
            splitters.push_back(monster);
        }
        if (state.ranksAsBoss(monster)) {
            state.bossHasDied = true;
        }
    }
    state.monsters.erase(std::remove_if(first, state.monsters.end(), isDead), state.monsters.end());
    SpawnBatch batch(world);
    for (const Monster& splitter : splitters) {
        split(world, splitter, batch);
    }
}

} // namespace hs
