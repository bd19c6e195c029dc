#pragma once

#include "preview/hud/canvas.h"
#include "preview/play/camera.h"

namespace hs::preview {

/// The clock, the bars, the counts, and what the player holds.
void drawHud(Canvas& canvas, const PlayController& play, const Camera& camera);

/// The test tools' overlays that are switched on.
void drawOverlays(Canvas& canvas, const PlayController& play, const Camera& camera, double frameCostMs);

// The parts of drawHud that have sources of their own.

/// Along the bottom: the slots of weapons and passives, then synergies, relics, contracts and cards.
void drawHoldings(Canvas& canvas, const Run& run);

/// The player's statuses and their time left, in a column from `corner`. Returns the top of what may follow.
double drawStatuses(Canvas& canvas, const RunState& state, QPointF corner);

/// Over the player's head: what was picked up, a dodge, a revival.
void drawCaptions(Canvas& canvas, const PlayController& play, const Camera& camera);

/// The toasts, and the number of banked draws, in a column that begins at `top`; and an evolution.
void drawNotices(Canvas& canvas, const PlayController& play, double top);

/// In the lower right corner. The box is empty when the minimap is switched off.
QRectF minimapBox(const QRectF& area, const Settings& settings);

/// Shows a small map whole, and of a large one the part round the player.
void drawMinimap(Canvas& canvas, const Run& run);

/// Arrows at the view's edge that point to the bosses, the objective, and the nearest elites and things to use.
void drawEdgeArrows(Canvas& canvas, const Run& run, const Camera& camera);

/// The time bar, with an icon at the time of each upcoming monster or event. With no bar, a countdown to the next
/// event.
void drawTimeBar(Canvas& canvas, const RunState& state, std::optional<double> shareLeft, QRgb color);

/// The mode's goal, overtime and a trial, in a column that begins at `top`. Returns the top of what may follow.
double drawGoals(Canvas& canvas, const RunState& state, double top);

/// The announcer's current line, and the threat gauge.
void drawAnnouncer(Canvas& canvas, const PlayController& play);

/// A prompt over the thing that the use key would use.
void drawUsePrompt(Canvas& canvas, const Run& run, const Camera& camera);

} // namespace hs::preview
