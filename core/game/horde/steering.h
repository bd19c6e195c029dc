#pragma once

#include "core/game/horde/target.h"
#include "core/game/maps/flow_field.h"

namespace hs {

/// Walkers stop this far inside touching distance, in metres, so that rounding does not break the contact.
constexpr float touchDepth = 0.05F;

struct Flows {
    FlowField toPlayer;
    FlowField toObjective;
};

/// One tick's step toward the target, round walls, as fast as the crowd ahead allows.
inline Vec2 chase(const Terrain& terrain, Flows& flows, const Monster& monster, const Target& target) {
    FlowField& flow = target.isObjective ? flows.toObjective : flows.toPlayer;
    const Vec2 toGoal = flow.waypoint(terrain, monster.position, target.position) - monster.position;
    const float way = length(toGoal) + 1e-6F;
    const float gap = (terrain.hasWalls() ? length(target.position - monster.position) : way) -
                      (monster.radius + target.radius + monster.standOff - touchDepth);
    return toGoal * (std::clamp(gap, 0.0F, std::min(way, monster.moveSpeed * tickSec * monster.pace)) / way);
}

/// The step that a monster's behaviour wants on this tick, in metres.
Vec2 steer(World& world, Flows& flows, Monster& monster);

} // namespace hs
