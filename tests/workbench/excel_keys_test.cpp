#include "app/workbench/panes/design_page.h"
#include "app/workbench/tables/grid_moves.h"
#include "app/workbench/tables/table_editor.h"
#include "tests/workbench/window_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QDate>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QToolTip>
#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(GridMoves, TheEdgeIsTheEndOfARunOrTheStartOfTheNext) {
    constexpr std::string_view line = "xxx..x.xx..";
    const auto stops = [&](int from, int step) {
        std::vector<int> all;
        while (all.size() < 6) {
            from = ui::dataEdge(from, step, 11, [&](int at) { return line.at(static_cast<std::size_t>(at)) == 'x'; });
            all.push_back(from);
        }
        return all;
    };
    EXPECT_THAT(stops(0, 1), ElementsAre(2, 5, 7, 8, 10, 10));
    EXPECT_THAT(stops(10, -1), ElementsAre(8, 7, 5, 2, 0, 0));
    EXPECT_EQ(stops(6, 1).front(), 7) << "From an empty cell, the very next one may be the edge";
}

TEST(GridMoves, SeveralBlocksFollowEachOtherInARing) {
    const std::vector<ui::GridBlock> blocks{{0, 0, 1, 1}, {5, 3, 5, 4}};
    EXPECT_EQ(nextSelected(blocks, {1, 1}, ui::Reading::ByRow, 1), (ui::GridCell{5, 3}));
    EXPECT_EQ(nextSelected(blocks, {5, 4}, ui::Reading::ByColumn, 1), (ui::GridCell{0, 0}));
    EXPECT_EQ(nextSelected(blocks, {0, 0}, ui::Reading::ByRow, -1), (ui::GridCell{5, 4}));
}

/// Their game's spawn rules are A1 to I3, and J is the forecast. Row 4 is the blank one.
class ExcelKeys : public Window {
protected:
    static std::string addressOf(int row, int column) {
        return std::string(1, static_cast<char>('A' + column)) + std::to_string(row + 1);
    }

    /// Where the cursor is after the keys.
    std::string after(const char* keys) const {
        press(keys);
        return addressOf(grid().gridCursor().cell().row, grid().gridCursor().cell().column);
    }

    std::string selectedAfter(const char* keys) const {
        press(keys);
        const QItemSelectionRange range = grid().selectionModel()->selection().value(0);
        return addressOf(range.top(), range.left()) + ":" + addressOf(range.bottom(), range.right());
    }

    /// As a keyboard does it: an open list has the keys.
    static void key(Qt::Key key) {
        QWidget* popup = QApplication::activePopupWidget();
        QTest::keyClick(popup == nullptr                  ? QApplication::focusWidget()
                        : popup->focusWidget() != nullptr ? popup->focusWidget()
                                                          : popup,
                        key);
        QApplication::processEvents();
    }

    static void compose(const QString& composing, const QString& committed = {}) {
        QInputMethodEvent event(composing, {});
        event.setCommitString(committed);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }

    void startAt(int row, const std::string& name) {
        openTheirGame();
        clickCell(row, name);
    }

    void showTable(const std::string& name) const {
        window->findChild<ui::DesignPage*>()->setSubject({ui::Subject::Kind::Table, name});
        grid().setFocus();
        settle();
    }

    std::size_t steps() const { return window->document().project()->stepsDone(); }
};

TEST_F(ExcelKeys, CtrlAndAnArrowGoToTheEdgeOfTheData) {
    startAt(1, "MonsterId");
    EXPECT_EQ(after("Ctrl+Right"), "C2") << "Over the empty Memo";
    EXPECT_EQ(after("Ctrl+Right"), "I2");
    clickCell(1, "WaveSizeGrowth");
    press("Delete");
    ASSERT_FALSE(cell(1, "WaveSizeGrowth").data().toString().isEmpty()) << "It shows its default";
    EXPECT_EQ(after("Right, Right, Ctrl+Left"), "G2");
    EXPECT_EQ(after("Ctrl+Left"), "E2");
    EXPECT_EQ(after("Ctrl+Up"), "E1");
    EXPECT_EQ(selectedAfter("Ctrl+Shift+Down, Ctrl+Shift+Right"), "E1:I3");
    EXPECT_EQ(selectedAfter("Shift+Up, Shift+Left"), "E1:H2");
    EXPECT_EQ(after("Ctrl+Backspace"), "E1") << "The cursor stays where the selection began";
    EXPECT_EQ(after("Ctrl+., Ctrl+."), "H2");
    EXPECT_EQ(selectedAfter("Shift+Backspace"), "H2:H2");
}

