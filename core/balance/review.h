// Runs the design checks over a project, and keeps what they found for each stage.
#pragma once

#include "core/balance/campaign_forecast.h"
#include "core/schema/problem.h"

namespace hs {

/// Keep one for a project: it forecasts again only the stages that an edit may have changed.
class Reviewer {
public:
    /// The design checks' warnings for every playable stage and campaign.
    std::vector<Problem> review(const GameDataPtr& data);

private:
    struct StageReview {
        StageRow stage;
        std::vector<std::string> monsters{};
        DrawCount draws{};
        std::vector<Problem> problems{};
        /// The warnings about decks, which also depend on the cards.
        std::vector<Problem> deckProblems{};
    };

    static StageReview reviewStage(const GameData& data, const StageRow& stage);

    GameDataPtr data_;
    std::map<StageId, StageReview> stages_;
};

} // namespace hs
