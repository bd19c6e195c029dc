// Balance's first page.
#include "app/workbench/charts/chart_card.h"
#include "app/workbench/lab/balance_workspace.h"
#include "app/workbench/lab/lab_page.h"
#include "app/workbench/lab/overview_page.h"
#include "tests/support/small_game.h"
#include "tests/workbench/window_fixture.h"

#include <QAction>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

#include <string>
#include <vector>

namespace hs::test {
namespace {

using lab::OverviewColumn;
using testing::ElementsAre;
using testing::HasSubstr;

class OverviewWindow : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        for (const auto& [name, csv] : smallGame()) {
            write(QString::fromStdString("game/" + name + ".csv"), csv);
        }
        write("game/Target.csv", "TargetId,StageId,Metric,Value,Runs\nCalm,1,Danger,0.2,2\nWins,1,WinRate,90,2");
        window->flows().start({path("game")});
        ui::PlayedRuns::setAutomatic(true);
        press("Ctrl+2");
    }
    void TearDown() override { ui::PlayedRuns::setAutomatic(false); }

    QTreeView& table() const { return find<QTreeView>("overview"); }

    QModelIndex at(int row, OverviewColumn column, int parent = -1) const {
        return table().model()->index(row, static_cast<int>(column), table().model()->index(parent, 0));
    }

    std::vector<std::string> texts(OverviewColumn column, int parent = -1) const {
        std::vector<std::string> shown;
        for (int row = 0; at(row, column, parent).isValid(); ++row) {
            shown.push_back(at(row, column, parent).data().toString().toStdString());
        }
        return shown;
    }

    bool isDimmed(int row, OverviewColumn column) const {
        return at(row, column).data(Qt::ForegroundRole).value<QColor>().alpha() < 255;
    }

    void waitForRuns() const {
        ASSERT_TRUE(eventually([&] { return find<ui::OverviewPage>().isComplete(); }));
    }

    void clickHeader(OverviewColumn column) const {
        QHeaderView& header = *table().header();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(static_cast<int>(column)) + 15, 5});
    }

    void assign(const std::string& assignment) const {
        window->document().edit([&] { return lab::assignAll(window->document().state(), {assignment}, "Edit"); });
    }
};

TEST_F(OverviewWindow, FillsInSortsExportsAndLeadsToAWave) {
    using enum OverviewColumn;
    EXPECT_THAT(texts(Count), ElementsAre("9", "11", "4", "1", "36"));
    EXPECT_THAT(texts(Danger), testing::Each(""));
    waitForRuns();
    EXPECT_THAT(texts(Danger, 2), ElementsAre("0.10", "0.10", "0.60", "0.10"));
    EXPECT_THAT(texts(WinRate)[3], HasSubstr("lasts 00:0"));
    EXPECT_LE(find<ui::ChartCard>("overviewChart").plot()->valueLabels().back().toDouble(), 2.5);

    clickHeader(Count);
    EXPECT_THAT(texts(Count), ElementsAre("1", "4", "9", "11", "36"));
    for (int click = 0; click < 2; ++click) {
        clickHeader(WinRate);
        EXPECT_EQ(texts(Order).back(), "Stage 4 Abyss") << "it has no win rate";
    }
    clickHeader(Count);
    find<ui::OverviewPage>().exportTo(path("game.csv"));
    EXPECT_THAT(read("game.csv"), testing::ContainsRegex("Abyss.*Ring.*Meadow,0.2,.*Bog"));

    table().setFocus();
    table().setCurrentIndex(at(1, Order, 1));
    press("Return");
    EXPECT_EQ(window->balance().page(), "forecastPage");
    EXPECT_EQ(window->document().stage(), StageId{3});
    EXPECT_EQ(window->document().wave(), 2);

    find<QAction>("overviewPage").trigger();
    emit find<QLabel>("overviewSpike").linkActivated("spike");
    EXPECT_EQ(window->document().wave(), 3);
}

TEST_F(OverviewWindow, AnEditDimsThePlayedFiguresUntilItsChangeIsMeasured) {
    using enum OverviewColumn;
    waitForRuns();
    EXPECT_TRUE(table().isColumnHidden(static_cast<int>(DangerChange)));
    pressButton("Take a snapshot…");
    answer("Monday");
    waitForRuns();
    assign("Monster[Gnat].Attack=4");
    EXPECT_EQ(texts(Danger)[0], "0.20");
    EXPECT_TRUE(isDimmed(0, Danger));
    EXPECT_FALSE(isDimmed(0, Count));
    waitForRuns();
    EXPECT_FALSE(isDimmed(0, Danger));
    EXPECT_FALSE(table().isColumnHidden(static_cast<int>(DangerChange)));
    EXPECT_EQ(texts(DangerChange)[0], "+0.20");
    EXPECT_THAT(texts(Note), ElementsAre("harder", "", "", "", "harder"));

    assign("Monster[Ogre].Hp=lots");
    EXPECT_THAT(texts(Note)[1], HasSubstr("has an error"));
    EXPECT_THAT(find<QLabel>("overviewHeadline").text().toStdString(), HasSubstr("1 cannot be played"));
}

TEST_F(OverviewWindow, ACampaignOpensWithTheDangerOfItsStagesInEachAct) {
    table().setFocus();
    table().setCurrentIndex(at(0, OverviewColumn::Order, 4));
    press("Return");
    EXPECT_EQ(window->document().selection().campaign(), CampaignId{1});
    const ui::TimePlot& plot = *find<ui::ChartCard>("acts").plot();
    ASSERT_TRUE(eventually([&] { return !plot.drawnPoints("Act 1").isEmpty(); }));
    EXPECT_NEAR(plot.drawnPoints("Act 1").at(1).y(), 0.2, 1e-6); // The top of the first bar.
}

TEST_F(OverviewWindow, TargetsGetTheirVerdictsAndTheReportIsOfTheWholeGame) {
    find<QAction>("targetsPage").trigger();
    pressButton("Check targets");
    ASSERT_TRUE(eventually([&] { return !find<ui::LabPage>("targetsPage").isBusy(); }));
    EXPECT_EQ(find<ui::LabPage>("targetsPage").findChild<QLabel*>("headline")->text(),
              "1 of 2 targets met. 1 inconclusive.");
    for (QPushButton* button : find<ui::LabPage>("targetsPage").findChildren<QPushButton*>()) {
        if (button->text().startsWith("Write the report")) {
            button->setFocus();
        }
    }
    pressAndChoose("Space", path("out.html"));
    ASSERT_TRUE(eventually([&] { return !find<ui::LabPage>("targetsPage").isBusy(); }));
    EXPECT_THAT(read("out.html"), testing::AllOf(HasSubstr("id='game'"), HasSubstr("id='campaign-1'")));
}

} // namespace
} // namespace hs::test