TEST_F(ExcelKeys, HomeEndAndSpaceReachAndSelect) {
    startAt(1, "SpawnStartSec");
    EXPECT_EQ(selectedAfter("Shift+Home"), "A2:C2");
    EXPECT_EQ(selectedAfter("Ctrl+Shift+Home"), "A1:C2");
    EXPECT_EQ(selectedAfter("Ctrl+Shift+End"), "C2:I3");
    EXPECT_EQ(selectedAfter("Shift+Backspace, Ctrl+Space"), "C1:C3");
    EXPECT_EQ(selectedAfter("Shift+Right"), "C1:D3");
    EXPECT_EQ(selectedAfter("Shift+Backspace, Shift+Space, Shift+Down"), "A2:J3");
    EXPECT_EQ(selectedAfter("Ctrl+A"), "A1:J3");
    EXPECT_EQ(selectedAfter("Shift+Backspace, Ctrl+Shift+Space"), "A1:J3");
    EXPECT_EQ(after("Home"), "A2");
    EXPECT_EQ(after("Ctrl+End"), "I3");
    EXPECT_EQ(after("Ctrl+Home"), "A1");
    EXPECT_EQ(steps(), 0U);
}

TEST_F(ExcelKeys, EnterGoesBackToWhereTheTabsBegan) {
    startAt(0, "Memo");
    EXPECT_EQ(after("Tab, Tab, Return"), "B2");
    type("a\t7\t3");
    EXPECT_EQ(after("Shift+Tab, Tab, Tab, Enter"), "B3");
    EXPECT_THAT(fileOf("StageMonster"), HasSubstr("1,Ogre,a,7,3,"));
    type("b");
    EXPECT_EQ(after("Shift+Return"), "B2");
    EXPECT_EQ(after("Tab, Tab, Up, Return"), "D2") << "An arrow ends the run";
    clickCell(0, "MaxAliveCap");
    EXPECT_EQ(after("Tab"), "A2");
    EXPECT_EQ(after("Shift+Tab"), "I1");
    press("Ctrl+Tab");
    EXPECT_FALSE(grid().hasFocus());
}

TEST_F(ExcelKeys, TheRunOfTabsGoesThroughLists) {
    startAt(0, "MonsterId");
    type("og");
    ASSERT_EQ(QApplication::activePopupWidget(), nullptr) << "A popup would take the keys that are typed ahead";
    key(Qt::Key_Down);
    key(Qt::Key_Tab);
    EXPECT_EQ(after("Tab, Return"), "A2");
    type("imp");
    key(Qt::Key_Return);
    EXPECT_THAT(column("MonsterId"), ElementsAre("Ogre", "Imp", "Imp"));
    EXPECT_EQ(after("Alt+Down"), "A3");
    key(Qt::Key_Down);
    key(Qt::Key_Return);
    EXPECT_EQ(textAt(2, "MonsterId"), "Ogre");
}

TEST_F(ExcelKeys, EnterAndTabStayInASelectionWhichCtrlEnterFills) {
    openTheirGame();
    selectCells(0, "TotalBudget", 1, "MaxAliveCap");
    for (const char* value : {"1", "2", "3"}) {
        type(value);
        press("Return");
    }
    EXPECT_THAT(column("TotalBudget"), ElementsAre("1", "2", "30"));
    EXPECT_THAT(column("MaxAliveCap"), ElementsAre("3", "4", "10"));
    EXPECT_EQ(after("Tab, Tab, Tab"), "H2");
    EXPECT_EQ(after("Shift+Return, Shift+Tab"), "I2");
    type("9");
    EXPECT_EQ(selectedAfter("Ctrl+Return"), "H1:I2");
    EXPECT_THAT(column("TotalBudget"), ElementsAre("9", "9", "30"));
    EXPECT_THAT(column("MaxAliveCap"), ElementsAre("9", "9", "10"));
    EXPECT_EQ(steps(), 4U);
}

TEST_F(ExcelKeys, ArrowsEndATypedEntryAndMoveInAnEditedOne) {
    startAt(0, "TotalBudget");
    type("7");
    EXPECT_EQ(after("Right"), "I1");
    EXPECT_EQ(after("F2, Left, Down"), "I1");
    type("5");
    EXPECT_EQ(after("F2, Left"), "H1") << "F2 switches the mode";
    EXPECT_THAT(fileOf("StageMonster"), HasSubstr(",7,150\n"));
    type("=2*4");
    press("Left");
    type("1");
    press("Return");
    EXPECT_THAT(fileOf("StageMonster"), HasSubstr(",28,150\n"));
}

