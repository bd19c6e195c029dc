#include "app/workbench/bosses/boss_page.h"

#include "app/editing/boss_edits.h"
#include "app/lab/dodge_chart.h"
#include "app/workbench/bosses/move_pane.h"
#include "app/workbench/bosses/pattern_grid.h"
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/dodge_watch.h"
#include "app/workbench/tables/table_editor.h"
#include "core/game/state/state.h"
#include "core/model/game_data.h"
#include "db/edit/references.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QTabWidget>

#include <algorithm>

namespace hs::ui {

BossPage::BossPage(Document& document)
    : document_(document), title_(makeClippedLabel("heading")), empty_(makeParagraph("hint")), monsters_(new QComboBox),
      loop_(new QButtonGroup(this)), grid_(new PatternGrid(document)), tabs_(new QTabWidget),
      move_(new MovePane(document)), steps_(new TableEditor(document)), patterns_(new TableEditor(document)),
      phases_(new TableEditor(document)), chart_(new ChartCard) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    empty_->setAlignment(Qt::AlignCenter);

    empty_->setText(
        tr("No boss has patterns yet. New boss makes one, in a stage of its own or at a time that you give."));
    chart_->setObjectName("dodge");
    chart_->addTabs({tr("Window"), tr("Opening"), tr("Damage")});

    tabs_->setDocumentMode(true);
    tabs_->setMinimumHeight(200);
    tabs_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    tabs_->addTab(move_, tr("Timeline"));
    tabs_->addTab(steps_, tr("Steps"));
    tabs_->addTab(patterns_, tr("Patterns"));
    tabs_->addTab(phases_, tr("Phases"));
    tabs_->addTab(chart_, tr("Dodge check"));
    makeCommands();

    setLayout(makeColumn({makeHead(), grid_, {tabs_, 1}, {empty_, 1}}, {}, 2));

    connect(grid_, &PatternGrid::chosen, this, &BossPage::choose);
    connect(grid_, &PatternGrid::phaseChosen, this, [this](int phase) { choose(phase, {}); });
    connect(grid_, &QTableWidget::cellActivated, this, [this] {
        if (!focus_.pattern.empty() && !cursor_.cell().row && document_.edit([&] {
                return app::addPattern(document_.state(), focus_.boss, focus_.phase, focus_.pattern);
            })) {
            document_.selection().select(cursor_.cell());
        }
    });
    connect(chart_, &ChartCard::tabChanged, this, &BossPage::refreshChart);
    connect(chart_, &ChartCard::failed, &document, &Document::editRefused);
    connect(chart_->plot(), &TimePlot::picked, this, [this](double position) {
        const std::vector<std::string> ids = app::patternsOf(document_.state(), focus_.boss);
        const std::vector<int> phases = app::phasesOf(document_.state(), focus_.boss);
        choose(phases[chart_->plot()->groupedSeriesAt(position, phases.size())],
               ids[std::min(ids.size() - 1, static_cast<std::size_t>(std::max(0, qRound(position))))]);
    });
    connect(&document, &Document::changed, this, &BossPage::refresh);
    connect(&document, &Document::dodgeAdvanced, this, &BossPage::refresh);
    connect(&document, &Document::closing, this, [this] { cursor_.forgetRows(); });
}

void BossPage::makeCommands() {
    actions_.add({"addPattern", tr("Add pattern"), "add"}, [this] { askNewPattern(); });
    actions_.add({"addPhase", tr("Add phase"), "add"}, [this] {
        if (document_.edit([&] { return app::addPhase(document_.state(), focus_.boss); })) {
            choose(app::phasesOf(document_.state(), focus_.boss).back(), {});
        }
    });
    actions_.add({"fightBoss", tr("Fight"), "play"}, [this] { fight(); });
    const auto remove = [this] {
        return db::removeRows(document_.state().table(TableId::BossPattern), {*cursor_.cell().row});
    };
    actions_.add({"removePattern", tr("Remove this pattern from this phase"), "delete", {QKeySequence::Delete}},
                 [this, remove] { document_.edit(remove); });
    actions_.add({"deletePhase", tr("Delete this phase"), "delete"}, [this] {
        document_.edit([&] { return app::deletePhase(document_.state(), focus_.boss, focus_.phase); });
    });
    actions_.add({"showBossRow", tr("Interval, ball and eyes of this boss"), "settings"},
                 [this] { document_.selection().select({nameOf(TableId::Boss), cursor_.bossRow()}); });
    actions_.add({"showMonsterRow", tr("HP, attack and sprite of its monster"), "monster"}, [this] {
        document_.selection().select({nameOf(TableId::Monster), document_.data()->monsters.find(focus_.monster)->row});
    });
    grid_->setContextMenuPolicy(Qt::ActionsContextMenu);
    grid_->addActions(actions());
}

