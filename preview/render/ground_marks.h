#pragma once

#include "core/game/run/run.h"
#include "preview/render/brush.h"

namespace hs::preview {

/// What lies under the actors: auras, attack warnings, spawn markers and orbs.
void addGroundMarks(const Run& run, const Brush& brush);

} // namespace hs::preview
