#include "app/analysis/analyzer.h"
#include "app/analysis/built_ins.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "tests/support/games.h"
#include "tests/support/their_game.h"

#include <gmock/gmock.h>

#include <tuple>

namespace hs::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(Validation, TheSampleHasNoProblemAndNoStandIn) {
    const Compiled compiled = compile(app::sampleProject());
    EXPECT_THAT(summaries(compiled.problems), IsEmpty());
    EXPECT_THAT(compiled.data->standInTables, IsEmpty());
}

TEST(Validation, EveryDefaultIsValidAndEveryColumnHasHelp) {
    std::vector<TableSchema> schemas(builtInSchemas().begin(), builtInSchemas().end());
    schemas.push_back(settingsSchema());
    for (const TableSchema& schema : schemas) {
        for (const Column& column : schema.columns) {
            EXPECT_EQ(parseCell(column, column.defaultText, DecimalMark::Point).error, "") << column.name;
            EXPECT_NE(column.help, "") << column.name;
        }
    }
}

TEST(Validation, EachErrorOfTheRulesNamesItsCellAndBlocksOnlyItsStage) {
    for (const auto& [assignment, expected] : std::vector<std::pair<std::string, std::string>>{
             {"Stage[1].DurationSec=-1", "Stage:2 out-of-range DurationSec"},
             {"Stage[1].DurationSec=86401", "Stage:2 out-of-range DurationSec"},
             {"StageMonster[1,Bat].WaveIntervalSec=0", "StageMonster:3 out-of-range WaveIntervalSec"},
             {"StageMonster[1,Bat].WaveIntervalSec=1e-9", "StageMonster:3 too-many-firings WaveIntervalSec"},
             {"StageMonster[1,Bat].WaveSizeStart=0", "StageMonster:3 out-of-range WaveSizeStart"},
             {"StageMonster[1,Bat].WaveSizeMax=1", "StageMonster:3 size-max-below-start WaveSizeMax"},
             {"StageMonster[1,Bat].TotalBudget=0", "StageMonster:3 out-of-range TotalBudget"},
             {"StageMonster[1,Bat].MaxAliveCap=0", "StageMonster:3 out-of-range MaxAliveCap"},
             {"StageMonster[1,Bat].SpawnStartSec=-0.5", "StageMonster:3 out-of-range SpawnStartSec"},
             {"Monster[Bat].Hp=many", "Monster:3 not-a-number Hp"}}) {
        db::ProjectState state = app::sampleProject();
        set(state, assignment);
        const Compiled compiled = compile(state);
        ASSERT_THAT(summaries(compiled.problems), ElementsAre(expected));
        EXPECT_TRUE(compiled.problems.front().isError());
        EXPECT_FALSE(compiled.data->isPlayable(stageOne)) << assignment;
        EXPECT_TRUE(compiled.data->isPlayable(StageId{2})) << assignment;
    }
}

TEST(Validation, ARepeatedOrMissingStageIdIsAnError) {
    const Compiled compiled = compile(stateOf({{"Stage", "StageId,DurationSec\n1,60\n01,60\n,60"}}));
    EXPECT_THAT(summaries(compiled.problems),
                ElementsAre("Stage:3 repeated-key StageId", "Stage:4 missing-key StageId"));
    EXPECT_EQ(countErrors(compiled.problems), 2);
}

TEST(Validation, TheWarningsOfTheRulesLeaveTheStagesPlayable) {
    const Compiled compiled =
        compile(stateOf(arena("1,Ghost,0,1,1,0,1,5,5\n9,Ghost,0,1,1,0,1,5,5",
                              {{"Stage", "StageId,DurationSec,TilemapResource\n1,0,Nowhere\n3,60,TM_Cave_B"}})));
    EXPECT_THAT(summaries(compiled.problems),
                ElementsAre("Stage:2 no-time-limit DurationSec", "Stage:2 unknown-map TilemapResource",
                            "Stage:3 stage-id-gap StageId", "StageMonster:2 unknown-monster MonsterId",
                            "StageMonster:3 unknown-stage StageId"));
    EXPECT_EQ(countErrors(compiled.problems), 0);
    EXPECT_TRUE(compiled.data->isPlayable(stageOne));
    const MonsterRow& ghost = *compiled.data->monsters.find("Ghost");
    EXPECT_EQ(std::tuple(ghost.hp, ghost.attack, ghost.moveSpeed), std::tuple(10, 1, 1));
}

TEST(Validation, MoreThanTheLimitAliveIsAnError) {
    EXPECT_THAT(summaries(compile(stateOf(arena("1,A,0,1,60000,0,60000,999999,999999"))).problems),
                Contains("StageMonster:2 too-many-alive MaxAliveCap"));
}

TEST(Validation, CardsThatRequireEachOtherAreAnError) {
    EXPECT_THAT(summaries(compile(stateOf({{"Card", "CardId,Requires\nA,B\nB,A\nC,A"}})).problems),
                ElementsAre("Card:2 cycle Requires", "Card:3 cycle Requires"));
}

TEST(Validation, NewDataSharesTheTablesThatDidNotChange) {
    db::ProjectState state = app::sampleProject();
    app::Analyzer analyzer;
    const GameDataPtr before = analyzer.analyze(state).data;
    set(state, "Stage[1].DurationSec=100");
    const GameDataPtr after = analyzer.analyze(state).data;
    EXPECT_EQ(&before->spawns.front(), &after->spawns.front());
    EXPECT_EQ(before->stages.front().durationSec, 300);
    EXPECT_EQ(after->stages.front().durationSec, 100);
}

TEST(StandIns, KeepTheirLookWhileAnotherRuleHasAnError) {
    db::ProjectState state = stateOf({{"Stage", theirStages}, {"StageMonster", theirSpawns}});
    const MonsterRow before = *compile(state).data->monsters.find("Ogre");
    set(state, "StageMonster[1,Imp#*].WaveIntervalSec=0");
    EXPECT_EQ(*compile(state).data->monsters.find("Ogre"), before);
    EXPECT_THAT(summaries(compile(state).problems), testing::Contains("StageMonster:2 unknown-monster MonsterId"));
}

} // namespace
} // namespace hs::test
