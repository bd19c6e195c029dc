#include "app/workbench/things/monster_page.h"

#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/forms/parts_form.h"
#include "app/workbench/tables/table_editor.h"
#include "core/balance/dodge.h"
#include "core/game/rules/parts_text.h"
#include "core/game/rules/stats.h"
#include "core/model/game_data.h"
#include "core/model/monster_parts.h"
#include "core/model/rows/monster_row.h"

#include <QListWidget>
#include <QSignalBlocker>
#include <QTabWidget>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace hs::ui {
namespace {

constexpr int loopOn = 1;

QListWidget* makeSentenceList(const char* objectName, const QString& accessibleName) {
    auto* list = new QListWidget;
    list->setObjectName(objectName);
    list->setAccessibleName(accessibleName);
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setResizeMode(QListView::Adjust);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list->setSpacing(2);
    return list;
}

} // namespace

MonsterPage::MonsterPage(Document& document)
    : ThingPage(document, TableId::Monster, {TableId::MonsterAttack, TableId::Drop}), tabs_(new QTabWidget),
      attacks_(makeSentenceList("attacks", tr("Attacks"))),
      noAttacks_(makeHint(tr("It has no attack but its touch. Add any number, on a timer or for when it dies."))),
      attackForm_(new PartsForm(document)), drops_(new TableEditor(document)),
      allDrops_(makeSentenceList("allDrops", tr("Drops"))) {
    addLoop(loopOn, tr("On"),
            tr("In the preview it comes, attacks, dies and comes again, and leaves every drop that it can. Click the "
               "preview to walk about."));
    tabs_->setObjectName("monsterTabs");
    tabs_->setDocumentMode(true);
    tabs_->addTab(makeAttacks(), QString());
    tabs_->addTab(makeDrops(), QString());
    layOut(nullptr, tr("All monsters"), tabs_);
}

QWidget* MonsterPage::makeAttacks() {
    const auto rows = [this]() -> const db::Table& { return document().state().table(TableId::MonsterAttack); };
    QToolButton* add =
        makeAddButton(tr("Add an attack"), app::attackStarters, TableId::MonsterAttack,
                      [this, rows](db::NamedCells cells) { return app::addPart(rows(), id(), std::move(cells)); });
    removeAttack_ = makeToolButton(
        tr("Remove"), [this, rows] { document().edit([&] { return db::removeRows(rows(), {*chosen_.row}); }); },
        themedIcon("delete"));
    attackForm_->setObjectName("attackForm");
    noAttacks_->setAlignment(Qt::AlignCenter);
    connect(attacks_, &QListWidget::currentRowChanged, this, [this](int line) {
        if (line >= 0) {
            chosen_ = attackRows_[static_cast<std::size_t>(line)];
            showAttack();
            document().selection().select(chosen_);
        }
    });
    return makePanel(makeColumn(
        {makeRow({add, spacer, removeAttack_}), {attacks_, 1}, {attackForm_, 2}, {noAttacks_, 1}}, {0, 2, 0, 0}, 4));
}

QWidget* MonsterPage::makeDrops() {
    drops_->setObjectName("monsterDrops");
    drops_->setShowsTitle(false);
    drops_->setShowsNotice(false);
    drops_->putBeforeTitle(
        makeAddButton(tr("Add a drop"), app::dropStarters, TableId::Drop, [this](db::NamedCells cells) {
            return app::addPart(document().state().table(TableId::Drop), id(), std::move(cells));
        }));
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(allDrops_, signal, this, [this](const QListWidgetItem* item) {
            const CellRef drop{nameOf(TableId::Drop), dropRows_[static_cast<std::size_t>(allDrops_->row(item))]};
            ownerOf(drop) == thing().row ? drops_->goTo(drop) : document().selection().select(drop);
        });
    }
    return makePanel(makeColumn(
        {{drops_, 1}, makeHint(tr("All that it may drop beside its Xp and Gold, also by a tag:")), {allDrops_, 1}}, {},
        4));
}

TableEditor* MonsterPage::activeEditor() const {
    return drops_->isVisible() ? drops_ : nullptr;
}

/// A boss with patterns plays the first of them.
Rehearsal MonsterPage::shown() const {
    const GameData& data = *document().data();
    const MonsterRow& monster = *data.monsters.find(id());
    const BossPlan* boss = data.bossOf(monster);
    if (boss == nullptr) {
        return {.monster = monster.id, .pattern = {}, .map = {}};
    }
    const PhasePlan& phase = boss->phaseFrom(monster.startPhase);
    Rehearsal move =
        rehearsalOf(data, monster, phase.row.number, phase.patterns.empty() ? "" : phase.patterns.front().row.id);
    move.once = true;
    move.leadTicks = ticksPerSec / 2;
    return move;
}

