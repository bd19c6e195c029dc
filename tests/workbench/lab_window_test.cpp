#include "app/workbench/charts/chart_card.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/lab/lab_page.h"
#include "app/workbench/lab/replay_bar.h"
#include "core/model/rows/monster_row.h"
#include "preview/play/playback.h"
#include "tests/support/programs/lab.h"
#include "tests/workbench/window_fixture.h"

#include <QAction>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTableWidget>

namespace hs::test {
namespace {

using testing::HasSubstr;

class LabWindow : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        for (const auto& [name, csv] : skirmish("8")) {
            write(QString::fromStdString("game/" + name + ".csv"), csv);
        }
        window->flows().start({path("game")});
        find<QSpinBox>("runs").setValue(40);
    }

    ui::Document& document() const { return window->document(); }
    preview::PlayController& play() const { return window->play(); }

    void open(const char* name) {
        find<QAction>(name).trigger();
        page = &find<ui::LabPage>(QString(name) == "simulate" ? "simulatePage" : name);
    }

    template <class Widget>
    Widget& inPage(const char* name) const {
        return *page->findChild<Widget*>(name);
    }

    /// Waits for the page's work, and gives its headline.
    std::string result() const {
        EXPECT_TRUE(eventually([&] { return !page->isBusy(); }));
        settle();
        return inPage<QLabel>("headline").text().toStdString();
    }

    void clickChart(const char* title, double sec) const {
        ui::TimePlot& plot = *inPage<ui::ChartCard>(title).plot();
        QTest::mouseClick(plot.viewport(), Qt::LeftButton, {}, plot.positionOf(sec, 0) - QPoint(0, 5));
        ASSERT_TRUE(eventually([&] { return play().playback() != nullptr; }));
    }

    void playToTheEnd() const {
        play().setSpeed(16);
        while (play().phase() == preview::PlayController::Phase::Playing) {
            play().advance(0.1);
        }
    }

    void edit(const std::string& assignment) const {
        document().edit([&] { return lab::assignAll(document().state(), {assignment}, "Edit"); });
    }

    ui::LabPage* page = nullptr;
};

using LabWindowWithPreview = WithPreview<LabWindow>;

TEST_F(LabWindow, SimulateGivesTheCommandLinesResultWhichAnEditMarksAsOutdated) {
    open("simulate");
    const int wins =
        runCli({"simulate", document().project()->path(), "--stage", "1", "--runs", "40", "--json"}).json()["wins"];
    EXPECT_THAT(result(), HasSubstr("average bot: won " + std::to_string(wins) + " of 40"));
    EXPECT_NEAR(chartEnd("Bot", "Survival"), wins * 2.5, 1e-6);
    EXPECT_FALSE(inPage<QLabel>("outdated").isVisible());
    edit("Monster[Imp].Hp=31");
    EXPECT_TRUE(inPage<QLabel>("outdated").isVisible());
    document().undo();
    EXPECT_FALSE(inPage<QLabel>("outdated").isVisible());
}

TEST_F(LabWindow, ResultsGiveNamesBesideIdsAndLeadToTheirRows) {
    const auto follow = [&](const QString& label) -> std::string {
        for (QTableWidget* sheet : page->findChildren<QTableWidget*>()) {
            if (const auto found = sheet->findItems(label, Qt::MatchExactly); sheet->isVisible() && !found.isEmpty()) {
                sheet->setCurrentItem(found.front());
                QTest::keyClick(sheet, Qt::Key_Return);
                window->workspaces().show(ui::Workspace::Balance);
                return document().selection().cell().table;
            }
        }
        return "not listed";
    };
    edit("LevelXP[1].NeedXP=10");
    edit("Weapon[Blade].Name=칼");
    edit("Card[Might].Name=괴력");
    edit("Monster[Imp].Name=도깨비");
    open("simulate");
    result();
    EXPECT_EQ(follow("Blade: 칼"), "Weapon");
    EXPECT_EQ(follow("Might: 괴력"), "Card");
    EXPECT_EQ(follow("Imp: 도깨비"), "Monster");
    EXPECT_EQ(follow("Imp"), "not listed");
    edit("Card[Might].Name=MIGHT!");
    open("simulate");
    result();
    EXPECT_EQ(follow("Blade: 칼"), "Weapon");
    EXPECT_EQ(follow("Might"), "Card") << "a name that only respells the id is left out";
}

TEST_F(LabWindow, AResultsLegendFollowsTheTheme) {
    open("simulate");
    result();
    for (int turn = 0; turn < 2; ++turn) {
        find<QAction>("lightTheme").trigger();
        settle();
        QString words;
        for (const QLabel* label : inPage<ui::ChartCard>("Survival").findChildren<QLabel*>()) {
            words += label->text();
        }
        EXPECT_THAT(words.toStdString(), HasSubstr("color:" + ui::theme().text.name().toStdString()));
    }
}

TEST_F(LabWindow, ALongBatchShowsItsPartAndCanBeStopped) {
    find<QSpinBox>("runs").setValue(1'000'000);
    open("simulate");
    ASSERT_TRUE(eventually([&] { return inPage<QLabel>("headline").isVisible(); }));
    inPage<QPushButton>("go").click();
    EXPECT_THAT(result(), HasSubstr("won "));
    EXPECT_EQ(inPage<QLabel>("labStatus").text(), "Stopped.");
}

