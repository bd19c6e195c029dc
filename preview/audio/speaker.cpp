#include "preview/audio/speaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

#include <cstring>

namespace hs::preview {
namespace {

constexpr qint64 bytesPerFrame = 2 * sizeof(std::int16_t);
/// Long enough to outlast a slow frame, and short enough for a warning to be heard as it is seen.
constexpr double bufferSec = 0.08;

} // namespace

Speaker::Speaker(Mixer& mixer) : mixer_(mixer) {
    QIODevice::open(ReadOnly | Unbuffered);
    connect(new QMediaDevices(this), &QMediaDevices::audioOutputsChanged, this, &Speaker::openDevice);
    openDevice();
}

Speaker::~Speaker() = default;

void Speaker::openDevice() {
    sink_.reset();
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(framesPerSec_ = device.preferredFormat().sampleRate());
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Int16);
    sink_ = std::make_unique<QAudioSink>(device, format);
    sink_->setBufferSize(qRound(bufferSec * framesPerSec_) * bytesPerFrame);
    sink_->start(this);
}

qint64 Speaker::bytesAvailable() const {
    return framesPerSec_ * bytesPerFrame; // It never runs dry.
}

qint64 Speaker::readData(char* into, qint64 bytes) {
    samples_.resize(static_cast<std::size_t>(bytes / bytesPerFrame * 2));
    mixer_.render(samples_, framesPerSec_);
    for (const float sample : samples_) {
        const auto whole = static_cast<std::int16_t>(sample * 32767);
        std::memcpy(into, &whole, sizeof whole);
        into += sizeof whole;
    }
    return bytes / bytesPerFrame * bytesPerFrame;
}

} // namespace hs::preview
