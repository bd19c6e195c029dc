#include "core/game/horde/timers.h"

#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

/// Most monsters have one timer at most. That lies in the monster, which spares a search.
bool hasOneTimer(const MonsterRow& kind) {
    const bool pauses = kind.pauseSec > 0 || (!kind.attacks.empty() && kind.attacks.front()->recoverSec > 0);
    return kind.attacks.size() + (kind.support == Support::Heal ? 1U : 0U) +
               (kind.movement == Movement::Roam ? 1U : 0U) + (pauses ? 1U : 0U) <=
           1;
}

std::pair<EntityId, std::uint32_t> keyOf(const PartTimer& timer) {
    return {timer.monster, timer.part};
}

} // namespace

Tick readyAt(const RunState& state, const Monster& monster, std::uint32_t part) {
    if (hasOneTimer(state.kinds[monster.kind])) {
        return monster.actsAt;
    }
    const std::pair key(monster.id, part);
    const auto timer = std::ranges::lower_bound(state.partTimers, key, {}, keyOf);
    return timer != state.partTimers.end() && keyOf(*timer) == key ? timer->readyAt : 0;
}

void setReadyAt(RunState& state, Monster& monster, std::uint32_t part, Tick tick) {
    if (hasOneTimer(state.kinds[monster.kind])) {
        monster.actsAt = tick;
        return;
    }
    const std::pair key(monster.id, part);
    auto timer = std::ranges::lower_bound(state.partTimers, key, {}, keyOf);
    timer = timer != state.partTimers.end() && keyOf(*timer) == key
                ? timer
                : state.partTimers.insert(timer, {monster.id, part});
    timer->readyAt = tick;
}

void forgetSpentTimers(RunState& state) {
    if (state.tick % ticksPerSec == 0) {
        std::erase_if(state.partTimers, [&](const PartTimer& timer) { return timer.readyAt <= state.tick; });
    }
}

} // namespace hs
