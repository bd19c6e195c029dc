#pragma once

#include "core/game/state/world.h"

#include <functional>

namespace hs {

/// The one way by which monsters join a run. It keeps the cap: a wave's by culling the oldest, and a stage's by culling
/// the farthest. Bosses, and the elites of events and trials, are never culled, and join even when nothing can be.
class Entrance {
public:
    explicit Entrance(World& world) : world_(world), lastBefore_(world.state.spawned) {}
    Entrance(const Entrance&) = delete;
    Entrance& operator=(const Entrance&) = delete;
    /// The culled leave the list only here, in one pass, however many there are.
    ~Entrance();

    /// Gives it an id. It must have its stats. Nothing joins past the product's limits of monsters and bosses alive.
    void admit(Monster monster, const ScaledStats& stats);

private:
    std::size_t alive() const { return world_.state.monsters.size() - culled_; }
    void cull(Monster& monster);
    void cullOldest(std::size_t downTo);
    void cullFarthest(std::size_t downTo);

    World& world_;
    /// The last id before this entrance's own.
    std::uint32_t lastBefore_;
    /// All before this index are spared, or culled.
    std::size_t oldest_ = 0;
    /// Indexes of those that may be culled, nearest first. It is made when it is first needed.
    std::optional<std::vector<std::size_t>> byDistance_;
    std::size_t culled_ = 0;
    /// Those alive and those that have asked to join. They are counted when the first asks.
    std::optional<std::ptrdiff_t> bosses_;
};

/// Removes those for which `leaves` holds, with no reward.
void dismissMonsters(World& world, const std::function<bool(const Monster&)>& leaves);

} // namespace hs
