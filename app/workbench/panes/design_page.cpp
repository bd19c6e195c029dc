#include "app/workbench/panes/design_page.h"

#include "app/editing/map_edits.h"
#include "app/editing/row_edits.h"
#include "app/workbench/balance/acts_card.h"
#include "app/workbench/builds/deck_view.h"
#include "app/workbench/builds/effect_names_pane.h"
#include "app/workbench/builds/face_view.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/maps/map_pane.h"
#include "app/workbench/panes/settings_form.h"
#include "app/workbench/panes/side_table.h"
#include "app/workbench/panes/stage_tabs.h"
#include "app/workbench/tables/table_chart.h"
#include "app/workbench/things/level_list.h"
#include "app/workbench/things/monster_page.h"
#include "app/workbench/things/weapon_page.h"
#include "core/model/game_data.h"
#include "db/edit/references.h"

#include <QApplication>
#include <QStackedWidget>

#include <algorithm>
#include <array>
#include <utility>

namespace hs::ui {

DesignPage::DesignPage(Document& document)
    : FittedSplitter(Qt::Vertical, [this](int room) { return fittedHeight(room); }), document_(document),
      tables_(new FittedSplitter(Qt::Horizontal, [](int room) { return room / 2; })), top_(new QStackedWidget),
      bottom_(new QStackedWidget), rows_(new TableEditor(document)), effects_(new TableEditor(document)),
      beside_(new SideTable(document)), charts_(new StageCharts(document)), waves_(new WaveBar(document)),
      bosses_(new BossPage(document)), thingPages_{new WeaponPage(document), new MonsterPage(document)},
      face_(new FaceView(document)), levelList_(new LevelList(document)), acts_(new ActsCard(document)),
      decks_(new DeckView(document)), maps_(new MapPane(document)), stageTabs_(new StageTabs(document)),
      focused_(rows_) {
    rows_->putBeforeTitle(stageTabs_);
    rows_->setObjectName("rows");
    effects_->setObjectName("effects");
    top_->addWidget(makePanel(makeColumn({waves_, {rows_, 1}}, {}, 0)));
    top_->addWidget(makeSettingsForm(document));
    top_->addWidget(bosses_);
    addThingPages();
    bottom_->addWidget(charts_);
    auto* parts = new QWidget;
    auto* sides = new QGridLayout(parts);
    sides->setContentsMargins({});
    sides->setSpacing(2);
    sides->addWidget(effects_, 0, 0);
    sides->addWidget(face_, 0, 1);
    sides->addWidget(levelList_, 0, 2);
    levelList_->setObjectName("levelList");
    levelList_->setFixedWidth(250);
    sides->addWidget(acts_, 1, 0, 1, 3);
    acts_->setObjectName("campaignActs");
    acts_->setMinimumHeight(170);
    bottom_->addWidget(parts);
    bottom_->addWidget(decks_);
    bottom_->addWidget(new EffectNamesPane(document));
    bottom_->addWidget(maps_);
    for (int page = 1; page < bottom_->count(); ++page) {
        // Or a hidden page's least height would take room from a stage's rules.
        bottom_->widget(page)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    top_->setMinimumWidth(rows_->minimumWidth());
    tables_->addWidget(top_);
    tables_->addWidget(beside_);
    tables_->setMemory("beside");
    addWidget(tables_);
    addWidget(bottom_);
    bottom_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);

    connect(rows_, &TableEditor::wantedHeightChanged, this, &DesignPage::fit);
    connect(beside_, &TableEditor::wantedHeightChanged, this, &DesignPage::fit);
    connect(beside_, &SideTable::openChanged, this, [this](bool isOpen) {
        if (!isOpen && focused_ == beside_) {
            followFocus(rows_);
            (bosses_->isVisible() ? static_cast<QWidget*>(bosses_) : rows_->view())->setFocus();
        }
    });
    connect(beside_, &SideTable::openChanged, this, &DesignPage::arrange, Qt::QueuedConnection);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) { followFocus(now); });
    connect(charts_, &StageCharts::partsChanged, this, &DesignPage::arrange);
    connect(stageTabs_, &QTabBar::currentChanged, this, &DesignPage::refreshScopes);
    connect(bosses_, &BossPage::bossChanged, this, &DesignPage::subjectChanged);
    connect(rows_, &TableEditor::currentChanged, this, [this](const CellRef& cell) {
        head_ = cell.table == subject_.table ? cell.row : head_;
        for (const auto& [campaign, row] : document_.campaignRows()) {
            if (cell.table == TableId::Campaign && subject_.kind == Subject::Kind::Family && row == cell.row) {
                document_.selection().setCampaign(campaign);
            }
        }
        refreshScopes();
    });
    connect(&document, &Document::changed, this, [this] {
        if (subject_.kind == Subject::Kind::Table && document_.table(subject_.table) == nullptr) {
            setSubject({});
        } else if (subject_.kind == Subject::Kind::Thing && document_.row({subject_.table, subject_.row}) == nullptr) {
            setSubject({Subject::Kind::Table, std::string(subject_.table)});
        }
        refreshScopes();
    });
    connect(&document, &Document::opened, this, [this] { setSubject({}); });
}

