// The runs that play in the background, and all that shows them.

#include "app/lab/runs/measure.h"
#include "app/present/figures.h"
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/document/played_runs.h"
#include "app/workbench/lab/balance_workspace.h"
#include "app/workbench/panes/inspector.h"
#include "app/workbench/panes/play_tools.h"
#include "app/workbench/waves/wave_strip.h"
#include "core/model/game_data.h"
#include "db/edit/assignment.h"
#include "tests/support/played.h"
#include "tests/support/played_game.h"
#include "tests/workbench/window_fixture.h"

#include <QCheckBox>
#include <QDir>
#include <QFile>
#include <QLabel>
#include <QSpinBox>
#include <QTabBar>
#include <QTableWidget>
#include <QTimeEdit>
#include <QToolButton>

#include <algorithm>
#include <memory>
#include <string>

namespace hs::test {
namespace {

using testing::HasSubstr;

class PlayedWindow : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        lab::resetKeptMeasures();
        ui::PlayedRuns::setAutomatic(true);
        for (const auto& [name, csv] : playedGame()) {
            write("game/" + QString::fromStdString(name) + ".csv", csv);
        }
        window->flows().start({path("game")});
    }
    void TearDown() override { ui::PlayedRuns::setAutomatic(false); }

    ui::Document& document() const { return window->document(); }
    const Played* played() const { return document().forecasts().played(); }
    ui::TimePlot& plot(const QString& chart) const { return *find<ui::ChartCard>(chart).plot(); }
    std::string label(const QString& name) const { return find<QLabel>(name).text().toStdString(); }

    void edit(const std::string& assignment) const {
        ASSERT_TRUE(document().edit([&] { return db::assign(document().state(), *db::parseAssignment(assignment)); }));
    }
    void waitForRuns() const {
        ASSERT_TRUE(eventually([&] { return document().played().isIdle(); }));
    }
    void showStage(int stage) const {
        document().selection().setStage(StageId{stage});
        waitForRuns();
    }
    void showInBalance(int stage, int section = 0) const {
        document().selection().setStage(StageId{stage});
        window->balance().showPage("forecastPage");
        press("Ctrl+2");
        find<QTabBar>("stageSections").setCurrentIndex(section);
        waitForRuns();
    }
    /// The table and the key of the selected row.
    std::string selected() const {
        const ui::CellRef cell = document().selection().cell();
        return cell.table + ' ' + document().table(cell.table)->keyOf(*document().row(cell));
    }
    void clickRow(const QString& sheet, int row) const {
        settle();
        const auto& table = find<QTableWidget>(sheet);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(row, 0)).center());
    }
    bool hasProblem(const std::string& code) const {
        return contains(transformed(document().analysis().problems(), &Problem::code), code);
    }
    /// Of this process.
    static QStringList workers() {
        QStringList ids;
        for (const QString& thread : QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (QFile children("/proc/self/task/" + thread + "/children"); children.open(QIODevice::ReadOnly)) {
                ids += QString::fromLatin1(children.readAll()).split(' ', Qt::SkipEmptyParts);
            }
        }
        return ids;
    }
};

TEST_F(PlayedWindow, CurvesLandByThemselvesAndStayDimmedAfterAnEditUntilTheNextDo) {
    EXPECT_EQ(plot("danger").note(), "Not played yet");
    EXPECT_EQ(label("dangerHeadline"), "Danger –");
    waitForRuns();
    const auto direct = playedOf(document().data(), *document().data()->bots.find("average"), 12);
    EXPECT_EQ(played()->batch.digest(), direct->batch.digest());
    EXPECT_EQ(label("dangerHeadline"), "Danger " + app::dangerFigure(direct->whole.danger.mean));
    EXPECT_EQ(plot("danger").note(), "");
    EXPECT_FALSE(plot("danger").dimsPlayed());
    const QStringList warm = workers();

    QStringList notes;
    const QObject listener;
    QObject::connect(&document().played(), &ui::PlayedRuns::progressed, &listener,
                     [&] { notes += plot("danger").note(); });
    edit("StageMonster[1,Imp].TotalBudget=20");
    EXPECT_EQ(chartEnd("Imp"), 20);
    EXPECT_TRUE(plot("danger").dimsPlayed());
    EXPECT_FALSE(plot("danger").drawnPoints("Danger").isEmpty());
    EXPECT_EQ(played()->whole.count, 35);
    waitForRuns();
    EXPECT_TRUE(notes.contains("Playing 5 of 12"));
    EXPECT_EQ(played()->whole.count, 20);
    EXPECT_FALSE(plot("danger").dimsPlayed());
    EXPECT_EQ(workers(), warm);

    notes.clear();
    document().undo();
    edit("Stage[2].DurationSec=25");
    waitForRuns();
    EXPECT_EQ(played()->whole.count, 35);
    EXPECT_TRUE(document().forecasts().isPlayedCurrent());
    EXPECT_THAT(notes, testing::IsEmpty());
}

