#include "core/game/spawning/spawners.h"

#include "core/game/spawning/shapes.h"
#include "core/game/stats/apply.h"

namespace hs {
namespace {

Spawner* findSpawner(RunState& state, RowId row) {
    const auto found =
        std::find_if(state.spawners.begin(), state.spawners.end(), [&](const Spawner& s) { return s.rule.row == row; });
    return found != state.spawners.end() ? &*found : nullptr;
}

int aliveInScope(const World& world, const Spawner& spawner) {
    if (world.data.settings.aliveCapScope == AliveCapScope::Row) {
        return spawner.alive;
    }
    int alive = 0;
    for (const Spawner& other : world.state.spawners) {
        alive += other.rule.monster == spawner.rule.monster ? other.alive : 0;
    }
    return alive;
}

void fire(World& world, std::uint32_t index) {
    RunState& state = world.state;
    Spawner& spawner = state.spawners[index];
    const int count = firingCount(spawner.rule, spawner.next, spawner.spent, aliveInScope(world, spawner));
    const double dueSec = firingSec(spawner.rule, spawner.next++);
    if (count == 0) {
        return;
    }
    Monster monster;
    monster.spawner = index;
    monster.kind = spawner.kind;
    monster.dueSec = dueSec;
    monster.entersAt = state.tick + tickAt(world.data.settings.spawnMarkerSec);
    const ScaledStats stats = applyMonsterStats(state, monster);
    Formation formation(spawner.rule.shape, count, monster.radius, world.data.settings, spawner.random);
    for (int i = 0; i < count; ++i) {
        monster.id = EntityId{++state.spawned};
        monster.position = monster.previous = formation.place(i, state.player.position, world.terrain);
        state.monsters.push_back(monster);
        world.events.emplace_back(event::Spawn{index, spawner.kind, stats});
    }
    spawner.spent += count;
    spawner.alive += count;
}

} // namespace

void syncSpawners(World& world, Tick playedTick) {
    RunState& state = world.state;
    for (Spawner& spawner : state.spawners) {
        spawner.retired = true;
    }
    std::map<std::string, int> repeats;
    for (const SpawnRow& rule : world.data.spawns) {
        if (rule.stage != state.stage.id) {
            continue;
        }
        const std::string key = std::to_string(static_cast<int>(rule.stage)) + "," + rule.monster + "#" +
                                std::to_string(++repeats[rule.monster]);
        const MonsterRow kind = monsterOf(world.data, rule);
        Spawner* spawner = findSpawner(state, rule.row);
        // The living keep their kind when the row turns to another monster, or their Monster row is deleted.
        const bool sameKind =
            spawner != nullptr && state.kinds[spawner->kind].id == kind.id &&
            (state.kinds[spawner->kind].row == kind.row || !world.data.standInMonsters.contains(kind.id));
        if (spawner == nullptr) {
            spawner = &state.spawners.emplace_back();
            spawner->key = key;
            spawner->random = Random(state.setup.seed, "StageMonster[" + key + "]");
        }
        if (sameKind) {
            state.kinds[spawner->kind] = kind;
        } else {
            spawner->kind = static_cast<std::uint32_t>(state.kinds.size());
            state.kinds.push_back(kind);
        }
        spawner->rule = rule;
        spawner->retired = false;
        spawner->next = firstFiringAfter(rule, playedTick);
    }
}

void spendSkippedFirings(World& world) {
    for (Spawner& spawner : world.state.spawners) {
        for (Firing k = 0; k < spawner.next && !isExhausted(spawner.rule, world.state.stage, k, spawner.spent); ++k) {
            spawner.spent += firingCount(spawner.rule, k, spawner.spent, 0);
        }
    }
}

void fireSpawners(World& world) {
    const RunState& state = world.state;
    for (;;) {
        std::optional<std::uint32_t> earliest;
        double earliestSec = secondsAt(state.tick + 1);
        for (std::uint32_t i = 0; i < state.spawners.size(); ++i) {
            const Spawner& spawner = state.spawners[i];
            if (spawner.retired || spawner.spent >= spawner.rule.budget) {
                continue;
            }
            const double sec = firingSec(spawner.rule, spawner.next);
            if (sec < earliestSec && tickAt(sec) <= state.tick &&
                firingExists(spawner.rule, state.stage, spawner.next)) {
                earliest = i;
                earliestSec = sec;
            }
        }
        if (!earliest) {
            return;
        }
        fire(world, *earliest);
    }
}

bool spawnersAreFinished(const RunState& state) {
    bool any = false;
    for (const Spawner& spawner : state.spawners) {
        if (spawner.retired) {
            continue;
        }
        any = true;
        const SpawnRow& rule = spawner.rule;
        const bool ended =
            (rule.endSec && state.tick >= tickAt(*rule.endSec)) || (rule.waveCount && spawner.next >= *rule.waveCount);
        if (!ended && spawner.spent < rule.budget) {
            return false;
        }
    }
    return any;
}

} // namespace hs
