// What the player leaves behind comes back, so that the fight stays round them and a long walk leaves nothing lying.
#pragma once

#include "core/game/state/world.h"

namespace hs {

/// Removes each monster that is past its VanishDistance, and moves each other that is past ReturnDistance to the
/// opposite side. On a map with no edge, the orbs that are twice as far become one of each kind, with all their value,
/// and come back too.
void returnStragglers(World& world);

} // namespace hs
