#include "core/balance/batch.h"
#include "core/game/run/recording.h"
#include "core/game/state/clock.h"
#include "core/model/game_data.h"
#include "preview/preview_widget.h"
#include "tests/workbench/window_fixture.h"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QLabel>

namespace hs::test {
namespace {

using testing::HasSubstr;
using Phase = preview::PlayController::Phase;

TEST_F(WindowWithPreview, TheMainJobFromImportToExport) {
    pressAndChoose("Ctrl+Shift+O", writeTheirGame(*this));
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
    EXPECT_THAT(banner(), HasSubstr("Imported 2 files"));
    EXPECT_EQ(find<QDockWidget>("problems").windowTitle(), "Problems (4)");
    EXPECT_EQ(chartEnd("Imp"), 50);
    pressButton("Score");
    const double score = chartEnd("Overall", "danger");

    enter(2, "TotalBudget", "45");
    EXPECT_EQ(chartEnd("Imp"), 65);
    EXPECT_EQ(chartEnd("Ogre"), 65 + 4);
    EXPECT_NEAR(chartEnd("Overall", "danger") / score, 69.0 / 54, 1e-6);
    press("Ctrl+Z");
    EXPECT_EQ(textAt(2, "TotalBudget"), "30");
    EXPECT_EQ(chartEnd("Imp"), 50);
    press("Ctrl+Y");

    auto& game = find<preview::PreviewWidget>();
    const auto clock = [&] { return clockFace(state(), window->play().run()->data()->settings).text; };
    const auto drawnClock = [&] { return game.grabFramebuffer().copy(game.width() / 2 - 60, 0, 120, 60); };
    press("Ctrl+3");
    EXPECT_EQ(clock(), "05:00");
    press("Return");
    QTest::keyPress(&game, Qt::Key_D);
    ASSERT_TRUE(eventually([&] { return state().tick >= 60; }));
    QTest::keyRelease(&game, Qt::Key_D);
    press("Esc");
    EXPECT_EQ(clock(), "04:59");
    EXPECT_GT(state().player.position.x, 3);

    const Tick pausedAt = state().tick;
    const QImage pausedClock = drawnClock();
    QTest::qWait(1200); // Nothing is awaited: a clock that ran on would have changed in this time.
    EXPECT_EQ(state().tick, pausedAt);
    EXPECT_EQ(drawnClock(), pausedClock);
    press("Esc");
    ASSERT_TRUE(eventually([&] { return state().tick >= 120; }));
    press("Esc");
    EXPECT_EQ(clock(), "04:58");
    EXPECT_NE(drawnClock(), pausedClock);

    QDir().mkpath(path("out"));
    pressAndChoose("Ctrl+E", path("out"));
    EXPECT_EQ(read("out/Stage.csv"), theirStages);
    EXPECT_EQ(read("out/StageMonster.csv"), replaced(theirSpawns, "3,30,10", "3,45,10"));
    EXPECT_EQ(read("game/StageMonster.csv"), theirSpawns);
}

TEST_F(WindowWithPreview, ABotsRunHasTheDigestOfTheCommandLine) {
    openSample();
    window->document().setCell({"Stage", RowId{1}, 1}, "25");
    window->document().project()->flush();
    window->play().setSpeed(16);
    press("Ctrl+3, Ctrl+B");
    ASSERT_TRUE(eventually([&] { return window->play().phase() == Phase::Over; }));
    ASSERT_FALSE(state().build.cards.empty());
    const auto headless = [&](const char* seed) -> std::string {
        return runCli({"simulate", window->document().project()->path(), "--stage", "1", "--seed", seed, "--json"})
            .json()["digest"];
    };
    EXPECT_THAT(find<QLabel>("runStatus").text().toStdString(), HasSubstr(headless("1")));
    EXPECT_NE(digestText(state()), headless("2"));
    press("Ctrl+R");
    ASSERT_TRUE(eventually([&] { return window->play().phase() == Phase::Over; }));
    EXPECT_EQ(digestText(state()), headless("1"));
}

TEST_F(WindowWithPreview, AnEditReachesTheRunningGameAndItsReplay) {
    openTheirGame();
    window->play().setInvulnerable(true);
    press("Ctrl+B");
    ASSERT_TRUE(eventually([&] { return state().tick > 10; }));
    enter(1, "SpawnStartSec", "0");
    enter(1, "WaveIntervalSec", "0.5");
    enter(0, "WaveIntervalSec", "never");
    EXPECT_TRUE(window->play().isBehindEdits());
    ASSERT_TRUE(eventually([&] { return state().spawners[1].spent > 0; }));
    EXPECT_LT(state().tick, 30 * 60);
    EXPECT_EQ(digestOf(playBack(window->play().recording(), {state().tick}).state()), digestOf(state()));
}

TEST_F(WindowWithPreview, LosingTheFocusPausesAPersonsGame) {
    openSample();
    press("F5");
    EXPECT_EQ(window->play().phase(), Phase::Playing);
    clickCell(0, "TotalBudget");
    EXPECT_EQ(window->play().phase(), Phase::Paused);
}

TEST_F(WindowWithPreview, ALevelUpIsAnsweredByKey) {
    openSample();
    window->play().setSpeed(16);
    press("Ctrl+3, Ctrl+B");
    ASSERT_TRUE(eventually([&] {
        window->play().setBot(state().offer.empty() ? "average" : "");
        return !state().offer.empty();
    }));
    const std::string second = state().offer.at(1);
    press("2");
    EXPECT_EQ(state().build.cards.back(), second);
}

} // namespace
} // namespace hs::test
