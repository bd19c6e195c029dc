#pragma once

#include "core/game/state/state.h"
#include "preview/render/brush.h"

namespace hs::preview {

/// Zones and auras, which lie under the monsters and their warnings.
void addWeaponGrounds(const RunState& state, const Brush& brush);

/// Projectiles, yo-yos and spirits.
void addWeaponFlights(const RunState& state, const Brush& brush);

/// Hides what lies beyond the player's sight.
void addDarkness(const Player& player, const Brush& brush);

} // namespace hs::preview