TEST_F(ExcelKeys, BackspaceBeginsAnEmptyEntryThatEscCancels) {
    startAt(2, "Memo");
    press("Backspace, Esc");
    EXPECT_EQ(steps(), 0U);
    press("F2, Alt+Return");
    type("x");
    press("Shift+Return");
    EXPECT_EQ(textAt(2, "Memo"), "late\nx");
    press("Ctrl+Home, Right, Ctrl+A, Backspace");
    press("Return");
    EXPECT_THAT(column("Memo"), ElementsAre("", "", "late\nx"));
    press("Shift+Backspace, Alt+Down");
    chooseInMenu("late\nx");
    EXPECT_EQ(textAt(1, "Memo"), "late\nx");
    press("Ctrl+;, Return");
    EXPECT_TRUE(QDate::fromString(QString::fromStdString(textAt(1, "Memo")), Qt::ISODate).isValid());
}

TEST_F(ExcelKeys, FillsAndCopiesFromAboveKeepFormulas) {
    openTheirGame();
    enter(0, "TotalBudget", "=WaveSizeStart*5");
    press("Ctrl+D, Ctrl+Right, Ctrl+R");
    EXPECT_THAT(fileOf("StageMonster"), HasSubstr("1,Ogre,,30,5,1,0,1,5,5\n"));
    EXPECT_EQ(textAt(1, "MaxAliveCap"), "=WaveSizeStart*5");
    press("Down, Ctrl+', Shift+Tab");
    press(R"(Ctrl+Shift+", Shift+Return)");
    EXPECT_THAT(fileOf("StageMonster"), HasSubstr("1,Imp,late,100,1,3,0,3,5,15"));
    press("Ctrl+`");
    EXPECT_EQ(cell(2, "MaxAliveCap").data().toString(), "=WaveSizeStart*5");
    selectCells(0, "WaveSizeStart", 2, "WaveSizeMax");
    press("Ctrl+R");
    EXPECT_THAT(column("WaveSizeGrowth"), ElementsAre("2", "1", "3"));
}

TEST_F(ExcelKeys, PlusAndMinusWorkOnTheSelectedRowsOrColumns) {
    startAt(1, "Memo");
    press("Shift+Down, Ctrl+Shift++");
    EXPECT_THAT(column("MonsterId"), ElementsAre("Imp", "Imp", "Imp", "Ogre", "Imp"));
    press("Shift+Down, Ctrl+-");
    EXPECT_THAT(column("Memo"), ElementsAre("첫 무리", "", "late"));
    press("Ctrl+Space, Ctrl++");
    answer("Mine");
    const int columns = grid().model()->columnCount();
    clickCell(0, "Mine");
    press("Ctrl+Space, Ctrl+-");
    EXPECT_EQ(grid().model()->columnCount(), columns - 1);
    EXPECT_EQ(grid().model()->rowCount(), 3);
}

TEST_F(ExcelKeys, TheMenuAndTheNextMatchHaveKeys) {
    startAt(2, "Memo");
    press("Shift+F10");
    chooseInMenu("Copy");
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "late\n");
    press("Up, Shift+Ins");
    EXPECT_EQ(textAt(1, "Memo"), "late");
    press("Ctrl+H");
    type("late");
    EXPECT_EQ(after("Esc, Shift+F4"), "B3");
}

TEST_F(ExcelKeys, TenMonstersAreTypedWithoutTheMouse) {
    openSample();
    showTable("Monster");
    const int rows = grid().model()->rowCount();
    press("Ctrl+Down, Down");
    EXPECT_LT(grid().rectOf(grid().gridCursor().cell()).bottom(), grid().viewport()->height());
    for (int n = 0; n < 10; ++n) {
        type(QString("Rat%1\tRat\tran").arg(n));
        settle();
        key(Qt::Key_Tab);
        settle(); // The list of matches took the keyboard, and the display has yet to give it back.
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
        type(QString::number(20 + n));
        press("Return");
    }
    ASSERT_EQ(grid().model()->rowCount(), rows + 10);
    for (int n = 0; n < 10; ++n) {
        EXPECT_EQ(textAt(rows + n, "MonsterId"), "Rat" + std::to_string(n));
        EXPECT_EQ(textAt(rows + n, "Behavior"), "Ranged");
        EXPECT_EQ(textAt(rows + n, "Hp"), std::to_string(20 + n));
    }
    const std::size_t done = steps();
    type("Oops");
    press("Esc, Delete, Ctrl+-");
    EXPECT_EQ(grid().model()->rowCount(), rows + 10);
    EXPECT_EQ(steps(), done);
}

