#pragma once

#include "core/model/rows/monster_row.h"
#include "tests/support/builds.h"

// Small games with quotas, events and things to use, on the monsters and the weapon of `cardArena`.
namespace hs::test {

/// A player who holds fire and cannot be hurt.
inline Run passiveIn(Tables more, const std::string& spawnRows = {}, std::uint64_t seed = 1) {
    return passiveRun(gameOf(stateOf(cardArena(spawnRows, std::move(more)))), true, Seed{seed});
}

template <class Kind>
std::vector<Tick> ticksOf(const std::vector<std::pair<Tick, Kind>>& seen) {
    std::vector<Tick> ticks;
    ticks.reserve(seen.size());
    for (const auto& [tick, happened] : seen) {
        ticks.push_back(tick);
    }
    return ticks;
}

inline std::map<std::string, int> aliveByKind(const Run& run) {
    std::map<std::string, int> counts;
    for (const Monster& monster : run.state().monsters) {
        ++counts[run.state().kinds[monster.kind].id];
    }
    return counts;
}

} // namespace hs::test
