#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Lays a swarm or a ring out round the player, and sets it marching.
class March {
public:
    March(const EventPart& event, int count, float monsterRadius, const World& world, Random& random);

    /// Sets the position and the march of the `index`-th monster, which must have its stats. Where the map has no room,
    /// the monster keeps the place in the spawn ring that it must already have.
    void place(int index, Monster& monster, double speedFactor) const;

private:
    std::optional<Vec2> findRoom(Vec2 wanted, Vec2 anchor, float radius) const;

    EventPart event_;
    int count_;
    float radius_;
    float inner_;
    Vec2 player_;
    Terrain terrain_;
    /// From the player to a swarm's middle, or to a ring's first monster.
    Vec2 outward_;
    float distance_ = 0;
};

} // namespace hs
