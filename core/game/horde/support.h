// What monsters do for each other.
#pragma once

#include "core/game/crowd/crowd.h"
#include "core/game/state/world.h"

namespace hs {

/// Gives each monster the strongest aura that reaches it. `auras` is scratch space.
void spreadAuras(World& world, const Crowd& crowd, MonsterList active, std::vector<Aura>& auras);

/// Regenerates, lets healers heal, and picks the ally that each tank screens and each healer walks to.
void supportAllies(World& world, const Crowd& crowd, MonsterList active);

} // namespace hs
