#include "app/workbench/import/diff_view.h"
#include "app/workbench/import/import_dialog.h"
#include "core/model/game_data.h"
#include "tests/support/programs/commands.h"
#include "tests/support/their_game.h"
#include "tests/workbench/window_fixture.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QFileDialog>
#include <QFileSystemModel>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QSpinBox>
#include <QTimer>
#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Window, ADroppedFileIsCorrectedInTheDialogBeforeAnythingChanges) {
    openTheirGame();
    QMimeData data;
    data.setUrls(
        {QUrl::fromLocalFile(write("Waves.csv", "a,b,c\nWho,Every,TotalBudget\nOgre,2500,6\n\xBD\xA3,1000,2\n"))});
    QDragEnterEvent enters({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drops({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enters);
    QApplication::sendEvent(window.get(), &drops);

    const auto pick = [&](const char* list, const char* text) {
        auto& box = find<QComboBox>(list);
        box.setCurrentIndex(box.findText(text, Qt::MatchStartsWith | Qt::MatchCaseSensitive));
        emit box.activated(box.currentIndex());
        settle();
    };
    const auto fill = [&](const char* field, const char* text) {
        QTest::keyClicks(&find<QLineEdit>(field), text);
        QTest::keyClick(&find<QLineEdit>(field), Qt::Key_Return);
        settle();
    };
    EXPECT_EQ(find<QComboBox>("Encoding").currentData(), "windows-949");
    pick("Table", "StageMonster");
    EXPECT_EQ(find<QSpinBox>("Header on line").value(), 2);
    pick("map Who", "MonsterId");
    pick("map Every", "WaveIntervalSec");
    fill("scale Every", "0.001");
    fill("fill StageId", "1");
    EXPECT_EQ(find<ui::DiffView>().summary(), "Rows: 1 added, 1 changed, 2 removed");
    EXPECT_EQ(fileOf("StageMonster"), theirSpawns);

    find<ui::ImportDialog>().accept();
    EXPECT_THAT(column("MonsterId"), ElementsAre("Ogre", "숲"));
    EXPECT_THAT(column("WaveIntervalSec"), ElementsAre("2.5", "1"));
}

TEST_F(Window, TheLinkedFolderGetsEditsAndItsChangesComeBack) {
    openTheirGame();
    pressButton("Link the folder");
    enter(1, "TotalBudget", "6");
    const std::string edited = replaced(theirSpawns, "1,4,4", "1,6,4");
    ASSERT_TRUE(eventually([&] { return read("game/StageMonster.csv") == edited; }));

    write("game/StageMonster.csv", replaced(edited, "3,30,10", "3,45,10"));
    ASSERT_TRUE(eventually([&] { return textAt(2, "TotalBudget") == "45"; }));
    EXPECT_EQ(chartEnd("Imp"), 65);
    press("Ctrl+Z, Ctrl+Z");
    ASSERT_TRUE(eventually([&] { return read("game/StageMonster.csv") == theirSpawns; }));

    enter(1, "WaveIntervalSec", "0");
    ASSERT_TRUE(eventually([&] { return banner().find("held back") != std::string::npos; }));
    EXPECT_EQ(read("game/StageMonster.csv"), theirSpawns);
    press("Ctrl+Z");
    ASSERT_TRUE(eventually([&] { return banner().empty(); }));

    enter(1, "TotalBudget", "8");
    window->close();
    EXPECT_THAT(read("game/StageMonster.csv"), HasSubstr("1,8,4"));
}

TEST_F(Window, AConflictWithTheFolderWaitsForAChoice) {
    openTheirGame();
    enter(1, "TotalBudget", "6");
    const std::string theirs = replaced(theirSpawns, "1,4,4", "1,9,4");
    write("game/StageMonster.csv", theirs);
    window->flows().link(path("game"));
    ASSERT_TRUE(eventually([&] { return banner().find("1 conflict") != std::string::npos; }));
    EXPECT_EQ(read("game/StageMonster.csv"), theirs);
    EXPECT_EQ(textAt(1, "TotalBudget"), "6");
    pressButton("Show");
    pressButton("Take the folder's");
    ASSERT_TRUE(eventually([&] { return textAt(1, "TotalBudget") == "9" && banner().empty(); }));
}

TEST_F(Window, AProjectThatIsChangedOrReplacedOutsideIsReloaded) {
    openTheirGame();
    const QString file = window->document().project()->path();
    const std::string first = db::readFile(file);
    runCli({"set", file, "StageMonster[1,Ogre].TotalBudget=6"});
    ASSERT_TRUE(eventually([&] { return textAt(1, "TotalBudget") == "6"; }));
    db::writeFile(file, first);
    enter(0, "TotalBudget", "21");
    ASSERT_TRUE(eventually([&] { return textAt(1, "TotalBudget") == "4"; }));
    window->document().project()->flush();
    EXPECT_EQ(runCli({"diff", path("game"), file}).out,
              "changed StageMonster[1,Imp#1].TotalBudget: \"20\" -> \"21\"\n");
}

TEST_F(Window, AnExportMergesAndAsksAtAConflictAndAtAFileThatItHasNotSeen) {
    openTheirGame();
    enter(1, "TotalBudget", "6");
    write("game/StageMonster.csv", replaced(replaced(theirSpawns, "1,4,4", "1,9,4"), "3,30,10", "3,45,10"));
    window->flows().exportTo(path("game"));
    EXPECT_THAT(banner(), HasSubstr("the same cells"));
    pressButton("Keep mine");
    EXPECT_EQ(read("game/StageMonster.csv"), replaced(replaced(theirSpawns, "1,4,4", "1,6,4"), "3,30,10", "3,45,10"));
    EXPECT_EQ(textAt(2, "TotalBudget"), "45");

    write("out/Tables.xlsx", "a colleague's");
    window->flows().exportTo(path("out"), app::ExportFormat::Xlsx);
    EXPECT_EQ(read("out/Tables.xlsx"), "a colleague's");
    pressButton("Overwrite, and keep a copy");
    EXPECT_THAT(read("out/Tables.xlsx"), testing::StartsWith("PK"));
}

TEST_F(Window, AChoiceHoldsOnlyForTheConflictsThatWereShown) {
    openTheirGame();
    enter(1, "TotalBudget", "6");
    enter(2, "TotalBudget", "31");
    const std::string first = replaced(theirSpawns, "1,4,4", "1,9,4");
    const std::string second = replaced(first, "3,30,10", "3,45,10");
    write("game/StageMonster.csv", first);
    window->flows().exportTo(path("game"));
    write("game/StageMonster.csv", second);
    pressButton("Keep mine");
    EXPECT_EQ(read("game/StageMonster.csv"), second);

    window->flows().reviewImport({path("game")});
    pressButton("Import, and keep mine");
    EXPECT_THAT(column("TotalBudget"), ElementsAre("20", "6", "31"));
}

TEST_F(Window, UndoingPastAMergeTakesBackOnlyOurOwnEdit) {
    openTheirGame();
    enter(1, "TotalBudget", "6");
    const std::string theirs = replaced(theirSpawns, "3,30,10", "3,45,10");
    write("game/StageMonster.csv", theirs);
    window->flows().exportTo(path("game"));
    window->document().undo();
    window->document().undo();
    window->flows().exportTo(path("game"));
    EXPECT_EQ(read("game/StageMonster.csv"), theirs);
}

TEST_F(Window, HeldTextIsWrittenToTheLinkedFolderOnceItIsConfirmed) {
    openTheirGame();
    pressButton("Link the folder");
    enter(1, "Memo", "@boss");
    ASSERT_TRUE(eventually([&] { return banner().find("held back") != std::string::npos; }));
    pressButton("Show");
    pressButton("Write as typed");
    ASSERT_TRUE(
        eventually([&] { return read("game/StageMonster.csv") == replaced(theirSpawns, "Ogre,,", "Ogre,@boss,"); }));
}

TEST_F(Window, AComparisonListsTheEditsAndLeadsToThem) {
    openTheirGame();
    enter(1, "TotalBudget", "6");
    window->flows().compareWith(path("game"));
    auto& view = find<ui::DiffView>();
    ASSERT_EQ(view.rowCount(), 1);
    EXPECT_EQ(view.item(0, 2)->text() + " " + view.item(0, 3)->text(), "4 6");
    emit view.cellClicked(0, 0);
    EXPECT_EQ(grid().currentIndex(), cell(1, "TotalBudget"));
}

TEST_F(Window, ExportGoesToTheTypedFolderThoughTheDialogLeftItsParentSelected) {
    openTheirGame();
    QDir().mkpath(path("parent/out"));
    QTimer answer;
    QObject::connect(&answer, &QTimer::timeout, [&] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            answer.stop();
            QItemSelectionModel* selection = dialog->findChild<QListView*>("listView")->selectionModel();
            const QSignalBlocker keepsTheText(selection);
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path("parent/out"));
            selection->select(dialog->findChild<QFileSystemModel*>()->index(path("parent")),
                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
            EXPECT_EQ(dialog->selectedFiles().value(0), path("parent"));
            static_cast<QDialog*>(dialog)->accept();
        }
    });
    answer.start(10);
    press("Ctrl+E");
    EXPECT_EQ(read("parent/out/Stage.csv"), theirStages);
    EXPECT_FALSE(QFileInfo::exists(path("parent/Stage.csv")));
}

} // namespace
} // namespace hs::test
