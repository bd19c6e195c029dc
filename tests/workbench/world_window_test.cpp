#include "app/workbench/charts/chart_card.h"
#include "app/workbench/lab/balance_workspace.h"
#include "app/workbench/panes/stage_tabs.h"
#include "app/workbench/timeline/timeline.h"
#include "core/model/game_data.h"
#include "preview/preview_widget.h"
#include "tests/support/tiled.h"
#include "tests/workbench/window_fixture.h"

#include <QListWidget>
#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class WorldWindow : public Window {
protected:
    ui::Document& document() const { return window->document(); }
    TextPicture yardWalls() const { return wallsOf(*document().data()->assets.findMap("Yard")); }

    void openYard() {
        openSample();
        window->flows().drop({write("Yard.tmx", tmxOf({"#...", ".@..", "...."}))});
        ASSERT_TRUE(eventually([&] { return document().data()->assets.findMap("Yard") != nullptr; }));
        emit document().mapRequested("Yard");
        settle();
    }
};

using WorldWindowWithPreview = WithPreview<WorldWindow>;

TEST_F(WorldWindowWithPreview, AMapThatIsSavedAgainReloadsInThePreviewAndABadSaveKeepsIt) {
    openYard();
    pressButton("Use in stage 1");
    ASSERT_TRUE(eventually([&] { return window->play().run()->terrain().grid()->width() == 4; }));
    write("Yard.tmx", tmxOf({"....#", ".@...", "....."}));
    ASSERT_TRUE(eventually([&] { return window->play().run()->terrain().grid()->width() == 5; }));

    write("Yard.tmx", "<map");
    ASSERT_TRUE(eventually([&] { return banner().find("XML") != std::string::npos; }));
    EXPECT_THAT(yardWalls(), ElementsAre("....#", ".....", "....."));
    document().undo();
    EXPECT_THAT(yardWalls(), ElementsAre("#...", "....", "...."));
}

TEST_F(WorldWindow, UntickingALayerTakesItsWallsAwayUntilTheGuessIsBack) {
    openYard();
    find<QListWidget>("wallSources").item(0)->setCheckState(Qt::Unchecked);
    ASSERT_TRUE(eventually([&] { return yardWalls().front() == "...."; }));
    EXPECT_THAT(fileOf("MapSetting"), HasSubstr("Yard,none"));
    pressButton("Back to the guess");
    EXPECT_EQ(yardWalls().front(), "#...");
}

TEST_F(WorldWindow, AnEventIsEditedInItsTabAndDraggedOnTheTimeline) {
    openSample();
    document().selection().setStage(StageId{8});
    find<ui::StageTabs>().showTable("StageEvent");
    settle();
    const double before = document().forecasts().current()->totalCount;
    enter(0, "Amount", "30");
    EXPECT_EQ(document().forecasts().current()->totalCount, before + 4 * 10);
    auto& timeline = find<ui::Timeline>();
    const QPoint from = timeline.gripRect(document().forecasts().current()->rules.back().rule, ui::Grip::Body).center();
    drag(*timeline.viewport(), from, from - QPoint(timeline.xOf(20) - timeline.xOf(0), 0));
    EXPECT_THAT(column("AtSec"), ElementsAre("10"));
}

TEST_F(WorldWindow, TheGoalChartEndsAtTheKillsThatAreOnOffer) {
    openSample();
    document().selection().setStage(StageId{8});
    window->balance().showPage("forecastPage");
    press("Ctrl+2");
    settle();
    EXPECT_EQ(chartEnd("All that has spawned", "goal"), 150 + 70 + 54 + 4 * 20);
}

TEST_F(WorldWindow, AClickOnTheGoalChartLeadsToARule) {
    openSample();
    document().selection().setStage(StageId{8});
    window->balance().showPage("forecastPage");
    press("Ctrl+2");
    settle();
    ui::TimePlot& plot = *find<ui::ChartCard>("goal").plot();
    QTest::mouseClick(plot.viewport(), Qt::LeftButton, {}, plot.positionOf(20, 10));
    EXPECT_EQ(window->workspaces().current(), ui::Workspace::Design);
    EXPECT_THAT(document().selection().cell().table, testing::AnyOf("StageMonster", "StageQuota", "StageEvent"));
}

} // namespace
} // namespace hs::test
