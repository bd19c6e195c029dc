#include "app/workbench/things/weapon_page.h"

#include "app/workbench/charts/chart_card.h"
#include "app/workbench/common/fitted_splitter.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/tables/table_editor.h"
#include "app/workbench/things/level_list.h"
#include "core/game/rehearsal/dummies.h"
#include "core/game/rehearsal/weapon_show.h"
#include "core/game/rules/parts_text.h"
#include "core/model/game_data.h"

#include <QSignalBlocker>
#include <QTabWidget>

#include <algorithm>
#include <utility>

namespace hs::ui {

WeaponPage::WeaponPage(Document& document)
    : ThingPage(document, TableId::Weapon, {TableId::WeaponLevel}), level_(makeSpinBox(tr("Level"), 1, 1, 1)),
      tabs_(new QTabWidget), summary_(new LevelList(document)), levels_(new TableEditor(document)),
      chart_(new ChartCard) {
    addLoop(fewDummies, tr("A few"), tr("The preview loops it against a few dummies. Click it to walk about."));
    addLoop(1, tr("One"), tr("Against one dummy, which stands where DPS is measured"));
    addLoop(crowdOfDummies, tr("Crowd"), tr("Against the crowd on which DPS is measured"));
    level_->setObjectName("weaponLevel");
    level_->setPrefix(tr("Level") + ' ');
    level_->setToolTip(tr("The level at which the preview shows it"));
    connect(level_, &QSpinBox::valueChanged, this, &ThingPage::rehearsalChanged);

    chart_->setObjectName("weaponDps");
    chart_->addTabs({tr("One"), tr("Crowd")});
    chart_->putLegendBelow();
    chart_->shortenLegend(3);
    connect(chart_, &ChartCard::tabChanged, this, &WeaponPage::showDps);
    connect(chart_, &ChartCard::failed, &document, &Document::editRefused);
    connect(chart_->plot(), &TimePlot::picked, this, [this, &document](double level, const std::string& weapon) {
        if (const WeaponRow* row = document.data()->weapons.find(weapon); row != nullptr && weapon != id()) {
            emit rowRequested(row->row);
        }
        level_->setValue(qRound(level));
    });
    connect(&dps_, &DpsWatch::advanced, this, &WeaponPage::showDps);
    connect(&document, &Document::closing, &dps_, &DpsWatch::forget);

    auto* right = new FittedSplitter(Qt::Vertical, [](int room) { return room * 52 / 100; });
    right->addWidget(makeLevels());
    right->addWidget(chart_);
    right->setMemory("weaponLevels");
    layOut(level_, tr("All weapons"), right);
}

QWidget* WeaponPage::makeLevels() {
    levels_->setObjectName("weaponLevels");
    levels_->setShowsTitle(false);
    levels_->setShowsNotice(false);
    summary_->setObjectName("weaponLevelList");
    connect(summary_, &LevelList::levelPicked, level_, &QSpinBox::setValue);
    tabs_->setDocumentMode(true);
    tabs_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    tabs_->setMinimumHeight(130);
    tabs_->addTab(summary_, tr("Level by level"));
    tabs_->addTab(levels_, tr("Edit the levels"));
    const auto weapon = [this]() -> const db::Row& { return *document().row(thing()); };
    tabs_->setCornerWidget(makeAddButton(
        tr("Add a level"), [this, weapon] { return app::levelStarters(*document().table(table()), weapon()); },
        TableId::WeaponLevel,
        [this, weapon](db::NamedCells cells) {
            return app::addWeaponLevel(document().state(), weapon(), std::move(cells));
        }));
    return tabs_;
}

TableEditor* WeaponPage::activeEditor() const {
    return levels_->isVisible() ? levels_ : nullptr;
}

Rehearsal WeaponPage::shown() const {
    Rehearsal rehearsal;
    rehearsal.weapon = id();
    rehearsal.weaponLevel = level_->value();
    rehearsal.dummies = loop();
    return rehearsal;
}

QString WeaponPage::sentences() const {
    const GameData& data = *document().data();
    QString text = toQt(describeWeapon(data, *data.weapons.find(id())));
    if (const std::vector<const EvolutionRow*> recipes = recipesLeadingTo(data, id()); !recipes.empty()) {
        text +=
            ' ' + tr("It evolves from %1, and keeps what that one's levels gave.").arg(toQt(recipes.back()->weapon));
    }
    if (const WeaponRow& weapon = *data.weapons.find(id()); weapon.attackPerLevel > 0 && !weapon.givenAttackPerLevel) {
        text += ' ' + tr("Adding a level replaces its usual growth with a table.");
    }
    if (!data.playerDps.empty()) {
        text += ' ' + tr("In a run, the PlayerDps table scales its damage.");
    }
    return text;
}

void WeaponPage::showParts() {
    const GameDataPtr& data = document().data();
    if (const WeaponRow* weapon = data->weapons.find(id())) {
        const int before = level_->value();
        {
            const QSignalBlocker quiet(level_);
            level_->setRange(firstLevelOf(*data, *weapon), weapon->maxLevel);
        }
        if (level_->value() != before) { // Later, since the preview may not have this data yet.
            QMetaObject::invokeMethod(this, &ThingPage::rehearsalChanged, Qt::QueuedConnection);
        }
    }
    levels_->setScope({nameOf(TableId::WeaponLevel), id()}, tr("Levels of %1").arg(toQt(id())));
    dps_.follow(document().state(), data, id());
    showDps();
}

void WeaponPage::showDps() {
    summary_->showLevels(Holder::Weapon, id(), dps_.find(id()));
    app::Chart chart = app::dpsChart(*document().data(), dps_.results(), chart_->tab() == 1, id());
    chart.unit = dps_.isDone() ? chart.unit : tr("measuring…").toStdString();
    chart_->setData(chart);
}

void WeaponPage::revealPart(const CellRef& cell) {
    tabs_->setCurrentWidget(levels_);
    levels_->goTo(cell);
    levels_->view()->setFocus();
}

} // namespace hs::ui
