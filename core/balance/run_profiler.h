#pragma once

#include "core/balance/run_profile.h"
#include "core/game/run/run.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace hs {

HeldBuild heldBuildOf(const RunState& state);

/// Fills in a profile as a run is played.
class RunProfiler {
public:
    /// At the start, and after each step or command.
    void observe(const Run& run);
    /// Whether an ordinary run would have ended as a loss by now.
    bool isLost() const { return isLost_; }
    /// Whether to play no further. A player who cannot die would otherwise sit for minutes of real time in a crowd
    /// that only grows.
    bool isAbandoned() const { return profile_.isAbandoned; }
    RunProfile finish(const Run& run) &&;

private:
    /// What is known of a monster kind of the run's state. The indexes of kinds change from fight to fight.
    struct Kind {
        /// Into `RunProfile::monsters`.
        std::size_t monster = 0;
        /// Of the last one that spawned.
        double hp = 0;
        /// The attack that takes one HP.
        double toughness = 1;
    };

    struct Wound {
        Tick since = 0;
        int hits = 0;
    };

    void beginFight(const RunState& state);
    void endFight(const RunState& state);
    void beginSecond(const RunState& state);
    void endSecond(const RunState& state);
    void countTick(const RunState& state);
    void settleLedger(const RunState& state);
    void noteSpawn(const Run& run, const event::Spawn& spawn);
    void noteHit(const RunState& state, const event::Hit& hit);
    void noteKill(const RunState& state, const event::Kill& kill);
    void noteLoss();
    /// The oldest boss of that kind that is still alive, or null.
    BossMeeting* livingBoss(const RunState& state, std::uint32_t kind);
    Kind& kindAt(const RunState& state, std::uint32_t kind);

    FightProfile& fight() { return profile_.fights.back(); }
    FightSecond& second() { return fight().seconds.back(); }

    RunProfile profile_;
    bool isFighting_ = false;
    bool isLost_ = false;
    /// The monsters alive, summed over the ticks since the loss on which they were a huge crowd.
    double buriedTicks_ = 0;
    /// The last tick that has been counted.
    std::optional<Tick> tick_;
    /// The fight's clock at that tick.
    Tick clock_ = 0;
    std::optional<double> deadlineSec_;
    /// The share of its HP that a revival gives the player.
    double reviveHeal_ = 0;
    /// The run's total when it was last read.
    double dealt_ = 0;
    Ledger ledger_;
    std::vector<std::optional<Kind>> kinds_;
    /// The monsters that have been hit and not killed.
    std::unordered_map<EntityId, Wound> wounds_;
    /// For each of the fight's bosses, the tick on which it stepped in.
    std::vector<Tick> bossesSince_;
};

} // namespace hs
