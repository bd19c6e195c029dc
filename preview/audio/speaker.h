#pragma once

#include "preview/audio/mixer.h"

#include <QIODevice>

#include <memory>
#include <vector>

class QAudioSink;

namespace hs::preview {

/// Plays a mixer on the system's default device, and follows when that changes. With no device it does nothing.
class Speaker : public QIODevice {
public:
    explicit Speaker(Mixer& mixer);
    ~Speaker() override;

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override;

protected:
    qint64 readData(char* into, qint64 bytes) override;
    qint64 writeData(const char* /*from*/, qint64 /*bytes*/) override { return -1; }

private:
    void openDevice();

    Mixer& mixer_;
    int framesPerSec_ = 0;
    std::vector<float> samples_;
    std::unique_ptr<QAudioSink> sink_;
};

} // namespace hs::preview
