#include "app/workbench/timeline/stage_charts.h"

#include "app/editing/view_changes.h"
#include "app/present/describe.h"
#include "app/present/figures.h"
#include "app/present/forecast_charts.h"
#include "app/present/forecast_text.h"
#include "app/present/played_charts.h"
#include "app/present/played_text.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/common/when_shown.h"
#include "app/workbench/document/causes.h"
#include "app/workbench/document/played_runs.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/timeline/scale_bar.h"
#include "app/workbench/timeline/timeline.h"
#include "core/model/game_data.h"

#include <QAction>
#include <QSettings>

#include <algorithm>
#include <utility>
#include <vector>

namespace hs::ui {

StageCharts::StageCharts(Document& document)
    : document_(document), headline_(makeLabel("heading")), totals_(makeParagraph("heading", "totals")),
      standIns_(makeParagraph("hint")), empty_(makeParagraph("hint")), timeline_(new Timeline(document)),
      scaleBar_(new ScaleBar(document)), scale_(makeToolButton(tr("Scale a range…"), [this] { askScale(); })),
      showsTimeline_(new QAction(tr("Timeline"), this)), showsCharts_(new QAction(tr("Charts"), this)),
      whenShown_(new WhenShown(*this, [this] { refresh(); })), enemies_(new ChartCard), danger_(new ChartCard) {
    enemies_->setObjectName("enemies");
    danger_->setObjectName("danger");
    headline_->setObjectName("dangerHeadline");
    headline_->setContentsMargins(0, 0, 10, 0);
    totals_->setToolTip(tr("Arithmetic on the tables, supposing that each firing is killed before the next. Refills "
                           "come from the played runs."));
    empty_->setAlignment(Qt::AlignCenter);
    tabs_ = enemies_->addTabs({tr("Spawned"), tr("Alive"), tr("Danger"), tr("Score"), tr("Goal")});
    danger_->addTabs({tr("Danger"), tr("Score")});

    scale_->setToolTip(
        tr("More or fewer monsters between two times. Dragging in the timeline's empty space marks them too."));
    scale_->setStyleSheet("padding: 1px 6px");
    auto* lanes = new QFrame;
    lanes->setProperty("role", "card");
    lanes->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    lanes->setLayout(makeColumn({timeline_}));
    setLayout(makeColumn({makeRow({headline_,
                                   {totals_, 1000},
                                   spacer,
                                   scale_,
                                   addPart(showsTimeline_, "showsTimeline"),
                                   addPart(showsCharts_, "showsCharts")},
                                  {}, 2),
                          standIns_,
                          scaleBar_,
                          {lanes, 3},
                          {enemies_, 5},
                          {danger_, 4},
                          {empty_, 1}},
                         {0, 2, 0, 0}, 4));
    for (ChartCard* card : {enemies_, danger_}) {
        connect(card->plot(), &TimePlot::spanChanged, (card == enemies_ ? danger_ : enemies_)->plot(),
                &TimePlot::setSpan);
        connect(card->plot(), &TimePlot::spanChanged, timeline_, &Timeline::setSpan);
        connect(card->plot(), &TimePlot::picked, this,
                [this, card](double sec, const std::string& monster) { revealCause(tabOf(card), sec, monster); });
        connect(card, &ChartCard::tabChanged, this, &StageCharts::refresh);
        connect(card, &ChartCard::failed, &document, &Document::editRefused);
    }
    connect(timeline_, &Timeline::zoomRequested, enemies_->plot(), &TimePlot::zoom);
    connect(timeline_, &Timeline::rangePicked, scaleBar_, &ScaleBar::open);
    connect(scaleBar_, &ScaleBar::rangeChanged, timeline_, &Timeline::setRange);
    connect(&document, &Document::forecastChanged, whenShown_, &WhenShown::ask);
    connect(&document.played(), &PlayedRuns::progressed, this, &StageCharts::showRuns);
    document.played().playFor(*this, [this] {
        return document_.forecasts().stage() != nullptr ? std::vector<PlayRequest>{{*document_.stage()}}
                                                        : std::vector<PlayRequest>();
    });
    recallLayout();
    refresh();
}

StageCharts::Tab StageCharts::tabOf(const ChartCard* card) const {
    return static_cast<Tab>(card->tab() + (card == danger_ ? Danger : Spawned));
}

void StageCharts::revealCause(Tab tab, double sec, const std::string& monster) {
    const Forecasts& forecasts = document_.forecasts();
    if (tab == Danger) {
        const double windowSec = forecasts.current()->windowSec;
        revealDanger(document_, forecasts.stageOutlook(),
                     document_.wave() ? Spot{*document_.wave()} : Spot{0, std::max(0.0, sec - windowSec), sec});
    } else {
        forecasts.revealRule(*forecasts.current(), sec, monster);
    }
}

void StageCharts::showRuns() {
    const Forecasts& forecasts = document_.forecasts();
    if (forecasts.current() == nullptr) {
        return;
    }
    const PlayedSpan* whole = forecasts.currentOutlook().whole();
    const PlayedState runs = document_.played().ofStage();
    const QString note = runs.isCurrent && whole == nullptr ? tr("No run came this far") : runs.note;
    headline_->setText(tr("Danger %1").arg(whole != nullptr ? toQt(app::dangerFigure(whole->danger.mean)) : "–"));
    headline_->setEnabled(forecasts.isPlayedCurrent());
    headline_->setToolTip(tooltip(
        ((whole != nullptr ? toQt(app::playedHeadline(forecasts.currentOutlook()) + ' ' + app::playedNote(*runs.played))
                           : QString()) +
         ' ' + note)
            .trimmed()));
    // The note stands where the danger is drawn, and in any other chart that is empty without runs.
    const bool saysItBelow = !danger_->isHidden() && danger_->plot()->restsOnRuns();
    enemies_->plot()->setRuns(forecasts.isPlayedCurrent(),
                              saysItBelow && (enemies_->tab() != Alive || whole != nullptr) ? QString() : note);
    danger_->plot()->setRuns(forecasts.isPlayedCurrent(), saysItBelow ? note : QString());
}

QToolButton* StageCharts::addPart(QAction* action, const char* name) {
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(true);
    action->setToolTip(action == showsTimeline_ ? tr("Show or hide the timeline")
                                                : tr("Show or hide the stage's charts"));
    connect(action, &QAction::toggled, this, [this, action](bool isShown) {
        QSettings().setValue("layout/" + action->objectName(), isShown);
        refresh();
        emit partsChanged();
    });
    QToolButton* button = makeActionButton(action, Qt::ToolButtonTextOnly);
    button->setStyleSheet("padding: 1px 6px");
    return button;
}

bool StageCharts::isFolded() const {
    return !showsTimeline_->isChecked() && !showsCharts_->isChecked();
}

void StageCharts::setFolded(bool isFolded) {
    showsTimeline_->setChecked(!isFolded);
    showsCharts_->setChecked(!isFolded);
}

void StageCharts::recallLayout() {
    for (QAction* part : {showsTimeline_, showsCharts_}) {
        part->setChecked(QSettings().value("layout/" + part->objectName(), true).toBool());
    }
}

void StageCharts::askScale() {
    if (document_.forecasts().current() != nullptr) {
        scaleBar_->open({0, document_.forecasts().current()->durationSec});
    }
}

void StageCharts::setPlayhead(std::optional<double> sec) {
    timeline_->setPlayhead(sec);
    enemies_->plot()->setPlayhead(sec);
    danger_->plot()->setPlayhead(sec);
}

QSize StageCharts::minimumSizeHint() const {
    const int secondChart = danger_->isHidden() ? 0 : danger_->minimumSizeHint().height() + layout()->spacing();
    return QWidget::minimumSizeHint() - QSize(0, secondChart);
}

void StageCharts::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int roomForTwoCharts = 390;
    if (isCompact_ != (height() < roomForTwoCharts)) {
        isCompact_ = !isCompact_;
        if (enemies_->tab() == Danger || enemies_->tab() == Score) {
            tabs_[Spawned]->setChecked(true);
        }
        refresh();
    }
}

