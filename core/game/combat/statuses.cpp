#include "core/game/combat/statuses.h"

#include "core/game/combat/damage.h"
#include "core/game/player/player.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace hs {
namespace {

using Bearers = std::pmr::vector<EntityId>;

std::pair<EntityId, std::uint32_t> keyOf(const Affliction& affliction) {
    return {affliction.bearer, affliction.status};
}

void afflict(World& world, const Subject& subject, const std::string& id, Affliction affliction,
             const WeaponRow* weapon = nullptr) {
    RunState& state = world.state;
    const StatusRow* status = world.data.statuses.find(id);
    const auto answersToAny = [&](const std::vector<std::string>& tags) {
        return std::ranges::any_of(tags, [&](const std::string& tag) { return subject.answersTo(tag); });
    };
    if (status == nullptr || answersToAny(status->immuneTags)) {
        return;
    }
    const double sec = weapon != nullptr
                           ? statValue(status->durationSec, Stat::Duration, subjectOf(*weapon), state.modifiers)
                           : status->durationSec;
    const Tick ticks = tickAt(sec * (answersToAny(status->resistTags) ? 1 - status->resistance : 1));
    if (ticks <= 0) {
        return;
    }
    auto held = std::ranges::find(state.statuses, id, &StatusRow::id);
    held = held != state.statuses.end() ? held : state.statuses.insert(held, *status);
    affliction.status = static_cast<std::uint32_t>(held - state.statuses.begin());
    affliction.paidAt = state.tick;
    affliction.until = state.tick + ticks;
    state.inflicted.push_back(affliction);
}

void schedule(const RunState& state, Affliction& affliction) {
    const StatusRow& status = state.statuses[affliction.status];
    affliction.dueAt = status.damagePerSec > 0 ? std::min(affliction.until, affliction.paidAt + tickAt(status.tickSec))
                                               : affliction.until;
}

/// Says whether it has gained a stack.
bool renew(const RunState& state, Affliction& old, const Affliction& again) {
    old.until = std::max(old.until, again.until);
    old.source = again.source;
    old.power = again.power;
    schedule(state, old);
    const int before = std::exchange(old.stacks, std::min(old.stacks + 1, state.statuses[old.status].maxStacks));
    return old.stacks != before;
}

void joinInflicted(RunState& state, Bearers& changed) {
    std::vector<Affliction>& all = state.afflictions;
    std::vector<Affliction>& fresh = state.inflicted;
    std::ranges::sort(fresh, {},
                      [](const Affliction& a) { return std::tuple(keyOf(a), a.power, a.source, a.until, a.paidAt); });
    std::size_t added = 0;
    for (Affliction affliction : fresh) {
        const auto old = std::ranges::lower_bound(all, keyOf(affliction), {}, keyOf);
        Affliction* same = old != all.end() && keyOf(*old) == keyOf(affliction)        ? &*old
                           : added > 0 && keyOf(fresh[added - 1]) == keyOf(affliction) ? &fresh[added - 1]
                                                                                       : nullptr;
        if (same == nullptr) {
            schedule(state, affliction);
            fresh[added++] = affliction;
        }
        if (same == nullptr || renew(state, *same, affliction)) {
            changed.push_back(affliction.bearer);
        }
    }
    // Merged from the back, since std::inplace_merge allocates.
    std::size_t kept = all.size();
    all.resize(kept + added);
    while (added > 0) {
        const std::size_t place = kept + added - 1;
        all[place] = kept > 0 && keyOf(fresh[added - 1]) < keyOf(all[kept - 1]) ? all[--kept] : fresh[--added];
    }
    fresh.clear();
}

/// Deals the damage since the last part. Says whether the bearer is still there.
bool pay(World& world, Affliction& affliction) {
    RunState& state = world.state;
    const StatusRow& status = state.statuses[affliction.status];
    const double damage = status.damagePerSec * affliction.stacks * affliction.power *
                          secondsAt(state.tick - std::exchange(affliction.paidAt, state.tick));
    if (affliction.bearer == playerId) {
        if (damage > 0) {
            drainPlayer(world, damage, affliction.source, affliction.status);
        }
        return true;
    }
    Monster* monster = state.findMonster(affliction.bearer);
    if (monster != nullptr && damage > 0 && state.canBeHit(*monster)) {
        dealDamage(world, *monster,
                   {state.statusSources[affliction.source], damage, status.tags, {}, false, affliction.status});
    }
    return monster != nullptr;
}

Ailments ailmentsOf(const RunState& state, EntityId bearer) {
    Ailments sum;
    for (const Affliction& affliction : afflictionsOf(state, bearer)) {
        const StatusRow& status = state.statuses[affliction.status];
        sum.speedFactor *= status.freezes ? 0 : toFloat(std::max(0.0, 1 - status.slow * affliction.stacks));
        sum.damageFactor *= toFloat(1 + status.vulnerability * affliction.stacks);
        sum.shown = sum.isFrozen ? sum.shown : affliction.status;
        sum.isFrozen = sum.isFrozen || status.freezes;
    }
    return sum;
}

void refresh(RunState& state, EntityId bearer) {
    const auto set = [&](auto& body) {
        body.ailments = ailmentsOf(state, bearer);
        body.moveSpeed = body.fullSpeed * body.ailments.speedFactor;
    };
    if (bearer == playerId) {
        set(state.player);
    } else if (Monster* monster = state.findMonster(bearer)) {
        set(*monster);
    }
}

std::uint32_t sourceNamed(RunState& state, const std::string& id) {
    auto known = std::ranges::find(state.statusSources, id);
    known = known != state.statusSources.end() ? known : state.statusSources.insert(known, id);
    return static_cast<std::uint32_t>(known - state.statusSources.begin());
}

} // namespace

