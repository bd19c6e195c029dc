// Each stage of a campaign in each act.
#pragma once

#include "app/present/chart.h"
#include "core/balance/campaign_forecast.h"
#include "core/balance/played.h"

#include <cstdint>
#include <string>
#include <vector>

namespace hs::app {

enum class ActFigure : std::uint8_t { Danger, Score, TotalHp };

/// `names` has one for each of `fights`. Danger needs the campaign's `played` runs, which may be null. An arena has
/// that of its most dangerous wave.
Chart actsChart(const std::string& title, const std::vector<std::string>& names,
                const std::vector<CampaignFight>& fights, const Played* played, ActFigure shown);

} // namespace hs::app