void DesignPage::addThingPages() {
    for (ThingPage* page : thingPages_) {
        top_->addWidget(page);
        connect(page, &ThingPage::rehearsalChanged, this, &DesignPage::rehearsalChanged);
        connect(page, &ThingPage::rowRequested, this,
                [this, page](RowId row) { setSubject({Subject::Kind::Thing, page->table(), {}, row}); });
        connect(page, &ThingPage::tableRequested, this, [this] { reveal({subject_.table, subject_.row}, true); });
    }
    auto* open = new QAction(themedIcon("expand"), tr("Its page"), rows_);
    open->setObjectName("openPage");
    open->setShortcut(Qt::Key_F8);
    open->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    open->setToolTip(tr("The selected row's parts as a form, looping in the preview (F8)"));
    connect(open, &QAction::triggered, this, [this] {
        if (document_.row({subject_.table, head_}) != nullptr) {
            setSubject({Subject::Kind::Thing, std::string(subject_.table), {}, head_});
            thingPage()->setFocus();
        }
    });
    rows_->addAction(open);
    openPage_ = makeActionButton(open, Qt::ToolButtonTextBesideIcon);
    rows_->putAfterTools(openPage_);
}

ThingPage* DesignPage::pageOfTable(const std::string& table) const {
    const auto* found = findIf(thingPages_, [&](const ThingPage* page) { return page->table() == table; });
    return found != nullptr ? *found : nullptr;
}

ThingPage* DesignPage::thingPage() const {
    return subject_.kind == Subject::Kind::Thing ? pageOfTable(subject_.table) : nullptr;
}

TableEditor& DesignPage::ownEditor() const {
    TableEditor* editor = thingPage() != nullptr ? thingPage()->activeEditor() : bosses_->activeEditor();
    return editor != nullptr ? *editor : *rows_;
}

// The focus moves while the editors are being deleted.
DesignPage::~DesignPage() {
    qApp->disconnect(this);
}

void DesignPage::setSubject(const Subject& subject) {
    subject_ = subject;
    if (subject.kind == Subject::Kind::Thing && document_.row({subject.table, subject.row}) == nullptr) {
        setSubject({Subject::Kind::Table, std::string(subject.table)});
        return;
    }
    if (subject.kind == Subject::Kind::Map && subject.map.empty()) {
        subject_.map = app::mapToShow(*document_.data(), document_.stage());
    }
    shownStage_.reset();
    head_.reset();
    if (ThingPage* page = thingPage()) {
        page->setRow(*subject.row);
        top_->setCurrentWidget(page);
    } else {
        top_->setCurrentIndex(subject.kind == Subject::Kind::Boss       ? 2
                              : subject.kind == Subject::Kind::Settings ? 1
                                                                        : 0);
    }
    alone_ = alone_ != nullptr ? rows_ : nullptr;
    focused_ = beside_->isAncestorOf(window()->focusWidget()) ? beside_ : rows_;
    rows_->deselect();
    refreshScopes();
    if (const db::Table* table = document_.table(rows_->scope().table);
        subject.kind == Subject::Kind::Settings || subject.kind == Subject::Kind::Map) {
        document_.selection().select({});
    } else if (subject.kind == Subject::Kind::Thing) {
        document_.selection().select({subject.table, subject.row});
    } else if (subject.kind != Subject::Kind::Stage && subject.kind != Subject::Kind::Boss) {
        document_.selection().select({table->name()});
        rows_->resume();
    }
    emit subjectChanged();
}

