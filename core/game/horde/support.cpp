#include "core/game/horde/support.h"

#include "core/game/stats/apply.h"

#include <algorithm>
#include <limits>

namespace hs {
namespace {

/// Calls `visit(index)` for each other monster whose middle is within `reach` of this one's.
template <class Visit>
void forEachAlly(const RunState& state, const CrowdGrid& grid, const Monster& self, double reach, const Visit& visit) {
    // Since the grid was built, the crowd has pushed each by its radius at most.
    grid.forEachNear(self.position, toFloat(reach) + grid.largestRadius(), std::numeric_limits<std::uint32_t>::max(),
                     [&](std::uint32_t i) {
                         const Monster& other = state.monsters[i];
                         if (other.id != self.id && lengthSquared(other.position - self.position) <= reach * reach) {
                             visit(i);
                         }
                     });
}

bool needsCare(const Monster& carer, const Monster& ally) {
    if (carer.behavior == Behavior::Healer) {
        return ally.hp < ally.maxHp;
    }
    return ally.behavior == Behavior::Ranged || ally.behavior == Behavior::Buffer || ally.behavior == Behavior::Healer;
}

void pickWard(const RunState& state, const CrowdGrid& grid, Monster& carer) {
    std::pair nearest(std::numeric_limits<float>::max(), EntityId{});
    forEachAlly(state, grid, carer, state.kinds[carer.kind].range, [&](std::uint32_t i) {
        if (const Monster& ally = state.monsters[i]; needsCare(carer, ally)) {
            nearest = std::min(nearest, {lengthSquared(ally.position - carer.position), ally.id});
        }
    });
    carer.ward = nearest.second;
}

void healAllies(World& world, const CrowdGrid& grid, Monster& healer) {
    RunState& state = world.state;
    const MonsterRow& kind = state.kinds[healer.kind];
    forEachAlly(state, grid, healer, kind.auraRadius, [&](std::uint32_t i) {
        Monster& ally = state.monsters[i];
        if (const double amount = std::min(kind.healAmount, ally.maxHp - ally.hp); amount > 0) {
            ally.hp = std::min(ally.maxHp, onPaper(ally.hp + kind.healAmount));
            healer.actedAt = state.tick;
            healer.actsAt = state.tick + tickAt(kind.cooldownSec);
            world.events.emplace_back(event::Heal{ally.position, amount});
        }
    });
}

} // namespace

void spreadAuras(World& world, const CrowdGrid& grid, std::vector<Aura>& auras) {
    RunState& state = world.state;
    auras.assign(state.monsters.size(), {});
    for (const Monster& buffer : state.monsters) {
        if (buffer.behavior == Behavior::Buffer && state.hasEntered(buffer)) {
            const MonsterRow& kind = state.kinds[buffer.kind];
            forEachAlly(state, grid, buffer, kind.auraRadius, [&](std::uint32_t i) {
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

void supportAllies(World& world, const CrowdGrid& grid) {
    constexpr std::uint32_t ticksPerLook = 10; // A search costs much more than a step, and allies move slowly.
    RunState& state = world.state;
    for (Monster& monster : state.monsters) {
        monster.hp = std::min(monster.maxHp, monster.hp + monster.regen / ticksPerSec);
        const bool heals = monster.behavior == Behavior::Healer;
        if ((!heals && monster.behavior != Behavior::Tank) || !state.hasEntered(monster)) {
            continue;
        }
        if ((static_cast<std::uint32_t>(state.tick) + static_cast<std::uint32_t>(monster.id)) % ticksPerLook == 0) {
            pickWard(state, grid, monster);
        }
        if (heals && state.tick >= monster.actsAt) {
            healAllies(world, grid, monster);
        }
    }
}

} // namespace hs
