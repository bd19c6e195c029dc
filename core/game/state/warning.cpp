#include "core/game/state/warning.h"

#include <algorithm>

namespace hs {

float Warning::gapTo(Vec2 point) const {
    const float distance = distanceToLine(point, from, to);
    const float radial = innerRadius > 0 ? std::max(distance - radius, innerRadius - distance) : distance - radius;
    if (arcDeg >= 360) {
        return radial;
    }
    const Vec2 half = direction(arcDeg / 720);
    const float toSide = std::min(distanceToLine(point, from, from + rotated(heading, half) * radius),
                                  distanceToLine(point, from, from + rotated(heading, {half.x, -half.y}) * radius));
    return dot(normalized(point - from, heading), heading) >= half.x ? std::max(radial, -toSide) : toSide;
}

} // namespace hs
