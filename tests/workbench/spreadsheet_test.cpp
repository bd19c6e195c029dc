#include "app/workbench/panes/history_pane.h"
#include "app/workbench/tables/table_model.h"
#include "core/model/game_data.h"
#include "tests/support/their_game.h"
#include "tests/workbench/window_fixture.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Window, ARangeIsCopiedAndPastedAsSpreadsheetsDo) {
    openTheirGame();
    selectCells(0, "TotalBudget", 1, "MaxAliveCap");
    press("Ctrl+C");
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "20\t10\n4\t4\n");

    QGuiApplication::clipboard()->setText(
        "1\tBat\t\"두\n줄\"\t5\t2\t1\t0\t1\t1,200\t9\r\n1\tWolf\t=1+1\t9\t2\t1\t0\t1\t7\t9\r\n");
    clickCell(2, "MonsterId");
    press("Ctrl+V");
    EXPECT_EQ(fileOf("StageMonster"), replaced(theirSpawns, "1,Imp,late,100,1,3,0,3,30,10",
                                               "1,Bat,\"두\n줄\",5,2,1,0,1,1200,9\n1,Wolf,=1+1,9,2,1,0,1,7,9"));
    EXPECT_EQ(chartEnd("Wolf"), 20 + 4 + 148 + 7);
    press("Ctrl+Z");
    EXPECT_EQ(fileOf("StageMonster"), theirSpawns);
}

TEST_F(Window, ACalculationGoesIntoTheWholeSelectionAsOneNamedStep) {
    openTheirGame();
    selectCells(0, "TotalBudget", 2, "TotalBudget");
    EXPECT_THAT(find<QLabel>("summary").text().toStdString(), HasSubstr("Sum 54    Mean 18"));
    type("*1.2");
    press("Return");
    EXPECT_THAT(column("TotalBudget"), ElementsAre("24", "5", "36"));
    type("+5");
    press("Return");
    EXPECT_THAT(column("TotalBudget"), ElementsAre("29", "10", "41"));
    press("F2, Return");
    EXPECT_THAT(column("TotalBudget"), ElementsAre("29", "10", "41"));
    press("Ctrl+D");
    EXPECT_THAT(column("TotalBudget"), ElementsAre("29", "29", "29"));
    press("Ctrl+Alt+S");
    EXPECT_THAT(column("TotalBudget"), ElementsAre("29", "30", "31"));

    window->workspaces().showDock(ui::Dock::History);
    settle();
    auto& history = find<ui::HistoryPane>();
    ASSERT_EQ(history.count(), 5);
    EXPECT_EQ(history.item(1)->text(), "Type *1.2 into 3 cells");
    emit history.itemClicked(history.item(1));
    EXPECT_THAT(column("TotalBudget"), ElementsAre("24", "5", "36"));
}

TEST_F(Window, TheFillHandleContinuesASeries) {
    openTheirGame();
    selectCells(0, "SpawnStartSec", 1, "SpawnStartSec");
    drag(*grid().viewport(), grid().fillHandle().center(), grid().visualRect(cell(2, "SpawnStartSec")).center());
    EXPECT_THAT(column("SpawnStartSec"), ElementsAre("0", "30", "60"));
}

TEST_F(Window, ALevelCurveGrowsBelowItsLastRowWithItsIdsAndFormulas) {
    write("game/Curve.csv", "Id:string,Exp\n1,\n2,\n");
    openTheirGame();
    window->document().reveal({"Curve"});
    settle();
    enter(0, "Exp", "=abs(Id*10");
    enter(1, "Exp", "=abs(Id*10)");
    selectCells(0, "Id", 1, "Id");
    drag(*grid().viewport(), grid().fillHandle().center(), grid().rectOf({3, 0}).center());
    EXPECT_THAT(column("Id"), ElementsAre("1", "2", "3", "4"));
    EXPECT_EQ(fileOf("Curve"), "Id:string,Exp\n1,10\n2,20\n3,30\n4,40\n");
    press("Ctrl+Z");
    pressButton("Add row");
    EXPECT_THAT(column("Id"), testing::UnorderedElementsAre("1", "2", "3"));
}

