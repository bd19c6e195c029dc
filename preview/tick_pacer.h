#pragma once

#include <functional>

namespace hs::preview {

/// Turns real time into ticks.
class TickPacer {
public:
    double speed() const { return speed_; }
    void setSpeed(double speed) { speed_ = speed; }
    void reset() { owedTicks_ = 0; }

    /// Calls `playTick` for each tick that `realSec` is worth, until it says false. Says whether any was played.
    bool advance(double realSec, const std::function<bool()>& playTick);
    /// Whether a bot or a replay has now shown its menu for long enough to be read.
    bool hasShownMenu(double realSec);

    /// 0 to 1: how far the picture is from the last tick but one to the last.
    float blend() const { return static_cast<float>(owedTicks_); }
    /// The mean cost of a recent tick.
    double tickCostMs() const { return tickCostMs_; }

private:
    double speed_ = 1;
    /// Ticks that real time has earned and that are not played yet.
    double owedTicks_ = 0;
    double menuShownSec_ = 0;
    double tickCostMs_ = 0;
};

} // namespace hs::preview
