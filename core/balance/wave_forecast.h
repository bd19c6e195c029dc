#pragma once

#include "core/balance/forecast.h"

namespace hs {

/// The forecast of a playable Waves stage: each wave against its targets, and all of them end to end.
Forecast forecastArena(const GameData& data, StageId stage, const Conditions& conditions);

} // namespace hs