TEST_F(Window, SortingAndFilteringLeaveTheStoredOrderAlone) {
    openTheirGame();
    clickCell(0, "TotalBudget");
    press("Ctrl+L");
    chooseInMenu("Sort descending");
    EXPECT_THAT(column("TotalBudget"), ElementsAre("30", "20", "4"));
    press("Ctrl+Shift+L");
    type("imp spawnstartsec > 50");
    enter(0, "SpawnStartSec", "7");
    EXPECT_THAT(column("Memo"), ElementsAre("late"));
    EXPECT_EQ(fileOf("StageMonster"), replaced(theirSpawns, "late,100", "late,7"));
}

TEST_F(Window, RowsAreInsertedDuplicatedAndMoved) {
    openTheirGame();
    clickCell(1, "Memo");
    press("Ctrl+Shift+D, Alt+Shift+Down");
    EXPECT_THAT(column("MonsterId"), ElementsAre("Imp", "Ogre", "Imp", "Ogre"));
    clickCell(0, "Memo");
    press("Ctrl++");
    EXPECT_THAT(column("Memo"), ElementsAre("", "첫 무리", "", "late", ""));
}

TEST_F(Window, ReplaceAllIsOneStep) {
    openTheirGame();
    clickCell(0, "Memo");
    press("Ctrl+F");
    type("imp");
    press("Return, Return");
    EXPECT_EQ(grid().currentIndex(), cell(0, "MonsterId"));
    press("Tab");
    type("Pixie");
    pressButton("Replace all");
    EXPECT_THAT(column("MonsterId"), ElementsAre("Pixie", "Ogre", "Pixie"));
    EXPECT_EQ(window->document().project()->stepsDone(), 1);
}

TEST_F(Window, KoreanKeepsItsFirstSyllable) {
    openTheirGame();
    clickCell(1, "Memo");
    // What an input method sends for 한글: each key changes the syllable being composed, or commits it.
    for (const auto& [composing, committed] :
         {std::pair("ㅎ", ""), {"하", ""}, {"한", ""}, {"ㄱ", "한"}, {"그", ""}, {"글", ""}}) {
        QInputMethodEvent event(composing, {});
        event.setCommitString(committed);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
        EXPECT_EQ(QApplication::focusWidget(), &grid()) << "A change of focus would end the syllable";
    }
    press("Return");
    EXPECT_EQ(textAt(1, "Memo"), "한글");
    EXPECT_EQ(grid().currentIndex().row(), 2);
}

TEST_F(Window, KeysStayInViewAndNumbersCanBeTinted) {
    openSample();
    find<QWidget>("rows").findChild<QAction*>("allColumns")->trigger();
    window->document().reveal({"Doll", RowId{1}, 0});
    QApplication::processEvents();
    const QRect key = grid().visualRect(cell(0, "DollId"));
    press("End");
    ASSERT_GT(grid().horizontalScrollBar()->value(), 0);
    EXPECT_EQ(grid().indexAt(key.center()), cell(0, "DollId"));

    window->document().reveal({"Monster", RowId{1}, 0});
    EXPECT_FALSE(cell(2, "Hp").data(Qt::BackgroundRole).isValid());
    find<QWidget>("rows").findChild<QAction*>("colorScales")->trigger();
    const auto warmth = [&](int row) { return cell(row, "Hp").data(Qt::BackgroundRole).value<QColor>().red(); };
    EXPECT_GT(warmth(19), warmth(1)) << "The Slime Emperor has far more HP than the bat";
}

