#include "core/game/bosses/summons.h"

#include "core/game/spawning/spawn_batch.h"
#include "core/game/stats/apply.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

std::uint32_t summonedKind(RunState& state, const MonsterRow& kind) {
    const auto [entry, isNew] =
        state.summonedKinds.try_emplace(kind.id, static_cast<std::uint32_t>(state.kinds.size()));
    if (isNew) {
        state.kinds.push_back(kind);
    }
    return entry->second;
}

void spawnSummon(World& world, const PendingSummon& summons) {
    RunState& state = world.state;
    const Monster* summoner = state.findMonster(summons.boss);
    const MonsterRow* kind = world.data.monsters.find(summons.step.summon);
    if (summoner == nullptr || kind == nullptr) {
        return;
    }
    const Monster boss = *summoner; // A copy, since spawning may reallocate the monsters.
    const auto alive =
        std::ranges::count_if(state.monsters, [](const Monster& m) { return m.source == SpawnSource::Summon; });
    Monster child;
    child.source = SpawnSource::Summon;
    child.spawner = boss.spawner;
    child.kind = summonedKind(state, *kind);
    child.dueSec = secondsAt(state.fightTick());
    child.playerLevel = state.player.level;
    child.entersAt = state.tick + tickAt(world.data.settings.spawnMarkerSec);
    const ScaledStats stats = applyMonsterStats(world, child);
    SpawnBatch batch(world);
    for (int i = 0; i < summons.count && alive + i < summons.step.maxAlive; ++i) {
        const Vec2 outward = rotated(boss.heading, direction((i + 0.5) / summons.count));
        child.position = world.terrain.slide(boss.position, outward * toFloat(summons.step.radius), child.radius);
        batch.add(child, stats);
    }
}

} // namespace

void spawnSummons(World& world) {
    for (const PendingSummon& summons : std::exchange(world.state.summons, {})) {
        spawnSummon(world, summons);
    }
}

} // namespace hs
