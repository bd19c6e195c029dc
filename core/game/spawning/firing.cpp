#include "core/game/spawning/firing.h"

#include "core/base/limits.h"
#include "core/game/announcer/announcer.h"
#include "core/game/spawning/cluster.h"
#include "core/game/spawning/march.h"
#include "core/game/spawning/shapes.h"
#include "core/game/spawning/spawn_batch.h"
#include "core/game/stats/apply.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {
namespace {

int aliveInScope(const World& world, const Spawner& spawner) {
    if (spawner.rule.isQuota ||
        (world.data.settings.aliveCapScope == AliveCapScope::Stage && spawner.rule.isStageMonster())) {
        return static_cast<int>(world.state.monsters.size());
    }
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
            auto found =
                std::ranges::find_if(held, [id = affix->id](const HeldAffix& any) { return any.row.id == id; });
            found = found != held.end() ? found : held.insert(held.end(), {*affix, modifiersOf(world.data, *affix)});
            return static_cast<std::uint32_t>(found - held.begin());
        }
    }
    return std::nullopt;
}

/// The stream for a firing's chance and its point. The rows of a squad that fire together get equal ones.
Random sharedRolls(const RunState& state, const Spawner& spawner, double dueSec) {
    const std::optional<WavePart>& part = spawner.rule.inWave;
    const std::uint64_t member = Hasher().add(part ? part->wave : WavePart().wave, dueSec).value();
    return part && !part->squad.empty() ? Random(state.fightSeed, "Squad[" + part->squad + "]", member)
                                        : Random(state.fightSeed, spawner.key, member);
}

/// Whether its own cap or the stage's leaves no room for even one more.
bool isAtCap(const World& world, const Spawner& spawner, const Due& due) {
    const RunState& state = world.state;
    return aliveInScope(world, spawner) >=
               sizeAt(spawner.rule, due, state.player.level).aliveCap *
                   countFactor(state.kinds[spawner.kind()], spawner.rule, state.modifiers) ||
           std::ssize(state.monsters) >= state.fight().maxAlive.value_or(limits::monstersAlive);
}

/// How many monsters the firing brings, after its chance, the caps and the contracts. Spends the budget.
int countOfFiring(World& world, Spawner& spawner, const Due& due, Random& shared, Random& rolls) {
    RunState& state = world.state;
    const SpawnRow& rule = spawner.rule;
    if ((rule.inWave || rule.event) && shared.unit() >= rule.chance()) {
        return 0;
    }
    const MonsterRow& kind = state.kinds[spawner.kind()];
    const double factor = countFactor(kind, rule, state.modifiers);
    const auto asRuleCounts = [&](int monsters) {
        return static_cast<int>(std::min(1e9, snapDecimal(monsters / std::max(1e-3, factor))));
    };
    const bool isCapped = state.fight().maxAlive && !rule.event && !kind.isBoss();
    const int room = isCapped ? std::max(0, *state.fight().maxAlive - static_cast<int>(state.monsters.size()))
                              : limits::monstersAlive;
    const FiringSize size = sizeAt(rule, due, state.player.level);
    const bool rollsSize = rule.inWave || rule.event || size.most > size.least;
    const int rolled = size.least + (rollsSize ? rolls.wholeBetween(0, size.most - size.least) : 0);
    const int alive = asRuleCounts(aliveInScope(world, spawner));
    const double wanted = size.shareOf(std::max(rolled, size.minAlive - alive), spawner.shareCarry);
    int count =
        static_cast<int>(std::clamp<double>(std::min(rule.budget - spawner.spent, size.aliveCap - alive), 0, wanted));
    count = isCapped ? std::min(count, asRuleCounts(room)) : count;
    if (state.wave && !rule.event) {
        count = std::clamp(state.wave->row.spawnTarget.value_or(limits::none) - state.wave->spawned, 0, count);
        state.wave->spawned += count;
    }
    spawner.spent += rule.spendsBudget() ? count : 0;
    spawner.carry = std::min<double>(room, snapDecimal(spawner.carry + count * factor));
    count = static_cast<int>(spawner.carry);
    spawner.carry -= count;
    return count;
}

std::size_t rollMember(const Spawner& spawner, Random& random) {
    std::size_t member = 0;
    for (double roll = spawner.mix.size() > 1 ? random.unit() : 0;
         member + 1 < spawner.mix.size() && roll >= spawner.mix[member].second; ++member) {
        roll -= spawner.mix[member].second;
    }
    return member;
}

Monster blankMonster(const World& world, std::uint32_t index, double dueSec) {
    const RunState& state = world.state;
    const SpawnRow& rule = state.spawners[index].rule;
    Monster monster;
    monster.spawner = index;
    monster.source = rule.event ? SpawnSource::Event : SpawnSource::Table;
    monster.dueSec = dueSec;
    monster.playerLevel = state.player.level;
    monster.entersAt = state.tick + tickAt(rule.isEvent(EventKind::Rumble) ? rule.event->rumbleSec
                                                                           : world.data.settings.spawnMarkerSec);
    if (rule.event && rule.event->lifetimeSec) {
        monster.leavesAt = monster.entersAt + tickAt(*rule.event->lifetimeSec);
    }
    return monster;
}

