#include "app/workbench/timeline/stage_charts.h"

#include "app/editing/view_changes.h"
#include "app/present/describe.h"
#include "app/present/forecast_charts.h"
#include "app/present/forecast_text.h"
#include "app/present/played_charts.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/common/when_shown.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/timeline/scale_bar.h"
#include "app/workbench/timeline/timeline.h"
#include "core/model/game_data.h"

#include <QAction>
#include <QSettings>

#include <utility>

namespace hs::ui {

StageCharts::StageCharts(Document& document)
    : document_(document), totals_(makeParagraph("heading", "totals")), standIns_(makeParagraph("hint")),
      empty_(makeParagraph("hint")), timeline_(new Timeline(document)), scaleBar_(new ScaleBar(document)),
      scale_(makeToolButton(tr("Scale a range…"), [this] { askScale(); })),
      showsTimeline_(new QAction(tr("Timeline"), this)), showsCharts_(new QAction(tr("Charts"), this)),
      whenShown_(new WhenShown(*this, [this] { refresh(); })), enemies_(new ChartCard), difficulty_(new ChartCard) {
    enemies_->setObjectName("enemies");
    difficulty_->setObjectName("difficulty");
    totals_->setToolTip(tr("Arithmetic on the tables, supposing that each firing is killed before the next."));
    empty_->setAlignment(Qt::AlignCenter);
    tabs_ = enemies_->addTabs({tr("Spawned"), tr("Alive"), tr("Difficulty"), tr("Goal")});
    connect(enemies_, &ChartCard::tabChanged, this, &StageCharts::refresh);
    tabs_[Alive]->setToolTip(
        tr("Alive at the player's DPS. The possible range runs from instant kills to no kills at all."));

    scale_->setToolTip(
        tr("More or fewer monsters between two times. Dragging in the timeline's empty space marks them too."));
    scale_->setStyleSheet("padding: 1px 6px");
    auto* lanes = new QFrame;
    lanes->setProperty("role", "card");
    lanes->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    lanes->setLayout(makeColumn({timeline_}));
    setLayout(makeColumn({makeRow({{totals_, 1000},
                                   spacer,
                                   scale_,
                                   addPart(showsTimeline_, "showsTimeline"),
                                   addPart(showsCharts_, "showsCharts")},
                                  {}, 2),
                          standIns_,
                          scaleBar_,
                          {lanes, 3},
                          {enemies_, 5},
                          {difficulty_, 4},
                          {empty_, 1}},
                         {0, 2, 0, 0}, 4));
    for (ChartCard* card : {enemies_, difficulty_}) {
        connect(card->plot(), &TimePlot::spanChanged, (card == enemies_ ? difficulty_ : enemies_)->plot(),
                &TimePlot::setSpan);
        connect(card->plot(), &TimePlot::spanChanged, timeline_, &Timeline::setSpan);
        connect(card->plot(), &TimePlot::picked, this, [this](double sec, const std::string& monster) {
            document_.forecasts().revealRule(*document_.forecasts().current(), sec, monster);
        });
        connect(card, &ChartCard::failed, &document, &Document::editRefused);
    }
    connect(timeline_, &Timeline::zoomRequested, enemies_->plot(), &TimePlot::zoom);
    connect(timeline_, &Timeline::rangePicked, scaleBar_, &ScaleBar::open);
    connect(scaleBar_, &ScaleBar::rangeChanged, timeline_, &Timeline::setRange);
    connect(&document, &Document::forecastChanged, whenShown_, &WhenShown::ask);
    recallLayout();
    refresh();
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
    difficulty_->plot()->setPlayhead(sec);
}

QSize StageCharts::minimumSizeHint() const {
    const int secondChart = difficulty_->isHidden() ? 0 : difficulty_->minimumSizeHint().height() + layout()->spacing();
    return QWidget::minimumSizeHint() - QSize(0, secondChart);
}

void StageCharts::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int roomForTwoCharts = 390;
    if (isCompact_ != (height() < roomForTwoCharts)) {
        isCompact_ = !isCompact_;
        if (enemies_->tab() == Difficulty) {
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
    totals_->setVisible(forecast != nullptr);
    timeline_->parentWidget()->setVisible(forecast != nullptr && showsTimeline_->isChecked());
    timeline_->parentWidget()->setSizePolicy(QSizePolicy::Preferred,
                                             hasCharts ? QSizePolicy::Maximum : QSizePolicy::Preferred);
    enemies_->setVisible(hasCharts);
    difficulty_->setVisible(hasCharts && !isCompact_);
    tabs_[Difficulty]->setVisible(isCompact_);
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
    totals_->setText(markedIfGuess(
        document_, wave != nullptr ? tr("Wave %1: %2").arg(wave->row.number).arg(toQt(app::waveFacts(*wave)))
                                   : tr("Forecast for stage %1: %2")
                                         .arg(static_cast<int>(forecast->stage))
                                         .arg(toQt(app::totalsText(*forecast)))));
    standIns_->setText(toQt(app::goalText(*forecast) + ' ' + app::levelText(*forecast) + ' ' + standIns).simplified());
    if (!hasCharts) {
        return;
    }
    enemies_->setData(enemies_->tab() == Goal         ? app::goalChart(*forecast)
                      : enemies_->tab() == Difficulty ? app::difficultyChart(*forecast)
                      : enemies_->tab() == Alive      ? app::aliveChart(data, *forecast)
                                                      : app::spawnedChart(*forecast));
    difficulty_->setData(app::difficultyChart(*forecast));
}

} // namespace hs::ui