QWidget* BossPage::makeHead() {
    QBoxLayout* tools = makeRow({makeLabel("hint", tr("Loop"))}, {}, 2);
    const auto addLoop = [&](Loop loop, const QString& text, const QString& tip) {
        QToolButton* button = makeToolButton(text, [this] {
            emit rehearsalChanged();
            if (loop_->checkedId() == Me && rehearsal()) {
                emit practiceRequested();
            }
        });
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setToolTip(tip);
        button->setProperty("role", "tab");
        button->setStyleSheet("padding: 2px 5px");
        button->setCheckable(true);
        button->setChecked(loop == Dummy);
        loop_->addButton(button, loop);
        tools->addWidget(button);
    };
    addLoop(Dummy, tr("Dummy"), tr("The preview loops this pattern against a dummy"));
    addLoop(Me, tr("Me"), tr("The boss repeats this pattern against you. Neither can die."));
    addLoop(Off, tr("Off"), tr("The preview shows the stage"));
    for (const char* id : {"addPattern", "addPhase", "fightBoss"}) {
        tools->addWidget(makeActionButton(actions_[id], Qt::ToolButtonTextBesideIcon));
    }
    QToolButton* more = makeMenuButton("more", {}, tr("More commands"));
    actions_.fill(more->menu(), {"removePattern", "deletePhase", "showBossRow", "showMonsterRow"});
    tools->addWidget(more);
    monsters_->setToolTip(tr("These monsters share this boss. The preview and the dodge check show the chosen one."));
    monsters_->setAccessibleName(tr("Monster"));
    monsters_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(monsters_, &QComboBox::activated, this, [this] {
        cursor_.setMonster(monsters_->currentData().toString().toStdString());
        choose(focus_.phase, std::string(focus_.pattern));
    });
    tools_ = makePanel(tools);
    QToolButton* newBoss = makeToolButton(tr("New boss"), [this] { askNewBoss(); }, themedIcon("boss"));
    return makePanel(makeRow({monsters_, {title_, 1}, tools_, newBoss}, {2, 2, 0, 0}, 2));
}

void BossPage::askNewBoss() {
    const StageId stage = document_.stage().value_or(StageId{1});
    emit document_.prompted(
        {tr("New boss"),
         {},
         tr("With a time, as in Ogre 2:30, it comes then in the chosen stage. With a name alone it gets a stage of its "
            "own. The name of one of the sample's bosses copies that boss."),
         [this, stage](const std::string& answer) {
             const auto [name, entrance] = app::bossAndEntrance(answer, stage);
             return app::addBoss(document_.state(), name, entrance);
         },
         [this, stage](const std::string& answer) {
             const std::string name = app::bossAndEntrance(answer, stage).first;
             document_.reveal(
                 {nameOf(TableId::Boss), db::findTarget(document_.state(), {nameOf(TableId::Boss), name})->id});
         }});
}

void BossPage::askNewPattern() {
    emit document_.prompted(
        {tr("New pattern in phase %1").arg(focus_.phase),
         {},
         tr("The name of a move, yours or the sample's, plays that move. Any other starts with one slam."),
         [this, at = focus_](const std::string& name) {
             return app::addPattern(document_.state(), at.boss, at.phase, name);
         },
         [this](const std::string& name) { choose(focus_.phase, name); }});
}

void BossPage::fight() {
    const auto [stage, wave] = whereFought(*document_.data(), focus_.monster).value();
    loop_->button(Off)->setChecked(true);
    emit fightRequested(stage, wave, focus_.phase);
}

void BossPage::setBoss(const std::string& boss) {
    cursor_.setBoss(document_.state(), *document_.data(), boss);
    loop_->button(Dummy)->setChecked(true);
    refresh();
    document_.selection().select({nameOf(TableId::Boss), cursor_.bossRow()});
    emit rehearsalChanged();
}

void BossPage::choose(int phase, const std::string& pattern) {
    cursor_.setCell(phase, pattern);
    refresh();
    document_.selection().select({cursor_.cell().table, cursor_.cell().row});
    emit rehearsalChanged();
}