TEST_F(Window, AnOwnColumnHoldsAFormulaAndACellANote) {
    openTheirGame();
    clickCell(0, "Memo");
    press("Ctrl+L");
    chooseInMenu("Add a column…");
    answer("Waves");
    clickCell(0, "Waves");
    press("Ctrl+L");
    chooseInMenu("Formula for the column…");
    answer("TotalBudgte / WaveSizeStart");
    EXPECT_EQ(textAt(0, "Waves"), "");
    answer("TotalBudget / WaveSizeStart");
    enter(1, "TotalBudget", "=MaxAliveCap*3");
    EXPECT_THAT(column("Waves"), ElementsAre("10", "12", "10"));
    press("Shift+F2");
    answer("too many?");
    EXPECT_THAT(cell(2, "TotalBudget").data(Qt::ToolTipRole).toString().toStdString(), HasSubstr("too many?"));
    EXPECT_EQ(fileOf("StageMonster"), replaced(theirSpawns, "1,4,4", "1,12,4"));

    find<QAction>("newTable").trigger();
    answer("Drops");
    press("Ctrl+Return");
    enter(0, "Id", "gem");
    EXPECT_EQ(fileOf("Drops"), "Id,Value\r\ngem,\r\n");
    press("Ctrl+Z, Ctrl+Z");
    QGuiApplication::clipboard()->setText("Item\tRate\tMemo\ngem\t0.5\trare\n");
    press("Ctrl+V");
    EXPECT_EQ(fileOf("Drops"), "Item,Rate,Memo\r\ngem,0.5,rare\r\n");
}

TEST_F(Window, ARenameFollowsEveryUseAndADeleteAsksFirst) {
    openSample();
    clickCell(0, "MonsterId");
    press("F2");
    auto& picker = *grid().findChild<QComboBox*>();
    EXPECT_EQ(picker.itemData(0).toString(), "Green Slime");
    EXPECT_FALSE(picker.itemIcon(0).isNull());
    press("Esc, Down, F12");
    EXPECT_EQ(textAt(grid().currentIndex().row(), "Sprite"), "bat");
    enter(1, "MonsterId", "Raven");
    EXPECT_THAT(fileOf("StageMonster"), HasSubstr("1,Raven,60,"));
    EXPECT_EQ(window->document().project()->nextUndo()->label, "Rename Bat to Raven");

    clickCell(1, "Hp");
    press("Ctrl+-");
    EXPECT_THAT(banner(), HasSubstr("Raven is used by StageMonster 1, Raven"));
    EXPECT_EQ(grid().model()->rowCount(), 37);
    pressButton("Delete anyway");
    EXPECT_EQ(grid().model()->rowCount(), 36);
}

TEST_F(Window, AMonsterIsPickedFromTheCellsList) {
    openSample();
    clickCell(0, "MonsterId");
    press("F2, Alt+Down");
    auto& picker = *grid().findChild<QComboBox*>();
    ASSERT_TRUE(picker.view()->isVisible());
    QTest::keyClick(picker.view(), Qt::Key_Down);
    QTest::keyClick(picker.view(), Qt::Key_Return);
    EXPECT_EQ(textAt(0, "MonsterId"), "Bat");
    EXPECT_EQ(grid().currentIndex(), cell(0, "MonsterId"));
    EXPECT_EQ(window->document().project()->stepsDone(), 1);
}

TEST_F(Window, AnUnknownMonsterIsRenamedAndGivenARow) {
    openTheirGame();
    clickCell(0, "MonsterId");
    press("Ctrl+F2");
    answer("Pixie");
    EXPECT_THAT(column("MonsterId"), ElementsAre("Pixie", "Ogre", "Pixie"));
    press("Shift+F12");
    chooseInMenu("StageMonster 1, Pixie#2");
    EXPECT_EQ(grid().currentIndex().row(), 2);
    pressButton("Add the row");
    EXPECT_THAT(column("MonsterId"), ElementsAre("Pixie"));
    EXPECT_EQ(window->document().data()->standInMonsters, std::set<std::string>{"Ogre"});
}

} // namespace
} // namespace hs::test
