#pragma once

#include "preview/audio/mixer.h"
#include "preview/play/notices.h"
#include "preview/play/particles.h"
#include "preview/play/swings.h"

#include <QObject>

#include <map>
#include <string>

namespace hs::preview {

/// Options of the picture and the sound. None of them affects the run.
struct ViewOptions {
    bool shake = true;
    bool flashes = true;
    bool colliders = false;
    bool spawnRing = false;
    bool frameCost = false;
    int volumePercent = 70;
    bool muted = false;
};

/// What bosses' phases, impacts, pick-ups and a revival do to the whole picture.
struct ScreenEffects {
    /// Each from 0 to 1. They ease in and out.
    double dimming = 0;
    double floorCracks = 0;
    double vignette = 0;
    double shakeMetres = 0;
    /// From 0 to 1, and dying away: a flash of the whole view, and a haze at its edges.
    double flash = 0;
    QColor flashColor{};
    double haze = 0;
    QColor hazeColor{};
    /// The haze holds while the status of a pick-up lasts, and a revived player shines while invulnerable.
    Tick hazeUntil = 0;
    Tick revivedUntil = 0;

    /// Call after each step.
    void update(const Run& run);

private:
    void showPickup(const Run& run, const DropRow& drop);
};

/// What the person sees and hears of a run beyond its state: particles, notices, sound, and the fade after its end.
class Presentation : public QObject {
    Q_OBJECT

public:
    Presentation() { setOptions({}); }

    const ViewOptions& options() const { return options_; }
    void setOptions(const ViewOptions& options);
    const Particles& particles() const { return particles_; }
    const Swings& swings() const { return swings_; }
    const Notices& notices() const { return notices_; }
    const ScreenEffects& screenEffects() const { return screenEffects_; }
    Mixer& mixer() { return mixer_; }

    /// For a fresh run, or a jump in a replay.
    void reset();
    /// Call the first after the run's start and each command, and the second after each step.
    void showCommand(const Run& run) { notices_.update(run); }
    void showTick(const Run& run);
    /// Plays the music of the first boss's phase, or else the stage's. There is none without a run, in a rehearsal, or
    /// once the run is over.
    void followMusic(const Run* run);

    /// After the run's end the particles play out, and then the result screen fades in.
    void advanceAfterEnd(double realSec) { ticksAfterEnd_ += realSec * ticksPerSec; }
    double ticksAfterEnd() const { return ticksAfterEnd_; }
    double resultOpacity() const;

signals:
    void optionsChanged();

private:
    void playSounds(const Run& run);

    ViewOptions options_;
    Particles particles_;
    Swings swings_;
    Notices notices_;
    ScreenEffects screenEffects_;
    Mixer mixer_;
    /// By sound: the tick before which it is not played again.
    std::map<std::string, Tick> quietUntil_;
    double ticksAfterEnd_ = 0;
};

} // namespace hs::preview
