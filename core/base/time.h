#pragma once

#include <cmath>
#include <cstdint>

namespace hs {

/// Fight time in sixtieths of a second. Pauses and menus take none.
using Tick = std::int32_t;

constexpr Tick ticksPerSec = 60;
constexpr float tickSec = 1.0F / ticksPerSec;

/// `value` without the error that binary floating point adds to decimal arithmetic:
/// 0.1 * 3 is 0.3, and 10 * (1 + 0.15 * 9) is 23.5.
inline double snapDecimal(double value) {
    return std::abs(value) < 1e6 ? std::round(value * 1e9) / 1e9 : std::round(value * 1e3) / 1e3;
}

/// The first tick at or after `sec`. Times beyond any stage's end saturate.
inline Tick tickAt(double sec) {
    return static_cast<Tick>(std::ceil(snapDecimal(std::fmin(sec, 1e7) * ticksPerSec) - 1e-7));
}

constexpr double secondsAt(Tick tick) {
    return static_cast<double>(tick) / ticksPerSec;
}

/// To a whole number. 23.5 is 24, also where it was computed as 23.499999999999996.
inline double roundedHalfUp(double value) {
    return std::floor(snapDecimal(value) + 0.5);
}

inline int millisecondsOf(Tick ticks) {
    return static_cast<int>(roundedHalfUp(secondsAt(ticks) * 1000));
}

} // namespace hs
