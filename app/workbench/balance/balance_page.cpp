#include "app/workbench/balance/balance_page.h"

#include "app/lab/runs/trial.h"
#include "app/present/describe.h"
#include "app/present/forecast_text.h"
#include "app/present/played_text.h"
#include "app/workbench/balance/acts_card.h"
#include "app/workbench/balance/conditions_bar.h"
#include "app/workbench/balance/periods_view.h"
#include "app/workbench/balance/stage_chart_grid.h"
#include "app/workbench/common/layouts.h"
#include "app/workbench/document/causes.h"
#include "app/workbench/document/document.h"
#include "app/workbench/document/played_runs.h"
#include "app/workbench/document/titles.h"
#include "core/balance/spikes.h"
#include "core/model/game_data.h"

#include <QCheckBox>
#include <QSignalBlocker>
#include <QTabBar>

#include <utility>

namespace hs::ui {

BalancePage::BalancePage(Document& document, ConditionsBar& conditions)
    : document_(document), conditions_(&conditions), campaign_(makeParagraph("heading", "campaignHeadline")),
      headline_(makeParagraph("heading", "stageHeadline")), danger_(makeLinkParagraph("stageVerdict")),
      verdict_(makeLinkParagraph("verdict")), notes_(makeParagraph("hint")),
      summary_(makePanel(makeColumn({headline_, danger_, verdict_, notes_}, {}, 3))), sections_(new QTabBar),
      byMinute_(new QCheckBox(tr("By minute"))), runs_(makeParagraph("hint", "playedRuns")),
      acts_(new ActsCard(document)), charts_(new StageChartGrid(document)), periods_(new PeriodsView(document)) {
    for (const QString& title : {tr("Charts"), tr("By wave"), tr("By minute"), tr("Time to kill"), tr("Economy")}) {
        sections_->addTab(title);
    }
    sections_->setObjectName("stageSections");
    sections_->setAccessibleName(tr("The stage's figures"));
    sections_->setDrawBase(false);
    sections_->setExpanding(false);
    sections_->setUsesScrollButtons(false);
    runs_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    acts_->setObjectName("acts");
    acts_->setMinimumHeight(230);
    setScrolledLayout(*this, makeColumn({campaign_,
                                         summary_,
                                         makeRow({sections_, byMinute_, {runs_, 1}}),
                                         acts_,
                                         {charts_, 100},
                                         {periods_, 100},
                                         spacer},
                                        {8, 4, 8, 4}, 4));

    connect(conditions_, &ConditionsBar::changed, this, [this] {
        refresh();
        document_.played().askAgain();
    });
    connect(sections_, &QTabBar::currentChanged, this, &BalancePage::showSection);
    connect(byMinute_, &QCheckBox::toggled, this, &BalancePage::showSection);
    connect(danger_, &QLabel::linkActivated, this, &BalancePage::followSpikeLink);
    connect(verdict_, &QLabel::linkActivated, this, [this](const QString& wave) {
        revealPeriod(document_, *std::shared_ptr(forecast_), app::Periods::Kind::Wave, wave.toInt());
    });
    connect(&document, &Document::changed, this, &BalancePage::refresh);
    connect(&document.played(), &PlayedRuns::progressed, this, &BalancePage::showRuns);
    connect(&document.played(), &PlayedRuns::landed, this, [this](const PlayRequest& request) {
        if (isVisible() && contains(requests(), request)) {
            refresh();
        }
    });
    document.played().playFor(*this, [this] { return requests(); });
}

std::optional<PlayRequest> BalancePage::stageRequest() const {
    if (document_.forecasts().stage() == nullptr) {
        return std::nullopt;
    }
    const Conditions& conditions = conditions_->conditions();
    PlayRequest request{*document_.stage(), conditions.act, conditions.loadout};
    if (conditions.rules) { // A campaign may force contracts on its stages.
        request.loadout.contracts = fitLoadout(*document_.data(), *conditions.rules, conditions.loadout).contracts;
    }
    return request;
}

std::optional<PlayRequest> BalancePage::campaignRequest() const {
    const std::optional<CampaignId> campaign = document_.selection().campaign();
    return campaign ? std::optional(PlayRequest{*campaign, 1, conditions_->conditions().loadout}) : std::nullopt;
}

std::vector<PlayRequest> BalancePage::requests() const {
    std::vector<PlayRequest> all;
    for (const std::optional<PlayRequest>& request : {campaignRequest(), stageRequest()}) {
        if (request) {
            all.push_back(*request);
        }
    }
    return all;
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
    text += hasCounts ? QString() : ' ' + tr("No wave has a TargetCount yet.");
    text += hasCurve ? QString() : ' ' + tr("For a target curve, give two or more waves a TargetDifficulty.");
    return text;
}

void BalancePage::refresh() {
    conditions_->refresh();
    if (!isVisible()) {
        return;
    }
    const std::optional<PlayRequest> request = stageRequest();
    Conditions conditions = conditions_->conditions();
    played_ = conditions.played = request ? document_.played().of(*request).played : nullptr;
    forecast_ = request
                    ? std::make_shared<const Forecast>(forecastStage(*document_.data(), *document_.stage(), conditions))
                    : nullptr;
    summarize();

    const bool isCampaign = campaignRequest().has_value();
    const QSignalBlocker untilShown(sections_);
    sections_->setTabText(ByWave, isCampaign ? tr("By act") : tr("By wave"));
    if (const bool hasParts = isCampaign || (forecast_ && !forecast_->waves.empty());
        hasParts != sections_->isTabVisible(ByWave)) {
        const int section = sections_->currentIndex();
        sections_->setTabVisible(ByWave, hasParts);
        sections_->setCurrentIndex(section == ByWave ? ByMinute : section);
    }
    sections_->setVisible(isCampaign || forecast_);
    // A campaign's own figures come first, and then those of one of its stages.
    auto* column = static_cast<QVBoxLayout*>(widget()->layout());
    column->removeWidget(summary_);
    column->insertWidget(column->indexOf(isCampaign ? static_cast<QWidget*>(acts_) : campaign_) + 1, summary_);
    showSection();
}

void BalancePage::summarize() {
    const GameData& data = *document_.data();
    spike_.reset();
    for (QLabel* label : {danger_, verdict_, notes_}) {
        label->clear();
    }
    if (forecast_) {
        const app::Outlook outlook(*forecast_, played_.get());
        headline_->setText(stageTitle(document_, forecast_->stage) + ": " + toQt(app::totalsText(*forecast_)));
        QStringList danger;
        if (outlook.whole() != nullptr) {
            danger += "<b>" + toQt(app::playedHeadline(outlook)).toHtmlEscaped() + "</b>";
            if (const std::optional<Spike> spike = worstSpike(*forecast_, *played_)) {
                spike_ = spike->spot;
                danger << toQt(spike->text()).toHtmlEscaped() << linkTo("cause", tr("Show its cause")) << "·"
                       << linkTo("tune", tr("Tune it"));
            }
        }
        danger_->setText(danger.join(' '));
        verdict_->setText(forecast_->goal            ? toQt(app::goalText(outlook)).toHtmlEscaped()
                          : forecast_->waves.empty() ? QString()
                                                     : verdict(*forecast_));
        notes_->setText(toQt(app::refillsText(*forecast_) + ' ' + app::levelText(*forecast_) + ' ' +
                             app::standInsNote(data, forecast_->stage))
                            .simplified());
    } else {
        headline_->setText(document_.stage()
                               ? toQt(app::whyUnplayable(data, *document_.stage()).value_or(""))
                               : tr("There is no stage to chart yet. Add one in Design, or import your Stage.csv."));
    }
    for (QLabel* label : {danger_, verdict_, notes_}) {
        label->setVisible(!label->text().isEmpty());
    }
}

void BalancePage::showSection() {
    const std::optional<PlayRequest> campaign = campaignRequest();
    const std::shared_ptr<const Played> campaignRuns = campaign ? document_.played().of(*campaign).played : nullptr;
    const int section = sections_->currentIndex();
    campaign_->setVisible(campaign.has_value());
    summary_->setVisible(!campaign || section == Charts);
    acts_->setVisible(campaign && section == Charts);
    charts_->setVisible(forecast_ && section == Charts);
    periods_->setVisible((campaign || forecast_) && section != Charts);
    byMinute_->setVisible(!periods_->isHidden() && section > ByMinute && sections_->isTabVisible(ByWave));
    if (campaign) {
        const QString title = campaignTitle(document_, *document_.selection().campaign());
        campaign_->setText(campaignRuns ? title + ": " + toQt(app::playedHeadline(*campaignRuns)) : title);
    }
    if (!acts_->isHidden()) {
        acts_->showCampaign(document_.selection().campaign(), campaign->loadout);
    }
    if (!charts_->isHidden()) {
        Conditions conditions = conditions_->conditions();
        conditions.played = played_;
        charts_->showStage(forecast_, conditions);
    }
    if (!periods_->isHidden()) {
        using Topic = PeriodsView::Topic;
        periods_->showTopic(section == Economy     ? Topic::Economy
                            : section == KillTimes ? Topic::TimeToKill
                                                   : Topic::Figures,
                            section == ByMinute || (section > ByMinute && byMinute_->isChecked()),
                            campaign ? nullptr : forecast_, campaign ? campaignRuns : played_);
    }
    showRuns();
}

void BalancePage::showRuns() {
    if (!isVisible()) {
        return;
    }
    const auto stateOf = [this](const std::optional<PlayRequest>& request) {
        return request ? document_.played().of(*request) : PlayedState();
    };
    const PlayedState stage = stateOf(stageRequest());
    const PlayedState whole = campaignRequest() ? stateOf(campaignRequest()) : stage;
    const auto worthOfRuns = [this](const Played& played) {
        const PlayRequest request = (campaignRequest() ? campaignRequest() : stageRequest()).value();
        RunSetup setup = lab::setupFor(request.played);
        setup.act = request.act;
        return lab::trustIn(document_.state(), *document_.data(), played.bot, setup).text;
    };
    runs_->setText(whole.isCurrent ? toQt(app::playedNote(*whole.played) + ' ' + worthOfRuns(*whole.played))
                                   : whole.note);
    danger_->setEnabled(stage.isCurrent);
    campaign_->setEnabled(whole.isCurrent || !whole.played);
    charts_->showRuns(stage);
    periods_->showRuns(whole);
}

void BalancePage::followSpikeLink(const QString& link) {
    if (link == "tune") {
        emit spikeTuningRequested();
    } else {
        revealDanger(document_, {*std::shared_ptr(forecast_), played_.get()}, spike_.value());
    }
}

} // namespace hs::ui
