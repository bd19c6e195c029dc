// What the player keeps alive in a Defence stage.
#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Makes, removes or resizes the objective to match the stage, keeping its share of HP. `map` is null on an open field.
void syncObjective(World& world, const Map* map);

/// There must be an objective. Says whether the attack landed.
bool hurtObjective(World& world, double attack);

} // namespace hs
