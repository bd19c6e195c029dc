#include "core/game/combat/combat.h"

#include "core/game/combat/damage.h"

#include <algorithm>
#include <limits>

namespace hs {
namespace {

/// The ascending indexes of all monsters whose edge is within `range` of the point, and perhaps of others.
std::pmr::vector<std::uint32_t> monstersNear(const World& world, const Horde& horde, Vec2 centre, float range) {
    constexpr std::size_t few = 64; // Up to this many, testing each is quicker than the grid.
    const std::vector<Monster>& monsters = world.state.monsters;
    std::pmr::vector<std::uint32_t> near(world.scratch);
    const auto consider = [&](std::uint32_t i) {
        if (const float reach = range + monsters[i].radius + touchDepth;
            lengthSquared(monsters[i].position - centre) <= reach * reach) {
            near.push_back(i);
        }
    };
    if (monsters.size() <= few) {
        for (std::uint32_t i = 0; i < monsters.size(); ++i) {
            consider(i);
        }
        return near;
    }
    horde.crowd().forEachNear(centre, range + horde.crowd().largestRadius(), std::numeric_limits<std::uint32_t>::max(),
                              consider);
    for (const BossFight& fight : world.state.bosses) { // A boss may have leapt since the grid was built.
        if (const Monster* boss = world.state.findMonster(fight.monster)) {
            consider(static_cast<std::uint32_t>(boss - monsters.data()));
        }
    }
    std::sort(near.begin(), near.end());
    near.erase(std::unique(near.begin(), near.end()), near.end());
    return near;
}

/// The positions of the `count` nearest monsters, nearest first.
std::pmr::vector<Vec2> targetsOf(const World& world, const Horde& horde, float range, std::size_t count) {
    const Player& player = world.state.player;
    std::pmr::vector<std::pair<float, Vec2>> nearest(world.scratch);
    range = std::min(range, player.sight.value_or(range));
    for (const std::uint32_t i : monstersNear(world, horde, player.position, range)) {
        const Monster& monster = world.state.monsters[i];
        if (const auto gap =
                gapInReach(world, player.position, monster, nearest.size() == count ? nearest.back().first : range)) {
            nearest.emplace(std::ranges::find_if(nearest, [&](const auto& other) { return *gap < other.first; }), *gap,
                            monster.position);
            nearest.resize(std::min(nearest.size(), count));
        }
    }
    std::pmr::vector<Vec2> places(nearest.size(), world.scratch);
    std::ranges::transform(nearest, places.begin(), [](const auto& entry) { return entry.second; });
    return places;
}

/// Hits all monsters within `range` of the point and within the arc, and knocks them outward.
void hitAround(World& world, const Horde& horde, std::uint32_t weapon, Vec2 centre, float range, Vec2 heading = {1, 0},
               double arcDeg = 360) {
    const float leastCosine = direction(arcDeg / 720).x - 1e-5F;
    for (const std::uint32_t i : monstersNear(world, horde, centre, range)) {
        Monster& monster = world.state.monsters[i];
        if (!gapInReach(world, centre, monster, range)) {
            continue;
        }
        if (const Vec2 outward = normalized(monster.position - centre, heading); dot(outward, heading) >= leastCosine) {
            hitMonster(world, monster, weapon, outward);
        }
    }
}

/// Says whether there was anything to attack.
bool attack(World& world, const Horde& horde, std::uint32_t index) {
    RunState& state = world.state;
    const WeaponRow& weapon = state.weapons[index].stats;
    const Vec2 from = state.player.position;
    const float range = toFloat(weapon.range);
    const std::pmr::vector<Vec2> targets = targetsOf(
        world, horde, range, weapon.kind == WeaponKind::Zone ? static_cast<std::size_t>(std::max(1, weapon.count)) : 1);
    if (targets.empty()) {
        return false;
    }
    const Vec2 heading = normalized(targets.front() - from, state.player.facing);
    if (weapon.kind == WeaponKind::Aura) {
        hitAround(world, horde, index, from, range);
        return true;
    }
    for (int i = 0; i < weapon.count; ++i) {
        const Vec2 spread = direction(static_cast<double>(i) / weapon.count);
        if (weapon.kind == WeaponKind::Sword) {
            world.events.emplace_back(event::Swing{index, rotated(heading, spread)});
            hitAround(world, horde, index, from, range, rotated(heading, spread), weapon.arcDeg);
        } else if (weapon.kind == WeaponKind::Zone) {
            // With more zones than monsters, the rest lie round the nearest.
            const Vec2 at = i < std::ssize(targets)
                                ? targets[static_cast<std::size_t>(i)]
                                : world.terrain.slide(targets.front(), spread * toFloat(weapon.radius), 0.1F);
            state.zones.push_back({index, at, state.tick, state.tick + tickAt(weapon.durationSec), 0});
        } else {
            // 0, +1, -1, +2, ...: the first always flies at the target, so an even number does not straddle it.
            const int place = i % 2 == 1 ? (i + 1) / 2 : -i / 2;
            state.projectiles.push_back(
                {index, from, from, rotated(heading, direction(place * weapon.arcDeg / 360)), range,
                 weapon.kind == WeaponKind::Yoyo ? std::numeric_limits<int>::max() : weapon.pierce + 1});
        }
    }
    return true;
}

/// Each spirit hits a monster once in a cooldown.
void turnOrbit(World& world, MonsterList near, std::uint32_t index) {
    HeldWeapon& weapon = world.state.weapons[index];
    const Vec2 centre = world.state.player.position;
    const double step = turnsPerTick(weapon.stats);
    weapon.turns += step - std::floor(weapon.turns + step);
    for (const std::uint32_t i : near) {
        Monster& monster = world.state.monsters[i];
        const float reach = toFloat(weapon.stats.radius) + monster.radius;
        if (std::abs(length(monster.position - centre) - weapon.stats.range) > reach ||
            !gapInReach(world, centre, monster, std::numeric_limits<float>::max())) {
            continue;
        }
        for (int spirit = 0; spirit < weapon.stats.count; ++spirit) {
            const std::pair touch(spirit, static_cast<std::uint32_t>(monster.id));
            if (monster.hp > 0 &&
                distanceToLine(monster.position - centre, spiritOffset(weapon, spirit, -step),
                               spiritOffset(weapon, spirit)) <= reach &&
                std::ranges::none_of(weapon.touched, [&](const HeldWeapon::Touch& any) {
                    return std::pair(any.spirit, any.monster) == touch;
                })) {
                weapon.touched.push_back({spirit, touch.second, world.state.tick + tickAt(weapon.stats.cooldownSec)});
                hitMonster(world, monster, index, normalized(monster.position - centre, {1, 0}));
            }
        }
    }
    std::erase_if(weapon.touched, [&](const HeldWeapon::Touch& touch) { return touch.until <= world.state.tick + 1; });
}

void burnZones(World& world, const Horde& horde) {
    RunState& state = world.state;
    std::erase_if(state.zones, [&](const Zone& zone) { return state.tick >= zone.until; });
    for (Zone& zone : state.zones) {
        const WeaponRow& weapon = state.weapons[zone.weapon].stats;
        if (state.tick >= zone.since + tickAt(weapon.tickSec * zone.burns)) {
            ++zone.burns;
            hitAround(world, horde, zone.weapon, zone.position, toFloat(weapon.radius));
        }
    }
}

/// The first monster along the projectile's next `distance` metres that it has not just hit.
Monster* firstInPath(World& world, const Crowd& crowd, const Projectile& projectile, float distance, float radius) {
    Monster* first = nullptr;
    float firstAlong = 0;
    const Vec2 middle = projectile.position + projectile.heading * (distance / 2);
    const auto consider = [&](std::uint32_t i) {
        Monster& monster = world.state.monsters[i];
        const Vec2 offset = monster.position - projectile.position;
        const float along = dot(offset, projectile.heading);
        const float miss = length(offset - projectile.heading * std::clamp(along, 0.0F, distance));

        if (miss > radius + monster.radius || !world.state.canBeHit(monster) ||
            contains(projectile.recentHits, monster.id) ||
            !world.terrain.isClear(projectile.position, monster.position)) {
            return;
        }
        if (first == nullptr || along < firstAlong || (along == firstAlong && monster.id < first->id)) {
            first = &monster;
            firstAlong = along;
        }
    };
    const float reach = distance / 2 + radius + crowd.largestRadius();
    crowd.forEachNear(middle, reach, std::numeric_limits<std::uint32_t>::max(), consider);
    return first;
}

void fly(World& world, const Crowd& crowd, Projectile& projectile) {
    const WeaponRow& weapon = world.state.weapons[projectile.weapon].stats;
    const Player& player = world.state.player;
    const bool isYoyo = weapon.kind == WeaponKind::Yoyo;
    if (projectile.returning) {
        projectile.heading = normalized(player.position - projectile.position, projectile.heading);
        projectile.rangeLeft = length(player.position - projectile.position);
    }
    // A returning yo-yo gains on the player, however fast they run.
    const float distance = std::min(
        projectile.rangeLeft, (toFloat(weapon.speed) + (projectile.returning ? length(player.velocity) : 0)) * tickSec);
    for (std::size_t hits = 0; hits < projectile.recentHits.size() && projectile.hitsLeft > 0; ++hits) {
        Monster* monster = firstInPath(world, crowd, projectile, distance, toFloat(weapon.radius));
        if (monster == nullptr) {
            break;
        }
        hitMonster(world, *monster, projectile.weapon, projectile.returning ? -projectile.heading : projectile.heading);
        projectile.recentHits[static_cast<std::size_t>(--projectile.hitsLeft) % projectile.recentHits.size()] =
            monster->id;
        projectile.hitsLeft =
            monster->behavior == Behavior::Tank && !isYoyo ? 0 : projectile.hitsLeft; // A tank stops piercing shots.
    }
    projectile.previous = projectile.position;
    projectile.position += projectile.heading * distance;
    const bool hitAWall = !projectile.returning && !world.terrain.isClear(projectile.previous, projectile.position);
    projectile.rangeLeft = hitAWall ? 0 : projectile.rangeLeft - distance;
    if (isYoyo && !projectile.returning && projectile.rangeLeft <= 0) {
        projectile.position = hitAWall ? projectile.previous : projectile.position;
        projectile.returning = true;
        projectile.rangeLeft = toFloat(weapon.range);
        projectile.recentHits = {};
    }
}

} // namespace

Vec2 spiritOffset(const HeldWeapon& weapon, int spirit, double turns) {
    return direction(weapon.turns + turns + static_cast<double>(spirit) / weapon.stats.count) *
           toFloat(weapon.stats.range);
}

void fireWeapons(World& world, const Horde& horde) {
    const bool holdsFire = world.state.input.holdFire || world.state.tick < world.state.player.stunnedUntil;
    for (std::uint32_t i = 0; i < world.state.weapons.size(); ++i) {
        HeldWeapon& weapon = world.state.weapons[i];
        if (weapon.stats.kind == WeaponKind::Orbit) {
            const float reach = toFloat(weapon.stats.range + weapon.stats.radius);
            turnOrbit(world, holdsFire ? MonsterList() : monstersNear(world, horde, world.state.player.position, reach),
                      i);
            continue;
        }
        // The overshoot below zero is carried into the next cooldown, so the rate is exact and not rounded to ticks.
        weapon.cooldownLeftSec -= weapon.cooldownLeftSec > 0 ? secondsAt(1) : 0;
        if (snapDecimal(weapon.cooldownLeftSec) <= 0) {
            weapon.cooldownLeftSec = !holdsFire && attack(world, horde, i)
                                         ? std::max(0.0, weapon.cooldownLeftSec + weapon.stats.cooldownSec)
                                         : 0;
        }
    }
    burnZones(world, horde);
}

void flyProjectiles(World& world, const Crowd& crowd) {
    for (Projectile& projectile : world.state.projectiles) {
        fly(world, crowd, projectile);
    }
    std::erase_if(world.state.projectiles, [](const Projectile& p) { return p.hitsLeft == 0 || p.rangeLeft <= 0; });
}

} // namespace hs
