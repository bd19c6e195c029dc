#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hs::test {

/// A WAV file round samples that are already encoded. `format` is 1 for integers and 3 for floats.
inline std::string wavOf(std::string_view samples, int framesPerSec, int channels, int bits, int format = 1) {
    const auto number = [](std::size_t value, int bytes) {
        std::string text;
        for (int i = 0; i < bytes; ++i) {
            text += static_cast<char>(value >> (8 * i));
        }
        return text;
    };
    const auto field = [&](int value, int bytes) { return number(static_cast<std::size_t>(value), bytes); };
    const int frameBytes = channels * bits / 8;
    return "RIFF" + number(36 + samples.size(), 4) + "WAVEfmt " + field(16, 4) + field(format, 2) + field(channels, 2) +
           field(framesPerSec, 4) + field(framesPerSec * frameBytes, 4) + field(frameBytes, 2) + field(bits, 2) +
           "data" + number(samples.size(), 4) + std::string(samples);
}

} // namespace hs::test
