#pragma once

#include "app/workbench/charts/chart_card.h"
#include "app/workbench/document/document.h"
#include "core/balance/forecast.h"

namespace hs::ui {

/// Difficulty across acts: of each stage of a campaign, or of one stage.
class ActsCard : public ChartCard {
    Q_OBJECT

public:
    explicit ActsCard(Document& document);

    /// A campaign that cannot be played leaves the chart empty.
    void showCampaign(std::optional<CampaignId> campaign, const Loadout& loadout = {});
    void showStage(StageId stage, const Conditions& conditions);

private:
    void plotActs();

    Document& document_;
    QString title_;
    /// For each stage, its forecast in each act from the first.
    std::vector<std::vector<Forecast>> stages_;
};

} // namespace hs::ui
