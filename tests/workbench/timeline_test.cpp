#include "app/workbench/timeline/timeline.h"
#include "core/model/game_data.h"
#include "tests/support/their_game.h"
#include "tests/workbench/window_fixture.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using ui::Grip;

/// The ogres of their game: one every 5 s from 0:30, four in all.
constexpr std::size_t ogres = 1;

TEST_F(Window, TheChartsFollowADragWhichIsOneEdit) {
    openTheirGame();
    settle();
    auto& timeline = find<ui::Timeline>();
    const auto dragBy = [&](Grip grip, int pixels, const std::function<void()>& meanwhile = {}) {
        const QPoint from =
            timeline.gripRect(window->document().forecasts().current()->rules.at(ogres).rule, grip).center();
        drag(*timeline.viewport(), from, from + QPoint(pixels, 0), meanwhile);
    };
    const auto pixelsOf = [&](double sec) { return timeline.xOf(sec) - timeline.xOf(0); };
    dragBy(Grip::End, pixelsOf(30), [&] {
        EXPECT_EQ(chartEnd("Ogre"), 50 + 10);
        EXPECT_EQ(fileOf("StageMonster"), theirSpawns);
    });
    EXPECT_EQ(fileOf("StageMonster"), replaced(theirSpawns, "30,5,1,0,1,4,4", "30,5,1,0,1,10,4"));
    dragBy(Grip::Start, pixelsOf(10));
    EXPECT_EQ(fileOf("StageMonster"), replaced(theirSpawns, "30,5,1,0,1,4,4", "40,5,1,0,1,8,4"));
    dragBy(Grip::Body, pixelsOf(60));
    dragBy(Grip::Interval, -60);
    dragBy(Grip::Size, 12);
    EXPECT_EQ(fileOf("StageMonster"), replaced(theirSpawns, "30,5,1,0,1,4,4", "100,4,3,0,3,8,4"));
    dragBy(Grip::End, pixelsOf(60), [&] { QTest::keyClick(&timeline, Qt::Key_Escape); });
    EXPECT_EQ(chartEnd("Ogre"), 50 + 8);
    EXPECT_EQ(window->document().project()->stepsDone(), 5);
}

TEST_F(Window, AMarkedRangeIsScaled) {
    openTheirGame();
    settle();
    auto& timeline = find<ui::Timeline>();
    EXPECT_EQ(grid().model()->index(0, grid().model()->columnCount() - 1).data().toString(), "20 · budget");
    drag(*timeline.viewport(), {timeline.xOf(90), 1}, {timeline.xOf(150), 1});
    type("100");
    EXPECT_EQ(chartEnd("Imp"), 20 + 60);
    press("Return");
    EXPECT_EQ(fileOf("StageMonster"), replaced(theirSpawns, "1,3,0,3,30,10", "1,6,0,6,60,20"));
}

} // namespace
} // namespace hs::test