TEST_F(PlayedWindow, ANewerEditStopsOlderRunsAndClosingLeavesNoWorker) {
    showStage(2);
    edit("Stage[2].DurationSec=86400");
    edit("StageQuota[2,0].MinAlive=3000");
    ASSERT_TRUE(eventually([&] { return plot("danger").note().startsWith("Playing"); }));
    edit("Stage[2].DurationSec=2");
    waitForRuns();
    EXPECT_NEAR(played()->whole.sec, 2, 0.1);

    document().undo();
    ASSERT_TRUE(eventually([&] { return plot("danger").note().startsWith("Playing"); }));
    EXPECT_THAT(workers(), testing::Not(testing::IsEmpty()));
    window.reset();
    EXPECT_THAT(workers(), testing::IsEmpty());
}

TEST_F(PlayedWindow, AnotherStageOrProjectNeverShowsTheseRuns) {
    waitForRuns();
    document().selection().setStage(StageId{2});
    EXPECT_EQ(played(), nullptr);
    EXPECT_TRUE(plot("danger").isEmpty());
    edit("Stage[1].StageId=9");
    edit("Stage[2].StageId=1");
    EXPECT_EQ(document().played().of({stageOne}).played, nullptr);
    waitForRuns();
    openTheirGame();
    EXPECT_EQ(played(), nullptr);
    EXPECT_THAT(workers(), testing::IsEmpty());
}

TEST_F(PlayedWindow, ABadBotTableSaysWhyNothingIsPlayed) {
    write("bad/Stage.csv", "StageId,DurationSec\n1,20");
    write("bad/Monster.csv", "MonsterId,Hp\nImp,1");
    write("bad/StageMonster.csv", spawnHeader + "\n1,Imp,0,2,1,0,1,5,500");
    write("bad/Bot.csv", "BotId,ReactionSec\naverage,0.2");
    window->flows().start({path("bad")});
    const db::Table& bots = *document().table("Bot");
    document().setCell({"Bot", bots.rows().front().id, bots.columnNamed("ReactionSec")}, "soon");
    waitForRuns();
    EXPECT_THAT(plot("danger").note().toStdString(),
                testing::AllOf(HasSubstr("Cannot be played"), HasSubstr("average")));
    EXPECT_EQ(chartEnd("Imp"), 5);
}

TEST_F(PlayedWindow, RefillsAreAFloorUntilTheyArePlayed) {
    const db::Table& quotas = *document().table("StageQuota");
    document().reveal({"StageQuota", quotas.rows().front().id});
    const auto expected = [&] { return grid().model()->index(0, grid().model()->columnCount() - 1).data().toString(); };
    const auto isInspected = [&](const QString& text) {
        return std::ranges::any_of(find<ui::Inspector>().findChildren<QLabel*>(),
                                   [&](const QLabel* any) { return any->text().contains(text); });
    };
    EXPECT_EQ(expected(), "≥ 5");
    EXPECT_TRUE(isInspected("Spawns ≥ 5"));
    EXPECT_THAT(label("totals"), HasSubstr("at least 5 monsters"));
    waitForRuns();
    const std::string count = app::figure(played()->whole.count);
    EXPECT_GT(played()->whole.count, 10);
    EXPECT_EQ(expected().toStdString(), "≈ " + count);
    EXPECT_TRUE(isInspected("Spawns " + expected()));
    EXPECT_THAT(label("totals"), HasSubstr(": " + count + " monsters"));
}

TEST_F(PlayedWindow, PlayedChecksComeWithTheRunsAndGoWhenThoseAreOutdated) {
    showStage(2);
    const auto emptyDeserts = [&] {
        return std::ranges::count_if(document().analysis().problems(), [&](const Problem& problem) {
            return problem.code == "empty-field" && problem.row == document().stageRows().at(3).second;
        });
    };
    EXPECT_EQ(emptyDeserts(), 0);
    showStage(4);
    EXPECT_EQ(emptyDeserts(), 1);
    showStage(2);
    edit("Stage[2].DurationSec=21");
    waitForRuns();
    EXPECT_EQ(emptyDeserts(), 1);
    edit("Stage[4].DurationSec=71");
    waitForRuns();
    EXPECT_EQ(emptyDeserts(), 0);
    document().undo();
    waitForRuns();
    EXPECT_EQ(emptyDeserts(), 1);
}