TEST_F(LabWindowWithPreview, AClickedDeathPlaysToThatDeathAlsoAfterSeekingAndEditing) {
    open("simulate");
    result();
    clickChart("Survival", 15);
    ASSERT_TRUE(play().playback());
    const Tick end = play().playback()->endTick();
    EXPECT_THAT(find<QLabel>("replayCaption").text().toStdString(), HasSubstr("to Imp"));
    edit("Monster[Imp].Attack=0");
    EXPECT_THAT(find<QLabel>("replayWarnings").text().toStdString(), HasSubstr("has changed since"));
    find<QSlider>("seek").setValue(30);
    EXPECT_EQ(state().tick, 30);
    playToTheEnd();
    EXPECT_EQ(std::pair(state().result, state().tick), std::pair(RunResult::Fail, end));
    pressButton("Leave");
    EXPECT_EQ(state().kinds.at(0).attack, 0);
}

TEST_F(LabWindowWithPreview, AClickedTimeHandsOverTheControlsThere) {
    open("simulate");
    result();
    clickChart("Enemies alive", 6);
    EXPECT_NEAR(state().tick, 360, 5);
    EXPECT_FALSE(play().isWatching());
    play().setInput({.moveX = 127});
    play().stepOnce();
    EXPECT_EQ(state().input, Input{.moveX = 127});
    press("Ctrl+2");
    press("Ctrl+3");
    EXPECT_NEAR(state().tick, 361, 5);
}

TEST_F(LabWindowWithPreview, APersonsRunWithALiveEditIsSavedAndPlaysBack) {
    play().play();
    play().setInput({.moveY = -127});
    play().advance(0.1);
    edit("Monster[Imp].MoveSpeed=9");
    playToTheEnd();
    const std::uint64_t digest = digestOf(state());
    find<ui::ReplayBar>().save(path("mine.hreplay"));
    play().setInput({});
    window->labFlows().receive({path("mine.hreplay")}, {});
    ASSERT_TRUE(play().isWatching());
    playToTheEnd();
    EXPECT_EQ(digestOf(state()), digest);
}

TEST_F(LabWindow, ASnapshotIsComparedWithAWhatIf) {
    open("comparePage");
    pressButton("Take a snapshot…");
    answer("Monday");
    EXPECT_TRUE(inPage<QComboBox>("before").currentText().startsWith("Monday"));
    inPage<QLineEdit>("whatIf").setText("Monster[Imp].Attack=0.1");
    page->begin();
    EXPECT_THAT(result(), HasSubstr(": easier."));
    inPage<QLineEdit>("whatIf").setText("Monster[Inp].Attack=1");
    page->begin();
    result();
    EXPECT_THAT(inPage<QLabel>("labStatus").text().toStdString(), HasSubstr("No row has this key"));
}

TEST_F(LabWindow, ATuningIsAppliedAsOneUndoStep) {
    open("tunePage");
    inPage<QDoubleSpinBox>("count").setValue(70);
    page->begin();
    EXPECT_THAT(result(), HasSubstr("meets the targets"));
    pressButton("Apply");
    EXPECT_NEAR(document().forecasts().current()->totalCount, 70, 7);
    document().undo();
    EXPECT_EQ(document().forecasts().current()->totalCount, 36);
}

TEST_F(LabWindow, ASweepDrawsItsCurve) {
    open("sweepPage");
    inPage<QLineEdit>("across").setText("Monster[Imp].Attack=1000,0");
    page->begin();
    result();
    EXPECT_EQ(chartEnd("Bot", "Win rate by Monster[Imp].Attack="), 100);
}

TEST_F(LabWindowWithPreview, MyGameEditsTheTablesAndDroppedLogsAreCharted) {
    find<QAction>("myGamePage").trigger();
    find<QDoubleSpinBox>("hp").setValue(250);
    EXPECT_EQ(state().player.maxHp, 250);
    document().project()->flush();
    runCli({"simulate", document().project()->path(), "--stage", "1", "--runs", "5", "--events", path("e.jsonl")});
    window->labFlows().receive({path("e.jsonl")}, {});
    page = &find<ui::LabPage>("logsPage");
    EXPECT_THAT(result(), HasSubstr("bot is closest"));
    EXPECT_EQ(inPage<ui::ChartCard>("Player HP").plot()->drawnPoints("Your game").front().y(), 250);
}

TEST_F(LabWindow, CalibrateCanBeStoppedAndOtherwiseMakesItsBotTheDefaultInOneUndoStep) {
    document().project()->flush();
    runCli({"simulate", document().project()->path(), "--stage", "1", "--runs", "24", "--bot", "still", "--events",
            path("e.jsonl")});
    window->labFlows().receive({path("e.jsonl")}, {});
    page = &find<ui::LabPage>("logsPage");
    inPage<QPushButton>("calibrate").click();
    inPage<QPushButton>("go").click();
    ASSERT_TRUE(eventually([&] { return !page->isBusy(); }));
    EXPECT_EQ(document().data()->defaultBot(), "average");

    inPage<QPushButton>("calibrate").click();
    EXPECT_THAT(result(), HasSubstr("the calibrated bot"));
    EXPECT_EQ(document().data()->defaultBot(), "calibrated");
    EXPECT_FALSE(inPage<QLabel>("outdated").isVisible());
    find<QAction>("undo").trigger();
    EXPECT_EQ(document().data()->defaultBot(), "average");
}

} // namespace
} // namespace hs::test
