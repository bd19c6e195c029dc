#include "tests/support/games.h"

#include <gtest/gtest.h>

namespace hs::test {
namespace {

GameDataPtr dollGame(const std::string& columns, const std::string& values) {
    return gameOf(stateOf(arena("", {{"Doll", "DollId,MoveSpeed" + columns + "\nD,3" + values}})));
}

/// The player's state after holding `input` for that many ticks.
Player after(const GameDataPtr& data, const Input& input, Tick ticks) {
    hs::Run run = passiveRun(data);
    run.apply(input);
    playTo(run, ticks);
    return run.state().player;
}

/// A run in which a monster that hurts on every tick has reached the player.
hs::Run beingTouched(const std::string& tags) {
    hs::Run run = passiveRun(
        gameOf(
            stateOf(arena("1,A,0,1,1,0,1,1,1",
                          {{"Monster", "MonsterId,Attack,MoveSpeed,AttackIntervalSec,Tags\nA,0.1,50,0.01," + tags}}))),
        false);
    playTo(run, 120);
    return run;
}

TEST(Player, WalksAtItsSpeedAlsoDiagonally) {
    EXPECT_NEAR(after(dollGame("", ""), {.moveX = 127}, 60).position.x, 3, 1e-3);
    EXPECT_NEAR(length(after(dollGame("", ""), {.moveX = 127, .moveY = -127}, 60).position), 3, 1e-3);
}

TEST(Player, SprintsUntilItsStaminaIsGone) {
    const GameDataPtr data = dollGame(",SprintFactor,SprintCost,Stamina,StaminaRegen", ",2,30,30,0");
    const Player player = after(data, {.moveX = 127, .sprint = true}, 120);
    EXPECT_NEAR(player.position.x, 6 + 3, 1e-2);
    EXPECT_NEAR(player.stamina, 0, 1e-6);
}

TEST(Player, RollsItsDistanceForStamina) {
    const Player player = after(dollGame(",RollSec,RollDistance,RollCost", ",0.5,4,30"), {.roll = true}, 30);
    EXPECT_NEAR(player.position.x, 4, 1e-3);
    EXPECT_EQ(player.stamina, 70);
}

TEST(Player, EachMoveCanBeSwitchedOff) {
    const Player player = after(dollGame(",CanSprint,CanRoll,CanJump", ",false,false,false"),
                                {.moveX = 127, .sprint = true, .roll = true, .jump = true}, 60);
    EXPECT_NEAR(player.position.x, 3, 1e-3);
    EXPECT_EQ(player.stamina, 100);
}

TEST(Player, ARollIsBrieflyInvulnerable) {
    hs::Run run = beingTouched("");
    run.apply(Input{.roll = true, .holdFire = true});
    const auto hurts = watch<event::Hurt>(run, 144);
    ASSERT_FALSE(hurts.empty());
    EXPECT_EQ(hurts.front().first, 121 + 18);
}

TEST(Player, AJumpClearsSmallMonstersOnly) {
    for (const auto& [tags, hurts] : {std::pair("small", 0), {"large", 30}}) {
        hs::Run run = beingTouched(tags);
        run.apply(Input{.jump = true, .holdFire = true});
        EXPECT_EQ(watch<event::Hurt>(run, 150).size(), hurts);
    }
}

TEST(Player, StopsAtAWall) {
    const Player player = after(onMap(dollGame("", ""), {"@..#."}), {.moveX = 127}, 300);
    EXPECT_NEAR(player.position.x, 3 - 0.4, 0.02);
}

TEST(Player, ATouchRepeatsOnItsIntervalThroughDefence) {
    hs::Run run =
        passiveRun(gameOf(stateOf(arena("1,A,0,1,1,0,1,1,1", {{"Monster", "MonsterId,Attack,MoveSpeed\nA,9,5"},
                                                              {"Doll", "DollId,Defence\nD,50"}}))),
                   false);
    const auto hurts = watch<event::Hurt>(run, 300);
    ASSERT_GE(hurts.size(), 2);
    EXPECT_EQ(hurts[0].second.damage, 6);
    EXPECT_EQ(hurts[1].first - hurts[0].first, 30);
    EXPECT_EQ(run.state().player.hp, 100 - 6 * static_cast<double>(hurts.size()));
}

} // namespace
} // namespace hs::test
