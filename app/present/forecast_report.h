#pragma once

// The forecast of a stage or a campaign as a headline, sheets and JSON.

#include "app/present/findings.h"
#include "app/present/table_json.h"
#include "core/balance/forecast.h"
#include "core/model/stage_or_campaign.h"

#include <memory>
#include <optional>

namespace hs::app {

struct ForecastRequest {
    /// It must be playable.
    StageOrCampaign played;
    Loadout loadout{};
    /// None: the first act of a stage, or every act of a campaign.
    std::optional<int> act{};
    /// Only this wave of the stage, unless it is null.
    const WavePlan* wave = nullptr;
    /// Of the whole stage or campaign, with at least one run. Null for the planned figures alone.
    std::shared_ptr<const Played> runs{};
    /// Also time to kill and the economy.
    bool hasDetails = false;
};

/// In English, as the command line prints it.
struct ForecastResult {
    /// Without charts.
    lab::Findings findings;
    Json json;
};

ForecastResult reportForecast(const GameData& data, const ForecastRequest& request);

} // namespace hs::app
