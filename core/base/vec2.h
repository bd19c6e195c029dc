#pragma once

#include <algorithm>
#include <cmath>

namespace hs {

/// A point or a direction in metres; x to the right, y down, as in Tiled.
/// Only +, -, *, / and sqrt are used: IEEE 754 fixes their results on every processor.
struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float s) { return {a.x * s, a.y * s}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2& operator+=(Vec2 b) { return *this = *this + b; }
    constexpr Vec2& operator-=(Vec2 b) { return *this = *this - b; }
};

constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr float lengthSquared(Vec2 a) {
    return dot(a, a);
}
constexpr Vec2 perpendicular(Vec2 a) {
    return {-a.y, a.x};
}
inline float length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

/// `a` turned by the angle of the unit vector `turn`.
constexpr Vec2 rotated(Vec2 a, Vec2 turn) {
    return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}

/// The unit vector along `a`, or `fallback` when `a` is too short to have a direction.
inline Vec2 normalized(Vec2 a, Vec2 fallback = {}) {
    const float size = length(a);
    return size > 1e-6F ? a * (1 / size) : fallback;
}

/// From `point` to the nearest point of the line that runs between two others.
inline float distanceToLine(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = normalized(to - from);
    return length(point - from - along * std::clamp(dot(point - from, along), 0.0F, length(to - from)));
}

/// The unit vector at `turns` of a full circle from +x. The core's own trigonometry: libm's differs by processor.
Vec2 direction(double turns);

/// Tables hold doubles and geometry uses floats; this marks the crossing.
constexpr float toFloat(double value) {
    return static_cast<float>(value);
}

/// Rounds down, with no call into libm. `value` must fit an int.
constexpr int floorOf(float value) {
    const int whole = static_cast<int>(value);
    return whole - (value < static_cast<float>(whole) ? 1 : 0);
}

} // namespace hs
