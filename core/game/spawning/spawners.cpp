#include "core/game/spawning/spawners.h"

#include "core/game/spawning/firing.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {
namespace {

/// Living monsters keep their kind when the row turns to another monster, or their Monster row is deleted.
void adoptRule(World& world, Spawner& spawner, const SpawnRow& rule) {
    std::vector<MonsterRow>& kinds = world.state.kinds;
    std::vector<std::pair<std::uint32_t, double>> mix;
    for (const PoolShare& member : world.data.mixOf(rule.monster)) {
        const MonsterRow kind = monsterOf(*member.monster, rule);
        const auto same = std::ranges::find_if(spawner.mix, [&](const auto& old) {
            return kinds[old.first].id == kind.id &&
                   (kinds[old.first].row == kind.row || !world.data.standInMonsters.contains(kind.id));
        });
        mix.emplace_back(same != spawner.mix.end() ? same->first : static_cast<std::uint32_t>(kinds.size()),
                         member.share);
        (same != spawner.mix.end() ? kinds[same->first] : kinds.emplace_back()) = kind;
    }
    spawner.mix = std::move(mix);
    spawner.rule = rule;
}

/// Finds or adds the rule's spawner. `key` names the random stream of a new one.
std::uint32_t spawnerFor(World& world, const SpawnRow& rule, const std::string& key) {
    std::vector<Spawner>& spawners = world.state.spawners;
    auto spawner = std::ranges::find_if(spawners, [&](const Spawner& s) { return s.rule.isSameRow(rule); });
    if (spawner == spawners.end()) {
        spawner = spawners.emplace(spawners.end());
        spawner->key = key;
        spawner->random = Random(world.state.fightSeed, nameOf(rule.table()) + "[" + key + "]");
    }
    adoptRule(world, *spawner, rule);
    return static_cast<std::uint32_t>(spawner - spawners.begin());
}

} // namespace

void syncSpawners(World& world, std::span<const SpawnRow> rules, Tick playedTick) {
    RunState& state = world.state;
    for (Spawner& spawner : state.spawners) {
        spawner.retired = true;
        if (const SpawnRow rule = spawner.rule;
            rule.event && rule.event->kind > EventKind::Boss && !world.data.mixOf(rule.monster).empty()) {
            adoptRule(world, spawner, rule);
        }
    }
    std::map<std::string, int> repeats;
    for (const SpawnRow& rule : rules) {
        const std::string name = (rule.event ? "event " : rule.isQuota ? "quota " : "") + rule.monster;
        // A random or level-bound schedule cannot be worked out again, so it goes on while its row is the same.
        const bool keepsItsPlace = !firesEvenly(rule) && std::ranges::any_of(state.spawners, [&](const Spawner& old) {
            return old.rule == rule && tickAt(old.next.sec) > playedTick;
        });
        const std::uint32_t index =
            spawnerFor(world, rule,
                       toText(rule.stage) + "," + (rule.inWave ? std::to_string(rule.inWave->wave) + "," : "") + name +
                           "#" + std::to_string(++repeats[name]));
        Spawner& spawner = state.spawners[index];
        spawner.retired = false;
        spawner.next = keepsItsPlace ? spawner.next : firstDueAfter(rule, playedTick, state.player.level);
    }
    for (const auto& [id, kind] : state.summonedKinds) {
        if (const MonsterRow* row = world.data.monsters.find(id)) {
            state.kinds[kind] = *row;
        }
    }
    for (const auto& [origin, offspring] : state.offspringKinds) {
        if (const MonsterRow& parent = state.kinds[origin.first]; origin.second < parent.splits.size()) {
            state.kinds[offspring] = offspringOf(world.data, parent, parent.splits[origin.second]);
        }
    }
}

std::uint32_t fireAtOnce(World& world, SpawnRow rule, const std::string& key) {
    rule.startSec = secondsAt(world.state.fightTick());
    if (const std::optional<WaveState>& wave = world.state.wave) {
        const WavePlan* plan = world.data.findWave(world.state.stage.id, wave->row.number);
        rule.inWave = WavePart{.wave = wave->row.number, .earlierWavesSec = plan != nullptr ? plan->startSec : 0};
    }
    const std::uint32_t index = spawnerFor(world, rule, key);
    world.state.spawners[index].retired = true;
    world.state.spawners[index].next = evenDue(rule, 0);
    fire(world, index);
    return index;
}

void forgetSpawners(RunState& state) {
    state.spawners.clear();
    state.kinds.clear();
    state.offspringKinds.clear();
    state.summonedKinds.clear();
    state.bossHasDied = false;
    state.heldTicks = 0;
}

void spendSkippedFirings(World& world) {
    for (Spawner& spawner : world.state.spawners) {
        const Spending spending = spendingBefore(spawner.rule, world.state.stage, spawner.next.index);
        spawner.spent = static_cast<int>(spending.spent);
        spawner.shareCarry = spending.carry;
    }
}

void fireSpawners(World& world) {
    RunState& state = world.state;
    for (std::uint32_t i = 0; state.world.bankedSec > 0 && i < state.spawners.size(); ++i) {
        if (state.spawners[i].rule.banksBlocked && !state.spawners[i].retired) {
            payFromBank(world, i);
        }
    }
    while (!state.wave || !state.wave->isClosing) {
        std::optional<std::uint32_t> earliest;
        double earliestSec = secondsAt(state.fightTick() + 1);
        for (std::uint32_t i = 0; i < state.spawners.size(); ++i) {
            const Spawner& spawner = state.spawners[i];
            const double sec = spawner.next.sec;
            if (sec < earliestSec && !spawner.retired && spawner.spent < spawner.rule.budget &&
                isScheduled(spawner.rule, state.fight(), spawner.next) && tickAt(sec) <= state.fightTick()) {
                earliest = i;
                earliestSec = sec;
            }
        }
        if (!earliest) {
            return;
        }
        if (Spawner& spawner = state.spawners[*earliest]; spawner.next.fires) {
            fire(world, *earliest);
        } else {
            spawner.next = nextDue(spawner.rule, spawner.next, state.player.level);
        }
    }
}

bool clockIsHeld(const RunState& state) {
    return std::ranges::any_of(
        state.spawners, [](const Spawner& spawner) { return spawner.rule.traits.holdsClock && spawner.alive > 0; });
}

bool spawnersAreFinished(const RunState& state) {
    bool any = false;
    for (const Spawner& spawner : state.spawners) {
        if (spawner.retired) {
            continue;
        }
        const SpawnRow& rule = spawner.rule;
        any = any || !rule.event;
        const bool ended = (rule.endSec && state.fightTick() >= tickAt(*rule.endSec)) ||
                           (rule.waveCount && spawner.next.index >= *rule.waveCount);
        if (!ended && spawner.spent < rule.budget) {
            return false;
        }
    }
    return any;
}

} // namespace hs