/// Without its attacks, which have their own list.
QString MonsterPage::sentences() const {
    const GameData& data = *document().data();
    const MonsterRow& monster = *data.monsters.find(id());
    std::vector<std::string> lines = describeMonster(data, monster);
    for (const std::vector<SharedAttack>* attacks : {&monster.attacks, &monster.deathAttacks}) {
        for (const SharedAttack& attack : *attacks) {
            std::erase(lines, describeAttack(data, monster, *attack));
        }
    }
    return toQtList(lines).join(' ');
}

void MonsterPage::showParts() {
    listAttacks();
    showAttack();
    drops_->setScope({nameOf(TableId::Drop), id()}, tr("Drops of %1").arg(toQt(id())));
    listDrops();
    tabs_->setTabText(0, tr("Attacks and death (%1)").arg(attacks_->count()));
    tabs_->setTabText(1, tr("Drops (%1)").arg(allDrops_->count()));
}

void MonsterPage::listAttacks() {
    const GameData& data = *document().data();
    const MonsterRow* monster = data.monsters.find(id());
    const QSignalBlocker quiet(attacks_);
    attacks_->clear();
    attackRows_.clear();
    if (const std::optional<MonsterAttackRow> own = monster != nullptr ? attackOfBehavior(*monster) : std::nullopt) {
        attacks_->addItem(tr("From its Behavior: %1").arg(toQt(describeAttack(data, *monster, *own))));
        attackRows_.push_back(thing());
    }
    for (const RowId row : document().state().table(TableId::MonsterAttack).rowsOwnedBy(id())) {
        const MonsterAttackRow* attack =
            findIf(data.monsterAttacks, [&](const MonsterAttackRow& any) { return any.row == row; });
        attacks_->addItem(
            attack != nullptr && monster != nullptr
                ? new QListWidgetItem(toQt(describeAttack(data, *monster, *attack)))
                : new QListWidgetItem(problemIcon(true), tr("This attack, or its monster, has an error.")));
        attackRows_.push_back({nameOf(TableId::MonsterAttack), row});
    }
    if (!contains(attackRows_, chosen_)) {
        chosen_ = attackRows_.empty() ? CellRef() : attackRows_.front();
    }
    attacks_->setCurrentRow(static_cast<int>(std::ranges::find(attackRows_, chosen_) - attackRows_.begin()));
    attacks_->setVisible(!attackRows_.empty());
    attackForm_->setVisible(!attackRows_.empty());
    noAttacks_->setVisible(attackRows_.empty());
}

void MonsterPage::showAttack() {
    removeAttack_->setEnabled(chosen_.table == TableId::MonsterAttack);
    if (chosen_ == thing()) {
        attackForm_->showGroups(chosen_,
                                {{tr("From its Behavior").toStdString(),
                                  app::cellsOfBehavior(*document().table(table()), *document().row(thing()))}});
    } else {
        attackForm_->showRow(chosen_);
    }
}

void MonsterPage::listDrops() {
    const GameData& data = *document().data();
    const MonsterRow* monster = data.monsters.find(id());
    allDrops_->clear();
    dropRows_.clear();
    for (const DropRow& drop : data.drops) {
        if (monster == nullptr || !subjectOf(*monster, true).answersTo(drop.owner)) {
            continue;
        }
        const QString sentence = toQt(describeDrop(data, drop));
        allDrops_->addItem(new QListWidgetItem(spriteIcon(data, drop.sprite),
                                               drop.owner == id()         ? sentence
                                               : drop.owner == monsterTag ? tr("%1 (all monsters)").arg(sentence)
                                               : drop.owner == eliteTag
                                                   ? tr("%1 (as an elite)").arg(sentence)
                                                   : tr("%1 (by the tag %2)").arg(sentence, toQt(drop.owner))));
        dropRows_.push_back(drop.row);
    }
}

void MonsterPage::revealPart(const CellRef& cell) {
    const bool isDrop = cell.table == TableId::Drop;
    tabs_->setCurrentIndex(isDrop ? 1 : 0);
    if (isDrop) {
        drops_->goTo(cell);
        drops_->view()->setFocus();
    } else {
        chosen_ = {cell.table, cell.row};
        showParts();
        attackForm_->goTo(cell);
    }
}

} // namespace hs::ui
