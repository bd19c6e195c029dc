#pragma once

#include <functional>

namespace hs::preview {

/// Turns real time into ticks.
class TickPacer {
public:
    double speed() const { return speed_; }
    void setSpeed(double speed) { speed_ = speed; }
    void reset() { owedTicks_ = 0; }

    /// Calls `playTick` for each tick that `realSec` is worth, until it returns false. Says whether any was played.
    bool advance(double realSec, const std::function<bool()>& playTick);
    /// A bot or a replay waits in each menu, so that it can be read. `advanceInMenu` says whether that time is up.
    void beginMenu() { menuShownSec_ = 0; }
    bool advanceInMenu(double realSec) { return (menuShownSec_ += realSec * speed_) >= menuReadingSec; }

    /// 0 to 1: the interpolation between the last two ticks.
    float blend() const { return static_cast<float>(owedTicks_); }
    /// The mean cost of a recent tick.
    double tickCostMs() const { return tickCostMs_; }

private:
    static constexpr double menuReadingSec = 0.7;

    double speed_ = 1;
    /// Ticks that real time has earned and that are not played yet.
    double owedTicks_ = 0;
    double menuShownSec_ = 0;
    double tickCostMs_ = 0;
};

} // namespace hs::preview
