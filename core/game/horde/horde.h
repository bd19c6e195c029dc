#pragma once

#include "core/game/horde/crowd_grid.h"
#include "core/game/horde/steering.h"
#include "core/game/run/world.h"

namespace hs {

/// Below this speed, in metres a second, a knocked monster is back on its feet.
constexpr float settledSpeed = 0.5F;

/// Moves the crowd. It owns only scratch space and caches, so a run resumes from its state alone.
class Horde {
public:
    /// Walks or slides each monster that has no body, keeps them apart, and lets them help each other and attack.
    void step(World& world);

    /// Where the monsters are after the step. It is exact only while there are projectiles, which alone read it.
    const CrowdGrid& grid() const { return grid_; }
    void forgetWalls() { flows_ = {}; }

private:
    void walk(World& world);
    void separate(World& world);

    CrowdGrid grid_;
    Flows flows_;
    std::vector<Vec2> pushes_;
    std::vector<Aura> auras_;
};

} // namespace hs
