#pragma once

#include "core/game/crowd/crowd.h"
#include "core/game/maps/flow_field.h"
#include "core/game/state/world.h"
#include "core/model/game_data.h"

namespace hs {

/// What a monster walks at and attacks.
struct Target {
    Vec2 position;
    float radius = 0;
    bool isObjective = false;
};

/// The objective, if there is one, unless the player is close by. Bosses always go for the player.
inline Target targetOf(const World& world, const Monster& monster) {
    const Player& player = world.state.player;
    const std::optional<Objective>& objective = world.state.world.objective;
    if (!objective || monster.isBoss ||
        length(monster.position - player.position) - monster.radius < world.data.settings.defenceAggroDistance) {
        return {player.position, player.radius};
    }
    return {objective->position, objective->radius, true};
}

struct Flows {
    FlowField toPlayer;
    FlowField toObjective;
};

/// Metres that keep a division by a distance finite.
constexpr float leastWay = 1e-6F;

/// Metres in this tick, as fast as the crowd ahead allows.
inline float longestStride(const Monster& monster) {
    return monster.moveSpeed * tickSec * monster.pace;
}

/// One tick's step along `toGoal`, which stops short of a target whose middle is `distance` metres off.
[[gnu::always_inline]] inline Vec2 strideAlong(Vec2 toGoal, float distance, const Monster& monster,
                                               float targetRadius) {
    const float way = length(toGoal) + leastWay;
    const float gap = distance - (monster.radius + targetRadius + monster.standOff - touchDepth);
    const float longest = std::min(way, longestStride(monster));
    return toGoal * (std::min(std::max(gap, 0.0F), longest) / way);
}

/// One tick's step toward the target, round walls.
inline Vec2 chase(const Terrain& terrain, Flows& flows, const Monster& monster, const Target& target) {
    FlowField& flow = target.isObjective ? flows.toObjective : flows.toPlayer;
    const Vec2 toGoal = flow.waypoint(terrain, monster.position, target.position) - monster.position;
    const float distance = length(target.position - monster.position) + (terrain.hasWalls() ? 0 : leastWay);
    return strideAlong(toGoal, distance, monster, target.radius);
}

/// The step that a monster's movement wants on this tick, in metres.
Vec2 steer(World& world, Flows& flows, Monster& monster);

} // namespace hs
