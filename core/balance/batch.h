#pragma once

#include "core/game/run/run.h"

#include <functional>

namespace hs {

struct RunOutcome {
    RunResult result{};
    Tick ticksPlayed = 0;
    std::uint64_t digest = 0;
};

RunOutcome outcomeOf(const RunState& state);

/// Lets a bot play one run to its end. `observe` sees the run at the start, and after each step or command that
/// caused events.
RunOutcome playWithBot(const GameDataPtr& data, const RunSetup& setup, const BotRow& bot,
                       const std::function<void(const Run&)>& observe = {});

struct Interval {
    double mean = 0;
    double low = 0;
    double high = 0;
};

/// Wilson's 95% score interval for a proportion. `trials` is at least 1.
Interval wilsonInterval(int successes, int trials);

/// The totals of a batch. Run i has seed S + i, and runs are added in that order.
class BatchResult {
public:
    void add(const RunOutcome& outcome);

    int runs() const { return runs_; }
    int wins() const { return wins_; }
    int timeouts() const { return timeouts_; }
    double simulatedSec() const { return static_cast<double>(ticks_) / ticksPerSec; }
    /// Sixteen hexadecimal digits over the final states of all runs.
    std::string digest() const;

private:
    int runs_ = 0;
    int wins_ = 0;
    int timeouts_ = 0;
    std::int64_t ticks_ = 0;
    Hasher digest_;
};

/// The digest that a batch of this one run would have.
std::string digestText(const RunState& state);

} // namespace hs
