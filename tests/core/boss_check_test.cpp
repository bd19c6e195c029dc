#include "core/balance/dodge_case.h"
#include "core/model/game_data.h"
#include "tests/support/bosses.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> problemsOf(const Tables& tables) {
    return summaries(compile(stateOf(tables)).problems);
}

/// Of B's one pattern, against a doll with these cells.
DodgeResult dodgeOf(const std::string& header, const std::string& steps, const std::string& doll = "DollId\nD") {
    const GameDataPtr data = gameOf(stateOf(bossArena(header, steps, {{"Doll", doll}})));
    return checkDodges(data, dodgeCases(*data)).at(0);
}

TEST(Dodge, EveryPatternOfTheSampleHasAnEscapeThatWorksWhenPlayed) {
    const GameDataPtr data = sampleGame();
    const std::vector<DodgeResult> results = checkDodges(data, dodgeCases(*data));
    EXPECT_THAT(dodgeProblems(*data, results), IsEmpty());
    int norciels = 0;
    for (const DodgeResult& result : results) {
        norciels += result.of.monster == "Norciel" ? 1 : 0;
        for (std::size_t i = 0; i < result.attempts.size(); ++i) {
            RunSetup setup{.kind = result.of, .seed = Seed{i + 1}};
            std::get<Rehearsal>(setup.kind).distance = result.attempts[i].distance;
            std::get<Rehearsal>(setup.kind).once = true;
            hs::Run run(data, setup);
            std::vector<Response> responses = result.attempts[i].escape.value().responses;
            ResponseKeys keys(run.state(), std::nullopt);
            const Film film = filmMove(run, [&](const RunState& state, Tick) {
                if (!responses.empty() && responses.front().tick == state.tick + 1) {
                    keys = ResponseKeys(state, responses.front());
                    responses.erase(responses.begin());
                }
                return keys.at(state.tick + 1);
            });
            EXPECT_THAT(film.damages(), IsEmpty()) << result.of.monster << result.of.phase << result.of.pattern;
        }
    }
    EXPECT_EQ(norciels, 4 + 7 + 7);
}

TEST(Dodge, APatternThatCoversTheArenaWithNoWarningIsFlagged) {
    const GameDataPtr data = gameOf(stateOf(bossArena("Kind,WindupSec,Radius", "M,Area,0,100")));
    const std::vector<DodgeResult> results = checkDodges(data, dodgeCases(*data));
    EXPECT_EQ(results.at(0).windowMs(), 0);
    const std::vector<Problem> problems = dodgeProblems(*data, results);
    ASSERT_EQ(problems.size(), 1);
    EXPECT_EQ(problems[0].code, "no-escape");
    EXPECT_EQ(problems[0].row, data->bossPlans.at("B").phases[0].patterns[0].row.row);
}

TEST(Dodge, AgainstAnAttackWithNoEdgeTheWindowIsTheRollsInvulnerableTimeLessTheAttacks) {
    const std::string header = "Kind,WindupSec,DurationSec,Radius,DamageFactor";
    const DodgeResult result = dodgeOf(header, "M,Area,1,0.1,100,3\nM,Recover,,2,,", "DollId,Defence\nD,50");
    EXPECT_NEAR(result.windowMs().value(), 300 - 100, 17);
    EXPECT_EQ(result.recoveryMs, 2000);
    EXPECT_EQ(result.openingMs, 2000 + 1000);
    EXPECT_EQ(result.damage, 30.0 * 100 / 150);
    EXPECT_FALSE(dodgeOf(header, "M,Area,1,0.4,100,3").hasEscape()) << "it outlasts the roll";
    EXPECT_FALSE(dodgeOf(header, "M,Area,1,0.1,100,3", "DollId,CanRoll\nD,false").hasEscape());
    EXPECT_FALSE(dodgeOf(header, "M,Area,0.2,0.1,100,3").hasEscape()) << "quicker than the reaction";
}

