#pragma once

#include <cstdint>
#include <vector>

namespace hs {

/// Decoded audio, which only the preview reads.
struct Sound {
    int framesPerSec = 0;
    /// 1 or 2.
    int channels = 1;
    /// Frame by frame, left before right.
    std::vector<std::int16_t> samples;

    std::size_t frames() const { return samples.size() / static_cast<std::size_t>(channels); }
};

} // namespace hs
