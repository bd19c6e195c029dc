#include "core/base/vec2.h"

#include <numbers>

namespace hs {

Vec2 direction(double turns) {
    // Taylor series within an eighth of a turn of an axis, where they are exact to far more than a float holds.
    const double quarters = (turns - std::floor(turns)) * 4;
    const double axis = std::floor(quarters + 0.5);
    const double a = (quarters - axis) * std::numbers::pi / 2;
    const double a2 = a * a;
    const float sine = toFloat(a * (1 - a2 / 6 * (1 - a2 / 20 * (1 - a2 / 42 * (1 - a2 / 72)))));
    const float cosine = toFloat(1 - a2 / 2 * (1 - a2 / 12 * (1 - a2 / 30 * (1 - a2 / 56 * (1 - a2 / 90)))));
    switch (static_cast<int>(axis) % 4) {
    case 0: return {cosine, sine};
    case 1: return {-sine, cosine};
    case 2: return {-cosine, -sine};
    default: return {sine, -cosine};
    }
}

} // namespace hs
