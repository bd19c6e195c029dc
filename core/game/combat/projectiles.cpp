#include "core/game/combat/projectiles.h"

#include "core/game/combat/damage.h"

#include <algorithm>
#include <limits>

namespace hs {
namespace {

/// The first monster along the projectile's next `distance` metres that it has not just hit.
Monster* firstInPath(World& world, const Crowd& crowd, const Projectile& projectile, float distance, float radius) {
    Monster* first = nullptr;
    float firstAlong = 0;
    const Vec2 middle = projectile.position + projectile.heading * (distance / 2);
    crowd.forEachNear(middle, distance / 2 + radius + crowd.largestRadius(), std::numeric_limits<std::uint32_t>::max(),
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

void fly(World& world, const Crowd& crowd, Projectile& projectile) {
    const WeaponRow& weapon = world.state.weapons[projectile.weapon].stats;
    const Player& player = world.state.player;
    const bool isYoyo = weapon.kind == WeaponKind::Yoyo;
    if (projectile.returning) {
        projectile.heading = normalized(player.position - projectile.position, projectile.heading);
        projectile.rangeLeft = length(player.position - projectile.position);
    }
    // On its way back it gains on the player, however fast they run.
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
            monster->behavior == Behavior::Tank && !isYoyo ? 0 : projectile.hitsLeft; // Nothing pierces a screen.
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

void flyProjectiles(World& world, const Crowd& crowd) {
    for (Projectile& projectile : world.state.projectiles) {
        fly(world, crowd, projectile);
    }
    std::erase_if(world.state.projectiles, [](const Projectile& p) { return p.hitsLeft == 0 || p.rangeLeft <= 0; });
}

} // namespace hs
