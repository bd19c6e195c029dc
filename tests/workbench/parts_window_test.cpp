// The pages of weapons, monsters, passives, dolls, statuses and drops.
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/forms/cell_form.h"
#include "app/workbench/panes/design_page.h"
#include "app/workbench/panes/inspector.h"
#include "app/workbench/things/weapon_page.h"
#include "core/game/rehearsal/dummies.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "tests/workbench/window_fixture.h"

#include <QButtonGroup>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QTableWidget>
#include <QToolButton>
#include <QTreeWidget>

#include <cstddef>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class PartsWindow : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        const QStringList files{
            write("Stage.csv", "StageId,DurationSec\n1,60\n"),
            write("Weapon.csv", "WeaponId,Kind,Attack,CooldownSec,Pierce,Height\nDart,,10,1,2,\nClub,Sword,30,2,,4\n"),
            write("WeaponLevel.csv", "WeaponId,Level,Stat,Value\nDart,2,Attack,5\nClub,2,Attack,10\n"),
            write("Monster.csv",
                  "MonsterId,Behavior,Hp,Attack,MoveSpeed,Tags\nBoar,Charger,20,3,2,beast\nBat,,5,1,3,\n"),
            write("MonsterAttack.csv", "MonsterId,Motion,SplitCount\nBoar,Split,3\n"),
            write("Drop.csv", "MonsterId,Chance,Effect,Value\nbeast,5,Heal,30\nBat,1,Magnet,\n"),
            write("Status.csv", "StatusId,DurationSec,Slow\nChill,2,0.3\n"),
            write("Passive.csv", "PassiveId\nBoots\nPlate\n"),
            write("PassiveLevel.csv", "PassiveId,Level,Stat,Value\nPlate,1,Armor,1\nPlate,2,Armor,2\n"),
            write("Doll.csv", "DollId,Weapons\nHero,Dart\n"),
            write("DollLevel.csv", "DollId,Level,Stat,Value\nHero,10,MaxHp,25\n")};
        ASSERT_EQ(cli("new").status, 0);
        const Outcome imported = cli("import", files);
        ASSERT_EQ(imported.status, 0) << imported.err;
        window->flows().start({project()});
        settle();
    }

    ui::Document& document() const { return window->document(); }
    const ui::Subject& subject() const { return find<ui::DesignPage>().subject(); }
    ui::CellRef cellOf(TableId id, std::size_t row, const std::string& column = {}) const {
        const db::Table& table = document().state().table(id);
        return {table.name(), table.rowId(row), table.columnNamed(column)};
    }
    std::string current() const { return find<QTreeWidget>("outline").currentItem()->text(0).toStdString(); }
    void choose(const QString& text) const {
        auto& outline = find<QTreeWidget>("outline");
        QTreeWidgetItem* item = outline.findItems(text, Qt::MatchExactly | Qt::MatchRecursive).at(0);
        outline.scrollToItem(item);
        settle();
        QTest::mouseClick(outline.viewport(), Qt::LeftButton, {}, outline.visualItemRect(item).center());
        settle();
    }

    /// Null when the form lacks it.
    ui::CellEditor* field(const QString& form, const QString& name) const {
        return find<ui::CellForm>(form).widget()->findChild<ui::CellEditor*>(name);
    }
    void fill(const QString& form, const QString& name, const QString& text) const {
        ASSERT_NE(field(form, name), nullptr) << name.toStdString();
        field(form, name)->setFocus();
        answer(text);
        settle();
    }
    /// The headings, or the names that are struck out.
    std::vector<std::string> labelsIn(const QString& form, bool areHeadings) const {
        std::vector<std::string> texts;
        for (const QLabel* label : find<ui::CellForm>(form).widget()->findChildren<QLabel*>()) {
            if (areHeadings ? label->property("role") == "heading" : label->text().startsWith("<s>")) {
                texts.push_back(label->text().toStdString());
            }
        }
        return texts;
    }
    std::vector<std::string> linesOf(const QString& list) const {
        std::vector<std::string> lines;
        for (const QListWidgetItem* item : find<QListWidget>(list).findItems("*", Qt::MatchWildcard)) {
            lines.push_back(item->text().toStdString());
        }
        return lines;
    }
    void addFromMenu(const QString& button, const QString& entry) const {
        find<QToolButton>(button).menu()->popup(window->mapToGlobal(QPoint(400, 200)));
        chooseInMenu(entry);
        settle();
    }
    void awaitDps() const {
        ASSERT_TRUE(eventually([&] { return find<ui::WeaponPage>().dps().isDone(); }));
    }
    std::string sentences() const {
        return find<ui::DesignPage>().thingPage()->findChild<QLabel*>("sentences")->text().toStdString();
    }
};

using PartsWindowWithPreview = WithPreview<PartsWindow>;