void StageCharts::refresh() {
    const Forecast* forecast = document_.forecasts().current();
    const GameData& data = *document_.data();
    const std::string standIns = forecast != nullptr ? app::standInsNote(data, forecast->stage) : "";
    const bool hasCharts = forecast != nullptr && showsCharts_->isChecked();
    headline_->setVisible(forecast != nullptr);
    totals_->setVisible(forecast != nullptr);
    timeline_->parentWidget()->setVisible(forecast != nullptr && showsTimeline_->isChecked());
    timeline_->parentWidget()->setSizePolicy(QSizePolicy::Preferred,
                                             hasCharts ? QSizePolicy::Maximum : QSizePolicy::Preferred);
    enemies_->setVisible(hasCharts);
    danger_->setVisible(hasCharts && !isCompact_);
    tabs_[Danger]->setVisible(isCompact_);
    tabs_[Score]->setVisible(isCompact_);
    scale_->setVisible(forecast != nullptr && !document_.selection().hasWaves());
    const bool hasGoal = forecast != nullptr && forecast->goal;
    if (tabs_[Goal]->isHidden() == hasGoal && (hasGoal || enemies_->tab() == Goal)) {
        tabs_[hasGoal ? Goal : Spawned]->setChecked(true);
    }
    tabs_[Goal]->setVisible(hasGoal);
    standIns_->setVisible((!standIns.empty() || hasGoal) && !isFolded());
    empty_->setVisible(forecast == nullptr);
    if (forecast == nullptr) {
        empty_->setText(
            document_.stage()
                ? toQt(app::whyUnplayable(data, *document_.stage()).value_or("")) +
                      (data.blockedStages.contains(*document_.stage()) ? '\n' + tr("Problems, below, lists it.")
                                                                       : QString())
            : app::hasPlainTables(document_.state())
                ? tr("There is no stage to chart yet. Under Views, say which of your tables holds the spawns.")
                : tr("There is no stage to chart yet. Add a row to the Stage table, import your Stage.csv, "
                     "or choose New wave arena or New boss in the Edit menu."));
        return;
    }
    if (const std::pair shown(document_.stage(), document_.wave()); std::exchange(shownStageAndWave_, shown) != shown) {
        enemies_->plot()->showAll(); // The timeline and the other chart follow it.
    }
    const WaveForecast* wave = document_.forecasts().wave(document_.wave());
    const app::Outlook outlook = document_.forecasts().currentOutlook();
    totals_->setText(markedIfGuess(
        document_, wave != nullptr ? tr("Wave %1: %2").arg(wave->row.number).arg(toQt(app::waveFacts(*wave)))
                                   : tr("Forecast for stage %1: %2")
                                         .arg(static_cast<int>(forecast->stage))
                                         .arg(toQt(app::totalsText(*forecast)))));
    standIns_->setText(toQt(app::goalText(outlook) + ' ' + app::levelText(*forecast) + ' ' + standIns).simplified());
    for (ChartCard* card : {enemies_, danger_}) {
        if (const Tab tab = tabOf(card); !card->isHidden()) {
            card->setData(tab == Goal     ? app::goalChart(outlook)
                          : tab == Score  ? app::difficultyChart(outlook)
                          : tab == Danger ? app::dangerChart(outlook)
                          : tab == Alive  ? app::aliveChart(data, outlook)
                                          : app::spawnedChart(outlook));
        }
    }
    showRuns();
}

} // namespace hs::ui
