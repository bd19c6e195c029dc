#include "core/game/horde/returns.h"

#include "core/game/spawning/spawn_batch.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <array>
#include <utility>

namespace hs {
namespace {

/// A random place beyond the player, in a fan that is large enough for no clump to form. Nothing if it is all wall.
std::optional<Vec2> oppositePlace(const World& world, Vec2 from, float radius, float leash, Random& random) {
    constexpr int tries = 8;
    constexpr float fanTurns = 0.14F;
    const Vec2 player = world.state.player.position;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Vec2 heading = rotated(normalized(player - from), direction(random.between(-fanTurns, fanTurns)));
        if (const Vec2 place = player + heading * (leash * random.between(0.65F, 0.85F));
            world.terrain.fits(place, radius)) {
            return place;
        }
    }
    return std::nullopt;
}

void returnMonster(World& world, Monster& monster, float leash) {
    constexpr float slack = 5; // Metres. A large formation spawns far out, which must not count as left behind.
    RunState& state = world.state;
    if (lengthSquared(monster.position - state.player.position) <= leash * leash) {
        return;
    }
    BossFight* fight = state.findBoss(monster.id);
    if (length(monster.position - state.player.position) <= monster.spawnDistance + slack ||
        !state.hasEntered(monster) || monster.action != Action::Walk || state.kinds[monster.kind].vanishDistance ||
        (fight != nullptr && (fight->isBusy || !fight->strikes.empty()))) {
        return;
    }
    Random random(state.fightSeed, "return", Hasher().add(monster.id, state.tick).value());
    if (const std::optional<Vec2> place = oppositePlace(world, monster.position, monster.radius, leash, random)) {
        monster.position = monster.previous = *place;
        monster.spawnDistance = 0;
        monster.knock = {};
        monster.flying = false; // Its body, if it has one, is made again there.
        if (fight != nullptr) {
            fight->ball.reset();
        }
    }
}

void returnOrbs(World& world, float leash) {
    RunState& state = world.state;
    std::array<Orb*, 4> firstOfKind{};
    for (Orb& orb : state.orbs) {
        if (orb.attracted || orb.kind == OrbKind::Effect || orb.expiresAt != Orb().expiresAt ||
            length(orb.position - state.player.position) <= 2 * leash) {
            continue;
        }
        if (Orb*& first = firstOfKind[static_cast<std::size_t>(orb.kind)]; first == nullptr) {
            first = &orb;
        } else {
            first->value = snapDecimal(first->value + std::exchange(orb.value, 0));
        }
    }
    Random random(state.fightSeed, "returnOrbs", static_cast<std::uint64_t>(state.tick));
    for (Orb* orb : firstOfKind) {
        if (orb != nullptr) {
            orb->position = orb->previous =
                oppositePlace(world, orb->position, state.player.radius, leash, random).value_or(orb->position);
        }
    }
    std::erase_if(state.orbs, [](const Orb& orb) { return orb.value == 0; });
}

} // namespace

void returnStragglers(World& world) {
    constexpr Tick everyTicks = 30;
    RunState& state = world.state;
    const Settings& settings = world.data.settings;
    if (state.tick % everyTicks != 0) {
        return;
    }
    if (std::ranges::any_of(state.kinds, [](const MonsterRow& kind) { return kind.vanishDistance.has_value(); })) {
        dismissMonsters(world, [&](const Monster& monster) {
            const std::optional<double>& metres = state.kinds[monster.kind].vanishDistance;
            return metres && length(monster.position - state.player.position) > *metres;
        });
    }
    // With an objective the monsters stay round it, however far the player goes.
    if (settings.returnDistance == 0 || state.setup.rehearsal() || state.world.objective) {
        return;
    }
    float crowdRadiusSquared = 0;
    for (const Monster& monster : state.monsters) {
        crowdRadiusSquared += monster.radius * monster.radius;
    }
    // The rim of a great crowd is not left behind: brought back, it would pile up on the rest.
    const float leash = std::max(toFloat(std::max(settings.returnDistance, 2 * settings.spawnMaxDistance)),
                                 2 * std::sqrt(crowdRadiusSquared));
    for (Monster& monster : state.monsters) {
        returnMonster(world, monster, leash);
    }
    if (world.terrain.grid() == nullptr) {
        returnOrbs(world, leash);
    }
}

} // namespace hs
