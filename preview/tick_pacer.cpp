#include "preview/tick_pacer.h"

#include "core/base/time.h"

#include <QElapsedTimer>

#include <cmath>

namespace hs::preview {

bool TickPacer::advance(double realSec, const std::function<bool()>& playTick) {
    constexpr qint64 frameBudgetMs = 50;
    QElapsedTimer timer;
    timer.start();
    int played = 0;
    owedTicks_ += realSec * speed_ * ticksPerSec;
    for (bool goesOn = true; owedTicks_ >= 1 && goesOn && timer.elapsed() < frameBudgetMs; owedTicks_ -= 1) {
        goesOn = playTick();
        ++played;
    }
    owedTicks_ -= std::floor(owedTicks_);
    menuShownSec_ = 0;
    if (played > 0) {
        tickCostMs_ += (static_cast<double>(timer.nsecsElapsed()) / 1e6 / played - tickCostMs_) / 10;
    }
    return played > 0;
}

bool TickPacer::hasShownMenu(double realSec) {
    constexpr double readingSec = 0.7;
    menuShownSec_ += realSec * speed_;
    const bool isRead = menuShownSec_ >= readingSec;
    menuShownSec_ = isRead ? 0 : menuShownSec_;
    return isRead;
}

} // namespace hs::preview
