#pragma once

#include "core/base/named_enum.h"

namespace hs {

HS_NAMED_ENUM(Behavior, Chaser, Wanderer, Ranged, Charger, Splitter, Tank, Buffer, Healer, Exploder, Supply, Boss)
HS_NAMED_ENUM(Movement, Chase, Roam, KeepAway, Screen, Tend, Still)
/// What a monster does for the allies near it.
HS_NAMED_ENUM(Support, None, Buff, Heal)

/// What a monster has where its Sprite or its FirstWave is empty. The help of FirstWave lists these numbers too.
struct BehaviorDefaults {
    /// Null: the stand-in sprites are dealt out in turn.
    const char* sprite = nullptr;
    int firstWave = 1;
};

constexpr BehaviorDefaults defaultsOf(Behavior behavior) {
    switch (behavior) {
    case Behavior::Chaser: break;
    case Behavior::Wanderer: return {"moth", 1};
    case Behavior::Ranged: return {"spitter", 3};
    case Behavior::Charger: return {"boar", 6};
    case Behavior::Splitter: return {"ooze", 6};
    case Behavior::Tank: return {"golem", 8};
    case Behavior::Buffer: return {"drummer", 11};
    case Behavior::Healer: return {"shaman", 11};
    case Behavior::Exploder: return {"bomb", 11};
    case Behavior::Supply: return {"crate", 16};
    case Behavior::Boss: return {"giant_slime", 5};
    }
    return {};
}

} // namespace hs