void DesignPage::showStage(StageId stage) {
    const std::optional<int> wave = document_.wave();
    const QString title = stageTitle(document_, stage);
    stageTabs_->follow(shownStage_ != stage);
    if (const std::string table = stageTabs_->table(); table != TableId::StageMonster) {
        rows_->setScope({table, toText(stage)}, title + ": " + stageTabs_->tabText(stageTabs_->currentIndex()));
    } else if (!document_.selection().hasWaves()) {
        rows_->setScope({nameOf(TableId::StageMonster), toText(stage)}, tr("%1: spawn rules").arg(title));
    } else if (wave) {
        rows_->setScope({nameOf(TableId::WaveSpawn), toText(stage) + "," + std::to_string(*wave)},
                        tr("%1, wave %2").arg(title).arg(*wave));
    } else {
        rows_->setScope({nameOf(TableId::Wave), toText(stage)}, tr("%1: waves").arg(title));
    }
    const bool isAnotherWave = std::exchange(shownWave_, wave) != wave;
    if (std::exchange(shownStage_, stage) != stage) {
        document_.selection().select({nameOf(TableId::Stage), stageRow(document_, stage)});
    } else if (isAnotherWave && wave) {
        document_.selection().select(
            {nameOf(TableId::Wave),
             db::findTarget(document_.state(), {nameOf(TableId::Wave), *rows_->scope().owner})->id});
    }
}

void DesignPage::showFamily() {
    const db::Table& heads = *document_.table(subject_.table);
    const db::Row* head = document_.row({subject_.table, head_});
    const std::optional<std::string> id = head != nullptr ? std::optional(heads.keyOf(*head)) : std::nullopt;
    const auto [title, parts] = *familyTitles(heads.name());
    rows_->setScope({heads.name()}, title);
    const bool isCampaign = heads.name() == TableId::Campaign;
    if (const app::Family* family = app::familyOf(heads.name())) {
        effects_->setScope(
            {schemaOf(family->parts).name, id},
            id ? (isCampaign ? tr("%1 of campaign %2") : tr("%1 of %2", "the parts of a thing")).arg(parts, toQt(*id))
               : parts);
    }
    const auto* holder =
        std::ranges::find_if(allHolders, [&](Holder any) { return tableOf(any) == heads.schema()->id; });
    face_->setVisible(holder != allHolders.end() && alone_ == nullptr);
    const auto* levelled =
        std::ranges::find_if(levelHolders, [&](Holder any) { return tableOf(any) == heads.schema()->id; });
    levelList_->setVisible(levelled != levelHolders.end() && alone_ == nullptr);
    acts_->setVisible(isCampaign && alone_ == nullptr);
    if (holder != allHolders.end()) {
        face_->showRow(*holder, id.value_or(""));
    } else if (levelled != levelHolders.end()) {
        levelList_->showLevels(*levelled, id.value_or(""));
    } else if (isCampaign) {
        acts_->showCampaign(id ? std::optional(CampaignId{toQt(*id).toInt()}) : std::nullopt);
    } else if (heads.name() == TableId::Deck) {
        decks_->showDeck(id.value_or(""));
    }
}

void DesignPage::showMap() {
    rows_->setScope({nameOf(TableId::Biome), subject_.map}, tr("Biomes of %1").arg(toQt(subject_.map)));
    maps_->showMap(subject_.map);
}

