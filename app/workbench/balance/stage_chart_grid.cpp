#include "app/workbench/balance/stage_chart_grid.h"

#include "app/present/forecast_charts.h"
#include "app/present/played_charts.h"
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/document/causes.h"
#include "app/workbench/document/document.h"
#include "core/model/game_data.h"

#include <QGridLayout>

#include <algorithm>
#include <utility>

namespace hs::ui {

ChartCard* makePageCard(Document& document, const char* name) {
    auto* card = new ChartCard;
    card->setObjectName(name);
    card->setMinimumHeight(232);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    card->putLegendBelow();
    card->shortenLegend(10);
    QObject::connect(card, &ChartCard::failed, &document, &Document::editRefused);
    return card;
}

StageChartGrid::StageChartGrid(Document& document)
    : document_(document), danger_(makePageCard(document, "stageDanger")), count_(makePageCard(document, "count")),
      goal_(makePageCard(document, "goal")), alive_(makePageCard(document, "alive")),
      dps_(makePageCard(document, "dps")), growth_(makePageCard(document, "growth")),
      player_(makePageCard(document, "player")), score_(makePageCard(document, "index")),
      scaling_(makePageCard(document, "scaling")),
      cards_{danger_, count_, alive_, dps_, growth_, player_, score_, scaling_} {
    player_->addTabs({tr("Level"), tr("Gold")});
    scaling_->addTabs({tr("HP"), tr("Attack"), tr("Speed")});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    for (int i = 0; i < cards_.size(); ++i) {
        grid->addWidget(cards_[i], i < 2 ? 0 : i / 2 + 1, i % 2);
    }
    grid->addWidget(goal_, 1, 0, 1, 2);
    cards_ += goal_;
    for (ChartCard* card : std::as_const(cards_)) {
        connect(card, &ChartCard::tabChanged, this, &StageChartGrid::plot);
        connect(card->plot(), &TimePlot::picked, this,
                [this, card](double position, const std::string& monster) { revealCause(card, position, monster); });
    }
}

void StageChartGrid::showStage(std::shared_ptr<const Forecast> forecast, const Conditions& conditions) {
    if (!forecast_ || forecast_->stage != forecast->stage) {
        for (ChartCard* card : std::as_const(cards_)) {
            card->plot()->setSpan(0, 0);
        }
    }
    forecast_ = std::move(forecast);
    conditions_ = conditions;
    plot();
}

void StageChartGrid::showRuns(const PlayedState& runs) {
    runs_ = runs;
    for (ChartCard* card : std::as_const(cards_)) {
        // The page's head gives a trouble in full.
        const QString note = runs.trouble.isEmpty() ? runs.note : tr("Cannot be played");
        card->plot()->setRuns(runs.isCurrent, card->plot()->restsOnRuns() ? note : QString());
    }
}

void StageChartGrid::plot() {
    const GameData& data = *document_.data();
    const app::Outlook stage = outlook();
    // An Endless stage's goal is the chart of DPS.
    const bool hasGoal = forecast_->goal && forecast_->goal->mode != StageMode::Endless;
    goal_->setVisible(hasGoal);
    if (hasGoal) {
        goal_->setData(app::goalChart(stage));
    }
    danger_->setData(app::dangerChart(stage));
    count_->setData(app::countChart(stage));
    alive_->setData(app::aliveChart(data, stage));
    dps_->setData(app::dpsChart(stage));
    growth_->setData(app::growthChart(data, stage));
    player_->setData(player_->tab() == 0 ? app::levelChart(stage) : app::goldChart(stage));
    score_->setData(app::indexChart(stage));
    const Stat stat = scaling_->tab() == 0 ? Stat::MaxHp : scaling_->tab() == 1 ? Stat::Attack : Stat::MoveSpeed;
    scaling_->setData(app::scalingChart(data, *forecast_, conditions_, stat));
    showRuns(runs_);
}

void StageChartGrid::revealCause(const ChartCard* card, double position, const std::string& monster) {
    const std::shared_ptr<const Forecast> forecast = forecast_; // Revealing may bring another.
    const int number = qRound(position);
    const WaveForecast* wave =
        findIf(forecast->waves, [&](const WaveForecast& any) { return any.row.number == number; });
    const Forecast& part = wave != nullptr ? wave->forecast : *forecast;
    const bool isBroughtByRule = std::ranges::any_of(part.spawns, [&](const ForecastSpawn& spawn) {
        return part.monsters[spawn.monster].id == monster && (wave != nullptr || spawn.sec <= position);
    });
    if (wave == nullptr && !forecast->waves.empty()) {
        return;
    }
    if (card == danger_) {
        revealDanger(document_, outlook(),
                     wave != nullptr ? Spot{number} : Spot{0, std::max(0.0, position - part.windowSec), position});
    } else if (!monster.empty() && !isBroughtByRule) { // It is summoned, or split off.
        revealMonster(document_, monster);
    } else if (wave != nullptr && monster.empty()) {
        revealPeriod(document_, outlook(), app::Periods::Kind::Wave, number);
    } else {
        document_.forecasts().revealRule(part, wave != nullptr ? part.durationSec : position, monster);
    }
}

} // namespace hs::ui