void BossPage::refresh() {
    const std::string before = focus_.boss;
    cursor_.follow(document_.state(), *document_.data());
    if (focus_.boss != before) {
        emit bossChanged();
    }
    if (isHidden()) {
        return;
    }
    for (QWidget* part : std::initializer_list<QWidget*>{tools_, grid_, tabs_}) {
        part->setVisible(cursor_.bossRow().has_value());
    }
    empty_->setVisible(!cursor_.bossRow());
    monsters_->clear();
    for (const MonsterRow* monster : app::monstersOf(*document_.data(), focus_.boss)) {
        monsters_->addItem(toQt(monster->name).left(24), toQt(monster->id));
    }
    monsters_->setCurrentIndex(monsters_->findData(toQt(focus_.monster)));
    monsters_->setVisible(monsters_->count() > 1);
    title_->setText(monsters_->count() > 1 ? QString() : cursor_.bossRow() ? toQt(focus_.boss) : tr("Bosses"));
    for (QAction* action : actions()) {
        action->setEnabled(cursor_.bossRow().has_value());
    }
    const bool canFight = whereFought(*document_.data(), focus_.monster).has_value();
    actions_["fightBoss"]->setEnabled(canFight);
    actions_["fightBoss"]->setToolTip(canFight ? tr("Plays its stage, from this phase")
                                               : tr("No playable stage spawns it"));
    actions_["removePattern"]->setEnabled(cursor_.cell().row && !focus_.pattern.empty());
    actions_["showMonsterRow"]->setEnabled(!focus_.monster.empty());

    const std::string move = focus_.move(document_.state());
    grid_->showBoss(focus_);
    resizeEvent(nullptr);
    move_->showMove(focus_);
    tabs_->setTabEnabled(tabs_->indexOf(steps_), !move.empty());
    steps_->setScope({nameOf(TableId::BossStep), move}, tr("Steps of %1").arg(toQt(move)));
    patterns_->setScope({nameOf(TableId::BossPattern), focus_.phaseKey()},
                        tr("Patterns of phase %1").arg(focus_.phase));
    phases_->setScope({nameOf(TableId::BossPhase), focus_.boss}, tr("Phases of %1").arg(toQt(focus_.boss)));
    refreshChart();
}

void BossPage::refreshChart() {
    const DodgeWatch& dodge = document_.analysis().dodge();
    const auto resultOf = [&](int phase, const std::string& id) { return dodge.find(focus_.monster, phase, id); };
    app::Chart chart =
        lab::dodgeChart(document_.state(), focus_, resultOf, static_cast<lab::DodgeMeasure>(chart_->tab()));
    chart.unit += dodge.isDone() ? std::string() : tr(", working…").toStdString();
    chart_->setData(chart);
}

bool BossPage::reveal(const CellRef& cell) {
    const std::optional<app::BossFocus> wanted = app::focusOfRow(document_.state(), cell, focus_);
    if (!wanted) {
        return false;
    }
    if (wanted->boss != focus_.boss || cell.table == TableId::Boss) {
        setBoss(wanted->boss);
    }
    if (cell.table != TableId::Boss) {
        choose(wanted->phase, wanted->pattern);
    }
    document_.selection().select(cell);
    return true;
}

TableEditor* BossPage::activeEditor() const {
    return isVisible() && tabs_->isVisible() ? qobject_cast<TableEditor*>(tabs_->currentWidget()) : nullptr;
}

std::optional<Rehearsal> BossPage::rehearsal() const {
    const GameData& data = *document_.data();
    const int loop = loop_->checkedId();
    if (loop == Off || !data.canRehearse(focus_.monster) || !data.bossOf(*data.monsters.find(focus_.monster))) {
        return std::nullopt;
    }
    Rehearsal rehearsal = rehearsalOf(data, *data.monsters.find(focus_.monster), focus_.phase, focus_.pattern);
    rehearsal.once = loop == Dummy;
    rehearsal.leadTicks = rehearsal.once ? ticksPerSec / 2 : ticksPerSec;
    return rehearsal;
}

bool BossPage::loopIsBlocked() const {
    return loop_->checkedId() != Off && document_.data()->blockedMonsters.contains(focus_.monster);
}

/// The grid shows all its rows, as far as that leaves the tabs their least height.
void BossPage::resizeEvent(QResizeEvent* /*event*/) {
    grid_->setFixedHeight(
        std::min(grid_->sizeHint().height(),
                 std::max(90, height() - tabs_->minimumHeight() - layout()->itemAt(0)->sizeHint().height() - 4)));
}

void BossPage::stopLoop() {
    loop_->button(Off)->click();
}

void BossPage::setPlayhead(const RunState* state) {
    const BossFight* fight =
        state != nullptr && state->setup.rehearsal() && !state->bosses.empty() ? &state->bosses.front() : nullptr;
    move_->timeline().setPlayhead(
        fight != nullptr && fight->isBusy
            ? std::optional(std::pair(fight->outerRow, secondsAt(state->tick - fight->outerSince)))
            : std::nullopt);
}

} // namespace hs::ui
