// How monsters hurt the player and the objective, and the warnings that come first.
#pragma once

#include "core/game/state/warning.h"
#include "core/game/state/world.h"

namespace hs {

/// Touches, wind-ups, shots, dashes, fuses and blasts.
void attackPlayer(World& world, MonsterList active);

/// The warnings of all monsters' and bosses' attacks.
void addWarnings(const RunState& state, const Terrain& terrain, std::vector<Warning>& warnings);
inline std::vector<Warning> warningsOf(const RunState& state, const Terrain& terrain) {
    std::vector<Warning> warnings;
    addWarnings(state, terrain, warnings);
    return warnings;
}

/// The value of the attack that the monster is winding up, before the player's defence.
std::optional<double> intentOf(const RunState& state, const Monster& monster);

} // namespace hs
