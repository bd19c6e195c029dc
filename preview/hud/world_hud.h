// The HUD of the modes, the events and the things to use.
#pragma once

#include "preview/camera.h"
#include "preview/hud/canvas.h"

namespace hs::preview {

/// The time bar, on which what is coming stands where it is due. With no bar, the next event and its wait.
void drawOutlook(Canvas& canvas, const RunState& state, std::optional<double> shareLeft, QRgb color);

/// The mode's goal, overtime and a trial, in a column that begins at `top`. Gives the top of what may follow.
double drawGoals(Canvas& canvas, const RunState& state, double top);

/// Its line, and its measure of the threat.
void drawAnnouncer(Canvas& canvas, const PlayController& play);

/// Over the thing that the use key would use.
void drawUsePrompt(Canvas& canvas, const Run& run, const Camera& camera);

} // namespace hs::preview
