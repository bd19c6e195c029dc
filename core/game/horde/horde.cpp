#include "core/game/horde/horde.h"

#include "core/game/player/player.h"

namespace hs {
namespace {

/// Walkers stop this far inside touching distance, in metres, so that rounding does not break the contact.
constexpr float touchDepth = 0.05F;

bool isJumpedOver(const World& world, const Monster& monster) {
    const std::vector<std::string>& cleared = world.data.doll().jumpClears;
    const Subject subject = subjectOf(world.state.kinds[monster.kind]);
    return world.state.tick < world.state.player.jumpUntil &&
           std::any_of(cleared.begin(), cleared.end(), [&](const std::string& tag) { return subject.answersTo(tag); });
}

void touchPlayer(World& world) {
    RunState& state = world.state;
    for (Monster& monster : state.monsters) {
        const float reach = monster.radius + state.player.radius;
        if (lengthSquared(monster.position - state.player.position) <= reach * reach && state.hasEntered(monster) &&
            state.tick >= monster.mayTouchAt && !isJumpedOver(world, monster) && hurtPlayer(world, monster.attack)) {
            monster.mayTouchAt = state.tick + tickAt(state.kinds[monster.kind].attackIntervalSec);
        }
    }
}

} // namespace

void Horde::step(World& world) {
    walk(world);
    grid_.build(world.state);
    separate(world);
    if (!world.state.projectiles.empty()) {
        grid_.build(world.state);
    }
    touchPlayer(world);
}

void Horde::walk(World& world) {
    const Player& player = world.state.player;
    const float keptSpeed = 1 / (1 + toFloat(world.data.settings.knockbackDrag) * tickSec); // Box2D's damping.
    for (Monster& monster : world.state.monsters) {
        if (!world.state.hasEntered(monster) || monster.flying) {
            continue;
        }
        Vec2 move;
        if (monster.knock != Vec2{}) {
            monster.knock = monster.knock * keptSpeed;
            move = monster.knock * tickSec;
            monster.knock = length(monster.knock) < settledSpeed ? Vec2{} : monster.knock;
        } else {
            const Vec2 toGoal = flow_.waypoint(world.terrain, monster.position, player.position) - monster.position;
            const float gap =
                length(player.position - monster.position) - (monster.radius + player.radius - touchDepth);
            move = normalized(toGoal) *
                   std::clamp(gap, 0.0F, std::min(length(toGoal), monster.moveSpeed * monster.pace * tickSec));
        }
        monster.position = world.terrain.slide(monster.position, move, monster.radius);
    }
}

void Horde::separate(World& world) {
    constexpr std::uint32_t mostPerCell = 12;
    // The share of an overlap that one tick removes. More than about 0.6 makes a packed crowd jitter.
    constexpr float stiffness = 0.5F;
    // A walker stops when it presses this share of its radius into those ahead. Without that, the pressure of
    // thousands walking inward would squeeze the middle of the crowd together.
    constexpr float stoppingOverlap = 0.3F;

    std::vector<Monster>& monsters = world.state.monsters;
    const Player& player = world.state.player;
    const bool playerIsSolid = world.state.tick >= player.rollUntil && world.state.tick >= player.jumpUntil;
    pushes_.assign(monsters.size(), {});
    for (std::uint32_t i = 0; i < monsters.size(); ++i) {
        Monster& self = monsters[i];
        if (!world.state.hasEntered(self) || self.flying) {
            continue; // Bodies shove walkers, and walkers do not push bodies.
        }
        const Vec2 fromPlayer = self.position - player.position;
        const Vec2 outward = normalized(fromPlayer, {1, 0});
        Vec2 push;
        float pressed = 0;
        grid_.forEachNear(self.position, self.radius + grid_.largestRadius(), mostPerCell, [&](std::uint32_t j) {
            const Monster& other = monsters[j];
            const Vec2 apart = self.position - other.position;
            const float touching = self.radius + other.radius;
            if (j == i || lengthSquared(apart) >= touching * touching) {
                return;
            }
            const float distance = length(apart);
            const Vec2 away = distance > 1e-5F ? apart * (1 / distance)
                                               : direction(static_cast<std::uint32_t>(self.id) * 0.3819660113);
            const float share = other.flying ? 1 / stiffness : other.mass / (self.mass + other.mass);
            push += away * ((touching - distance) * share * stiffness);
            pressed += (touching - distance) * std::max(0.0F, dot(away, outward));
        });
        if (playerIsSolid) {
            push +=
                outward * (stiffness * std::max(0.0F, self.radius + player.radius - touchDepth - length(fromPlayer)));
        }
        self.pace = std::max(0.0F, 1 - pressed / (self.radius * stoppingOverlap));
        pushes_[i] = length(push) > self.radius ? normalized(push) * self.radius : push;
    }
    for (std::size_t i = 0; i < monsters.size(); ++i) {
        if (pushes_[i] != Vec2{}) {
            monsters[i].position = world.terrain.slide(monsters[i].position, pushes_[i], monsters[i].radius);
        }
    }
}

void buryDead(World& world) {
    RunState& state = world.state;
    for (const Monster& monster : state.monsters) {
        if (monster.hp > 0) {
            continue;
        }
        --state.spawners[monster.spawner].alive;
        ++state.kills;
        world.events.emplace_back(event::Kill{monster.kind, monster.position});
        if (const double xp = state.kinds[monster.kind].xp; xp > 0) {
            state.orbs.push_back({monster.position, monster.position, xp});
        }
    }
    std::erase_if(state.monsters, [](const Monster& monster) { return monster.hp <= 0; });
}

} // namespace hs
