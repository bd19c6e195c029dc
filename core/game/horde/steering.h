#pragma once

#include "core/game/maps/flow_field.h"
#include "core/game/run/world.h"

namespace hs {

/// Walkers stop this far inside touching distance, in metres, so that rounding does not break the contact.
constexpr float touchDepth = 0.05F;

struct Flows {
    FlowField toPlayer;
    FlowField toObjective;
};

/// The step that a monster's behaviour wants on this tick, in metres.
Vec2 steer(World& world, Flows& flows, Monster& monster);

} // namespace hs
