#pragma once

#include "core/game/maps/terrain.h"
#include "core/game/run/event.h"

namespace hs {

/// What a system works on during one step or one command.
struct World {
    const GameData& data;
    RunState& state;
    Terrain terrain;
    std::vector<Event>& events;
};

} // namespace hs
