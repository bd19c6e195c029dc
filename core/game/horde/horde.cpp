#include "core/game/horde/horde.h"
#include "core/game/horde/attacks.h"
#include "core/game/horde/steering.h"
#include "core/game/horde/support.h"
#include "core/game/horde/target.h"

namespace hs {

void Horde::step(World& world) {
    walk(world);
    grid_.build(world.state);
    separate(world);
    if (!world.state.projectiles.empty()) {
        grid_.build(world.state);
    }
    spreadAuras(world, grid_, auras_);
    supportAllies(world, grid_);
    attackPlayer(world);
}

void Horde::walk(World& world) {
    const float keptSpeed = 1 / (1 + toFloat(world.data.settings.knockbackDrag) * tickSec); // Box2D's damping.
    for (Monster& monster : world.state.monsters) {
        const bool isBoss = monster.behavior == Behavior::Boss;
        if (monster.action == Action::Pattern) {
            monster.knock = {};
            continue;
        }
        if (!world.state.hasEntered(monster) || ((monster.flying || monster.drive) && !isBoss)) {
            continue;
        }
        const Vec2 knock = monster.knock * keptSpeed;
        const Vec2 stride = isBoss || monster.knock == Vec2{} ? steer(world, flows_, monster) : Vec2{};
        monster.knock = length(knock) < settledSpeed ? Vec2{} : knock;
        if (isBoss) {
            monster.drive = stride * ticksPerSec + knock;
        } else {
            monster.position = world.terrain.slide(monster.position, stride + knock * tickSec, monster.radius);
        }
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
        if (!world.state.hasEntered(self) || self.flying || self.action == Action::Pattern) {
            continue; // Bodies shove walkers, and walkers do not push bodies.
        }

        const Vec2 outward = normalized(self.position - targetOf(world, self).position, {1, 0});
        Vec2 push;
        float pressed = 0;
        grid_.forEachNear(self.position, self.radius + grid_.largestRadius(), mostPerCell, [&](std::uint32_t j) {
            const Monster& other = monsters[j];
            const Vec2 apart = self.position - other.position;
            const float touching = self.radius + other.radius;
            if (j == i || other.airborne || lengthSquared(apart) >= touching * touching) {
                return;
            }
            const float distance = length(apart);
            const Vec2 away = distance > 1e-5F ? apart * (1 / distance)
                                               : direction(static_cast<std::uint32_t>(self.id) * 0.3819660113);
            const float share = other.flying ? 1 / stiffness : other.mass / (self.mass + other.mass);
            push += away * ((touching - distance) * share * stiffness);
            pressed += (touching - distance) * std::max(0.0F, dot(away, outward));
        });
        const auto pushOff = [&](Vec2 apart, float radius) {
            push += normalized(apart, {1, 0}) *
                    (stiffness * std::max(0.0F, self.radius + radius - touchDepth - length(apart)));
        };
        if (playerIsSolid) {
            pushOff(self.position - player.position, player.radius);
        }
        if (const std::optional<Objective>& objective = world.state.world.objective) {
            pushOff(self.position - objective->position, objective->radius);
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

} // namespace hs
