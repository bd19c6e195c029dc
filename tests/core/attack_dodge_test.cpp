#include "core/balance/attack_dodge.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "tests/support/builds.h"

#include <gmock/gmock.h>

#include <stop_token>
#include <tuple>

namespace hs::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// The doll walks 4 m/s, and neither sprints nor rolls unless `rolls` says so. The reaction time is 250 ms.
Tables withAttack(const std::string& header, const std::string& cells, const std::string& rolls = "false") {
    return arena(atOnce("M"), {{"Monster", "MonsterId,Attack\nM,5"},
                               {"Doll", "DollId,MoveSpeed,Radius,CanSprint,CanRoll\nD,4,0.4,false," + rolls},
                               {"MonsterAttack", "MonsterId," + header + "\nM," + cells}});
}

std::vector<Problem> dodgeFindingsIn(const Tables& tables) {
    const GameDataPtr data = gameOf(stateOf(tables));
    return attackDodgeProblems(*data, AttackDodger().check(*data).value());
}

std::string escapeIn(const Tables& tables) {
    const std::optional<Escape> escape = AttackDodger().check(*gameOf(stateOf(tables))).value().at(0).escape;
    return !escape ? "none" : escape->responses.empty() ? "stand" : escape->responses.front().text();
}

TEST(AttackDodge, AWideCircleNeedsTheWindupInWhichThePlayerCanWalkOutOfIt) {
    // From 4.4 m to 8.4 m is a walk of 1 s.
    const std::string header = "Motion,Range,WindupSec";
    EXPECT_EQ(escapeIn(withAttack(header, "Circle,8,1.35")), "run away");
    const std::vector<Problem> found = dodgeFindingsIn(withAttack(header, "Circle,8,1.15"));
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(std::tuple(found[0].table, found[0].column, found[0].code),
              std::tuple("MonsterAttack", "WindupSec", "no-escape"));
    EXPECT_EQ(found[0].message,
              "No escape was found from the Circle attack of M, from 4.4 m after a reaction of 250 ms. "
              "Give it a longer wind-up or a smaller area.");
}

TEST(AttackDodge, ARollPassesThroughItUnlessTheWindupIsShorterThanTheReaction) {
    EXPECT_THAT(escapeIn(withAttack("Motion,Range,WindupSec", "Circle,8,0.6", "true")), HasSubstr("roll"));
    EXPECT_EQ(escapeIn(withAttack("Motion,Range,WindupSec", "Circle,8,0.2", "true")), "none");
}

TEST(AttackDodge, ADenseFastRingIsFoundAndOneWithGapsOrALongWindupIsNot) {
    const std::string header = "Layout,ProjectileCount,Speed,WindupSec,BurstCount";
    EXPECT_THAT(dodgeFindingsIn(withAttack(header, "Ring,64,20,0.5,1")).at(0).message, HasSubstr("fewer, smaller"));
    EXPECT_EQ(escapeIn(withAttack(header, "Ring,64,20,2,1")), "run sideways");
    EXPECT_NE(escapeIn(withAttack(header, "Ring,12,20,0.5,1")), "none");
    // A runner would cross the lanes of so many rings, but the gaps stay where they are.
    EXPECT_EQ(escapeIn(withAttack(header, "Ring,20,20,0.5,30")), "step aside");
}

TEST(AttackDodge, AnUnannouncedShotIsJudgedByItsFlight) {
    EXPECT_EQ(escapeIn(withAttack("WindupSec,Speed", "0,7")), "run sideways");
    EXPECT_EQ(escapeIn(withAttack("WindupSec,Speed", "0,30")), "none");
}

