#include "app/workbench/balance/acts_card.h"

#include "app/present/forecast_charts.h"
#include "app/workbench/document/titles.h"
#include "core/balance/campaign_forecast.h"
#include "core/model/game_data.h"

namespace hs::ui {

ActsCard::ActsCard(Document& document) : document_(document) {
    addTabs({tr("Difficulty"), tr("HP")});
    putLegendBelow();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    connect(this, &ChartCard::tabChanged, this, &ActsCard::plotActs);
    connect(this, &ChartCard::failed, &document, &Document::editRefused);
    connect(plot(), &TimePlot::picked, this, [this](double position) {
        if (const auto index = static_cast<std::size_t>(qRound(position)); index < stages_.size()) {
            document_.reveal({nameOf(TableId::Stage), stageRow(document_, stages_[index].front().stage)});
        }
    });
}

void ActsCard::showCampaign(std::optional<CampaignId> campaign, const Loadout& loadout) {
    stages_.clear();
    const bool isPlayable = campaign && document_.data()->isPlayable(*campaign);
    for (CampaignFight& fight :
         isPlayable ? forecastCampaign(*document_.data(), *campaign, loadout) : std::vector<CampaignFight>()) {
        stages_.push_back(std::move(fight.acts));
    }
    title_ = isPlayable ? tr("Campaign %1 across acts").arg(static_cast<int>(*campaign)) : tr("Not playable yet");
    plotActs();
}

void ActsCard::showStage(StageId stage, const Conditions& conditions) {
    constexpr int leastActs = 3;
    stages_.assign(1, {});
    for (int act = 1; act <= std::max(leastActs, conditions.act); ++act) {
        stages_.front().push_back(forecastStage(*document_.data(), stage, {act, conditions.loadout}));
    }
    title_ = tr("Across acts");
    plotActs();
}

void ActsCard::plotActs() {
    const std::vector<std::string> names = transformed(stages_, [this](const std::vector<Forecast>& acts) {
        return numberAndName(document_, acts.front().stage).toStdString();
    });
    setData(
        app::actsChart(title_.toStdString(), names, stages_, tab() == 0 ? &Forecast::difficulty : &Forecast::totalHp));
}

} // namespace hs::ui
