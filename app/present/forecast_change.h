#pragma once

#include "app/present/findings.h"
#include "app/present/table_json.h"
#include "core/balance/forecast.h"

namespace hs::app {

/// Where two forecasts of a stage differ: by wave, or else over time. It is empty if they are alike.
/// It shows a change even where the bots win every run of both.
lab::Findings forecastChange(const Forecast& before, const Forecast& after);

/// The waves whose count or index differs. A side that lacks the wave is null.
Json changedWavesJson(const Forecast& before, const Forecast& after);

} // namespace hs::app