void DesignPage::refreshScopes() {
    below_ = belowSubject(document_.state(), subject_);
    rows_->setOffersChart(below_ == Below::Nothing);
    const std::optional<StageId> stage = document_.stage();
    waves_->setVisible(subject_.kind == Subject::Kind::Stage && document_.selection().hasWaves());
    rows_->setShowsTitle(subject_.kind != Subject::Kind::Stage || !stage);
    stageTabs_->setVisible(subject_.kind == Subject::Kind::Stage && stage);
    if (subject_.kind == Subject::Kind::Stage && stage) {
        showStage(*stage);
    } else if (subject_.kind == Subject::Kind::Map) {
        showMap();
    } else if (subject_.kind == Subject::Kind::Family) {
        showFamily();
    } else {
        const std::string table = subject_.table.empty() ? nameOf(TableId::Stage) : subject_.table;
        rows_->setScope({table}, tableTitle(*document_.table(table)));
    }
    const bool hasPages = subject_.kind == Subject::Kind::Table && pageOfTable(subject_.table) != nullptr;
    openPage_->setVisible(hasPages);
    openPage_->defaultAction()->setVisible(hasPages);
    openPage_->defaultAction()->setEnabled(hasPages && document_.row({subject_.table, head_}) != nullptr);
    arrange();
}

TableEditor& DesignPage::activeEditor() const {
    return focused_ != rows_ && focused_->isVisible() ? *focused_ : ownEditor();
}

QList<QAction*> DesignPage::editorActions() const {
    const TableEditor& editor = activeEditor();
    if (!editor.isVisible()) {
        return bosses_->isVisible() ? bosses_->actions() : QList<QAction*>();
    }
    return editor.view()->actions() + editor.actions() + (waves_->isVisible() ? waves_->actions() : QList<QAction*>());
}

/// A monster's own cells are best seen in the grid of all monsters, and a drop among all drops, unless a monster's page
/// is open.
bool DesignPage::revealOnThingPage(const CellRef& cell) {
    for (ThingPage* page : thingPages_) {
        const bool prefersGrid = page != thingPage() && (cell.table == TableId::Monster || cell.table == TableId::Drop);
        if (const std::optional<RowId> owner = prefersGrid ? std::nullopt : page->ownerOf(cell)) {
            if (const Subject subject{Subject::Kind::Thing, page->table(), {}, owner}; subject != subject_) {
                setSubject(subject);
            }
            page->reveal(cell);
            return true;
        }
    }
    return false;
}

/// A passive's or a doll's level, under its owner.
bool DesignPage::revealLevel(const CellRef& cell) {
    const db::Row* row = document_.row(cell);
    if (row == nullptr || (cell.table != TableId::PassiveLevel && cell.table != TableId::DollLevel)) {
        return false;
    }
    const std::string heads = nameOf(app::familyOf(cell.table)->head);
    const db::Row* head = db::findTarget(document_.state(), {heads, document_.table(cell.table)->ownerOf(*row)});
    if (head != nullptr) {
        setSubject({Subject::Kind::Family, heads});
        rows_->goTo({heads, head->id});
        effects_->goTo(cell);
        effects_->view()->setFocus();
    }
    return head != nullptr;
}

void DesignPage::reveal(const CellRef& cell, bool inRawTable) {
    const db::Table* table = document_.table(cell.table);
    if (table == nullptr) {
        return;
    }
    Subject subject{Subject::Kind::Table, cell.table};
    if (!inRawTable && subject_ != subject && bosses_->reveal(cell)) {
        setSubject({Subject::Kind::Boss});
        return;
    }
    if (!inRawTable && subject_ != subject && (revealOnThingPage(cell) || revealLevel(cell))) {
        return;
    }

    const db::Row* row = inRawTable || subject_ == subject ? nullptr : document_.row(cell);
    if (row != nullptr && goToStageOf(document_, *table, *row)) {
        subject = {};
    }
    if (familyTitles(cell.table) && !inRawTable) {
        subject.kind = Subject::Kind::Family;
    }
    if (row != nullptr && cell.table == TableId::Biome) {
        subject = {Subject::Kind::Map, {}, table->ownerOf(*row)};
    }
    if (subject != subject_) {
        setSubject(subject);
    }
    if (subject.kind == Subject::Kind::Stage) {
        stageTabs_->showTable(cell.table);
    }
    if (cell.table != rows_->scope().table) {
        rows_->deselect();
        waves_->setFocus();
        document_.selection().select(cell); // A wave's own row, which the Inspector shows.
    } else {
        if (alone_ == effects_) {
            alone_ = rows_;
            arrange();
        }
        rows_->goTo(cell);
        rows_->view()->setFocus();
    }
}

