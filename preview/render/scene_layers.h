#pragma once

// The layers of the fight's picture. scene.cpp puts them in order; each other source here draws one subject.

#include "preview/common/boss_pose.h"
#include "preview/render/brush.h"

namespace hs::preview {

/// Adds the whole fight to the batch, back to front: the layers below, shadows, actors by their y, and particles.
void addScene(const Run& run, const Presentation& presentation, const Brush& brush);

/// A boss phase's dimming and floor cracks, under everything; and vignettes and flashes, over everything.
void addFloorLook(const Run& run, const ScreenEffects& effects, const Brush& brush);
void addScreenLook(const ScreenEffects& effects, const Brush& brush);

/// A boss's aura; and its eyes, shield and ball.
void addBehindBoss(const BossFight& fight, const Monster& body, const Pose& pose, const Brush& brush);
void addBeforeBoss(const BossFight& fight, const Monster& body, const Pose& pose, const Brush& brush);

/// Under the actors: supporters' auras and spawn markers; and the ground that attacks are about to cover.
void addGroundMarks(const Run& run, const Brush& brush);
void addAttackWarnings(const Run& run, const Brush& brush);
/// The `rare` ones, chests and Drop rows' effects, which no crowd may hide; or else all others.
void addOrbs(const Run& run, bool rare, const Brush& brush);
/// A white line round the bosses' warnings, over the actors, so that no aura or glow hides where they end.
void addWarningEdges(const RunState& state, const Brush& brush);

/// The objective and the things to use, which stand under the actors.
void addLandmarks(const Run& run, const Brush& brush);

/// Zones and auras, which lie under the monsters and their warnings.
void addWeaponGrounds(const RunState& state, const Brush& brush);
/// The mines of both sides.
void addLyingShots(const RunState& state, const Brush& brush);
/// What flies or circles, and the player's wind-ups.
void addPlayerShots(const RunState& state, const Brush& brush);
void addMonsterShots(const RunState& state, const Brush& brush);
void addSwings(const Swings& swings, const Brush& brush);

/// Hides what lies beyond the player's sight.
void addDarkness(const Player& player, const Brush& brush);
/// Hides what lies beyond the view.
void addBars(const Brush& brush);

} // namespace hs::preview
