#include "core/game/run/run.h"
#include "preview/play/play_controller.h"
#include "tests/support/games.h"

#include <gtest/gtest.h>

#include <tuple>

namespace hs::test {
namespace {

class Controller : public testing::Test {
protected:
    Controller() {
        play.load(sampleGame(), stageOne);
        play.play();
    }

    Tick tick() const { return play.run()->state().tick; }

    preview::PlayController play;
};

TEST_F(Controller, RealTimeBecomesTicksAtTheChosenSpeed) {
    play.setSpeed(0.25);
    for (int frame = 0; frame < 128; ++frame) {
        play.advance(1.0 / 64);
    }
    EXPECT_EQ(tick(), 30);
}

TEST_F(Controller, ASingleStepPlaysOneTickAndPauses) {
    play.stepOnce();
    play.advance(1);
    EXPECT_EQ(tick(), 1);
}

TEST_F(Controller, ATapBetweenTwoTicksStillRolls) {
    play.setInput({.roll = true});
    play.setInput({});
    play.stepOnce();
    EXPECT_GT(play.run()->state().player.rollUntil, 1);
}

TEST_F(Controller, ALaterStartHasTheEarlierBudgetsSpent) {
    play.setStartSec(100);
    EXPECT_EQ(tick(), 6000);
    const std::vector<Spawner>& spawners = play.run()->state().spawners;
    EXPECT_EQ(std::tuple(spawners[0].spent, spawners[1].spent, spawners[2].spent), std::tuple(80, 60, 0));
}

} // namespace
} // namespace hs::test
