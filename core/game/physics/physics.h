#pragma once

#include "core/game/state/world.h"

namespace hs {

/// The Box2D world: the walls, the player, bosses and their balls, chargers in a dash, and monsters that fly back.
///
/// It is derived from the run's state, but it also remembers contacts and their order. Two worlds therefore stay
/// equal only if they were built on the same tick, which is why a run rebuilds it at fixed ticks.
class Physics {
public:
    Physics();
    ~Physics();
    Physics(Physics&&) noexcept;
    Physics& operator=(Physics&&) noexcept;

    void rebuild(const World& world);

    /// Lends bodies to the hardest-hit monsters, moves all bodies for one tick, and takes back those that have settled.
    /// `driven` holds all monsters that dash or have been hit.
    void step(World& world, MonsterList driven);

private:
    struct Bodies;
    std::unique_ptr<Bodies> bodies_;
};

} // namespace hs
