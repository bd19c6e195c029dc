#include "core/game/spawning/spawners.h"

#include "core/data/limits.h"
#include "core/game/spawning/cluster.h"
#include "core/game/spawning/entrance.h"
#include "core/game/spawning/shapes.h"
#include "core/game/stats/apply.h"
#include <algorithm>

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

std::optional<std::uint32_t> rollAffix(World& world, std::span<const std::pair<const AffixRow*, double>> chances,
                                       Random& random) {
    double roll = random.unit();
    for (const auto& [affix, chance] : chances) {
        if (roll -= chance; roll < 0) {
            std::vector<HeldAffix>& held = world.state.affixes;
            auto found = std::find_if(held.begin(), held.end(),
                                      [id = affix->id](const HeldAffix& any) { return any.row.id == id; });
            found = found != held.end() ? found : held.insert(held.end(), {*affix, modifiersOf(world.data, *affix)});
            return static_cast<std::uint32_t>(found - held.begin());
        }
    }
    return std::nullopt;
}

/// The stream for a wave firing's chance and its point. The rows of a squad that fire together get equal ones.
Random sharedRolls(const RunState& state, const Spawner& spawner, double dueSec) {
    const WavePart& part = *spawner.rule.inWave;
    return {state.fightSeed, part.squad.empty() ? spawner.key : "Squad[" + part.squad + "]",
            Hasher().add(part.wave, dueSec).value()};
}

/// What a firing brings is rolled from streams of its own, so it does not depend on where the player has been.
void fire(World& world, std::uint32_t index) {
    RunState& state = world.state;
    Spawner& spawner = state.spawners[index];
    const SpawnRow& rule = spawner.rule;
    const MonsterRow& kind = state.kinds[spawner.kind];
    const double factor = countFactor(kind, state.modifiers);
    int count = firingCount(rule, spawner.next, spawner.spent,
                            static_cast<int>(onPaper(aliveInScope(world, spawner) / std::max(1e-3, factor))));
    Random rolls(state.fightSeed, spawner.key, static_cast<std::uint64_t>(spawner.next));
    Monster plain;
    plain.spawner = index;
    plain.kind = spawner.kind;
    plain.dueSec = firingSec(rule, spawner.next++);
    plain.entersAt = state.tick + tickAt(world.data.settings.spawnMarkerSec);
    std::optional<Cluster> cluster;
    if (rule.inWave) {
        Random shared = sharedRolls(state, spawner, plain.dueSec);
        count = shared.unit() < rule.inWave->chance ? count + rolls.wholeBetween(0, rule.inWave->extraAmount) : 0;
        cluster.emplace(*rule.inWave, state.player.position, world.terrain, world.data.settings, shared);
    }
    spawner.spent += rule.inWave ? 0 : count;
    spawner.carry = std::min<double>(limits::monstersAlive, onPaper(spawner.carry + count * factor));
    count = static_cast<int>(spawner.carry);
    spawner.carry -= count;
    if (count == 0) {
        return;
    }
    const auto chances = affixChances(world.data, rule, kind, state.fight());
    Formation formation(rule.shape, count, toFloat(kind.radius), world.data.settings, spawner.random);
    Entrance entrance(world);
    for (int i = 0; i < count; ++i) {
        Monster monster = plain;
        monster.affix = rollAffix(world, chances, rolls);
        const ScaledStats stats = applyMonsterStats(world, monster);
        monster.position = cluster ? cluster->place(i, count, monster.radius, spawner.random)
                                   : formation.place(i, state.player.position, world.terrain);
        entrance.admit(monster, stats);
    }
}

} // namespace

void syncSpawners(World& world, std::span<const SpawnRow> rules, Tick playedTick) {
    RunState& state = world.state;
    for (Spawner& spawner : state.spawners) {
        spawner.retired = true;
    }
    std::map<std::string, int> repeats;
    for (const SpawnRow& rule : rules) {
        const std::string key = toText(rule.stage) + "," +
                                (rule.inWave ? std::to_string(rule.inWave->wave) + "," : "") + rule.monster + "#" +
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
            spawner->random = Random(state.fightSeed, std::string(rule.table()) + "[" + key + "]");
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
    for (const auto& [id, kind] : state.summonedKinds) {
        if (const MonsterRow* row = world.data.monsters.find(id)) {
            state.kinds[kind] = *row;
        }
    }
    for (const auto& [parent, offspring] : state.offspringKinds) {
        state.kinds[offspring] = offspringOf(world.data, state.kinds[parent]);
    }
}

void forgetSpawners(RunState& state) {
    state.spawners.clear();
    state.kinds.clear();
    state.offspringKinds.clear();
    state.summonedKinds.clear();
    state.bossHasDied = false;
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
        double earliestSec = secondsAt(state.fightTick() + 1);
        for (std::uint32_t i = 0; i < state.spawners.size(); ++i) {
            const Spawner& spawner = state.spawners[i];
            if (spawner.retired || spawner.spent >= spawner.rule.budget) {
                continue;
            }
            const double sec = firingSec(spawner.rule, spawner.next);
            if (sec < earliestSec && tickAt(sec) <= state.fightTick() &&
                firingExists(spawner.rule, state.fight(), spawner.next)) {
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
        const bool ended = (rule.endSec && state.fightTick() >= tickAt(*rule.endSec)) ||
                           (rule.waveCount && spawner.next >= *rule.waveCount);
        if (!ended && spawner.spent < rule.budget) {
            return false;
        }
    }
    return any;
}

} // namespace hs
