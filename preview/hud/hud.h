#pragma once

#include "preview/camera.h"
#include "preview/hud/canvas.h"

namespace hs::preview {

/// Gold or experience, with a decimal only where it has one.
QString amountText(double amount);

/// The clock, the bars, the counts, and what the player holds.
void drawHud(Canvas& canvas, const PlayController& play, const Camera& camera);

/// The test tools' overlays that are switched on.
void drawOverlays(Canvas& canvas, const PlayController& play, const Camera& camera, double frameCostMs);

} // namespace hs::preview