TEST_F(ExcelKeys, KoreanBeginsANewRowAndKeepsTheRun) {
    startAt(2, "Memo");
    press("Down");
    compose("ㅎ");
    compose("하");
    EXPECT_EQ(QApplication::focusWidget(), &grid());
    EXPECT_EQ(after("Tab, Return"), "B5");
    EXPECT_EQ(textAt(3, "Memo"), "하");
    selectCells(0, "Memo", 1, "Memo");
    compose("글");
    press("Ctrl+Return, Down");
    compose("둘", "한");
    press("Alt+Return");
    type("x");
    press("Return");
    EXPECT_THAT(column("Memo"), ElementsAre("글", "한둘\nx", "late", "하"));
}

TEST_F(ExcelKeys, PagesTurnScreensTabsAndTables) {
    openSample();
    clickCell(0, "MonsterId");
    const auto table = [&] { return find<ui::TableEditor>("rows").scope().table; };
    press("Ctrl+PgDown");
    EXPECT_EQ(table(), "StageQuota");
    press("Ctrl+PgUp, Ctrl+PgUp");
    EXPECT_EQ(table(), "Stage");
    showTable("Monster");
    const int screen = grid().viewport()->height() / grid().rowHeight(0);
    EXPECT_EQ(after("PgDown"), addressOf(screen, 0));
    EXPECT_EQ(after("PgUp"), "A1");
    press("Alt+PgDown");
    EXPECT_GT(grid().columnViewportPosition(grid().currentIndex().column()), -grid().viewport()->width());
    EXPECT_GT(grid().horizontalScrollBar()->value(), 0);
    EXPECT_GT(grid().currentIndex().column(), 3);
    EXPECT_EQ(after("Alt+PgUp"), "A1");
    press("Ctrl+PgDown");
    EXPECT_EQ(table(), "Drop");
    EXPECT_TRUE(grid().hasFocus());
}

TEST_F(ExcelKeys, ADragLeavesTheCursorWhereItBegan) {
    openTheirGame();
    settle();
    drag(*grid().viewport(), grid().visualRect(cell(0, "Memo")).center(),
         grid().visualRect(cell(2, "SpawnStartSec")).center());
    EXPECT_EQ(selectedAfter("Shift+Up"), "B1:C2");
    EXPECT_EQ(grid().currentIndex(), cell(0, "Memo"));
}

TEST_F(ExcelKeys, TheWindowCanGoInTheMiddleOfAnEntry) {
    startAt(0, "Memo");
    type("x");
    ASSERT_TRUE(grid().isTyping());
    window.reset();
}

using GridWidths = ExcelKeys;

TEST_F(GridWidths, ALongIdIsCutAndADraggedWidthIsKept) {
    openSample();
    showTable("Monster");
    const QString id(150, 'W');
    enter(0, "MonsterId", id);
    EXPECT_LT(grid().columnWidth(0), 250);
    showTable("Weapon");
    showTable("Monster");
    EXPECT_LT(grid().columnWidth(0), 250);
    EXPECT_EQ(grid().frozenWidth(), grid().columnWidth(0));
    const QPoint inCell = grid().visualRect(cell(0, "MonsterId")).center();
    QHelpEvent help(QEvent::ToolTip, inCell, grid().viewport()->mapToGlobal(inCell));
    QApplication::sendEvent(grid().viewport(), &help);
    EXPECT_TRUE(QToolTip::text().contains(id));
    QToolTip::hideText();

    const QPoint edge(grid().columnWidth(0) - 1, 5);
    const int dragged = grid().columnWidth(0) + 120;
    drag(*grid().horizontalHeader()->viewport(), edge, edge + QPoint(120, 0));
    press("Ctrl+Return");
    EXPECT_EQ(grid().columnWidth(0), dragged);
    showTable("Weapon");
    EXPECT_LT(grid().columnWidth(0), 250);
    ui::TableEditor another(window->document());
    another.setScope({"Monster"}, {});
    EXPECT_EQ(another.view()->columnWidth(0), dragged);
}

TEST_F(GridWidths, EachTableHasItsOwnScrollPosition) {
    openSample();
    const auto scrolled = [&] {
        return std::pair(grid().horizontalScrollBar()->value(), grid().verticalScrollBar()->value());
    };
    showTable("Monster");
    const std::string left = after("Ctrl+End, Up, Up, Up");
    const std::pair<int, int> place = scrolled();
    ASSERT_GT(place.first, 0);
    ASSERT_GT(place.second, 0);
    showTable("Card");
    EXPECT_EQ(scrolled(), std::pair(0, 0));
    showTable("Monster");
    EXPECT_EQ(scrolled(), place);
    EXPECT_EQ(after("Ctrl+Backspace"), left);
}

} // namespace
} // namespace hs::test
