// Where things are that the view does not show.
#pragma once

#include "preview/camera.h"
#include "preview/hud/canvas.h"

namespace hs::preview {

/// In the lower right corner. Its size is 0 when the setting switches it off.
QRectF minimapBox(const QRectF& area, const Settings& settings);

/// A small map whole, and otherwise the ground round the player.
void drawMinimap(Canvas& canvas, const Run& run);

/// To the bosses, the objective, and the nearest elites and things to use.
void drawEdgeArrows(Canvas& canvas, const Run& run, const Camera& camera);

} // namespace hs::preview
