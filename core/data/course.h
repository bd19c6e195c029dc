#pragma once

#include "core/data/game_data.h"

namespace hs {

/// What is played: a campaign if one is named, and otherwise the stage.
struct Course {
    StageId stage{};
    std::optional<CampaignId> campaign{};

    static Course of(StageId stage, std::optional<CampaignId> campaign) {
        return {campaign ? StageId{} : stage, campaign};
    }
    bool isPlayableIn(const GameData& data) const {
        return campaign ? data.isPlayable(*campaign) : data.isPlayable(stage);
    }
    /// Stages come before campaigns.
    bool operator<(const Course& other) const {
        return std::pair(campaign, stage) < std::pair(other.campaign, other.stage);
    }
    bool operator==(const Course&) const = default;
};

} // namespace hs
