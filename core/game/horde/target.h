#pragma once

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
    if (!objective || monster.behavior == Behavior::Boss ||
        length(monster.position - player.position) - monster.radius < world.data.settings.defenceAggroDistance) {
        return {player.position, player.radius};
    }
    return {objective->position, objective->radius, true};
}

} // namespace hs
