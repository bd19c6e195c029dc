#include "core/game/horde/support.h"

#include "core/game/horde/timers.h"
#include "core/game/stats/apply.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <limits>

namespace hs {
namespace {

/// Calls `visit(index)` for each other monster whose middle is within `reach` of this one's.
template <class Visit>
void forEachAlly(const RunState& state, const Crowd& crowd, const Monster& self, double reach, const Visit& visit) {
    constexpr std::uint32_t mostPerCell = 16; // Only a pile has more.
    crowd.forEachNear(self.position, toFloat(reach), mostPerCell, [&](std::uint32_t i) {
        const Monster& other = state.monsters[i];
        if (other.id != self.id && lengthSquared(other.position - self.position) <= reach * reach) {
            visit(i);
        }
    });
}

bool needsCare(const Monster& carer, const Monster& ally) {
    if (carer.movement == Movement::Tend) {
        return ally.hp < ally.maxHp;
    }
    return ally.movement == Movement::KeepAway || ally.movement == Movement::Tend;
}

void pickWard(const RunState& state, const Crowd& crowd, Monster& carer) {
    std::pair nearest(std::numeric_limits<float>::max(), EntityId{});
    forEachAlly(state, crowd, carer, state.kinds[carer.kind].range, [&](std::uint32_t i) {
        if (const Monster& ally = state.monsters[i]; needsCare(carer, ally)) {
            nearest = std::min(nearest, {lengthSquared(ally.position - carer.position), ally.id});
        }
    });
    carer.ward = nearest.second;
}

void healAllies(World& world, const Crowd& crowd, Monster& healer) {
    RunState& state = world.state;
    const MonsterRow& kind = state.kinds[healer.kind];
    forEachAlly(state, crowd, healer, kind.auraRadius, [&](std::uint32_t i) {
        Monster& ally = state.monsters[i];
        if (const double amount = std::min(kind.healAmount, ally.maxHp - ally.hp); amount > 0) {
            ally.hp = std::min(ally.maxHp, snapDecimal(ally.hp + kind.healAmount));
            healer.healedAt = state.tick;
            setReadyAt(state, healer, healingPart, state.tick + tickAt(kind.cooldownSec));
            world.events.emplace_back(event::Heal{ally.position, amount});
        }
    });
}

} // namespace

void spreadAuras(World& world, const Crowd& crowd, MonsterList active, std::vector<Aura>& auras) {
    RunState& state = world.state;
    if (std::ranges::none_of(active, [&](std::uint32_t i) {
            return state.monsters[i].support == Support::Buff || state.monsters[i].aura != Aura();
        })) {
        return;
    }
    auras.resize(state.monsters.size());
    std::fill(auras.begin(), auras.end(), Aura());
    for (const std::uint32_t index : active) {
        if (const Monster& buffer = state.monsters[index]; buffer.support == Support::Buff) {
            const MonsterRow& kind = state.kinds[buffer.kind];
            forEachAlly(state, crowd, buffer, kind.auraRadius, [&](std::uint32_t i) {
                auras[i] = {std::max(auras[i].attack, kind.auraAttack), std::max(auras[i].speed, kind.auraSpeed)};
            });
        }
    }
    for (std::size_t i = 0; i < auras.size(); ++i) {
        if (Monster& monster = state.monsters[i]; monster.aura != auras[i]) {
            monster.aura = auras[i];
            applyMonsterStats(world, monster);
        }
    }
}

void supportAllies(World& world, const Crowd& crowd, MonsterList active) {
    constexpr std::uint32_t ticksPerLook = 10; // A search costs much more than a step, and allies move slowly.
    RunState& state = world.state;
    for (const std::uint32_t index : active) {
        Monster& monster = state.monsters[index];
        monster.hp =
            std::min(monster.maxHp, monster.regen == 0 ? monster.hp : monster.hp + monster.regen / ticksPerSec);
        if ((monster.movement == Movement::Tend || monster.movement == Movement::Screen) &&
            (static_cast<std::uint32_t>(state.tick) + static_cast<std::uint32_t>(monster.id)) % ticksPerLook == 0) {
            pickWard(state, crowd, monster);
        }
        if (monster.support == Support::Heal && !monster.ailments.isFrozen &&
            state.tick >= readyAt(state, monster, healingPart)) {
            healAllies(world, crowd, monster);
        }
    }
}

} // namespace hs
