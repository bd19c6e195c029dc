#include "app/workbench/panes/design_page.h"
#include "core/model/game_data.h"
#include "tests/workbench/window_fixture.h"

#include <QToolButton>
#include <QTreeWidget>

#include <string>

namespace hs::test {
namespace {

using testing::HasSubstr;

class ThingsWindow : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        openSample();
    }

    ui::Document& document() const { return window->document(); }
    QTreeWidget& outline() const { return find<QTreeWidget>("outline"); }
    std::size_t rowsIn(TableId table) const { return document().state().table(table).rowCount(); }
    std::string current() const { return outline().currentItem()->text(0).toStdString(); }

    void choose(const QString& text, qsizetype match = 0) const {
        QTreeWidgetItem* item = outline().findItems(text, Qt::MatchStartsWith | Qt::MatchRecursive).at(match);
        outline().scrollToItem(item);
        settle();
        QTest::mouseClick(outline().viewport(), Qt::LeftButton, {}, outline().visualItemRect(item).center());
    }
    void clickButtonOf(const char* action) const {
        for (QToolButton* button : window->findChildren<QToolButton*>()) {
            if (button->defaultAction() == &find<QAction>(action) && button->isVisible()) {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
    }
};

TEST_F(ThingsWindow, KeysDuplicateAndDeleteAStageWithItsRules) {
    choose("2 ");
    const double count = document().forecasts().current()->totalCount;
    const std::string rules = fileOf("StageMonster");
    press("Ctrl+D");
    EXPECT_EQ(document().stage(), StageId{14});
    EXPECT_EQ(document().forecasts().current()->totalCount, count);
    EXPECT_THAT(current(), testing::StartsWith("14 "));

    press("Del");
    EXPECT_THAT(banner(), testing::AllOf(HasSubstr("Delete Stage 14?"), HasSubstr("StageMonster rows")));
    EXPECT_EQ(rowsIn(TableId::Stage), 14);
    pressButton("Delete all");
    EXPECT_EQ(fileOf("StageMonster"), rules);
    document().undo();
    EXPECT_TRUE(document().data()->isPlayable(StageId{14}));
    EXPECT_EQ(document().project()->stepsDone(), 1);

    choose("1 ");
    press("Ins");
    EXPECT_EQ(document().stage(), StageId{15});
    EXPECT_EQ(document().forecasts().current()->totalCount, 200);
}

TEST_F(ThingsWindow, ButtonsAndTheMenuServeDecksWeaponsAndBosses) {
    const std::size_t cards = rowsIn(TableId::Card);
    choose("Bolt");
    EXPECT_EQ(find<QAction>("duplicateThing").text(), "Duplicate Deck Bolt");
    press("Up, Up");
    EXPECT_EQ(current(), "Decks");
    press("Down, Down");
    clickButtonOf("duplicateThing");
    EXPECT_EQ(current(), "Bolt2");
    EXPECT_GT(rowsIn(TableId::Card), cards);
    clickButtonOf("deleteThing");
    pressButton("Delete all");
    EXPECT_EQ(rowsIn(TableId::Card), cards);

    choose("Weapons");
    clickButtonOf("newThing");
    EXPECT_EQ(find<QAction>("deleteThing").text(), "Delete Weapon NewWeapon");

    choose("Norciel", 1); // The first is its monster.
    EXPECT_EQ(outline().contextMenuPolicy(), Qt::ActionsContextMenu);
    ASSERT_TRUE(outline().actions().contains(&find<QAction>("duplicateThing")));
    find<QAction>("duplicateThing").trigger();
    EXPECT_EQ(current(), "Norciel2");
    EXPECT_TRUE(document().data()->canRehearse("Norciel2"));
}

TEST_F(ThingsWindow, TheGridDuplicatesAStagesRowWithItsWaves) {
    const std::size_t waves = rowsIn(TableId::Wave);
    choose("Stages");
    clickCell(2, "Name");
    press("Ctrl+Shift+D");
    EXPECT_EQ(rowsIn(TableId::Wave), waves + document().data()->wavesOf(StageId{3}).size());
    EXPECT_TRUE(document().data()->isPlayable(StageId{14}));
}

TEST_F(ThingsWindow, ProposeFillsEmptyWavesAndAsksBeforeItReplaces) {
    choose("3 ");
    const std::string own = fileOf("WaveSpawn");
    clickButtonOf("proposeSpawns");
    EXPECT_THAT(banner(), HasSubstr("Replace those of wave 1"));
    EXPECT_EQ(fileOf("WaveSpawn"), own);
    pressButton("Replace");
    EXPECT_NE(fileOf("WaveSpawn"), own);

    selectCells(0, "MonsterId", grid().model()->rowCount() - 1, "MonsterId");
    press("Ctrl+-");
    EXPECT_EQ(grid().model()->rowCount(), 0);
    clickButtonOf("proposeSpawns");
    EXPECT_GT(grid().model()->rowCount(), 0);
}

TEST_F(ThingsWindow, ABadWeaponThatNothingBringsBlocksNoStage) {
    choose("Weapons");
    clickCell(0, "Attack");
    press("Ctrl+Return");
    enter(1, "Attack", "1o");
    ASSERT_NE(document().data()->faultOf(TableId::Weapon, "NewWeapon"), nullptr);
    EXPECT_THAT(document().data()->blockedStages, testing::IsEmpty());
    EXPECT_NE(document().forecasts().current(), nullptr);
}

} // namespace
} // namespace hs::test
