#include "core/game/combat/combat.h"

#include "core/data/limits.h"
#include <algorithm>
#include <limits>

namespace hs {
namespace {

constexpr float fastestKnock = toFloat(limits::bodySpeed);

void hitMonster(World& world, Monster& monster, const WeaponRow& weapon, Vec2 heading) {
    const double damage = damageTaken(weapon.attack, monster.defence);
    monster.hp =
        world.state.setup.rehearsal && monster.source == SpawnSource::Table ? monster.hp : onPaper(monster.hp - damage);
    monster.hitAt = world.state.tick;
    monster.knock += heading * toFloat(std::min<double>(fastestKnock, weapon.knockback / monster.mass));
    if (length(monster.knock) > fastestKnock) {
        monster.knock = normalized(monster.knock) * fastestKnock;
    }
    world.events.emplace_back(event::Hit{monster.position, damage});
}

/// The distance from the player to the monster's edge, if it is within `range` and no wall is between.
std::optional<float> gapInReach(const World& world, const Monster& monster, float range) {
    const Vec2 from = world.state.player.position;
    const float gap = length(monster.position - from) - monster.radius;
    const bool inReach = gap <= range && world.state.canBeHit(monster) && world.terrain.isClear(from, monster.position);
    return inReach ? std::optional(gap) : std::nullopt;
}

std::optional<Vec2> aim(const World& world, float range) {
    const Player& player = world.state.player;
    std::optional<Vec2> heading;
    for (const Monster& monster : world.state.monsters) {
        if (const auto gap = gapInReach(world, monster, range); gap && (!heading || *gap < range)) {
            range = *gap;
            heading = normalized(monster.position - player.position, player.facing);
        }
    }
    return heading;
}

void swing(World& world, std::uint32_t index, Vec2 heading) {
    const WeaponRow& weapon = world.state.weapons[index].stats;
    const float leastCosine = direction(weapon.arcDeg / 720).x - 1e-5F;
    world.events.emplace_back(event::Swing{index, heading});
    for (Monster& monster : world.state.monsters) {
        if (!gapInReach(world, monster, toFloat(weapon.range))) {
            continue;
        }
        const Vec2 outward = normalized(monster.position - world.state.player.position, heading);
        if (dot(outward, heading) >= leastCosine) {
            hitMonster(world, monster, weapon, outward);
        }
    }
}

void attack(World& world, std::uint32_t index, Vec2 heading) {
    const WeaponRow& weapon = world.state.weapons[index].stats;
    const Vec2 from = world.state.player.position;
    for (int i = 0; i < weapon.count; ++i) {
        if (weapon.kind == WeaponKind::Sword) {
            swing(world, index, rotated(heading, direction(static_cast<double>(i) / weapon.count)));
        } else {
            // 0, +1, -1, +2, ...: the first always flies at the target, so an even number does not straddle it.
            const int place = i % 2 == 1 ? (i + 1) / 2 : -i / 2;
            world.state.projectiles.push_back({index, from, from,
                                               rotated(heading, direction(place * weapon.arcDeg / 360)),
                                               toFloat(weapon.range), weapon.pierce + 1});
        }
    }
}

/// The first monster along the projectile's next `distance` metres that it has not just hit.
Monster* firstInPath(World& world, const CrowdGrid& grid, const Projectile& projectile, float distance, float radius) {
    Monster* first = nullptr;
    float firstAlong = 0;
    const Vec2 middle = projectile.position + projectile.heading * (distance / 2);
    grid.forEachNear(middle, distance / 2 + radius + grid.largestRadius(), std::numeric_limits<std::uint32_t>::max(),
                     [&](std::uint32_t i) {
                         Monster& monster = world.state.monsters[i];
                         const Vec2 offset = monster.position - projectile.position;
                         const float along = dot(offset, projectile.heading);
                         const float miss = length(offset - projectile.heading * std::clamp(along, 0.0F, distance));
                         const auto& recent = projectile.recentHits;
                         if (miss > radius + monster.radius || !world.state.canBeHit(monster) ||
                             std::find(recent.begin(), recent.end(), monster.id) != recent.end() ||
                             !world.terrain.isClear(projectile.position, monster.position)) {
                             return;
                         }
                         if (first == nullptr || along < firstAlong ||
                             (along == firstAlong && monster.id < first->id)) {
                             first = &monster;
                             firstAlong = along;
                         }
                     });
    return first;
}

} // namespace

void flyProjectiles(World& world, const CrowdGrid& grid) {
    for (Projectile& projectile : world.state.projectiles) {
        const WeaponRow& weapon = world.state.weapons[projectile.weapon].stats;
        const float distance = std::min(projectile.rangeLeft, toFloat(weapon.speed) * tickSec);
        for (std::size_t hits = 0; hits < projectile.recentHits.size() && projectile.hitsLeft > 0; ++hits) {
            Monster* monster = firstInPath(world, grid, projectile, distance, toFloat(weapon.radius));
            if (monster == nullptr) {
                break;
            }
            hitMonster(world, *monster, weapon, projectile.heading);
            projectile.recentHits[static_cast<std::size_t>(--projectile.hitsLeft) % projectile.recentHits.size()] =
                monster->id;
            projectile.hitsLeft =
                monster->behavior == Behavior::Tank ? 0 : projectile.hitsLeft; // Nothing pierces a screen.
        }
        projectile.previous = projectile.position;
        projectile.position += projectile.heading * distance;
        projectile.rangeLeft =
            world.terrain.isClear(projectile.previous, projectile.position) ? projectile.rangeLeft - distance : 0;
    }
    std::erase_if(world.state.projectiles, [](const Projectile& p) { return p.hitsLeft == 0 || p.rangeLeft <= 0; });
}

void fireWeapons(World& world) {
    for (std::uint32_t i = 0; i < world.state.weapons.size(); ++i) {
        HeldWeapon& weapon = world.state.weapons[i];
        // The overshoot below zero is carried into the next cooldown, so the rate is exact and not rounded to ticks.
        weapon.cooldownLeftSec -= weapon.cooldownLeftSec > 0 ? secondsAt(1) : 0;
        if (onPaper(weapon.cooldownLeftSec) > 0) {
            continue;
        }
        const bool holdsFire = world.state.input.holdFire || world.state.tick < world.state.player.stunnedUntil;
        const auto heading = holdsFire ? std::nullopt : aim(world, toFloat(weapon.stats.range));
        if (heading) {
            attack(world, i, *heading);
        }
        weapon.cooldownLeftSec = heading ? std::max(0.0, weapon.cooldownLeftSec + weapon.stats.cooldownSec) : 0;
    }
}

} // namespace hs
