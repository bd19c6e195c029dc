#include "preview/audio/synth.h"

#include "core/base/random.h"
#include "core/base/time.h"

#include <QFile>
#include <QStringList>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace hs::preview {
namespace {

constexpr int synthFramesPerSec = 22050;

enum class Waveform { Sine, Triangle, Square, Saw, Noise };

struct ScoreVoice {
    Waveform wave{};
    double gain = 0;
    double stepSec = 0;
    double decaySec = 0;
    double slide = 0;
    QStringList notes;
};

std::vector<ScoreVoice> voicesOf(const QString& score) {
    const QStringList waves{"sine", "triangle", "square", "saw", "noise"};
    std::vector<ScoreVoice> voices;
    for (const QString& line : score.split('\n')) {
        if (const QStringList words = line.section('#', 0, 0).simplified().split(' '); words.size() > 6) {
            voices.push_back({static_cast<Waveform>(waves.indexOf(words[0])), words[1].toDouble(), words[2].toDouble(),
                              words[3].toDouble(), words[4].toDouble(), words.mid(6)});
        }
    }
    return voices;
}

/// `turn` is from 0 to 1.
double waveAt(Waveform wave, double turn, Random& random) {
    switch (wave) {
    case Waveform::Sine: return std::sin(turn * 2 * std::numbers::pi);
    case Waveform::Triangle: return 1 - 4 * std::abs(turn - 0.5);
    case Waveform::Square: return turn < 0.5 ? 1 : -1;
    case Waveform::Saw: return 2 * turn - 1;
    default: return 2 * random.unit() - 1;
    }
}

void addNote(std::vector<double>& mix, const ScoreVoice& voice, double note, double startSec, Random& random) {
    constexpr double attackFrames = 0.004 * synthFramesPerSec; // Any quicker would click.
    const auto start = static_cast<std::size_t>(startSec * synthFramesPerSec);
    const double frames = voice.decaySec * synthFramesPerSec;
    const double glide = std::exp2(voice.slide / 12 / frames);
    double turnsPerFrame = 440 * std::exp2((note - 69) / 12) / synthFramesPerSec;
    double turn = 0;
    double smoothed = 0;
    for (std::size_t i = 0; i < static_cast<std::size_t>(frames); ++i) {
        const double left = 1 - static_cast<double>(i) / frames;
        // A low-pass that follows the pitch: it colours noise, and takes the edge off squares and saws.
        smoothed += (waveAt(voice.wave, turn, random) - smoothed) *
                    std::min(1.0, turnsPerFrame * (voice.wave == Waveform::Noise ? 6 : 40));
        mix[(start + i) % mix.size()] +=
            smoothed * voice.gain * left * left * std::min(1.0, static_cast<double>(i) / attackFrames);
        turn += turnsPerFrame;
        turn -= std::floor(turn);
        turnsPerFrame *= glide;
    }
}

} // namespace

Sound synthesise(const QString& score) {
    const std::vector<ScoreVoice> voices = voicesOf(score);
    double lengthSec = 0;
    for (const ScoreVoice& voice : voices) {
        lengthSec = std::max(lengthSec, voice.stepSec * static_cast<double>(voice.notes.size()));
    }
    std::vector<double> mix(static_cast<std::size_t>(std::round(lengthSec * synthFramesPerSec)));
    Random random;
    for (const ScoreVoice& voice : voices) {
        for (int step = 0; snapDecimal(step * voice.stepSec) < snapDecimal(lengthSec); ++step) {
            if (const double note = voice.notes[step % voice.notes.size()].toDouble(); note > 0) {
                addNote(mix, voice, note, step * voice.stepSec, random);
            }
        }
    }
    return {synthFramesPerSec, 1,
            transformed(mix, [](double value) { return static_cast<std::int16_t>(std::tanh(value) * 32767); })};
}

SoundPtr soundNamed(const Assets& assets, const std::string& name) {
    static std::map<std::string, SoundPtr> builtIns;
    const auto found = assets.sounds.find(name);
    if (found == assets.sounds.end() || found->second) {
        return found != assets.sounds.end() ? found->second : nullptr;
    }
    SoundPtr& sound = builtIns[name];
    if (QFile file(QString::fromStdString(":/sounds/" + name + ".score")); !sound && file.open(QIODevice::ReadOnly)) {
        sound = std::make_shared<const Sound>(synthesise(QString::fromUtf8(file.readAll())));
    }
    return sound;
}

} // namespace hs::preview
