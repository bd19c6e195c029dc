#pragma once

#include "core/base/vec2.h"

#include <bit>
#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace hs {

/// The SplitMix64 finaliser: every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27U)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31U);
}

/// An order-dependent 64-bit hash of values (not of their bytes in memory), so it is the same on every platform.
class Hasher {
public:
    template <class... Values>
    Hasher& add(const Values&... values) {
        (addOne(values), ...);
        return *this;
    }
    std::uint64_t value() const { return state_; }

private:
    template <class T>
        requires std::integral<T> || std::is_enum_v<T>
    void addOne(T value) {
        state_ = scramble(state_ + 0x9E3779B97F4A7C15U + static_cast<std::uint64_t>(value));
    }
    void addOne(double value) { addOne(std::bit_cast<std::uint64_t>(value)); }
    void addOne(Vec2 value) { add(static_cast<double>(value.x), static_cast<double>(value.y)); }
    void addOne(std::string_view text) {
        addOne(text.size());
        for (const char c : text) {
            addOne(static_cast<unsigned char>(c));
        }
    }

    std::uint64_t state_ = 0;
};

} // namespace hs
