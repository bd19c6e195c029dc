#pragma once

#include "core/base/ids.h"
#include "core/schema/table_id.h"

#include <variant>

namespace hs {

/// What a player can choose to play. Stages sort before campaigns.
using StageOrCampaign = std::variant<StageId, CampaignId>;

inline int numberOf(StageOrCampaign played) {
    return std::visit([](auto id) { return static_cast<int>(id); }, played);
}

inline TableId tableOf(StageOrCampaign played) {
    return std::holds_alternative<StageId>(played) ? TableId::Stage : TableId::Campaign;
}

} // namespace hs
