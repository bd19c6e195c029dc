#pragma once

#include "core/game/state/world.h"

namespace hs {

/// What the wave pays with no bonus and no luck.
WaveReward plainReward(const Settings& settings, const WaveState& wave);

/// What the wave that has just ended has earned.
WaveReward earnedReward(const World& world);

void payReward(World& world, const WaveReward& reward);

} // namespace hs
