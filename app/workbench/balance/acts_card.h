#pragma once

#include "app/workbench/charts/chart_card.h"
#include "app/workbench/document/document.h"
#include "app/workbench/document/play_request.h"
#include "core/balance/campaign_forecast.h"

#include <optional>
#include <vector>

namespace hs::ui {

/// The danger, the score or the HP of each stage of a campaign, across its acts.
class ActsCard : public ChartCard {
    Q_OBJECT

public:
    explicit ActsCard(Document& document);

    /// A campaign that cannot be played leaves the chart empty.
    void showCampaign(std::optional<CampaignId> campaign, const Loadout& loadout = {});

private:
    void plotActs();

    Document& document_;
    /// None unless it can be played.
    std::optional<PlayRequest> request_;
    std::vector<CampaignFight> fights_;
};

} // namespace hs::ui
