#pragma once

#include "core/balance/totals.h"

#include <cstddef>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

namespace hs {

/// The score and the DPS needed, over a sliding window.
class ScoreWindow {
public:
    explicit ScoreWindow(double windowSec) : windowSec_(windowSec) {}

    /// What lives longer than the window stays for its life, and its HP is spread over that.
    /// The DPS that it needs is spread over `allowedSec`, where the player has longer than that to kill it.
    void add(const ForecastSpawn& spawn, double lifeSec, double allowedSec);
    /// Calls must come in order of time.
    void advanceTo(double sec);

    double difficulty() const { return totals_.difficulty(windowSec_); }
    double dpsNeeded() const;

private:
    void count(const ForecastSpawn& spawn, double sign);

    double windowSec_;
    Totals totals_;
    double effectiveHp_ = 0;
    std::vector<ForecastSpawn> spawns_;
    /// When each leaves the window, and its index.
    using Leaving = std::pair<double, std::size_t>;
    std::priority_queue<Leaving, std::vector<Leaving>, std::greater<>> leaving_;
};

} // namespace hs
