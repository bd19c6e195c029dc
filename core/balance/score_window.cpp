#include "core/balance/score_window.h"

#include "core/base/time.h"

#include <algorithm>

namespace hs {

void ScoreWindow::add(const ForecastSpawn& spawn, double lifeSec, double allowedSec) {
    const double staySec = std::max(windowSec_, lifeSec);
    leaving_.emplace(snapDecimal(spawn.sec + staySec), spawns_.size());
    ForecastSpawn& spread = spawns_.emplace_back(spawn);
    spread.stats.hp *= windowSec_ / staySec;
    spread.effectiveHp *= windowSec_ / std::max(staySec, allowedSec);
    count(spread, 1);
}

void ScoreWindow::advanceTo(double sec) {
    for (; !leaving_.empty() && leaving_.top().first <= sec; leaving_.pop()) {
        count(spawns_[leaving_.top().second], -1);
    }
}

double ScoreWindow::dpsNeeded() const {
    return std::max(0.0, snapDecimal(effectiveHp_ / windowSec_));
}

void ScoreWindow::count(const ForecastSpawn& spawn, double sign) {
    totals_.add(sign * spawn.count, spawn.stats);
    effectiveHp_ += sign * spawn.count * spawn.effectiveHp;
}

} // namespace hs
