#pragma once

// The layers of the fight's picture. scene.cpp puts them in order; each other source here draws one subject.

#include "preview/common/boss_pose.h"
#include "preview/render/brush.h"

namespace hs::preview {

/// Adds the whole fight to the batch, back to front: the layers below, shadows, actors by their y, and particles.
void addScene(const PlayController& play, const Brush& brush);

/// A boss phase's dimming and floor cracks, under everything; and its vignette, over everything.
void addFloorLook(const Run& run, const ScreenEffects& effects, const Brush& brush);
void addScreenLook(const ScreenEffects& effects, const Brush& brush);

/// A boss's aura; and its eyes, shield and ball.
void addBehindBoss(const BossFight& fight, const Monster& body, const Pose& pose, const Brush& brush);
void addBeforeBoss(const BossFight& fight, const Monster& body, const Pose& pose, const Brush& brush);

/// What lies under the actors: auras, attack warnings, spawn markers and orbs.
void addGroundMarks(const Run& run, const Brush& brush);
/// A white line round the bosses' warnings, over the actors, so that no aura or glow hides where they end.
void addWarningEdges(const RunState& state, const Brush& brush);

/// The objective and the things to use, which stand under the actors.
void addLandmarks(const Run& run, const Brush& brush, bool mayFlash);

/// Zones and auras, which lie under the monsters and their warnings.
void addWeaponGrounds(const RunState& state, const Brush& brush);
/// Projectiles, yo-yos and spirits.
void addWeaponFlights(const RunState& state, const Brush& brush);
/// Hides what lies beyond the player's sight.
void addDarkness(const Player& player, const Brush& brush);

} // namespace hs::preview
