#include "core/game/horde/horde.h"

#include "core/game/horde/attacks.h"
#include "core/game/horde/support.h"

#include <bit>

namespace hs {
namespace {

/// A jitter of under a millimetre that differs by monster, so that two on one spot have a direction in which to part.
Vec2 offsetOf(EntityId id) {
    constexpr float metresPerUnit = 0x1p-42F;
    const auto number = static_cast<std::uint32_t>(id);
    return Vec2{static_cast<float>(static_cast<std::int32_t>(number * 0xC13FA9A9U)),
                static_cast<float>(static_cast<std::int32_t>(number * 0x91E10DA5U))} *
           metresPerUnit;
}

/// As `v == Vec2{}`, in one test where that takes four.
bool isZero(Vec2 v) {
    constexpr std::uint64_t allButSigns = 0x7FFF'FFFF'7FFF'FFFFU;
    return (std::bit_cast<std::uint64_t>(v) & allButSigns) == 0;
}

/// Whether it regenerates or is in an aura, in one test likewise.
bool isSupported(const Monster& monster) {
    const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value) << 1U; };
    return (bits(monster.regen) | bits(monster.aura.attack) | bits(monster.aura.speed)) != 0;
}

bool onlyWalks(const Monster& monster) {
    return monster.walksPlainly && monster.action == Action::Walk && !monster.flying && isZero(monster.knock);
}

/// It stays out of the loop over all monsters, which it would leave short of registers.
[[gnu::noinline]] void walkOne(World& world, Flows& flows, Monster& monster, float keptSpeed) {
    const bool isBoss = monster.isBoss && monster.action != Action::Dash;
    if (onlyWalks(monster)) {
        const Vec2 stride = chase(world.terrain, flows, monster, targetOf(world, monster));
        monster.position = world.terrain.slide(monster.position, stride, monster.radius);
    } else if (monster.action == Action::Pattern) {
        monster.knock = {};
    } else if (isBoss || (!monster.flying && !monster.drive)) {
        const Vec2 knock = monster.knock * keptSpeed;
        const Vec2 stride = isBoss || monster.knock == Vec2{} ? steer(world, flows, monster) : Vec2{};
        monster.knock = lengthSquared(knock) < settledSpeed * settledSpeed ? Vec2{} : knock;
        if (isBoss) {
            monster.drive = stride * ticksPerSec + knock;
        } else {
            monster.position =
                terrainFor(world, monster).slide(monster.position, stride + knock * tickSec, monster.radius);
        }
    }
}

/// What moves a monster out of the player or the objective.
Vec2 pushOff(const Monster& monster, Vec2 centre, float radius) {
    const Vec2 apart = monster.position - centre;
    const float gap = monster.radius + radius - touchDepth;
    return lengthSquared(apart) < gap * gap
               ? normalized(apart, {1, 0}) * (crowdStiffness * std::max(0.0F, gap - length(apart)))
               : Vec2{};
}

} // namespace

void Horde::beginTick(RunState& state) {
    driven_.clear();
    Tick firstLeaves = std::numeric_limits<Tick>::max();
    std::uint32_t index = 0;
    for (Monster& monster : state.monsters) {
        monster.previous = monster.position;
        firstLeaves = std::min(firstLeaves, monster.leavesAt);
        if (monster.drive || !isZero(monster.knock)) {
            driven_.push_back(index);
        }
        ++index;
    }
    hasLeavers_ = firstLeaves <= state.tick;
}

void Horde::step(World& world) {
    if (world.terrain.hasWalls()) {
        walk<true>(world);
        separate<true>(world);
    } else {
        walk<false>(world);
        separate<false>(world);
    }
    spreadAuras(world, crowd_, active_, auras_);
    supportAllies(world, crowd_, active_);
    attackPlayer(world, crowd_, active_);
}