TEST(Dodge, WalkingOutOfACircleLeavesItsWindupLessTheReactionAndTheWalk) {
    const DodgeResult result = dodgeOf("Kind,WindupSec,Radius,At", "M,Area,2,1.6,Player",
                                       "DollId,MoveSpeed,CanRoll,CanSprint,CanJump\nD,4,false,false,false");
    EXPECT_NEAR(result.windowMs().value(), 2000 - 250 - (1.6 + 0.4) / 4 * 1000, 34);
}

TEST(Dodge, StaminaLimitsHowManyAttacksCanBeRolledThrough) {
    const std::string slam = "M,Area,0.5,0.05,100\n";
    const std::string doll = "DollId,Stamina,StaminaRegen\nD,60,0";
    EXPECT_TRUE(dodgeOf("Kind,WindupSec,DurationSec,Radius", slam + slam, doll).hasEscape());
    EXPECT_FALSE(dodgeOf("Kind,WindupSec,DurationSec,Radius", slam + slam + slam, doll).hasEscape());
}

TEST(BossChecks, APhaseThatDiffersOnlyInNumbersIsFlagged) {
    const Tables more{{"BossPhase", "BossId,PhaseNo,FromHp,DamageFactor\nB,1,100,1\nB,2,50,2"},
                      {"BossPattern", "BossId,PhaseNo,PatternId,MoveId\nB,1,P,M\nB,2,P,N"},
                      {"BossMove", "MoveId\nM\nN"}};
    const auto with = [&](const std::string& steps) {
        return problemsOf(bossArena("Kind,Radius", "M,Area,2\n" + steps, more));
    };
    EXPECT_THAT(with("N,Area,3"), Contains("BossPhase:3 phase-only-numbers PhaseNo"));
    EXPECT_THAT(with("N,Area,2\nN,Shockwave,6"), testing::Not(Contains(testing::HasSubstr("BossPhase"))));
}

TEST(BossChecks, CyclesAndPhasesOutOfOrderAreErrorsThatStopOnlyTheBosssStages) {
    EXPECT_THAT(problemsOf(bossArena("Kind,RunMove", "M,Run,N\nN,Run,M")),
                testing::IsSupersetOf({"BossStep:2 cycle RunMove", "BossStep:3 cycle RunMove"}));
    EXPECT_THAT(problemsOf(bossArena("Kind,SummonId", "M,Summon,B")), Contains("Monster:2 cycle BossId"));

    db::ProjectState state = app::sampleProject();
    set(state, "BossPhase[Norciel,3].FromHp=60");
    const Compiled compiled = compile(state);
    EXPECT_THAT(summaries(compiled.problems), Contains("BossPhase:4 phase-order FromHp"));
    EXPECT_THAT(compiled.data->blockedStages, ElementsAre(norcielsStage));
}

TEST(BossChecks, ARangeThatIsNeverMetAndAChanceWrittenAsAShareAreFlagged) {
    EXPECT_THAT(
        problemsOf(
            bossArena("Kind", "M,Area",
                      {{"BossPhase", "BossId,PhaseNo,ComboChance\nB,1,0.35"},
                       {"BossPattern",
                        "BossId,PhaseNo,PatternId,MoveId,MinRange,MaxRange\nB,1,P,M,,0.5\nB,1,Q,M,50,\nB,1,R,M,3,9"}})),
        testing::UnorderedElementsAre("BossPhase:2 tiny-chance ComboChance", "BossPattern:2 out-of-range MaxRange",
                                      "BossPattern:3 out-of-range MinRange"));
}

TEST(BossChecks, NamesThatLeadNowhereAreFlagged) {
    EXPECT_THAT(problemsOf(bossArena("Kind,RunMove,Sound", "M,Run,Nothing,\nM,Area,,nothing",
                                     {{"BossPattern", "BossId,PhaseNo,PatternId,MoveId\nB,1,P,M\nB,2,P,M\nC,1,P,M"}})),
                testing::IsSupersetOf({"BossStep:2 unknown-move RunMove", "BossStep:3 unknown-sound Sound",
                                       "BossPattern:3 unknown-phase PhaseNo", "BossPattern:4 unknown-boss BossId"}));
}

} // namespace
} // namespace hs::test
