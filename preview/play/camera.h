#pragma once

#include "preview/play/play_controller.h"

#include <QPointF>
#include <QRectF>
#include <QSize>

namespace hs::preview {

/// Maps the run's metres to the picture's device pixels, for one frame.
struct Camera {
    /// Follows the player, and shakes after a hit or a slam. The controller must have a run.
    Camera(const PlayController& play, QSize size, double pixelRatio)
        : Camera(*play.run(), play.presentation(), play.blend(), size, pixelRatio) {}
    Camera(const Run& run, const Presentation& presentation, float tickBlend, QSize size, double pixelRatio);

    QPointF toScreen(Vec2 point) const { return originPx + QPointF(point.x, point.y) * pixelsPerMetre; }
    /// Where a moving thing is in this frame, between its last two ticks.
    template <class Thing>
    Vec2 now(const Thing& thing) const {
        return thing.previous + (thing.position - thing.previous) * blend;
    }

    QSize sizePx;
    /// The part of the picture that shows the game: never more than ViewWidth by ViewHeight. Bars cover the rest.
    QRectF viewPx;
    /// The scale and the place of the run's origin are whole pixels, so that tiles meet without seams.
    int pixelsPerMetre = 1;
    QPointF originPx;
    float blend = 1;
    /// Game time in ticks, with its fraction.
    double tick = 0;
};

} // namespace hs::preview
