#pragma once

// When a wave ends. The game and the forecast share it.

#include "core/model/fwd.h"
#include "core/model/rows/wave_rows.h"

#include <optional>

namespace hs {

/// Whether the wave's time and targets end it. `timeIsUp` is none for a wave with no time limit.
bool endsAt(const WaveRow& wave, std::optional<bool> timeIsUp, double kills, double spawned);

/// Gives each wave its planned length and its time from the stage's start. Each firing is taken to be killed before
/// the next, so a target is reached just before the firing that would follow. A wave that runs out lasts until 30 s
/// after its last spawn, and one that nothing ends lasts ForecastEndlessSec.
void planWaveLengths(GameData& data);

} // namespace hs
