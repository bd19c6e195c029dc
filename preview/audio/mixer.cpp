#include "preview/audio/mixer.h"

#include <algorithm>
#include <cmath>

namespace hs::preview {

void Mixer::setMusic(const SoundPtr& track, double fadeSec) {
    const std::scoped_lock lock(mutex_);
    music_ = track;
    fadeSec_ = fadeSec;
    if (track && track->frames() > 0 &&
        std::ranges::none_of(tracks_, [&](const Voice& voice) { return voice.sound == track; })) {
        tracks_.push_back({track, 0, 0, true});
    }
    // With no device nothing is rendered, and so nothing would ever leave.
    std::erase_if(tracks_, [&](const Voice& voice) { return voice.level == 0 && voice.sound != track; });
}

void Mixer::play(const SoundPtr& effect, double level) {
    constexpr std::size_t mostEffects = 12;
    const std::scoped_lock lock(mutex_);
    // A hundred hits at once are one hit, and not a hundred times as loud.
    const auto hasJustBegun = [&](const Voice& voice) {
        return voice.sound == effect && voice.position < effect->framesPerSec * 0.04;
    };
    if (effect && effect->frames() > 0 && std::ranges::none_of(effects_, hasJustBegun)) {
        effects_.push_back({effect, 0, level});
    }
    if (effects_.size() > mostEffects) {
        effects_.erase(effects_.begin());
    }
}

void Mixer::setGain(double gain) {
    const std::scoped_lock lock(mutex_);
    gain_ = gain;
}

void Mixer::setPaused(bool paused) {
    const std::scoped_lock lock(mutex_);
    paused_ = paused;
}

void Mixer::addFrame(Voice& voice, std::span<float> frame, double gain, int framesPerSec) {
    const Sound& sound = *voice.sound;
    const auto index = static_cast<std::size_t>(voice.position);
    if (index >= sound.frames()) {
        return;
    }
    const std::size_t next = index + 1 < sound.frames() ? index + 1 : voice.loops ? 0 : index;
    const auto channels = static_cast<std::size_t>(sound.channels);
    for (std::size_t side = 0; side < 2; ++side) {
        const double value = std::lerp<double>(sound.samples[index * channels + side % channels],
                                               sound.samples[next * channels + side % channels],
                                               voice.position - static_cast<double>(index));
        frame[side] += static_cast<float>(value / 32768 * gain);
    }
    voice.position += static_cast<double>(sound.framesPerSec) / framesPerSec;
    voice.position = voice.loops ? std::fmod(voice.position, static_cast<double>(sound.frames())) : voice.position;
}

void Mixer::render(std::span<float> samples, int framesPerSec) {
    const std::scoped_lock lock(mutex_);
    const double fadeStep = 1 / std::max(1.0, fadeSec_ * framesPerSec);
    std::fill(samples.begin(), samples.end(), 0.0F);
    for (std::size_t at = 0; at + 1 < samples.size(); at += 2) {
        for (Voice& track : paused_ ? std::span<Voice>() : tracks_) {
            track.level = std::clamp(track.level + (track.sound == music_ ? fadeStep : -fadeStep), 0.0, 1.0);
            addFrame(track, samples.subspan(at, 2), std::sqrt(track.level) * gain_, framesPerSec);
        }
        for (Voice& effect : effects_) {
            addFrame(effect, samples.subspan(at, 2), std::sqrt(effect.level) * gain_, framesPerSec);
        }
    }
    for (float& sample : samples) {
        sample = std::clamp(sample, -1.0F, 1.0F);
    }
    std::erase_if(tracks_, [&](const Voice& track) { return track.level == 0 && track.sound != music_; });
    std::erase_if(effects_,
                  [](const Voice& effect) { return effect.position >= static_cast<double>(effect.sound->frames()); });
}

} // namespace hs::preview