/// The Inspector goes along when the keyboard passes between the two sides.
void DesignPage::followFocus(QWidget* focused) {
    TableEditor* editor = top_->isAncestorOf(focused)       ? rows_
                          : effects_->isAncestorOf(focused) ? effects_
                          : beside_->isAncestorOf(focused)  ? beside_
                                                            : focused_;
    if (const TableEditor* before = std::exchange(focused_, editor); (before == beside_) != (editor == beside_)) {
        activeEditor().followCurrent();
    }
}

void DesignPage::openBeside(const std::string& table) {
    beside_->open(table);
    setBesideOpen(true);
}

void DesignPage::setBesideOpen(bool isOpen) {
    if (!isOpen) {
        beside_->dismiss();
        return;
    }
    if (beside_->isHidden()) {
        beside_->reopen(nameOf(rows_->scope().table == TableId::Monster ? TableId::StageMonster : TableId::Monster));
    }
    arrange();
    beside_->view()->setFocus();
}

void DesignPage::focusOtherTable() {
    if (!beside_->isAncestorOf(window()->focusWidget())) {
        setBesideOpen(true);
    } else {
        followFocus(alone_ != nullptr ? alone_ : rows_);
        activeEditor().view()->setFocus();
    }
}

void DesignPage::setTablesOnly(bool isOnly) {
    alone_ = !isOnly ? nullptr : &activeEditor() == effects_ ? effects_ : rows_;
    for (const TableEditor* editor : std::initializer_list<TableEditor*>{rows_, effects_, beside_}) {
        editor->chart()->setPutAway(isOnly);
    }
    refreshScopes();
    if (isOnly && !activeEditor().view()->isTyping()) {
        activeEditor().view()->setFocus();
    }
}

void DesignPage::toggleCharts() {
    if (below_ == Below::Forecast && charts_->isVisible() && &activeEditor() != beside_) {
        charts_->setFolded(!charts_->isFolded());
    } else {
        activeEditor().chart()->setOpen(activeEditor().chart()->isHidden());
    }
}

void DesignPage::recallLayout() {
    beside_->recall();
    charts_->recallLayout();
    for (TableEditor* editor : findChildren<TableEditor*>()) {
        editor->recallLayout();
    }
    tables_->recall();
    recall();
}

void DesignPage::arrange() {
    constexpr int leastBelow = 120;
    // A Tiled map has no rows to show, and neither has the built-in infinite one.
    const bool hasRows =
        alone_ != effects_ &&
        (below_ != Below::Map || !document_.state().table(TableId::Biome).rowsOwnedBy(subject_.map).empty());
    top_->setVisible(hasRows);
    tables_->setVisible(hasRows || !beside_->isHidden());
    bottom_->setVisible(below_ != Below::Nothing && (alone_ == nullptr || !hasRows));
    if (below_ != Below::Nothing) {
        const bool isForecast = below_ == Below::Forecast;
        const QSizePolicy::Policy policy = isForecast ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        charts_->setSizePolicy(policy, policy);
        bottom_->setMinimumHeight(isForecast ? 0 : leastBelow);
        bottom_->setCurrentIndex(static_cast<int>(below_));
        constexpr std::array names{"forecast", "parts", "decks", "effectNames", "map"};
        setMemory(isForecast && charts_->isFolded() ? "" : names.at(static_cast<std::size_t>(below_)));
    }
    fit();
}

/// A long table takes all but what the pane below needs, and a short one leaves it the rest.
int DesignPage::fittedHeight(int room) const {
    int needed = room * 56 / 100;
    if (below_ == Below::Forecast && charts_->isFolded()) {
        return room - charts_->heightForWidth(width());
    }
    if (below_ == Below::Forecast) {
        const int least = charts_->minimumSizeHint().height();
        needed = charts_->chartsAction()->isChecked() ? std::max(least + 16, room * 34 / 100)
                                                      : std::max(least, charts_->heightForWidth(width()));
    } else if (below_ == Below::Parts && subject_.table != TableId::Campaign) {
        needed = std::max(face_->minimumHeight(), room * 30 / 100);
    }
    const int own =
        top_->isHidden() ? 0 : rows_->wantedHeight() + (waves_->isHidden() ? 0 : waves_->sizeHint().height());
    return std::min(room - needed, std::max(own, beside_->isHidden() ? 0 : beside_->wantedHeight()));
}

} // namespace hs::ui