void announceFiring(World& world, std::uint32_t index, int count) {
    const Spawner& spawner = world.state.spawners[index];
    const MonsterRow& kind = world.state.kinds[spawner.kind()];
    if (const std::optional<EventPart>& event = spawner.rule.event) {
        if (event->kind <= EventKind::Boss) {
            world.events.emplace_back(event::WorldEvent{index, count});
        }
        announce(world, cueOf(event->kind), {kind.name, count, event->line});
    } else if (kind.isBoss() && !world.state.wave) { // A boss wave has its banner.
        announce(world, Cue::Boss, {kind.name, count});
    }
}

/// `stream` tells this firing's random numbers from those of the spawner's others.
void bringMonsters(World& world, std::uint32_t index, const Due& due, std::uint64_t stream) {
    RunState& state = world.state;
    const Settings& settings = world.data.settings;
    Spawner& spawner = state.spawners[index];
    const SpawnRow& rule = spawner.rule;
    const Monster blank = blankMonster(world, index, due.sec);
    Random rolls(state.fightSeed, spawner.key, stream);
    Random shared = sharedRolls(state, spawner, due.sec);
    const int count = countOfFiring(world, spawner, due, shared, rolls);
    if (count == 0) {
        return;
    }
    announceFiring(world, index, count);

    std::pmr::vector<std::vector<std::pair<const AffixRow*, double>>> chances(world.scratch);
    float radius = 0;
    for (const auto& [kind, share] : spawner.mix) {
        chances.push_back(affixChances(world.data, rule, state.kinds[kind], state.fight()));
        radius = std::max(radius, toFloat(state.kinds[kind].radius));
    }
    std::optional<Cluster> cluster;
    std::optional<March> march;
    if (rule.inWave && !rule.event) {
        cluster.emplace(*rule.inWave, state.player.position, world.terrain, settings, shared);
    } else if (rule.event && rule.event->marches()) {
        march.emplace(*rule.event, count, radius, world, shared);
    }
    // An elite may be wider than its row says, and then needs the room of the widest.
    const bool mayBeWider = std::ranges::any_of(chances, [](const auto& list) { return !list.empty(); });
    Formation formation(rule.isEvent(EventKind::Rumble) ? SpawnShape::Circle : rule.shape, count,
                        mayBeWider ? std::max(radius, wallRadius(1)) : radius, settings, spawner.random);
    if (state.world.objective) {
        formation.keepOff(state.world.objective->position);
    }
    SpawnBatch batch(world);
    for (int i = 0; i < count; ++i) {
        const std::size_t member = rollMember(spawner, rolls);
        Monster monster = blank;
        monster.kind = spawner.mix[member].first;
        monster.affix = rollAffix(world, chances[member], rolls);
        const ScaledStats stats = applyMonsterStats(world, monster);
        monster.position = cluster ? cluster->place(i, count, monster.radius, spawner.random)
                                   : formation.place(i, state.player.position, terrainFor(world, monster));
        if (march) {
            march->place(i, monster, factorsAt(rule, blank.dueSec, blank.playerLevel).moveSpeed);
        }
        batch.add(monster, stats);
    }
}

} // namespace

void fire(World& world, std::uint32_t index) {
    RunState& state = world.state;
    Spawner& spawner = state.spawners[index];
    const Due due = spawner.next;
    // The interval has a stream of its own, named after a time that no firing has.
    const double roll = spawner.rule.intervalMaxSec ? sharedRolls(state, spawner, -1 - due.sec).unit() : 0;
    spawner.next = nextDue(spawner.rule, due, state.player.level, roll);
    if (spawner.rule.banksBlocked && isAtCap(world, spawner, due)) {
        state.world.bankedSec += std::min(limits::stageSec, meanIntervalSec(spawner.rule, due.sec, state.player.level));
    } else {
        bringMonsters(world, index, due, static_cast<std::uint64_t>(due.index));
    }
}

void payFromBank(World& world, std::uint32_t index) {
    RunState& state = world.state;
    const Spawner& spawner = state.spawners[index];
    const Due now{spawner.next.index, secondsAt(state.fightTick())};
    if (now.sec < spawner.rule.startSec || !isScheduled(spawner.rule, state.fight(), now)) {
        return;
    }
    const double priceSec = meanIntervalSec(spawner.rule, now.sec, state.player.level);
    for (std::uint64_t paid = 0; snapDecimal(state.world.bankedSec - priceSec) >= 0 &&
                                 spawner.spent < spawner.rule.budget && !isAtCap(world, spawner, now);
         ++paid) {
        state.world.bankedSec -= priceSec;
        bringMonsters(world, index, now, Hasher().add(state.tick, paid).value());
    }
}

} // namespace hs
