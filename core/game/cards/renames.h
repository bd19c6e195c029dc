#pragma once

#include "core/game/state/state.h"

namespace hs {

/// After a live edit: what the player holds, has chosen or is offered follows its row to a new id.
void followRenames(const GameData& before, const GameData& after, RunState& state);

} // namespace hs
