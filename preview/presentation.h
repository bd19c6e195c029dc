#pragma once

#include "preview/audio/mixer.h"
#include "preview/effects.h"

#include <QObject>

namespace hs::preview {

/// What is drawn over or done to the picture and the sound. None of it reaches the run.
struct ViewOptions {
    bool shake = true;
    bool flashes = true;
    bool colliders = false;
    bool spawnRing = false;
    bool frameCost = false;
    int volumePercent = 70;
    bool muted = false;
};

/// What the person sees and hears of a run beyond its state: effects, sound, and the fade after its end.
class Presentation : public QObject {
    Q_OBJECT

public:
    Presentation() { setOptions({}); }

    const ViewOptions& options() const { return options_; }
    void setOptions(const ViewOptions& options);
    const Effects& effects() const { return effects_; }
    Mixer& mixer() { return mixer_; }

    /// For a fresh run, or a jump in a replay.
    void reset();
    /// These show and sound the events of the run's start or last command, and of its last tick.
    void showCommand(const Run& run) { effects_.announce(run); }
    void showTick(const Run& run);

    /// After the end the last blows fade, and then the result appears: the ticks since, and its opacity.
    void advanceAfterEnd(double realSec) { ticksAfterEnd_ += realSec * ticksPerSec; }
    double ticksAfterEnd() const { return ticksAfterEnd_; }
    double resultShown() const;

signals:
    void optionsChanged();

private:
    ViewOptions options_;
    Effects effects_;
    Mixer mixer_;
    double ticksAfterEnd_ = 0;
};

} // namespace hs::preview
