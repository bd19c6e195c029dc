#include "app/player/playtest_window.h"
#include "app/workbench/lab/lab_page.h"
#include "preview/menus/menu.h"
#include "preview/preview_widget.h"
#include "tests/support/programs/lab.h"
#include "tests/workbench/window_fixture.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTreeWidget>

namespace hs::test {
namespace {

using Phase = preview::PlayController::Phase;
using testing::HasSubstr;

/// A tester's window beside the lead's, on a stage of 20 s that one who stands still loses.
class PlaytestWindow : public WindowWithPreview {
protected:
    void SetUp() override {
        Window::SetUp();
        for (const auto& [name, csv] : skirmish("60")) {
            write(QString::fromStdString("game/" + name + ".csv"), csv);
        }
        query("import", {path("game")});
        QDir().mkpath(path("build"));
        QFile::copy(project(), path("build/game.horde"));
        game = std::make_unique<ui::PlaytestWindow>(path("build/game.horde"));
        game->show();
        game->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(game.get(), 60'000));
    }

    preview::PlayController& play() const { return game->play(); }
    Tick tick() const { return play().run()->state().tick; }

    void begin() const {
        press("Return, Return");
        ASSERT_EQ(play().phase(), Phase::Playing);
        play().advance(0.1);
    }

    void note(const QString& text) const {
        press("T");
        qobject_cast<QLineEdit*>(QApplication::focusWidget())->insert(text);
        press("Return");
    }

    nlohmann::json returned() const {
        game->close();
        return query("playtests", {path("build/Results")});
    }

    std::unique_ptr<ui::PlaytestWindow> game;
};

TEST_F(PlaytestWindow, ANoteAndARatingReachTheLeadAndTheNoteOpensAtItsMoment) {
    begin();
    note("여기 너무 <b>빨라요");
    const Tick noted = tick();
    ASSERT_GT(noted, 0);
    const auto digest = digestOf(play().run()->state());
    press("Esc");
    while (play().isMoving()) {
        if (!play().run()->state().offer.empty()) {
            press("1");
        }
        play().advance(0.1);
    }
    ASSERT_EQ(play().phase(), Phase::Over);
    press("5");
    game->close();

    window->activateWindow();
    window->flows().start({project()});
    find<QSpinBox>("runs").setValue(10);
    window->labFlows().receive({path("build/Results")},
                               [](const QStringList&) { ADD_FAILURE() << "They were taken for tables."; });
    auto& page = find<ui::LabPage>("playtestsPage");
    ASSERT_TRUE(eventually([&] { return page.findChild<QLabel*>("headline")->text().contains("bot is closest"); }));
    auto& list = find<QTreeWidget>("playtests");
    const QTreeWidgetItem* run = list.topLevelItem(0)->child(0);
    EXPECT_THAT(run->text(0).toStdString(), testing::AllOf(HasSubstr("Imp"), HasSubstr("Too hard")));
    list.setCurrentItem(run->child(0));
    QTest::keyClick(&list, Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return window->play().playback() != nullptr; }));
    EXPECT_EQ(window->play().phase(), Phase::Paused);
    EXPECT_EQ(state().tick, noted);
    EXPECT_EQ(digestOf(state()), digest);
    EXPECT_THAT(find<QLabel>("replayNotes").text().toStdString(), HasSubstr("여기 너무 &lt;b&gt;빨라요"));
}

TEST_F(PlaytestWindow, ARunThatIsLeftOrClosedIsRecordedAndTheTitleScreenIsNot) {
    begin();
    const Tick left = tick();
    play().lobby()->show(preview::Lobby::Page::Title);
    begin();
    const nlohmann::json runs = returned();
    ASSERT_EQ(runs.size(), 2U);
    EXPECT_NE(runs[0]["seed"], runs[1]["seed"]);
    EXPECT_THAT((std::vector<Tick>{runs[0]["ticks"], runs[1]["ticks"]}), testing::UnorderedElementsAre(left, tick()));
    EXPECT_EQ(runs[0]["result"], "left");
}

TEST_F(PlaytestWindow, SomeoneWhoLeavesIsAskedHowHardItFelt) {
    begin();
    press("Esc, Left, Return");
    ASSERT_EQ(play().lobby()->page(), preview::Lobby::Page::Leaving);
    press("5, Down, Return");
    EXPECT_EQ(play().lobby()->page(), preview::Lobby::Page::Title);
    const nlohmann::json runs = returned();
    ASSERT_EQ(runs.size(), 1U);
    EXPECT_EQ(runs[0]["result"], "left");
    EXPECT_EQ(runs[0]["felt"], 5);
}

TEST_F(PlaytestWindow, ANoteOnAMenuOpensThatMenuAndEscapeLeadsOutOfOne) {
    QFile::remove(project());
    query("new", {"--sample"});
    game.reset();
    game = std::make_unique<ui::PlaytestWindow>(project());
    game->show();
    game->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(game.get(), 60'000));
    play().lobby()->enter(CampaignId{1});
    press("Return");
    ASSERT_TRUE(play().run()->state().isIn(CampaignPhase::Map));
    press("Esc");
    EXPECT_EQ(play().lobby()->page(), preview::Lobby::Page::Leaving);
    press("Esc");
    note("A poor choice");
    const auto digest = digestOf(play().run()->state());
    press("1");
    play().advance(0.1);
    game->close();

    const QFileInfo file = QDir(path("Results")).entryInfoList(QDir::Files).at(0);
    const lab::Replay replay = lab::readReplay("run", db::readFile(file.filePath()), nullptr);
    const RecordedRun noted(replay.recording, replay.feedback.notes.at(0).at);
    EXPECT_TRUE(noted.run().state().isIn(CampaignPhase::Map));
    EXPECT_EQ(digestOf(noted.run().state()), digest);
    EXPECT_THAT(playBack(replay.recording, {noted.run().state().tick}).state().campaign->path, testing::ElementsAre(0))
        << "The way was chosen on that same tick.";
}

TEST_F(PlaytestWindow, ANumberChoosesAStage) {
    play().lobby()->show(preview::Lobby::Page::Stages);
    press("1, Return");
    EXPECT_EQ(play().phase(), Phase::Playing);
    play().lobby()->show(preview::Lobby::Page::Stages);
    press("2");
    EXPECT_EQ(play().lobby()->page(), preview::Lobby::Page::Stages);
}

TEST_F(PlaytestWindow, EscapeDropsANoteAndClosingTheWindowKeepsOne) {
    begin();
    press("T");
    type("dropped");
    press("Esc");
    EXPECT_EQ(play().phase(), Phase::Paused);
    press("T");
    type("wasd kept");
    const nlohmann::json notes = returned()[0]["notes"];
    ASSERT_EQ(notes.size(), 1U);
    EXPECT_EQ(notes[0]["text"], "wasd kept");
}

} // namespace
} // namespace hs::test