TEST(AttackDodge, ThePlayerIsPutInTheLineOfFireOfEachAimAndMotion) {
    for (const std::string cells : {"Band,Sides,", "Band,Self,", "Beam,Angle,-90", "Arc,Facing,", "Circle,Random,",
                                    "Circle,Angle,45", "Zone,Self,", "Zone,Nearest,"}) {
        EXPECT_EQ(escapeIn(withAttack("WindupSec,Motion,Aim,AimDeg", "0.1," + cells)), "none") << cells;
        EXPECT_THAT(escapeIn(withAttack("WindupSec,Motion,Aim,AimDeg", "1.5," + cells)), HasSubstr("run")) << cells;
    }
    for (const std::string motion : {"Straight", "Homing", "Throw", "Return", "Bounce", "Dash"}) {
        EXPECT_THAT(escapeIn(withAttack("Motion", motion)), HasSubstr("run")) << motion;
    }
}

TEST(AttackDodge, AShotThatOutrunsAndOutturnsThePlayerIsFound) {
    EXPECT_THAT(dodgeFindingsIn(withAttack("Motion,Speed,TurnDeg,WindupSec", "Homing,9,2000,2")).at(0).message,
                HasSubstr("TurnDeg"));
}

TEST(AttackDodge, AnAttackAtADeathIsCheckedToo) {
    const std::string header = "Motion,When,Range,WindupSec";
    EXPECT_THAT(dodgeFindingsIn(withAttack(header, "Circle,Death,3,0")).at(0).message, HasSubstr("at the death of M"));
    EXPECT_THAT(dodgeFindingsIn(withAttack(header, "Circle,Death,3,0.8")), IsEmpty());
}

TEST(AttackDodge, WhatDoesNoHarmIsNoFindingButAStatusAloneIs) {
    Tables tables = withAttack("Motion,WindupSec,DamageFactor,StatusId", "Circle,0,0,");
    EXPECT_THAT(dodgeFindingsIn(tables), IsEmpty());
    tables["MonsterAttack"] += "Mud";
    tables["Status"] = "StatusId,Slow\nMud,0.5";
    EXPECT_EQ(dodgeFindingsIn(tables).size(), 1);
}

TEST(AttackDodge, TheAttackOfABehaviorIsFoundAtTheMonstersOwnCell) {
    Tables tables = withAttack("Motion", "Split");
    tables["Monster"] =
        "MonsterId,Behavior,WindupSec,ShotSpeed,FuseSec,BlastRadius\nM,Ranged,0,100\nB,Exploder,,,0.3,6";
    EXPECT_THAT(
        transformed(dodgeFindingsIn(tables), [](const Problem& found) { return found.table + "." + found.column; }),
        testing::ElementsAre("Monster.WindupSec", "Monster.FuseSec"));
}

TEST(AttackDodge, EachAttackOfTheSampleHasAnEscape) {
    const std::vector<AttackDodge> results = AttackDodger().check(*sampleGame()).value();
    EXPECT_GE(results.size(), 3);
    EXPECT_THAT(summaries(attackDodgeProblems(*sampleGame(), results)), IsEmpty());
}

TEST(AttackDodge, AttacksThatAreAlikeArePlayedOnceAndAnEditPlaysOnlyWhatItChanged) {
    Tables tables = withAttack("CooldownSec,DamageFactor,WindupSec", "1,1,");
    for (int i = 1; i < 300; ++i) {
        const std::string n = std::to_string(i);
        tables["Monster"].append("\nM").append(n).append(",").append(n);
        tables["MonsterAttack"].append("\nM").append(n).append(",").append(n).append(",").append(n);
    }
    db::ProjectState state = stateOf(tables);
    AttackDodger dodger;
    EXPECT_EQ(dodger.check(*gameOf(state)).value().size(), 300);
    EXPECT_EQ(dodger.searchCount(), 1);
    set(state, "MonsterAttack[M7].WindupSec=0.5");
    dodger.check(*gameOf(state));
    EXPECT_EQ(dodger.searchCount(), 2);

    set(state, "Doll[D].MoveSpeed=0.1");
    std::stop_source stopped;
    stopped.request_stop();
    EXPECT_FALSE(dodger.check(*gameOf(state), stopped.get_token()));
    EXPECT_FALSE(dodger.check(*gameOf(state)).value().front().escape);
}

} // namespace
} // namespace hs::test
