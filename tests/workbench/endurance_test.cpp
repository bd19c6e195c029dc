// What must hold in a window that stays open all day.

#include "db/store/backups.h"
#include "preview/preview_widget.h"
#include "tests/support/games.h"
#include "tests/workbench/window_fixture.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QStatusBar>
#include <malloc.h>
#include <sys/resource.h>

#include <csignal>

namespace hs::test {
namespace {

double megabytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

TEST_F(WindowWithPreview, AnHourAtSixteenTimesHasFlatMemory) {
    write("game/Stage.csv", "StageId,DurationSec\n1,7200");
    write("game/StageMonster.csv", spawnHeader + "\n1,Imp,0,1,5,0,5,999999,100");
    window->flows().start({path("game")});
    window->play().setInvulnerable(true);
    window->play().setSpeed(16);
    press("Ctrl+3, Ctrl+B");
    // The clock is fed by hand, so that the hour does not take its four minutes. The window draws every two seconds.
    const auto playUntil = [&](int minute) {
        while (state().tick < minute * 60 * ticksPerSec &&
               window->play().phase() == preview::PlayController::Phase::Playing) {
            for (int i = 0; i < 120; ++i) {
                window->play().advance(1.0 / 60);
            }
            find<preview::PreviewWidget>().repaint();
            QApplication::processEvents();
        }
        return megabytesInUse();
    };
    const double early = playUntil(10);
    // What does grow is the log of inputs, from which the run can be saved as a replay.
    EXPECT_LT(playUntil(60), early + 8);
    EXPECT_GE(state().tick, 3600 * ticksPerSec);
    EXPECT_GT(state().kills, 10'000);
}

TEST_F(WindowWithPreview, ThePreviewStillDrawsAndPlaysAfterItFloatsFiftyTimes) {
    openSample();
    window->play().setInvulnerable(true);
    press("Ctrl+B");
    const auto colors = [&] {
        const QImage frame = find<preview::PreviewWidget>().grabFramebuffer();
        QSet<QRgb> seen;
        for (int y = 0; y < frame.height(); ++y) {
            seen += frame.pixel(frame.width() / 20, y);
        }
        return seen.size();
    };
    double early = 0;
    for (int time = 0; time < 50; ++time) {
        for (const bool floats : {true, false}) {
            find<QDockWidget>("preview").setFloating(floats);
            QApplication::processEvents();
            ASSERT_GT(colors(), 5) << time;
        }
        early = time == 5 ? megabytesInUse() : early;
    }
    EXPECT_LT(megabytesInUse(), early + 20);
    const Tick tick = state().tick;
    EXPECT_TRUE(eventually([&] { return state().tick > tick; }));
}

TEST_F(Window, ADamagedProjectOffersItsBackupAndABackupIsOneUndoStep) {
    query("import", {writeTheirGame(*this)});
    query("set", {"StageMonster[1,Ogre].TotalBudget=77"});
    write("game.horde", read("game.horde").substr(0, 9000));
    window->flows().openProject(project());
    EXPECT_THAT(banner(), testing::HasSubstr("is damaged"));
    pressButton("Restore the backup of " + db::backupsOf(project()).front().time.toString("yyyy-MM-dd HH:mm:ss"));
    const std::string edited = replaced(theirSpawns, "1,4,4", "1,77,4");
    ASSERT_TRUE(eventually([&] { return window->document().project() != nullptr; }));
    EXPECT_EQ(fileOf("StageMonster"), edited);
    EXPECT_EQ(read("game.horde.damaged").size(), 9000);

    QMenu& file = *window->menuBar()->actions().front()->menu();
    emit file.aboutToShow();
    for (const QAction* action : file.actions()) {
        if (action->text() == "Restore a &backup") {
            action->menu()->actions().back()->trigger();
        }
    }
    EXPECT_EQ(fileOf("StageMonster"), theirSpawns);
    press("Ctrl+Z");
    EXPECT_EQ(fileOf("StageMonster"), edited);
}

class WindowMishap : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        query("import", {writeTheirGame(*this)});
        window->flows().openProject(project());
        enter(1, "TotalBudget", "5");
        window->document().project()->flush();
    }

    void editAndExpectWarning(const std::string& words) {
        enter(1, "TotalBudget", "6");
        ASSERT_TRUE(eventually([&] { return banner().find(words) != std::string::npos; })) << banner();
        EXPECT_TRUE(status().startsWith("Not saved"));
    }

    void expectSaved() {
        EXPECT_THAT(banner(), testing::HasSubstr("All edits are saved now"));
        EXPECT_TRUE(status().startsWith("Every edit is saved"));
        EXPECT_EQ(query("show", {"StageMonster"})[1]["TotalBudget"], 6);
    }

    QString status() const { return window->statusBar()->findChild<QLabel*>()->text(); }
};

TEST_F(WindowMishap, AFullDiskIsReportedAndTheEditIsSavedOnceThereIsRoom) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    const rlimit tight{20'000, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    editAndExpectWarning("Free some space");
    setrlimit(RLIMIT_FSIZE, &usual);
    EXPECT_FALSE(window->document().project()->changedOutside());
    pressButton("Save now");
    expectSaved();
}

TEST_F(WindowMishap, ASecondWriterIsReportedAndBothEditsAreKept) {
    db::Database other(project());
    other.execute("BEGIN IMMEDIATE; UPDATE Stage SET DurationSec = 99");
    editAndExpectWarning("Another program is writing");
    other.execute("COMMIT");
    pressButton("Save now");
    expectSaved();
    EXPECT_EQ(query("show", {"Stage"})[0]["DurationSec"], 99);
}

TEST_F(WindowMishap, AProjectThatIsDamagedWhileOpenIsWrittenAnew) {
    QFile::resize(project(), 9000);
    editAndExpectWarning("cannot be read");
    pressButton("Save now");
    expectSaved();
    EXPECT_EQ(read("game.horde.damaged").size(), 9000);
}

TEST_F(WindowMishap, AProjectThatIsDeletedWhileOpenIsWrittenAnew) {
    QFile::remove(project());
    editAndExpectWarning("cannot be read");
    pressButton("Save now");
    expectSaved();
}

} // namespace
} // namespace hs::test
