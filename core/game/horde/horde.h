#pragma once

#include "core/game/crowd/crowd.h"
#include "core/game/horde/steering.h"

namespace hs {

/// Moves the crowd. It owns only scratch space and caches, so a run resumes from its state alone.
///
/// Reading every monster is most of a large tick's cost. So the horde does that three times, and lists the few that the
/// other systems need. A list holds indexes into the state's monsters, in order, until the dead are removed.
class Horde {
public:
    /// Copies each monster's position to `previous`, and lists the driven ones.
    void beginTick(RunState& state);
    /// Walks or slides each monster that has no body, keeps them apart, and lets them help each other and attack.
    void step(World& world);

    /// Set by beginTick(): the monsters that dash or have been hit, and whether any is due to leave.
    MonsterList driven() const { return driven_; }
    bool hasLeavers() const { return hasLeavers_; }
    /// Set by step(): all monsters but those that only walk and touch nothing, and a grid of all that have entered.
    MonsterList active() const { return active_; }
    const Crowd& crowd() const { return crowd_; }
    void forgetWalls() { flows_ = {}; }

private:
    /// Each is compiled for the open field too, where a great crowd's tick is mostly these two loops.
    template <bool HasWalls>
    void walk(World& world);
    template <bool HasWalls>
    void separate(World& world);

    Crowd crowd_;
    Flows flows_;
    std::vector<std::uint32_t> driven_;
    std::vector<std::uint32_t> active_;
    bool hasLeavers_ = false;
    std::vector<Aura> auras_;
};

} // namespace hs
