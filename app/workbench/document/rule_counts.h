// What a rule or a wave brings, in words. A refill's count comes from play, and until then only its floor is known.
#pragma once

#include "core/balance/forecast.h"

#include <QString>

namespace hs::ui {

/// "80"; for refills "≈ 2,340", or unplayed "≥ 20". `played` is what the forecast was made with, and may be null.
QString shortCount(const ForecastRule& rule, const Played* played);
QString shortCount(const Forecast& forecast);

} // namespace hs::ui
