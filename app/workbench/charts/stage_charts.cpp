#include "app/workbench/charts/stage_charts.h"

#include "app/services/describe.h"
#include "app/workbench/theme.h"
#include "core/data/text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QToolButton>

namespace hs::ui {

StageCharts::StageCharts(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), totals_(makeLabel("heading")), standIns_(makeLabel("hint")),
      empty_(makeLabel("hint")), enemies_(new ChartCard), difficulty_(new ChartCard) {
    totals_->setObjectName("totals");
    enemies_->setObjectName("enemies");
    difficulty_->setObjectName("difficulty");
    totals_->setToolTip(tr("Arithmetic on the tables, supposing that each firing is killed before the next."));
    totals_->setWordWrap(true);
    standIns_->setWordWrap(true);
    empty_->setWordWrap(true);
    empty_->setAlignment(Qt::AlignCenter);
    for (const QString& text : {tr("Spawned"), tr("Alive")}) {
        alive_ = new QToolButton;
        alive_->setText(text);
        alive_->setProperty("role", "tab");
        alive_->setCheckable(true);
        alive_->setAutoExclusive(true);
        alive_->setChecked(text == tr("Spawned"));
        enemies_->addControl(alive_);
    }
    alive_->setToolTip(tr("Alive at the player's DPS. The possible range runs from instant kills to no kills at all."));
    connect(alive_, &QToolButton::toggled, this, &StageCharts::refresh);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(totals_);
    layout->addWidget(standIns_);
    layout->addWidget(enemies_, 5);
    layout->addWidget(difficulty_, 4);
    layout->addWidget(empty_, 1);
    for (ChartCard* card : {enemies_, difficulty_}) {
        connect(card->plot(), &TimePlot::spanChanged, (card == enemies_ ? difficulty_ : enemies_)->plot(),
                &TimePlot::setSpan);
        connect(card->plot(), &TimePlot::picked, this, &StageCharts::revealRule);
        connect(card, &ChartCard::failed, &document, &Document::editRefused);
    }
    connect(&document, &Document::forecastChanged, this, &StageCharts::refresh);
    refresh();
}

void StageCharts::setPlayhead(std::optional<double> sec) {
    enemies_->plot()->setPlayhead(sec);
    difficulty_->plot()->setPlayhead(sec);
}

void StageCharts::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
}

void StageCharts::refresh() {
    const Forecast* forecast = document_.forecast();
    const GameData& data = *document_.data();
    const std::vector<std::string> standIns =
        forecast != nullptr ? standInsOf(data, forecast->stage) : std::vector<std::string>();
    for (QWidget* part : std::initializer_list<QWidget*>{totals_, enemies_, difficulty_}) {
        part->setVisible(forecast != nullptr);
    }
    standIns_->setVisible(!standIns.empty());
    empty_->setVisible(forecast == nullptr);
    if (forecast == nullptr) {
        empty_->setText(
            document_.stage()
                ? toQt(app::whyUnplayable(data, *document_.stage()).value_or("")) + '\n' +
                      tr("Problems, below, lists it.")
                : tr("There is no stage to chart yet. Add a row to the Stage table, or import your Stage.csv."));
        return;
    }
    if (shownStage_ != forecast->stage) {
        shownStage_ = forecast->stage;
        enemies_->plot()->setSpan(0, 0);
        difficulty_->plot()->setSpan(0, 0);
    }
    const QLocale locale;
    totals_->setText(tr("Forecast for stage %1: %2 monsters in %3 · %4 HP · difficulty %5")
                         .arg(QString::number(static_cast<int>(forecast->stage)),
                              locale.toString(static_cast<qlonglong>(forecast->totalCount)),
                              toQt(formatClock(static_cast<int>(std::ceil(forecast->durationSec)))),
                              locale.toString(forecast->totalHp, 'f', 0),
                              locale.toString(forecast->difficulty, 'f', 1)));
    standIns_->setText(tr("Rests on stand-ins: %1.").arg(toQt(joined(standIns))));
    enemies_->setData(alive_->isChecked() ? aliveChart(*forecast) : spawnedChart(*forecast));
    difficulty_->setData(difficultyChart(*forecast));
}

/// Selects the rule that fired last before that time, of the monster if one was clicked.
void StageCharts::revealRule(double sec, const std::string& monster) {
    const Forecast& forecast = *document_.forecast();
    const auto cause = std::find_if(forecast.spawns.rbegin(), forecast.spawns.rend(), [&](const ForecastSpawn& spawn) {
        return spawn.sec <= sec && (monster.empty() || forecast.rules[spawn.rule].rule.monster == monster);
    });
    if (cause != forecast.spawns.rend()) {
        document_.reveal({"StageMonster", forecast.rules[cause->rule].rule.row});
    }
}

} // namespace hs::ui
