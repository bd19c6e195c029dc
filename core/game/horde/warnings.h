// What monsters' attacks are about to cover. The preview draws it, and the bots and the dodge check read it.
#pragma once

#include "core/game/maps/terrain.h"
#include "core/game/state/state.h"
#include "core/game/state/warning.h"

#include <optional>
#include <vector>

namespace hs {

/// Of all monsters and bosses: their wind-ups, their volleys that wait, and what they have thrown or left lying.
void addWarnings(const RunState& state, const Terrain& terrain, std::vector<Warning>& warnings);
inline std::vector<Warning> warningsOf(const RunState& state, const Terrain& terrain) {
    std::vector<Warning> warnings;
    addWarnings(state, terrain, warnings);
    return warnings;
}

/// The ground that what is already in plain sight covers or is about to: shots in flight, zones and spirits.
void addHazards(const RunState& state, std::vector<Warning>& hazards);

/// The value of the attack that the monster is winding up, before the player's defence.
std::optional<double> intentOf(const RunState& state, const Monster& monster);

} // namespace hs
