#include "core/game/usables/usables.h"

#include "core/game/announcer/announcer.h"
#include "core/game/cards/cards.h"
#include "core/game/cards/shop.h"
#include "core/game/player/orbs.h"
#include "core/game/player/player.h"
#include "core/game/spawning/spawn_batch.h"
#include "core/game/spawning/spawners.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "core/model/world_plan.h"

#include <utility>

namespace hs {
namespace {

using Outcome = event::Used::Outcome;

Usable& usableOf(RunState& state, UsableId id) {
    return *const_cast<Usable*>(findUsable(state, id));
}

void report(World& world, const Usable& usable, Outcome outcome) {
    world.events.emplace_back(event::Used{usable.row, usable.position, outcome});
}

void pay(World& world, Usable& usable) {
    RunState& state = world.state;
    const UsableRow& row = usable.row;
    ++usable.timesUsed;
    report(world, usable, Outcome::Paid);
    gainGold(state, row.gold, Account::Usables);
    gainXp(world, row.xp, Account::Usables);
    healPlayer(state.player, row.heal);
    state.chestsOwed += row.draws;
    for (const std::string& card : row.cards) {
        takeCard(world, card);
    }
    Random random(state.fightSeed, "usableRelics", Hasher().add(usable.id, usable.timesUsed).value());
    for (const std::string& relic : pickRelics(world, static_cast<std::size_t>(row.relics), random)) {
        takeRelic(world, relic);
    }
}

void beginTrial(World& world, const Usable& altar) {
    const UsableRow& row = altar.row;
    SpawnRow rule = singleFiring(row.monster, row.amount, {.kind = EventKind::Trial});
    rule.row = row.row;
    rule.affix = row.affix;
    rule.shape = SpawnShape::Circle;
    const Tick now = world.state.tick;
    world.state.world.trial =
        Task{altar.id, now, now + tickAt(row.trialSec), fireAtOnce(world, rule, "trial " + row.id)};
}

/// The shop's own stock changes places with the run's, which may hold offers that are locked for after the wave.
void enterShop(World& world, Usable& shop) {
    RunState& state = world.state;
    const bool isNew = !shop.stock;
    if (isNew) {
        shop.stock.emplace().random = Random(state.fightSeed, "usableShop", static_cast<std::uint32_t>(shop.id));
    }
    std::swap(state.shop, *shop.stock);
    state.world.visiting = shop.id;
    if (isNew) {
        openShop(world);
    }
}

void use(World& world, Usable& usable) {
    RunState& state = world.state;
    const UsableRow& row = usable.row;
    const bool hasTrial = row.kind == UsableKind::Altar && !world.data.mixOf(row.monster).empty();
    if (row.kind == UsableKind::BloodAltar) {
        state.player.hp = snapDecimal(state.player.hp - hpCostOf(state, row));
    }
    if (row.kind == UsableKind::BloodAltar || (row.kind == UsableKind::Altar && !hasTrial)) {
        pay(world, usable);
        return;
    }
    report(world, usable, Outcome::Begun);
    if (hasTrial) {
        beginTrial(world, usable);
    } else if (row.kind == UsableKind::Node) {
        state.world.gathering = Task{usable.id, state.tick, state.tick + tickAt(row.useSec)};
    } else {
        enterShop(world, usable);
    }
}

void followGathering(World& world) {
    constexpr double slack = 0.5; // Metres, so that a shove at the edge does not end the gathering.
    RunState& state = world.state;
    const Task task = *state.world.gathering;
    Usable& node = usableOf(state, task.usable);
    if (length(node.position - state.player.position) > world.data.settings.useDistance + slack) {
        state.world.gathering.reset();
        report(world, node, Outcome::Lost);
    } else if (state.tick >= task.until) {
        state.world.gathering.reset();
        pay(world, node);
    }
}

void followTrial(World& world) {
    RunState& state = world.state;
    const Task task = *state.world.trial;
    const bool isWon = state.spawners[task.spawner].alive == 0;
    if (!isWon && state.tick < task.until) {
        return;
    }
    state.world.trial.reset();
    Usable& altar = usableOf(state, task.usable);
    announce(world, isWon ? Cue::TrialWon : Cue::TrialLost,
             {state.kinds[state.spawners[task.spawner].kind()].name, altar.row.amount});
    if (isWon) {
        pay(world, altar);
    } else {
        ++altar.timesUsed;
        report(world, altar, Outcome::Lost);
        dismissMonsters(world, [&](const Monster& monster) { return monster.spawner == task.spawner; });
    }
}

void removeSpent(RunState& state) {
    std::erase_if(state.world.usables, [&](const Usable& usable) {
        const int uses =
            usable.row.uses.value_or(usable.row.kind == UsableKind::Shop ? std::numeric_limits<int>::max() : 1);
        return !state.world.isUsing(usable.id) &&
               (usable.timesUsed >= uses || (usable.leavesAt && state.tick >= *usable.leavesAt));
    });
}

} // namespace

const Usable* usableInReach(const RunState& state, const Terrain& terrain, const Settings& settings) {
    const Usable* nearest = nullptr;
    float reach = toFloat(settings.useDistance);
    for (const Usable& usable : state.world.usables) {
        if (const float distance = length(usable.position - state.player.position);
            distance <= reach && terrain.isClear(state.player.position, usable.position)) {
            nearest = &usable;
            reach = distance;
        }
    }
    return nearest;
}

double hpCostOf(const RunState& state, const UsableRow& row) {
    return row.kind == UsableKind::BloodAltar ? snapDecimal(state.player.maxHp * row.hpCostPercent / 100) : 0;
}

bool canUse(const RunState& state, const Usable& usable) {
    return !state.world.isUsing(usable.id) && state.player.hp > hpCostOf(state, usable.row) &&
           (usable.row.kind != UsableKind::Altar || !state.world.trial);
}

void stepUsables(World& world) {
    RunState& state = world.state;
    if (!std::exchange(state.world.useWasHeld, state.input.use) && state.input.use &&
        state.tick >= state.player.stunnedUntil) {
        if (const Usable* usable = usableInReach(state, world.terrain, world.data.settings);
            usable != nullptr && canUse(state, *usable)) {
            use(world, usableOf(state, usable->id));
        }
    }
    if (state.world.gathering) {
        followGathering(world);
    }
    if (state.world.trial) {
        followTrial(world);
    }
    removeSpent(state);
}

void leaveShop(World& world) {
    RunState& state = world.state;
    Usable& shop = usableOf(state, *std::exchange(state.world.visiting, std::nullopt));
    std::swap(state.shop, *shop.stock);
    ++shop.timesUsed;
    removeSpent(state);
}

void syncUsables(World& world) {
    for (Usable& usable : world.state.world.usables) {
        const UsableRow* row = world.data.usables.find(usable.row.id);
        usable.row = row != nullptr ? *row : usable.row;
        if (usable.stock) {
            std::erase_if(usable.stock->offers,
                          [&](const ShopOffer& offer) { return itemOf(world.data, offer) == nullptr; });
        }
    }
}

} // namespace hs