template <bool HasWalls>
void Horde::walk(World& world) {
    const float keptSpeed = 1 / (1 + toFloat(world.data.settings.knockbackDrag) * tickSec); // Box2D's damping.
    const Tick tick = world.state.tick;
    const Target player{world.state.player.position, world.state.player.radius};
    const WallWindow::Approach approach = world.terrain.approachTo(player.position);
    const bool hasObjective = world.state.world.objective.has_value();
    std::vector<CrowdDisc>& discs = crowd_.discs();
    discs.resize(world.state.monsters.size());
    CrowdDisc* disc = discs.data();
    std::uint32_t index = 0;
    for (Monster& monster : world.state.monsters) {
        if (tick >= monster.entersAt) {
            const Vec2 from = monster.position;
            Vec2 goal = player.position;
            // By far the commonest case, which needs none of the rest: straight at the player, with no wall near.
            if (onlyWalks(monster) && !hasObjective &&
                (!HasWalls || (longestStride(monster) < 0.99F * oneStep(monster.radius) &&
                               approach.isOpenFrom({floorOf(from.x), floorOf(from.y)})))) [[likely]] {
                const float distance = length(goal - from);
                monster.position =
                    from + strideAlong(goal - from, HasWalls ? distance : distance + leastWay, monster, player.radius);
            } else {
                goal = hasObjective ? targetOf(world, monster).position : goal;
                walkOne(world, flows_, monster, keptSpeed);
            }
            *disc++ = {monster.position + offsetOf(monster.id),
                       monster.position - goal,
                       monster.radius,
                       monster.mass,
                       index,
                       monster.flying,
                       !monster.airborne && !monster.passesMonsters};
        }
        ++index;
    }
    discs.resize(static_cast<std::size_t>(disc - discs.data()));
}

template <bool HasWalls>
void Horde::separate(World& world) {
    // A walker stops when it presses this share of its radius into those ahead. Without that, the pressure of
    // thousands walking inward would squeeze the middle of the crowd together.
    constexpr float stoppingOverlap = 0.3F;

    RunState& state = world.state;
    const Vec2 player = state.player.position;
    const float playerRadius = state.player.radius;
    const Objective* objective = state.world.objective ? &*state.world.objective : nullptr;
    const Terrain terrain = world.terrain;
    const bool playerIsSolid = state.tick >= state.player.rollUntil && state.tick >= state.player.jumpUntil;
    const CrowdPush* push = crowd_.press(static_cast<std::uint32_t>(state.tick)).data();
    active_.clear();
    Monster* monsters = state.monsters.data();
    std::size_t index = 0;
    for (const CrowdDisc& disc : crowd_.discs()) {
        Monster& self = monsters[disc.monster];
        // A monster that is farther off cannot be pushed into contact on this tick.
        const auto isNear = [&](Vec2 centre, float radius) {
            const float reach = 2 * self.radius + radius + touchDepth;
            return lengthSquared(self.position - centre) <= reach * reach;
        };
        const bool mayTouch =
            isNear(player, playerRadius) || (objective != nullptr && isNear(objective->position, objective->radius));
        if (!self.flying && self.action != Action::Pattern && !self.passesMonsters) { // Walkers do not push bodies.
            Vec2 step = push->step;
            if (mayTouch) {
                step += playerIsSolid ? pushOff(self, player, playerRadius) : Vec2{};
                step += objective != nullptr ? pushOff(self, objective->position, objective->radius) : Vec2{};
            }
            if (lengthSquared(step) > self.radius * self.radius) {
                step = normalized(step) * self.radius;
            }
            const float pace = 1 - push->pressed / ((length(disc.outward) + 1e-6F) * self.radius * stoppingOverlap);
            self.pace = (pace + std::abs(pace)) / 2; // Not below 0, and with no branch to mispredict.
            self.position =
                !HasWalls || self.passesWalls ? self.position + step : terrain.slide(self.position, step, self.radius);
        }
        // A boss may yet leap on this tick, so every search looks at it.
        constexpr float everywhere = 1e9F;
        crowd_.settle(index++, self.position, self.acts && self.isBoss ? everywhere : self.radius);
        if (mayTouch || self.acts || isSupported(self)) {
            active_.push_back(disc.monster);
        }
        ++push;
    }
}

} // namespace hs
