#pragma once

#include "core/game/maps/terrain.h"
#include "core/game/state/event.h"

#include <memory_resource>

namespace hs {

/// What a system works on during one step or one command.
struct World {
    const GameData& data;
    RunState& state;
    Terrain terrain;
    std::vector<Event>& events;
    /// For containers that last one step. It keeps what they free, so a steady tick allocates nothing.
    std::pmr::memory_resource* scratch = std::pmr::get_default_resource();
};

/// The walls that hold the monster.
inline Terrain terrainFor(const World& world, const Monster& monster) {
    return monster.passesWalls ? Terrain(nullptr, world.state.origin) : world.terrain;
}

/// Indexes into the state's monsters, in order.
using MonsterList = std::span<const std::uint32_t>;

} // namespace hs
