#include "app/workbench/balance/acts_card.h"

#include "app/present/acts_chart.h"
#include "app/workbench/document/played_runs.h"
#include "app/workbench/document/titles.h"
#include "core/model/game_data.h"

#include <cstddef>
#include <string>
#include <utility>

namespace hs::ui {

ActsCard::ActsCard(Document& document) : document_(document) {
    addTabs({tr("Danger"), tr("Score"), tr("HP")}); // In the order of ActFigure.
    putLegendBelow();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    connect(this, &ChartCard::tabChanged, this, &ActsCard::plotActs);
    connect(this, &ChartCard::failed, &document, &Document::editRefused);
    connect(plot(), &TimePlot::picked, this, [this](double position) {
        if (const auto index = static_cast<std::size_t>(qRound(position)); index < fights_.size()) {
            document_.reveal({nameOf(TableId::Stage), stageRow(document_, fights_[index].acts.front().stage)});
        }
    });
    document.played().playFor(*this, [this] { return request_ ? std::vector{*request_} : std::vector<PlayRequest>(); });
    const auto followRuns = [this] {
        if (isVisible()) {
            plotActs();
        }
    };
    connect(&document.played(), &PlayedRuns::landed, this, followRuns);
    connect(&document.played(), &PlayedRuns::progressed, this, followRuns);
}

void ActsCard::showCampaign(std::optional<CampaignId> campaign, const Loadout& loadout) {
    const bool isPlayable = campaign && document_.data()->isPlayable(*campaign);
    const auto request = isPlayable ? std::optional(PlayRequest{*campaign, 1, loadout}) : std::nullopt;
    if (std::exchange(request_, request) != request) {
        document_.played().askAgain();
    }
    fights_ = isPlayable ? forecastCampaign(*document_.data(), *campaign, loadout) : std::vector<CampaignFight>();
    plotActs();
}

void ActsCard::plotActs() {
    const std::vector<std::string> names = transformed(fights_, [this](const CampaignFight& fight) {
        return numberAndName(document_, fight.acts.front().stage).toStdString();
    });
    const QString title =
        request_ ? tr("Campaign %1 across acts").arg(numberOf(request_->played)) : tr("Not playable yet");
    const PlayedState runs = request_ ? document_.played().of(*request_) : PlayedState();
    const auto shown = static_cast<app::ActFigure>(tab());
    setData(app::actsChart(title.toStdString(), names, fights_, runs.played.get(), shown));
    plot()->setRuns(runs.isCurrent, shown == app::ActFigure::Danger ? runs.note : QString());
}

} // namespace hs::ui
