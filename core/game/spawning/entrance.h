#pragma once

#include "core/game/run/world.h"

namespace hs {

/// The one way by which monsters join a run. In a wave it keeps the cap, by culling the oldest that is not a boss.
class Entrance {
public:
    explicit Entrance(World& world) : world_(world) {}
    Entrance(const Entrance&) = delete;
    Entrance& operator=(const Entrance&) = delete;
    /// The culled leave the list only here, in one pass, however many there are.
    ~Entrance();

    /// Gives it an id. It must have its stats. Nothing joins past the product's limit of monsters alive.
    void admit(Monster monster, const ScaledStats& stats);

private:
    void cullDownTo(std::size_t alive);

    World& world_;
    /// All before this index are bosses, or culled.
    std::size_t oldest_ = 0;
    std::size_t culled_ = 0;
};

} // namespace hs
