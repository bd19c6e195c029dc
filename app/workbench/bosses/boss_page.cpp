#include "app/workbench/bosses/boss_page.h"

#include "app/editing/boss_edits.h"
#include "app/workbench/bosses/move_pane.h"
#include "app/workbench/bosses/pattern_grid.h"
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/document/dodge_watch.h"
#include "app/workbench/tables/table_editor.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/game/state/state.h"
#include "core/model/game_data.h"
#include "db/edit/edits.h"
#include "db/edit/references.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>

namespace hs::ui {
namespace {

/// "Ogre 2:30" and "Ogre 1분 30초" are a name and a time, and "Ogre 2" is a name. Throws db::Error for "Ogre 2:75".
std::pair<std::string, std::optional<app::BossEntrance>> bossAndEntrance(const std::string& answer, StageId stage) {
    for (std::size_t space = answer.find(' '); space != std::string::npos; space = answer.find(' ', space + 1)) {
        const std::string rest = answer.substr(space + 1);
        const ParsedCell when =
            parseCell({.type = CellType::Duration, .min = 0, .max = limits::stageSec}, rest, DecimalMark::Point);
        const bool isClock =
            rest.find(':') != std::string::npos && rest.find_first_not_of("0123456789:.") == std::string::npos;
        if (isClock || (toNumber(when.value) && !numberIn(nullptr, rest, DecimalMark::Point))) {
            if (!when.error.empty()) {
                throw db::Error("", when.error);
            }
            return {std::string(trimmed(answer.substr(0, space))), app::BossEntrance{stage, *toNumber(when.value)}};
        }
    }
    return {answer, std::nullopt};
}

/// The cell of the grid that a row of BossPhase or BossPattern stands for.
BossFocus focusOfRow(const db::Table& table, const db::Row& row) {
    return {.boss = table.keyPart(row, 0),
            .phase = toQt(table.keyPart(row, 1)).toInt(),
            .pattern = table.name() == TableId::BossPattern ? table.keyPart(row, 2) : ""};
}

} // namespace

BossPage::BossPage(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), title_(makeLabel("heading")), empty_(makeLabel("hint")),
      monsters_(new QComboBox), loop_(new QButtonGroup(this)), grid_(new PatternGrid(document)), tabs_(new QTabWidget),
      move_(new MovePane(document)), steps_(new TableEditor(document)), patterns_(new TableEditor(document)),
      phases_(new TableEditor(document)), chart_(new ChartCard) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setWordWrap(true);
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

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(makeHead());
    layout->addWidget(grid_);
    layout->addWidget(tabs_, 1);
    layout->addWidget(empty_, 1);

    connect(grid_, &PatternGrid::chosen, this, &BossPage::choose);
    connect(grid_, &PatternGrid::phaseChosen, this, [this](int phase) { choose(phase, {}); });
    connect(grid_, &QTableWidget::cellActivated, this, [this] {
        if (!focus_.pattern.empty() && !focus_.cell(document_).row && document_.edit([&] {
                return app::addPattern(document_.state(), focus_.boss, focus_.phase, focus_.pattern);
            })) {
            document_.selection().select(focus_.cell(document_));
        }
    });
    connect(chart_, &ChartCard::tabChanged, this, &BossPage::refreshChart);
    connect(chart_, &ChartCard::failed, &document, &Document::editRefused);
    connect(chart_->plot(), &TimePlot::picked, this, [this](double position) {
        const std::vector<std::string> ids = patternsOf(document_, focus_.boss);
        const std::vector<int> phases = phasesOf(document_, focus_.boss);
        choose(phases[chart_->plot()->groupedSeriesAt(position, phases.size())],
               ids[std::min(ids.size() - 1, static_cast<std::size_t>(std::max(0, qRound(position))))]);
    });
    connect(&document, &Document::changed, this, &BossPage::refresh);
    connect(&document, &Document::dodgeAdvanced, this, &BossPage::refresh);
    connect(&document, &Document::closing, this, [this] {
        bossRow_.reset();
        focusCell_ = {};
    });
}

