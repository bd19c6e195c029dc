#pragma once

#include "core/game/state/world.h"

#include <functional>

namespace hs {

/// The one way by which monsters join a run. It keeps the cap: a wave's by culling the oldest, and a stage's by culling
/// the farthest. Bosses, and the elites of events and trials, are never culled, and join even when nothing can be.
class SpawnBatch {
public:
    explicit SpawnBatch(World& world) : world_(world), lastBefore_(world.state.spawned) {}
    SpawnBatch(const SpawnBatch&) = delete;
    SpawnBatch& operator=(const SpawnBatch&) = delete;
    /// Culled monsters leave the list only here, in one pass.
    ~SpawnBatch();

    /// Assigns the id. The monster must have its stats. Nothing joins past the product's limits of monsters and bosses
    /// alive.
    void add(Monster monster, const ScaledStats& stats);

private:
    std::size_t alive() const { return world_.state.monsters.size() - culled_; }
    void cull(Monster& monster);
    void cullOldest(std::size_t downTo);
    void cullFarthest(std::size_t downTo);

    World& world_;
    /// The last id that was assigned before this batch.
    std::uint32_t lastBefore_;
    /// Every monster before this index is exempt from culling, or already culled.
    std::size_t oldest_ = 0;
    /// Indexes of the monsters that may be culled, nearest first. Made when first needed.
    std::optional<std::vector<std::size_t>> byDistance_;
    std::size_t culled_ = 0;
    /// The bosses alive, plus those passed to add(). Counted when the first is passed.
    std::optional<std::ptrdiff_t> bosses_;
};

/// Removes the monsters for which `leaves` holds, with no reward.
void dismissMonsters(World& world, const std::function<bool(const Monster&)>& leaves);

} // namespace hs