TEST_F(PlayedWindow, TheWaveStripMarksTheWorstSpikeAndLeadsToItsRule) {
    showStage(3);
    const auto& strip = find<ui::WaveStrip>();
    EXPECT_EQ(strip.spikeWave(), 3);
    EXPECT_THAT(strip.factsOf(3).toStdString(),
                HasSubstr("danger " + app::dangerFigure(played()->fight(3)->whole.danger.mean)));
    QTest::mouseClick(&find<QToolButton>("worstSpike"), Qt::LeftButton);
    EXPECT_THAT(selected(), testing::AllOf(HasSubstr("WaveSpawn"), HasSubstr("Wasp")));
    EXPECT_EQ(document().wave(), 3);
}

TEST_F(PlayedWindow, BalanceLeadsFromSheetsAndTheSpikeToCausesAndToTune) {
    showInBalance(3, 1);
    EXPECT_THAT(label("playedRuns"), testing::ContainsRegex("12 run.* of the average bot"));
    EXPECT_EQ(find<QTableWidget>("periodsSheet").rowCount(), 5);
    clickRow("periodsSheet", 3);
    EXPECT_EQ(selected(), "Wave 3,4");
    showInBalance(3, 3);
    clickRow("timeToKillSheet", 0);
    EXPECT_EQ(selected(), "Monster Bat");
    showInBalance(3, 4);
    clickRow("xpSheet", 2);
    EXPECT_EQ(selected(), "Wave 3,2");

    showInBalance(3);
    settle();
    QTest::mouseClick(plot("stageDanger").viewport(), Qt::LeftButton, {}, plot("stageDanger").positionOf(3, 0.1));
    EXPECT_THAT(selected(), HasSubstr("Wasp"));
    showInBalance(3);
    EXPECT_THAT(label("stageVerdict"), HasSubstr("The worst spike is wave 3"));
    emit find<QLabel>("stageVerdict").linkActivated("tune");
    EXPECT_EQ(window->balance().page(), "tunePage");
}

TEST_F(PlayedWindow, BalancePlaysTheActOfItsBarAndDesignKeepsItsOwnRuns) {
    waitForRuns();
    const Played* first = played();
    showInBalance(1);
    EXPECT_FALSE(plot("alive").isEmpty());
    find<QSpinBox>("forecastAct").setValue(3);
    EXPECT_TRUE(plot("alive").isEmpty());
    waitForRuns();
    EXPECT_EQ(document().played().of({stageOne, 3}).played->fights.front().act, 3);
    EXPECT_FALSE(plot("alive").isEmpty());
    EXPECT_EQ(played(), first);
}

using LateStartWindow = WithPreview<PlayedWindow>;

TEST_F(LateStartWindow, StartAtWaitsForTheTypicalBuildSaysWhichAndResetsWithTheStage) {
    using Phase = preview::PlayController::Phase;
    press("Ctrl+3");
    auto& startAt = find<QTimeEdit>();
    startAt.setTime(QTime(0, 1, 0));
    window->play().play();
    EXPECT_EQ(window->play().phase(), Phase::Ready);
    EXPECT_THAT(label("lateStart"), HasSubstr("Waiting for the typical build"));

    ASSERT_TRUE(eventually([&] { return window->play().phase() != Phase::Ready; }));
    const HeadStart& typical = played()->fight(0)->minutes.at(1).typicalBuild.start;
    EXPECT_GT(typical.level, 2);
    EXPECT_EQ(state().setup.headStart, typical);
    EXPECT_THAT(label("lateStart"), HasSubstr("the typical build at 01:00. Level " + std::to_string(typical.level)));

    find<QCheckBox>("typicalBuild").click();
    EXPECT_EQ(state().player.level, 1);
    EXPECT_EQ(label("lateStart"), "Starts without the typical build.");
    find<QCheckBox>("typicalBuild").click();

    showStage(3);
    EXPECT_EQ(startAt.time(), QTime(0, 0));
    EXPECT_EQ(state().setup.headStart, std::nullopt);
    window->play().setStartWave(4);
    ASSERT_TRUE(eventually([&] { return state().setup.headStart.has_value(); }));
    EXPECT_EQ(state().player.level, 4);
    EXPECT_THAT(label("lateStart"), HasSubstr("at wave 4"));
}

} // namespace
} // namespace hs::test
