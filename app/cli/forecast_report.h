// What `forecast` prints.
#pragma once

#include "app/cli/invocation.h"
#include "core/balance/campaign_forecast.h"
#include "core/balance/forecast.h"

namespace hs::cli {

Json forecastJson(const Forecast& forecast);

/// A line of totals, and a table of the waves if it has any, or else of its rules.
std::string forecastText(const std::string& title, const Forecast& forecast, bool hasTimeLimit);

/// Of that act, or of all.
Json campaignJson(const std::vector<CampaignFight>& fights, std::optional<int> act);
std::string campaignText(const GameData& data, const std::vector<CampaignFight>& fights, std::optional<int> act);

} // namespace hs::cli
