#pragma once

#include "core/base/hasher.h"

namespace hs {

enum class Seed : std::uint64_t {};

/// A SplitMix64 stream. The standard library's distributions differ between implementations, so none is used.
class Random {
public:
    Random() = default;
    /// Streams of different names are independent: drawing more from one leaves the others alone.
    Random(Seed seed, std::string_view stream) : state_(Hasher().add(seed, stream).value()) {}

    /// One of a family of streams, such as one for each firing, which need not be kept between uses.
    Random(Seed seed, std::string_view stream, std::uint64_t member)
        : state_(Hasher().add(seed, stream, member).value()) {}

    /// Uniform in [0, 1).
    double unit() {
        state_ += 0x9E3779B97F4A7C15U;
        return static_cast<double>(scramble(state_) >> 11U) * 0x1p-53;
    }
    float between(float low, float high) { return low + (high - low) * toFloat(unit()); }
    /// Both ends included.
    int wholeBetween(int low, int high) { return low + static_cast<int>(unit() * (high - low + 1)); }
    Vec2 anyDirection() { return direction(unit()); }
    std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

} // namespace hs