void BossPage::makeCommands() {
    const auto add = [&](const char* name, const QString& text, const char* icon, const std::function<void()>& work) {
        addAction(themedIcon(icon), text, this, work)->setObjectName(name);
    };
    add("addPattern", tr("Add pattern"), "add", [this] { askNewPattern(); });
    add("addPhase", tr("Add phase"), "add", [this] {
        if (document_.edit([&] { return app::addPhase(document_.state(), focus_.boss); })) {
            choose(phasesOf(document_, focus_.boss).back(), {});
        }
    });
    add("fightBoss", tr("Fight"), "play", [this] { fight(); });
    add("removePattern", tr("Remove this pattern from this phase"), "delete", [this] {
        document_.edit([&] {
            return db::removeRows(document_.state().table(TableId::BossPattern), {*focus_.cell(document_).row});
        });
    });
    add("deletePhase", tr("Delete this phase"), "delete",
        [this] { document_.edit([&] { return app::deletePhase(document_.state(), focus_.boss, focus_.phase); }); });
    add("showBossRow", tr("Interval, ball and eyes of this boss"), "settings",
        [this] { document_.selection().select({nameOf(TableId::Boss), bossRow_}); });
    add("showMonsterRow", tr("HP, attack and sprite of its monster"), "monster", [this] {
        document_.selection().select({nameOf(TableId::Monster), document_.data()->monsters.find(focus_.monster)->row});
    });
    grid_->setContextMenuPolicy(Qt::ActionsContextMenu);
    grid_->addActions(actions());
    findChild<QAction*>("removePattern")->setShortcut(QKeySequence::Delete);
    findChild<QAction*>("removePattern")->setShortcutContext(Qt::WidgetShortcut);
}

QWidget* BossPage::makeHead() {
    tools_ = new QWidget;
    auto* tools = new QHBoxLayout(tools_);
    tools->setContentsMargins({});
    tools->setSpacing(2);
    const auto addButton = [](QBoxLayout* layout, const QString& text, const char* icon) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setIcon(icon != nullptr ? themedIcon(icon) : QIcon());
        button->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        layout->addWidget(button);
        return button;
    };
    tools->addWidget(makeLabel("hint", tr("Loop")));
    for (const auto& [text, tip] : {std::pair(tr("Dummy"), tr("The preview loops this pattern against a dummy")),
                                    {tr("Me"), tr("The boss repeats this pattern against you. Neither can die.")},
                                    {tr("Off"), tr("The preview shows the stage")}}) {
        QToolButton* button = addButton(tools, text, nullptr);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setToolTip(tip);
        button->setProperty("role", "tab");
        button->setStyleSheet("padding: 2px 5px");
        button->setCheckable(true);
        button->setChecked(loop_->buttons().isEmpty());
        loop_->addButton(button, static_cast<int>(loop_->buttons().size()));
    }
    for (QAction* action : actions().mid(0, 3)) {
        addButton(tools, action->text(), nullptr)->setDefaultAction(action);
    }
    QToolButton* more = addButton(tools, {}, "more");
    more->setMenu(new QMenu(this));
    more->menu()->addActions(actions().mid(3));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setToolTip(tr("More commands"));

    auto* head = new QWidget;
    auto* layout = new QHBoxLayout(head);
    layout->setContentsMargins(2, 2, 0, 0);
    layout->setSpacing(2);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    monsters_->setToolTip(tr("These monsters share this boss. The preview and the dodge check show the chosen one."));
    monsters_->setAccessibleName(tr("Monster"));
    monsters_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    layout->addWidget(monsters_);
    layout->addWidget(title_, 1);
    layout->addWidget(tools_);
    connect(addButton(layout, tr("New boss"), "boss"), &QToolButton::clicked, this, &BossPage::askNewBoss);
    connect(monsters_, &QComboBox::activated, this, [this] {
        focus_.monster = monsters_->currentData().toString().toStdString();
        choose(focus_.phase, std::string(focus_.pattern));
    });
    connect(loop_, &QButtonGroup::idClicked, this, [this](int id) {
        emit rehearsalChanged();
        if (static_cast<Loop>(id) == Loop::Me && rehearsal()) {
            emit practiceRequested();
        }
    });
    return head;
}

