#pragma once

#include "core/game/run/run.h"
#include "preview/render/brush.h"

namespace hs::preview {

/// What lies under the actors: auras, attack warnings, spawn markers and orbs.
void addGroundMarks(const Run& run, const Brush& brush);

/// A white line round the bosses' warnings, over the actors, so that no aura or glow hides where they end.
void addWarningEdges(const RunState& state, const Brush& brush);

} // namespace hs::preview
