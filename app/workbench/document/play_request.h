#pragma once

#include "core/game/rules/loadout.h"
#include "core/model/stage_or_campaign.h"

namespace hs::ui {

/// What the background runs play: the default runs of the average bot.
struct PlayRequest {
    StageOrCampaign played;
    int act = 1;
    Loadout loadout{};

    bool operator==(const PlayRequest&) const = default;
};

} // namespace hs::ui
