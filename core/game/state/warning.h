#pragma once

#include "core/base/time.h"
#include "core/base/vec2.h"

#include <algorithm>

namespace hs {

/// The ground that an attack is about to cover, or covers: all within `radius` of the line between two points.
/// The preview draws it, bots read it and a boss's hits are tested against it, so all three agree.
struct Warning {
    enum class Kind { Hit, Jumpable, Pull, Push };

    Vec2 from;
    /// Equal to `from` for a circle, a ring or a cone.
    Vec2 to;
    float radius = 0;
    /// 0 as it appears, and 1 from when the attack begins.
    float progress = 0;
    Tick landsAt = 0;
    Kind kind = Kind::Hit;
    /// A cone's middle line and its width; and a ring's hole.
    Vec2 heading{1, 0};
    float arcDeg = 360;
    float innerRadius = 0;
    /// Its line has square ends, at the two points.
    bool isSquare = false;

    /// Metres from its edge to the point; negative inside.
    float gapTo(Vec2 point) const {
        if (isSquare) {
            const Vec2 along = normalized(to - from, heading);
            const Vec2 offset = point - (from + to) * 0.5F;
            const Vec2 out{std::abs(dot(offset, along)) - length(to - from) / 2,
                           std::abs(dot(offset, perpendicular(along))) - radius};
            return out.x > 0 && out.y > 0 ? length(out) : std::max(out.x, out.y);
        }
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
};

} // namespace hs
