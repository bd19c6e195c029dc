#pragma once

#include "app/lab/runs/game_pack.h"
#include "app/present/findings.h"
#include "core/balance/forecast.h"

namespace hs::lab {

/// Where two forecasts of a stage differ: by wave, or else over time. It is empty if they are alike.
/// Bots that win every run show no change, and this still does.
Findings forecastChange(const Forecast& before, const Forecast& after);

/// The waves whose count or index differs. A side that lacks the wave is null.
Json changedWavesJson(const Forecast& before, const Forecast& after);

} // namespace hs::lab