void afflictMonster(World& world, const Monster& monster, const HeldWeapon& weapon) {
    afflict(world, subjectOf(world.state, monster.ref()), weapon.stats.status,
            {.bearer = monster.id, .source = sourceNamed(world.state, weapon.stats.id), .power = weapon.power},
            &weapon.stats);
}

void afflictMonster(World& world, const Monster& monster, const std::string& status, const std::string& source) {
    afflict(world, subjectOf(world.state, monster.ref()), status,
            {.bearer = monster.id, .source = sourceNamed(world.state, source)});
}

void afflictPlayer(World& world, const std::string& status, MonsterRef attacker, double attack) {
    const double own = world.state.kinds[attacker.kind].attack;
    afflict(world, subjectOf(world.state.doll), status,
            {.bearer = playerId, .source = attacker.kind, .power = own > 0 ? attack / own : 1});
}

void stepStatuses(World& world) {
    RunState& state = world.state;
    if (state.afflictions.empty() && state.inflicted.empty()) {
        return;
    }
    Bearers changed(world.scratch);
    joinInflicted(state, changed);
    bool anyEnded = false;
    for (Affliction& affliction : state.afflictions) {
        if (state.tick < affliction.dueAt) {
            continue;
        }
        if (pay(world, affliction) && state.tick < affliction.until) {
            schedule(state, affliction);
        } else {
            affliction.stacks = 0;
            anyEnded = true;
            changed.push_back(affliction.bearer);
        }
    }
    if (anyEnded) {
        std::erase_if(state.afflictions, [](const Affliction& affliction) { return affliction.stacks == 0; });
    }
    for (const EntityId bearer : changed) {
        refresh(state, bearer);
    }
}

void syncStatuses(World& world) {
    RunState& state = world.state;
    for (StatusRow& held : state.statuses) {
        if (const StatusRow* edited = world.data.statuses.find(held.id)) {
            held = *edited;
        }
    }
    for (Affliction& affliction : state.afflictions) {
        schedule(state, affliction);
        refresh(state, affliction.bearer);
    }
}

void clearStatuses(RunState& state) {
    state.inflicted.clear();
    for (const Affliction& affliction : std::exchange(state.afflictions, {})) {
        refresh(state, affliction.bearer);
    }
}

std::span<const Affliction> afflictionsOf(const RunState& state, EntityId bearer) {
    const auto first = std::ranges::lower_bound(state.afflictions, bearer, {}, &Affliction::bearer);
    return {first, std::find_if(first, state.afflictions.end(),
                                [&](const Affliction& next) { return next.bearer != bearer; })};
}

} // namespace hs
