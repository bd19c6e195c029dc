#include "app/workbench/balance/balance_page.h"

#include "app/present/describe.h"
#include "app/present/forecast_charts.h"
#include "app/present/forecast_text.h"
#include "app/present/played_text.h"
#include "app/workbench/balance/acts_card.h"
#include "app/workbench/balance/conditions_bar.h"
#include "app/workbench/balance/stage_comparison.h"
#include "app/workbench/common/layouts.h"
#include "app/workbench/document/titles.h"
#include "core/model/game_data.h"

#include <QGridLayout>
#include <QTableWidget>

#include <utility>

namespace hs::ui {

BalancePage::BalancePage(Document& document, ConditionsBar& conditions)
    : document_(document), headline_(makeParagraph("heading")), verdict_(makeLinkParagraph("verdict")),
      standIns_(makeParagraph("hint")), goal_(new ChartCard), count_(new ChartCard), difficulty_(new ChartCard),
      dps_(new ChartCard), growth_(new ChartCard), scaling_(new ChartCard),
      comparison_(new StageComparison(document, this)), conditions_(&conditions), acts_(new ActsCard(document)) {
    scaling_->addTabs({tr("HP"), tr("Attack"), tr("Speed")});

    goal_->setObjectName("goal");
    goal_->setMinimumHeight(220);
    goal_->plot()->setWheelNeedsControl(true);

    connect(goal_, &ChartCard::failed, &document, &Document::editRefused);
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    int place = 0;
    for (const auto& [name, card] : {std::pair("count", count_),
                                     {"index", difficulty_},
                                     {"dps", dps_},
                                     {"growth", growth_},
                                     {"scaling", scaling_},
                                     {"stages", comparison_->chart()}}) {
        card->setObjectName(name);
        card->setMinimumHeight(place < 2 ? 270 : 220);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        card->putLegendBelow();
        grid->addWidget(card, place / 2, place % 2);
        ++place;
        connect(card, &ChartCard::failed, &document, &Document::editRefused);
    }
    acts_->setObjectName("acts");
    acts_->setMinimumHeight(230);
    setScrolledLayout(*this, makeColumn({headline_, verdict_, standIns_, goal_, {grid, 1}, comparison_->table(), acts_},
                                        {8, 4, 8, 4}, 4));

    connect(conditions_, &ConditionsBar::changed, this, &BalancePage::refresh);
    for (ChartCard* card : {goal_, count_, difficulty_, dps_, growth_, scaling_}) {
        connect(card->plot(), &TimePlot::picked, this, &BalancePage::revealCause);
    }
    connect(scaling_, &ChartCard::tabChanged, this, &BalancePage::refresh);
    connect(verdict_, &QLabel::linkActivated, this, [this](const QString& wave) { revealCause(wave.toInt(), {}); });
    connect(&document, &Document::changed, this, &BalancePage::refresh);
}

QString BalancePage::verdict(const Forecast& forecast) const {
    constexpr qsizetype mostNamed = 20;
    QStringList misses;
    bool hasCounts = false;
    bool hasCurve = false;
    for (const WaveForecast& wave : forecast.waves) {
        hasCounts = hasCounts || wave.row.targetCount || wave.guide;
        hasCurve = hasCurve || wave.targetIndex;
        if (wave.misses()) {
            misses += QStringLiteral("<a href='%1' style='color:%2'>%3</a>&nbsp;<font color='%4'>%5</font>")
                          .arg(QString::number(wave.row.number), theme().warning.name(),
                               tr("Wave&nbsp;%1").arg(wave.row.number), theme().dimText.name(),
                               toQt(app::missText(wave)).replace(' ', "&nbsp;"));
        }
    }
    const QString tolerance = toQt(rounded(document_.data()->settings.targetTolerance * 100, 1));
    QString text = !misses.isEmpty() ? tr("<b>%1 of %2 waves miss a target by %3% or more.</b> &nbsp;%4")
                                           .arg(misses.size())
                                           .arg(forecast.waves.size())
                                           .arg(tolerance, misses.mid(0, mostNamed).join(" &nbsp;·&nbsp; "))
                   : hasCounts || hasCurve
                       ? tr("<font color='%1'><b>Every wave is within %2% of its targets.</b></font>")
                             .arg(theme().good.name(), tolerance)
                       : QString();
    if (const std::string spike = app::spikeText(forecast); !spike.empty()) {
        text.prepend("<b>" + toQt(spike) + "</b> ");
    }
    text += hasCounts ? QString() : ' ' + tr("No wave has a TargetCount yet.");
    text += hasCurve ? QString() : ' ' + tr("For a target curve, give two or more waves a TargetDifficulty.");
    return text;
}

void BalancePage::refresh() {
    conditions_->refresh();
    if (!isVisible()) {
        return;
    }
    const GameData& data = *document_.data();
    const Conditions& conditions = conditions_->conditions();
    const std::optional<Forecast> conditional = document_.forecasts().stage() != nullptr && conditions != Conditions()
                                                    ? std::optional(forecastStage(data, *document_.stage(), conditions))
                                                    : std::nullopt;
    const Forecast* forecast = conditional ? &*conditional : document_.forecasts().stage();

    // A campaign's chart comes first, and a stage's last.
    static_cast<QVBoxLayout*>(widget()->layout())->insertWidget(document_.selection().campaign() ? 0 : -1, acts_);
    acts_->setVisible(document_.selection().campaign() || forecast != nullptr);
    if (document_.selection().campaign()) {
        acts_->showCampaign(document_.selection().campaign(), conditions.loadout);
    } else if (forecast != nullptr) {
        acts_->showStage(forecast->stage, conditions);
    }
    standIns_->setText(forecast != nullptr ? toQt(app::standInsNote(data, forecast->stage)) : QString());
    standIns_->setVisible(!standIns_->text().isEmpty());
    verdict_->setVisible(forecast != nullptr && (!forecast->waves.empty() || forecast->goal));
    // An Endless stage's goal is the chart of DPS.
    goal_->setVisible(forecast != nullptr && forecast->goal && forecast->goal->mode != StageMode::Endless);
    for (ChartCard* card : {count_, difficulty_, dps_, growth_, scaling_}) {
        card->setVisible(forecast != nullptr);
    }
    if (std::exchange(shownStage_, document_.stage()) != document_.stage()) {
        for (ChartCard* card : {goal_, count_, difficulty_, dps_, growth_, scaling_}) {
            card->plot()->setSpan(0, 0);
        }
    }
    comparison_->refresh(conditions);
    if (forecast == nullptr) {
        headline_->setText(document_.stage()
                               ? toQt(app::whyUnplayable(data, *document_.stage()).value_or(""))
                               : tr("There is no stage to chart yet. Add one in Design, or import your Stage.csv."));
        return;
    }
    headline_->setText(stageTitle(document_, forecast->stage) + ": " + toQt(app::totalsText(*forecast)));
    verdict_->setText(forecast->goal ? toQt(app::goalText(*forecast)).toHtmlEscaped() : verdict(*forecast));
    if (forecast->goal) {
        goal_->setData(app::goalChart(*forecast));
    }
    count_->setData(app::countChart(*forecast));
    difficulty_->setData(app::indexChart(*forecast));
    dps_->setData(app::dpsChart(*forecast));
    growth_->setData(app::growthChart(data, *forecast));
    const Stat stat = scaling_->tab() == 0 ? Stat::MaxHp : scaling_->tab() == 1 ? Stat::Attack : Stat::MoveSpeed;
    scaling_->setData(app::scalingChart(data, *forecast, conditions, stat));
}

void BalancePage::revealCause(double position, const std::string& monster) {
    const WaveForecast* wave = document_.forecasts().wave(qRound(position));
    if (wave == nullptr) {
        document_.forecasts().revealRule(*document_.forecasts().stage(),
                                         document_.selection().hasWaves() ? -1 : position, monster);
    } else if (monster.empty()) {
        document_.reveal({nameOf(TableId::Wave), wave->row.row});
    } else {
        document_.forecasts().revealRule(wave->forecast, wave->forecast.durationSec, monster);
    }
}

} // namespace hs::ui
