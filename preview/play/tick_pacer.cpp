#include "preview/play/tick_pacer.h"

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

    if (played > 0) {
        tickCostMs_ += (static_cast<double>(timer.nsecsElapsed()) / 1e6 / played - tickCostMs_) / 10;
    }
    return played > 0;
}

} // namespace hs::preview
