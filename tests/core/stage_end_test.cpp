#include "core/game/state/clock.h"
#include "core/model/game_data.h"
#include "tests/support/games.h"

#include <gtest/gtest.h>

namespace hs::test {
namespace {

const std::string oneMonster = "1,A,0,1,1,0,1,1,1";

std::string clockOf(const hs::Run& run) {
    return clockFace(run.state(), run.data()->settings).text;
}

TEST(StageEnd, ItIsClearedWhenTheTimeRunsOut) {
    hs::Run run = passiveRun(gameOf(stateOf(arena(oneMonster))));
    playTo(run, 9999);
    EXPECT_EQ(run.state().result, RunResult::Clear);
    EXPECT_EQ(run.state().tick, 3600);
    EXPECT_EQ(run.state().monsters.size(), 1);
    EXPECT_EQ(clockOf(run), "CLEAR!");
}

TEST(StageEnd, ItIsClearedEarlyOnTheTickOfTheLastKill) {
    hs::Run run(gameOf(stateOf(arena("1,A,0,10,1,0,1,2,1"))), RunSetup{stageOne, Seed{1}});
    const auto kills = watch<event::Kill>(run, 9999);
    ASSERT_EQ(kills.size(), 2);
    EXPECT_LT(kills.front().first, 600); // The field was empty then, and the spawner not finished.
    EXPECT_EQ(run.state().result, RunResult::Clear);
    EXPECT_EQ(run.state().tick, kills.back().first);
    EXPECT_LT(run.state().tick, 3600);
}

TEST(StageEnd, AStageWithoutSpawnersIsNotClearedEarly) {
    hs::Run run = passiveRun(gameOf(stateOf(arena(""))));
    playTo(run, 9999);
    EXPECT_EQ(run.state().tick, 3600);
}

TEST(StageEnd, ItFailsWhenThePlayerDiesAlsoOnTheLastTick) {
    db::ProjectState state = stateOf(arena(oneMonster, {{"Monster", "MonsterId,Attack,MoveSpeed\nA,100,5"}}));
    hs::Run run = passiveRun(gameOf(state), false);
    playTo(run, 9999);
    EXPECT_EQ(run.state().result, RunResult::Fail);
    EXPECT_EQ(clockOf(run), "FAILED");

    const Tick death = run.state().tick;
    set(state, "Stage[1].DurationSec=" + std::to_string((death - 0.5) / 60));
    hs::Run tie = passiveRun(gameOf(state), false);
    playTo(tie, 9999);
    EXPECT_EQ(tie.state().tick, death);
    EXPECT_EQ(tie.state().result, RunResult::Fail);
}

TEST(Clock, CountsDownRoundedUpAndTurnsRedAtTenSeconds) {
    hs::Run run = passiveRun(gameOf(stateOf(arena("", {{"Stage", "StageId,DurationSec\n1,300"}}))));
    const auto faceAt = [&](Tick tick) {
        playTo(run, tick);
        return clockFace(run.state(), run.data()->settings);
    };
    EXPECT_EQ(faceAt(0).text, "05:00");
    EXPECT_EQ(faceAt(59).text, "05:00");
    EXPECT_EQ(faceAt(60).text, "04:59");
    EXPECT_EQ(faceAt(150 * 60).bar, 0.5);
    EXPECT_FALSE(faceAt(290 * 60 - 1).red);
    const ClockFace warning = faceAt(290 * 60);
    EXPECT_TRUE(warning.red);
    EXPECT_GT(warning.pulse, faceAt(290 * 60 + 30).pulse);
    EXPECT_EQ(faceAt(300 * 60 - 1).text, "00:01");
}

TEST(Clock, CountsUpWithNoTimeLimit) {
    hs::Run run = passiveRun(gameOf(stateOf(arena("", {{"Stage", "StageId,DurationSec\n1,0"}}))));
    playTo(run, 61 * 60);
    EXPECT_EQ(clockOf(run), "01:01");
}

TEST(Clock, FollowsItsSettings) {
    hs::Run run = passiveRun(gameOf(stateOf(
        arena("", {{"Setting", "Key,Value\nClockWarnSec,60\nClockPulse,false\nClockBar,false\nClockEnd,Hidden"}}))));
    const ClockFace face = clockFace(run.state(), run.data()->settings);
    EXPECT_TRUE(face.red);
    EXPECT_EQ(face.pulse, 0);
    EXPECT_EQ(face.bar, std::nullopt);
    playTo(run, 9999);
    EXPECT_EQ(clockOf(run), "");
}

} // namespace
} // namespace hs::test
