#pragma once

#include <cstdint>

namespace hs {

/// What a person or a bot holds down. It is quantised, so that a log of it is exact.
struct Input {
    /// -127 to 127.
    std::int8_t moveX = 0;
    std::int8_t moveY = 0;
    bool sprint = false;
    bool roll = false;
    bool jump = false;
    bool holdFire = false;
    /// Acts once, on the tick when it is pressed.
    bool use = false;

    bool operator==(const Input&) const = default;
};

} // namespace hs