TEST_F(PartsWindow, AWeaponsFormHasTheCellsThatItsRowReads) {
    choose("Club");
    EXPECT_THAT(labelsIn("partsWeapon", true),
                ElementsAre("Weapon", "When", "Aim", "Layout", "Motion", "On a hit", "Growth", "Look"));
    EXPECT_EQ(field("partsWeapon", "Motion")->line().placeholderText(), "Arc");
    EXPECT_EQ(find<ui::Inspector>().findChild<ui::CellEditor*>("Motion")->line().placeholderText(), "Arc");
    EXPECT_EQ(field("partsWeapon", "Speed"), nullptr);
    EXPECT_THAT(labelsIn("partsWeapon", false), ElementsAre(HasSubstr("Height")));
    EXPECT_THAT(sentences(), HasSubstr("30 damage"));

    fill("partsWeapon", "Motion", "Lob");
    EXPECT_EQ(document().data()->weapons.find("Club")->motion, Motion::Lob);
    EXPECT_NE(field("partsWeapon", "Speed"), nullptr);
    EXPECT_THAT(labelsIn("partsWeapon", false), testing::IsEmpty());
    fill("partsWeapon", "WeaponId", "Axe");
    EXPECT_EQ(current(), "Axe");
    EXPECT_EQ(find<ui::TableEditor>("weaponLevels").view()->model()->rowCount(), 1);
}

TEST_F(PartsWindow, TheChartMeasuresAgainOnlyTheWeaponThatChanged) {
    choose("Dart");
    awaitDps();
    EXPECT_EQ(std::pair(chartEnd("Dart", "weaponDps"), chartEnd("Club", "weaponDps")), std::pair(15.0, 20.0));
    std::vector<std::string> measured;
    QObject listener;
    QObject::connect(&find<ui::WeaponPage>().dps(), &ui::DpsWatch::advanced, &listener,
                     [&](const std::string& weapon) { measured.push_back(weapon); });
    fill("partsWeapon", "CooldownSec", "0.5");
    awaitDps();
    EXPECT_EQ(chartEnd("Dart", "weaponDps"), 30);
    document().undo();
    EXPECT_EQ(chartEnd("Dart", "weaponDps"), 15);
    EXPECT_THAT(measured, ElementsAre("Dart"));

    ui::TimePlot& plot = *find<ui::ChartCard>("weaponDps").plot();
    QTest::mouseClick(plot.viewport(), Qt::LeftButton, {}, plot.positionOf(2, 20));
    EXPECT_EQ(std::pair(current(), find<QSpinBox>("weaponLevel").value()), std::pair(std::string("Club"), 2));
    for (QToolButton* tab : find<ui::ChartCard>("weaponDps").findChildren<QToolButton*>()) {
        if (tab->text() == "Crowd") {
            tab->click();
        }
    }
    EXPECT_EQ(chartEnd("Dart", "weaponDps"), 45);
}

TEST_F(PartsWindow, AddingALevelIsOneEditThatTheListFollows) {
    choose("Dart");
    fill("partsWeapon", "MaxLevel", "2");
    addFromMenu("addWeaponLevel", "Pierces one more");
    EXPECT_EQ(document().data()->weapons.find("Dart")->maxLevel, 3);
    awaitDps();
    const auto& list = find<QTableWidget>("weaponLevelList");
    ASSERT_EQ(list.rowCount(), 3);
    EXPECT_THAT(list.item(2, 1)->text().toLower().toStdString(), HasSubstr("pierc"));
    EXPECT_EQ(std::pair(list.item(2, 2)->text().toDouble(), list.item(2, 3)->text().toDouble()), std::pair(15.0, 60.0));
    document().undo();
    EXPECT_EQ(list.rowCount(), 2);
    EXPECT_EQ(document().data()->weapons.find("Dart")->maxLevel, 2);
}

TEST_F(PartsWindow, ThePageAndTheTableLeadToEachOtherAndThingsAreMadeInBoth) {
    choose("Weapons");
    clickCell(1, "Attack");
    pressButton("Its page");
    EXPECT_EQ(current(), "Club");
    find<QAction>("duplicateThing").trigger();
    EXPECT_EQ(std::pair(current(), subject().kind), std::pair(std::string("Club2"), ui::Subject::Kind::Thing));
    document().undo();
    EXPECT_TRUE((subject() == ui::Subject{ui::Subject::Kind::Table, "Weapon"}));
    choose("Club");
    pressButton("All weapons");
    EXPECT_EQ(grid().currentIndex().row(), 1);
    EXPECT_TRUE(grid().isVisible());
}

