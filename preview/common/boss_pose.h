#pragma once

#include "core/game/state/state.h"

#include <QSizeF>

namespace hs::preview {

/// An actor's picture is this many times as wide as its radius, and its feet are this share of it below the middle.
constexpr double spritePerRadius = 3.3;
constexpr double feetShare = 0.4;

inline Vec2 between(Vec2 from, Vec2 to, float share) {
    return from + (to - from) * share;
}

/// Where a sprite stands, and how it is stretched and turned. A negative width faces left.
struct Pose {
    Vec2 at;
    QSizeF size{1, 1};
    double turnRad = 0;

    Vec2 middle(double radius) const {
        return at + Vec2{0, toFloat(radius * 0.75 - radius * spritePerRadius * feetShare * size.height())};
    }
};

/// The step that the boss is playing. Null between moves.
const Strike* currentStrike(const BossFight& fight);
bool isInPose(const Strike* strike, StepPose pose);
/// Whether the boss is recovering, and open to attack.
bool isOpen(const Strike* strike);

/// `walking` is the boss's pose between moves.
Pose poseOf(const BossFight& fight, const Monster& body, Pose walking, double tick);

/// Where the boss's ball is drawn, including its height. Nothing while it has none.
std::optional<Vec2> ballPosition(const BossFight& fight, const Monster& body, double tick, float blend);

} // namespace hs::preview
