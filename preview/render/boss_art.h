// How a boss with patterns looks: its pose, its ball, and its phase's effects.
#pragma once

#include "core/game/state/state.h"
#include "preview/effects.h"
#include "preview/render/brush.h"

namespace hs::preview {

/// An actor's picture is this many times as wide as its radius, and its feet are this share of it below the middle.
constexpr double spritePerRadius = 3.3;
constexpr double feetShare = 0.4;

/// Where a picture stands, and how it is stretched and turned. A negative width faces left.
struct Stance {
    Vec2 at;
    QSizeF size{1, 1};
    double turnRad = 0;

    Vec2 middle(double radius) const {
        return at + Vec2{0, toFloat(radius * 0.75 - radius * spritePerRadius * feetShare * size.height())};
    }
};

/// `walking` is how it would stand between moves.
Stance stanceOf(const BossFight& fight, const Monster& body, Stance walking, double tick);

/// Where its ball is seen, its height included. Nothing while none is.
std::optional<Vec2> ballPlace(const BossFight& fight, const Monster& body, double tick, float blend);

/// Dimming and floor cracks, under all else; and the vignette, over all else.
void addFloorLook(const Run& run, const Effects& effects, const Brush& brush);
void addScreenLook(const Effects& effects, const Brush& brush);

void addBehindBoss(const BossFight& fight, const Monster& body, const Stance& stance, const Brush& brush);
void addBeforeBoss(const BossFight& fight, const Monster& body, const Stance& stance, const Brush& brush);

} // namespace hs::preview