TEST_F(PartsWindow, AMonstersPageListsAndEditsItsAttacksAndDrops) {
    choose("Boar");
    EXPECT_THAT(labelsIn("partsMonster", true), testing::IsSupersetOf({"Stats", "Movement", "Touch", "Defence"}));
    EXPECT_THAT(linesOf("attacks"), ElementsAre(HasSubstr("From its Behavior"), HasSubstr("3")));
    fill("attackForm", "DashSpeed", "14");
    EXPECT_EQ(document().data()->monsters.find("Boar")->attacks.at(0)->speed, 14);

    addFromMenu("addMonsterAttack", "A ring of shots");
    EXPECT_EQ(field("attackForm", "SplitCount"), nullptr);
    fill("attackForm", "ProjectileCount", "12");
    EXPECT_EQ(document().data()->monsters.find("Boar")->attacks.at(1)->count, 12);
    EXPECT_THAT(linesOf("attacks").back(), HasSubstr("12"));
    EXPECT_THAT(sentences(), HasSubstr("2 m/s"));
    pressButton("Remove");
    EXPECT_EQ(document().data()->monsters.find("Boar")->attacks.size(), 1U);

    EXPECT_THAT(linesOf("allDrops"), ElementsAre(HasSubstr("by the tag beast")));
    addFromMenu("addDrop", "A bomb");
    EXPECT_THAT(linesOf("allDrops"), Contains(HasSubstr("100")));
    EXPECT_EQ(find<ui::TableEditor>("monsterDrops").view()->model()->rowCount(), 1);
}

TEST_F(PartsWindow, EveryStarterIsSoundAsItStands) {
    const auto addAll = [&](TableId table, const std::vector<app::Starter>& starters) {
        for (const app::Starter& starter : starters) {
            document().edit([&] { return app::addPart(document().state().table(table), "Bat", starter.cells); });
        }
    };
    addAll(TableId::MonsterAttack, app::attackStarters());
    addAll(TableId::Drop, app::dropStarters());
    const MonsterRow& bat = *document().data()->monsters.find("Bat");
    EXPECT_EQ(std::tuple(bat.attacks.size(), bat.deathAttacks.size(), bat.splits.size()), std::tuple(5U, 2U, 1U));
    EXPECT_EQ(document().data()->drops.size(), 7U);
    EXPECT_THAT(transformed(document().analysis().problems(), &Problem::table),
                Not(Contains(testing::AnyOf("MonsterAttack", "Drop"))));
}

TEST_F(PartsWindow, ACellOfANewTableIsShownOnItsOwnersPage) {
    for (const auto& [cell, entry] :
         std::vector<std::pair<ui::CellRef, std::string>>{{cellOf(TableId::WeaponLevel, 1, "Value"), "Club"},
                                                          {cellOf(TableId::Weapon, 0, "Pierce"), "Dart"},
                                                          {cellOf(TableId::MonsterAttack, 0, "SplitCount"), "Boar"},
                                                          {cellOf(TableId::PassiveLevel, 1, "Value"), "Passives"},
                                                          {cellOf(TableId::DollLevel, 0, "Value"), "Dolls"},
                                                          {cellOf(TableId::Drop, 1, "Chance"), "Drop"},
                                                          {cellOf(TableId::Status, 0, "Slow"), "Status"}}) {
        document().reveal(cell);
        settle();
        EXPECT_THAT(current(), testing::StartsWith(entry));
        EXPECT_TRUE(document().selection().cell() == cell) << entry;
    }
    EXPECT_THAT(transformed(find<ui::Inspector>().findChildren<QLabel*>(),
                            [](const QLabel* label) { return label->text().toStdString(); }),
                Contains(HasSubstr("30%")));
    document().reveal(cellOf(TableId::PassiveLevel, 1));
    ASSERT_EQ(find<QTableWidget>("levelList").rowCount(), 2);
    EXPECT_THAT(find<QTableWidget>("levelList").item(1, 1)->text().toStdString(), HasSubstr("+2"));
}

TEST_F(PartsWindowWithPreview, ThePreviewLoopsThePagesThingAndFollowsEdits) {
    choose("Dart");
    EXPECT_EQ(window->play().phase(), preview::PlayController::Phase::Playing);
    EXPECT_EQ(std::ssize(state().monsters), fewDummies);
    find<ui::WeaponPage>().findChild<QButtonGroup*>()->button(crowdOfDummies)->click();
    EXPECT_EQ(std::ssize(state().monsters), crowdOfDummies);
    find<QSpinBox>("weaponLevel").setValue(2);
    fill("partsWeapon", "Attack", "20");
    EXPECT_EQ(state().weapons.at(0).stats.attack, 25);
    EXPECT_TRUE(eventually([&] { return state().damage.dealtBy.contains("Dart"); }));

    fill("partsWeapon", "Attack", "lots");
    EXPECT_EQ(window->play().run(), nullptr);
    document().undo();
    EXPECT_EQ(window->play().phase(), preview::PlayController::Phase::Playing);
    press("Ctrl+3");
    EXPECT_EQ(state().setup.rehearsal(), nullptr) << "the Play workspace plays the stage";
    press("Ctrl+1");
    EXPECT_NE(state().setup.rehearsal(), nullptr);
    pressButton("Off");
    EXPECT_EQ(state().setup.rehearsal(), nullptr);

    choose("Boar");
    window->play().setSpeed(16);
    EXPECT_TRUE(eventually([&] { return state().kills >= 4; })); // It, and the three that it splits into.
    choose("Monsters");
    EXPECT_EQ(state().setup.rehearsal(), nullptr);
}

} // namespace
} // namespace hs::test
