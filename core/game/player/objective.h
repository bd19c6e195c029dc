// What the player keeps alive in a Defence stage.
#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Makes, removes or resizes it, as the stage's row says. It keeps its fraction of HP. `map` is null on an open field.
void syncObjective(World& world, const Map* map);

/// There must be one. Says whether it landed.
bool hurtObjective(World& world, double attack);

} // namespace hs
