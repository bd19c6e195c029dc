#pragma once

#include "preview/hud/canvas.h"
#include "preview/play_controller.h"

namespace hs::preview {

/// Along the bottom: the weapons, then synergies, relics, contracts and cards.
void drawHoldings(Canvas& canvas, const Run& run);

/// What has just come together, and the draws that wait in the bank.
void drawNotices(Canvas& canvas, const PlayController& play);

} // namespace hs::preview
