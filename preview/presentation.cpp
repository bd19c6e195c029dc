#include "preview/presentation.h"

#include "preview/audio/soundtrack.h"

#include <algorithm>

namespace hs::preview {

void Presentation::setOptions(const ViewOptions& options) {
    options_ = options;
    const double volume = options.muted ? 0 : options.volumePercent / 100.0;
    mixer_.setGain(volume * volume); // Closer to how loud it seems.
    emit optionsChanged();
}

void Presentation::reset() {
    effects_ = {};
    ticksAfterEnd_ = 0;
}

void Presentation::showTick(const Run& run) {
    effects_.observe(run);
    playEffects(run, mixer_);
    followMusic(&run, mixer_);
}

double Presentation::resultShown() const {
    constexpr double hiddenTicks = 30;
    constexpr double fadeTicks = 30;
    return std::clamp((ticksAfterEnd_ - hiddenTicks) / fadeTicks, 0.0, 1.0);
}

} // namespace hs::preview
