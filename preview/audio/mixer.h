#pragma once

#include "core/model/sound.h"

#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace hs::preview {

using SoundPtr = std::shared_ptr<const Sound>;

/// Looped music and one-shot effects, as stereo samples. It needs no device, and any thread may call it.
class Mixer {
public:
    /// The new track fades in from its start as the others fade out, at constant power. Null is silence.
    /// Setting the track that is already playing changes nothing.
    void setMusic(const SoundPtr& track, double fadeSec);
    /// `level` is its share of the full power.
    void play(const SoundPtr& effect, double level = 1);
    /// 0 to 1.
    void setGain(double gain);
    /// Music stands still, and effects ring out.
    void setPaused(bool paused);

    /// Fills `samples` with the next frames, left before right, each from -1 to 1.
    void render(std::span<float> samples, int framesPerSec);

private:
    struct Voice {
        SoundPtr sound;
        /// In the sound's own frames.
        double position = 0;
        /// 0 to 1: its share of the power.
        double level = 1;
        bool loops = false;
    };

    static void addFrame(Voice& voice, std::span<float> frame, double gain, int framesPerSec);

    std::mutex mutex_;
    std::vector<Voice> tracks_;
    std::vector<Voice> effects_;
    SoundPtr music_;
    double fadeSec_ = 0;
    double gain_ = 1;
    bool paused_ = false;
};

} // namespace hs::preview