void BossPage::askNewBoss() {
    const StageId stage = document_.stage().value_or(StageId{1});
    emit document_.prompted(
        {tr("New boss"),
         {},
         tr("With a time, as in Ogre 2:30, it comes then in the chosen stage. With a name alone it gets a stage of its "
            "own. The name of one of the sample's bosses copies that boss."),
         [this, stage](const std::string& answer) {
             const auto [name, entrance] = bossAndEntrance(answer, stage);
             return app::addBoss(document_.state(), name, entrance);
         },
         [this, stage](const std::string& answer) {
             const std::string name = bossAndEntrance(answer, stage).first;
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
    loop_->button(static_cast<int>(Loop::Off))->setChecked(true);
    emit fightRequested(stage, wave, focus_.phase);
}

void BossPage::setBoss(const std::string& boss) {
    focus_ = {boss};
    bossRow_.reset();
    focusCell_ = {};
    keepFocusValid();
    const std::vector<std::string> ids = patternsOf(document_, focus_.boss);
    focus_.pattern = ids.empty() ? "" : ids.front();
    focusCell_ = {};
    loop_->button(static_cast<int>(Loop::Dummy))->setChecked(true);
    refresh();
    document_.selection().select({nameOf(TableId::Boss), bossRow_});
    emit rehearsalChanged();
}

void BossPage::choose(int phase, const std::string& pattern) {
    focus_.phase = phase;
    focus_.pattern = pattern;
    focusCell_ = {};
    refresh();
    document_.selection().select({focusCell_.table, focusCell_.row});
    emit rehearsalChanged();
}

void BossPage::keepFocusValid() {
    const db::Table& bosses = document_.state().table(TableId::Boss);
    const db::Row* row = db::findTarget(document_.state(), {nameOf(TableId::Boss), focus_.boss});
    row = row != nullptr                          ? row
          : bossRow_ && bosses.findRow(*bossRow_) ? &bosses.row(*bossRow_)
          : bosses.rows().empty()                 ? nullptr
                                                  : &bosses.rows().front();
    bossRow_ = row != nullptr ? std::optional(row->id) : std::nullopt;
    focus_.boss = row != nullptr ? bosses.keyOf(*row) : "";

    if (const db::Table* table = document_.table(focusCell_.table);
        table != nullptr && focusCell_.row && table->findRow(*focusCell_.row)) {
        const BossFocus same = focusOfRow(*table, table->row(*focusCell_.row));
        focus_.phase = same.phase;
        focus_.pattern = same.pattern;
    }
    const std::vector<int> phases = phasesOf(document_, focus_.boss);
    focus_.phase = *std::lower_bound(phases.begin(), phases.end() - 1, focus_.phase);
    if (const std::vector<std::string> ids = patternsOf(document_, focus_.boss);
        !focus_.pattern.empty() && std::count(ids.begin(), ids.end(), focus_.pattern) == 0) {
        focus_.pattern = ids.empty() ? "" : ids.front();
    }
    const std::vector<const MonsterRow*> monsters = monstersOf(*document_.data(), focus_.boss);
    if (std::ranges::none_of(monsters, [&](const MonsterRow* m) { return m->id == focus_.monster; })) {
        focus_.monster = monsters.empty() ? "" : monsters.front()->id;
    }
    focusCell_ = focus_.cell(document_);
}

void BossPage::refresh() {
    const std::string before = focus_.boss;
    keepFocusValid();
    if (focus_.boss != before) {
        emit bossChanged();
    }
    if (isHidden()) {
        return;
    }
    for (QWidget* part : std::initializer_list<QWidget*>{tools_, grid_, tabs_}) {
        part->setVisible(bossRow_.has_value());
    }
    empty_->setVisible(!bossRow_);
    monsters_->clear();
    for (const MonsterRow* monster : monstersOf(*document_.data(), focus_.boss)) {
        monsters_->addItem(toQt(monster->name).left(24), toQt(monster->id));
    }
    monsters_->setCurrentIndex(monsters_->findData(toQt(focus_.monster)));
    monsters_->setVisible(monsters_->count() > 1);
    title_->setText(monsters_->count() > 1 ? QString() : bossRow_ ? toQt(focus_.boss) : tr("Bosses"));
    for (QAction* action : actions()) {
        action->setEnabled(bossRow_.has_value());
    }
    const bool canFight = whereFought(*document_.data(), focus_.monster).has_value();
    findChild<QAction*>("fightBoss")->setEnabled(canFight);
    findChild<QAction*>("fightBoss")
        ->setToolTip(canFight ? tr("Plays its stage, from this phase") : tr("No playable stage spawns it"));
    findChild<QAction*>("removePattern")->setEnabled(focusCell_.row && !focus_.pattern.empty());
    findChild<QAction*>("showMonsterRow")->setEnabled(!focus_.monster.empty());

    const std::string move = focus_.move(document_);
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
    const auto tab = static_cast<std::size_t>(chart_->tab());
    const std::vector<std::string> ids = patternsOf(document_, focus_.boss);
    const QString title =
        std::array{tr("Widest safe window"), tr("Opening for a counter-attack"), tr("Damage of a hit")}[tab];
    const QString unit =
        (tab == 2 ? tr("HP") : tr("ms")) + (document_.analysis().dodge().isDone() ? QString() : tr(", working…"));
    app::Chart chart{title.toStdString(), unit.toStdString(), app::Chart::Axis::Names};
    for (const std::string& id : ids) {
        chart.addName(id);
    }
    chart.warnings.assign(ids.size(), app::Chart::none);
    for (const int phase : phasesOf(document_, focus_.boss)) {
        app::ChartSeries series{tr("Phase %1").arg(phase).toStdString(), app::ChartSeries::Style::Grouped,
                                static_cast<int>(chart.series.size()) + 1};
        for (const std::string& id : ids) {
            const DodgeResult* result = document_.analysis().dodge().find(focus_.monster, phase, id);
            if (result != nullptr && !result->hasEscape()) {
                // With no escape in several phases, the whole pattern is marked.
                double& flag = chart.warnings[series.values.size()];
                flag = std::isnan(flag) ? static_cast<double>(chart.series.size())
                                        : std::numeric_limits<double>::infinity();
            }
            series.values.push_back(result == nullptr    ? app::Chart::none
                                    : tab == 2           ? result->damage
                                    : tab == 1           ? result->openingMs
                                    : result->windowMs() ? *result->windowMs()
                                                         : app::Chart::none);
        }
        chart.series.push_back(series);
    }
    chart_->setData(chart);
}

/// The cell in focus if it plays the move, or else one of this boss, or else of any.
std::optional<BossFocus> BossPage::focusOfMove(const std::string& move) const {
    std::optional<BossFocus> found = focus_.move(document_) == move ? std::optional(focus_) : std::nullopt;
    for (const db::Use& use :
         found ? std::vector<db::Use>() : db::findUses(document_.state(), {nameOf(TableId::BossMove), move})) {
        const db::Table& table = *document_.table(use.table);
        if (const db::Row& row = table.row(*use.row);
            use.table != TableId::BossStep &&
            (!found || (found->boss != focus_.boss && table.keyPart(row, 0) == focus_.boss))) {
            found = focusOfRow(table, row);
        }
    }
    return found;
}

bool BossPage::reveal(const CellRef& cell) {
    const db::Table* table = document_.table(cell.table);
    if (table == nullptr || !cell.row || !table->findRow(*cell.row)) {
        return false;
    }
    const db::Row& row = table->row(*cell.row);
    const std::string first = table->keyPart(row, 0);
    const bool isOfGrid = cell.table == TableId::BossPhase || cell.table == TableId::BossPattern;
    const std::optional<BossFocus> wanted = cell.table == TableId::BossStep ? focusOfMove(first)
                                            : cell.table == TableId::Boss   ? BossFocus{first}
                                            : isOfGrid                      ? std::optional(focusOfRow(*table, row))
                                                                            : std::nullopt;
    if (!wanted || db::findTarget(document_.state(), {nameOf(TableId::Boss), wanted->boss}) == nullptr) {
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
    const auto loop = static_cast<Loop>(loop_->checkedId());
    if (loop == Loop::Off || !data.canRehearse(focus_.monster)) {
        return std::nullopt;
    }
    Rehearsal rehearsal = rehearsalOf(data, *data.monsters.find(focus_.monster), focus_.phase, focus_.pattern);
    rehearsal.once = loop == Loop::Dummy;
    rehearsal.leadTicks = rehearsal.once ? ticksPerSec / 2 : ticksPerSec;
    return rehearsal;
}

bool BossPage::loopIsBlocked() const {
    return static_cast<Loop>(loop_->checkedId()) != Loop::Off &&
           document_.data()->blockedMonsters.contains(focus_.monster);
}

/// The grid has all its rows if the tabs keep enough, and the tabs stay where they are.
void BossPage::resizeEvent(QResizeEvent* /*event*/) {
    grid_->setFixedHeight(
        std::min(grid_->sizeHint().height(),
                 std::max(90, height() - tabs_->minimumHeight() - layout()->itemAt(0)->sizeHint().height() - 4)));
}

void BossPage::stopLoop() {
    loop_->button(static_cast<int>(Loop::Off))->click();
}

void BossPage::setPlayhead(const RunState* state) {
    const BossFight* fight =
        state != nullptr && state->setup.rehearsal() && !state->bosses.empty() ? &state->bosses.front() : nullptr;
    move_->timeline().setPlayhead(
        fight != nullptr && fight->isBusy
            ? std::optional(std::pair(fight->outerRow, secondsAt(state->tick - fight->outerSince)))
            : std::nullopt);
}

void BossPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

} // namespace hs::ui
