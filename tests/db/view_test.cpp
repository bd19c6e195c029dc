#include "core/model/game_data.h"
#include "db/base/files.h"
#include "db/derived/derived.h"
#include "db/edit/edits.h"
#include "db/edit/references.h"
#include "db/edit/view_edits.h"
#include "db/project.h"
#include "db/split/table_files.h"
#include "db/views/trace.h"
#include "db/views/viewed_rows.h"
#include "tests/support/games.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> columnIn(const db::ProjectState& state, const char* table, const char* column) {
    const db::Table& found = *state.findTable(table);
    return transformed(found.rows(), [&](const db::Row& row) { return row.cells[found.findColumn(column).value()]; });
}

class Views : public testing::Test {
protected:
    Views() {
        setViews({{"foes",
                   "Monster",
                   "Foe",
                   "",
                   "",
                   "Kind <> \"hero\"",
                   {{"MonsterId", "Id"}, {"Hp", "Life"}, {"MoveSpeed", "Pixels / 50"}, {"Attack", "Life * Rage"}}},
                  {"slots",
                   "StageMonster",
                   "Round",
                   "Map",
                   R"(split("1 2", " "))",
                   "[Foe{item}] <> -1",
                   {{"StageId", "group"},
                    {"MonsterId", "[Foe{item}]"},
                    {"SpawnStartSec", "before(Length)"},
                    {"SpawnEndSec", "before(Length) + Length"},
                    {"WaveIntervalSec", "[Ms{item}] / 1000"},
                    {"WaveSizeStart", "Count"}}}});
    }

    void setViews(const std::vector<db::View>& views) { db::applyChanges(state, db::setViews(state, views)); }
    std::vector<std::string> cells(const char* table, const char* column) const {
        return columnIn(state, table, column);
    }

    std::string refusalOf(const std::string& assignment) {
        try {
            set(state, assignment);
        } catch (const db::Error& error) {
            return error.what();
        }
        return "accepted";
    }

    std::vector<std::string> errors() const {
        std::vector<Problem> problems = compile(state).problems;
        std::erase_if(problems, [](const Problem& problem) { return !problem.isError(); });
        return transformed(problems, formatProblem);
    }

    db::ProjectState state =
        stateOf({{"Foe", "Id,Life,Pixels,Rage,Kind\nme,100,200,1,hero\nrat,5,100,2,foe\nogre,80,25,1,foe"},
                 {"Round", "No,Map,Length,Count,Foe1,Ms1,Foe2,Ms2\n"
                           "1,cave,10,2,rat,500,-1,-1\n2,cave,20,3,rat,1000,ogre,4000\n3,hill,30,1,ogre,2000,-1,-1"},
                 {"Listed", "No,Stage,Foes,From,Span,Rate\n1,STG_001,rat&ogre,5,10,4"},
                 {"Constant", "ConstantId,Value\nBoost,2"}});
};

TEST_F(Views, MakeARowForEachItemThatPassesAndImplyTheirStages) {
    EXPECT_THAT(cells("Monster", "MoveSpeed"), ElementsAre("2", "0.5"));
    EXPECT_THAT(cells("StageMonster", "StageId"), ElementsAre("1", "1", "1", "2"));
    EXPECT_THAT(cells("StageMonster", "MonsterId"), ElementsAre("rat", "rat", "ogre", "ogre"));
    EXPECT_THAT(cells("StageMonster", "SpawnStartSec"), ElementsAre("0", "10", "10", "0"));
    EXPECT_THAT(cells("StageMonster", "SpawnEndSec"), ElementsAre("10", "30", "30", "30"));
    EXPECT_THAT(cells("StageMonster", "TotalBudget"), testing::Each("none"));
    EXPECT_THAT(cells("Stage", "StageId"), ElementsAre("1", "2"));
    EXPECT_FALSE(gameOf(state)->stages.find(stageOne)->hasTimeLimit());
}

TEST(ImpliedStages, ComeFromASpawnFileOnlyWhereThereIsNoStageFile) {
    const std::string spawns = "StageId,MonsterId\n1,rat\n4,rat";
    const db::ProjectState alone = db::withChanges(stateOf({{"StageMonster", spawns}}), {});
    EXPECT_THAT(columnIn(alone, "Stage", "StageId"), ElementsAre("1", "4"));
    EXPECT_EQ(alone.table(TableId::Setting).rowCount(), 0U);
    EXPECT_THAT(
        columnIn(db::withChanges(stateOf({{"StageMonster", spawns}, {"Stage", "StageId\n1"}}), {}), "Stage", "StageId"),
        ElementsAre("1"));
}

TEST_F(Views, JoinTablesInNaturalOrderAndCountEqualRowsOnce) {
    state.put(tableOf("Map10", "Foe,Life\nrat,5\nimp,7"));
    state.put(tableOf("Map2", "Foe,Life\nrat,5"));
    setViews({{"m", "Monster", "map*", "", "", "", {{"MonsterId", "Foe"}, {"Hp", "Life"}}},
              {"s", "StageMonster", "Map*", "file", "", "", {{"StageId", "group"}, {"MonsterId", "Foe"}}}});
    EXPECT_THAT(cells("StageMonster", "StageId"), ElementsAre("1", "2", "2"));
    EXPECT_THAT(cells("Monster", "MonsterId"), ElementsAre("rat", "imp"));
    set(state, "Monster[rat].Hp=6");
    EXPECT_THAT(cells("Map2", "Life"), ElementsAre("6"));
    EXPECT_THAT(cells("Map10", "Life"), ElementsAre("6", "7"));
}

TEST_F(Views, AnEditGoesBackToTheOneCellThatItIsLinearIn) {
    set(state, "Monster[ogre].MoveSpeed=1.5");
    set(state, "StageMonster[1,ogre].WaveIntervalSec*=0.5");
    set(state, "StageMonster[1,rat#1].SpawnEndSec=15");
    set(state, "StageMonster[1,*].WaveSizeStart*=2");
    EXPECT_THAT(cells("Foe", "Pixels"), ElementsAre("200", "100", "75"));
    EXPECT_THAT(cells("Round", "Ms2"), ElementsAre("-1", "2000", "-1"));
    EXPECT_THAT(cells("Round", "Count"), ElementsAre("4", "6", "1"));
    EXPECT_THAT(cells("StageMonster", "SpawnStartSec"), ElementsAre("0", "15", "15", "0"));
}

TEST_F(Views, AnEditReachesListItemsNumbersInTextRatesAndLengths) {
    setViews({{"s",
               "StageMonster",
               "Listed",
               "",
               "split(Foes, \"&\")",
               "",
               {{"StageId", "number(Stage)"},
                {"MonsterId", "item"},
                {"SpawnStartSec", "From"},
                {"SpawnEndSec", "From + Span"},
                {"WaveIntervalSec", "1 / Rate"}}}});
    for (const char* edit : {"MonsterId=imp", "WaveIntervalSec=0.1", "SpawnEndSec=25", "StageId=12"}) {
        set(state, std::string("StageMonster[1,") + (edit[0] == 'M' ? "ogre" : "imp") + "]." + edit);
    }
    EXPECT_THAT(state.findTable("Listed")->rows().front().cells,
                ElementsAre("1", "STG_012", "rat&imp", "5", "20", "10"));
}

TEST_F(Views, AnyOtherEditSaysWhatTheCellIsMadeFromAndChangesNothing) {
    const db::ProjectState before = state;
    EXPECT_THAT(refusalOf("StageMonster[1,ogre].SpawnStartSec=3"), HasSubstr("=before(Length)"));
    EXPECT_THAT(refusalOf("Monster[rat].Hp=lots"), HasSubstr("\"lots\""));
    const db::Table& spawns = state.table(TableId::StageMonster);
    const std::size_t size = spawns.findColumn("WaveSizeStart").value();
    EXPECT_THROW(
        db::applyChanges(state, db::setCells(spawns, {{spawns.rowId(1), size, "5"}, {spawns.rowId(2), size, "6"}})),
        db::Error);
    EXPECT_THROW(db::applyChanges(state, db::removeRows(spawns, {spawns.rowId(1)})), db::Error);
    EXPECT_TRUE(db::changesBetween(before, state).changes.empty());

    const db::Trace trace = db::traceOf(state, spawns, spawns.rowId(2), size).value();
    EXPECT_TRUE(trace.isEditable);
    EXPECT_EQ(trace.source, (db::SourceCell{"Round", state.findTable("Round")->rowId(1), "Count"}));
}

TEST_F(Views, AColumnThatNoViewFillsTakesPreviewOnlyValues) {
    const db::Table foes = *state.findTable("Foe");
    set(state, "Monster[rat].Xp=9");
    set(state, "Stage[2].DurationSec=45");
    EXPECT_TRUE(foes.hasSameContents(*state.findTable("Foe")));
    set(state, "Foe[rat].Life=6");
    EXPECT_EQ(cells("Monster", "Xp").front(), "9");
    EXPECT_EQ(gameOf(state)->stages.find(StageId{2})->durationSec, 45);
    EXPECT_TRUE(state.isPreviewOnly(state.table(TableId::ViewCell)));

    set(state, "Foe[rat].Id=mouse");
    EXPECT_THAT(summaries(compile(state).problems), Contains("ViewCell:0 unused-view-cell Row"));
}

TEST_F(Views, DeletingOrCopyingARowDoesSoInItsSource) {
    setViews({{"s", "StageMonster", "Round", "", "", "", {{"StageId", "1"}, {"MonsterId", "Foe1"}}}});
    db::applyChanges(state, db::copyViewedRows(state, {state.table(TableId::StageMonster).rowId(2)}));
    db::applyChanges(state,
                     db::removeRows(state.table(TableId::StageMonster), {state.table(TableId::StageMonster).rowId(0)}));
    EXPECT_THAT(cells("Round", "No"), ElementsAre("2", "3", "3"));
}

TEST_F(Views, AProblemPointsIntoTheSourceAndBlocksOnlyItsStage) {
    set(state, "Round[3].Ms1=soon");
    set(state, "Foe[me].Kind=foe");
    set(state, "Foe[me].Life=-1");
    EXPECT_THAT(errors(),
                Contains(testing::AllOf(HasSubstr("Round.csv:4: error: WaveIntervalSec: "),
                                        HasSubstr("ViewColumn[slots,WaveIntervalSec]"), HasSubstr("Round[3].Ms1"))));
    EXPECT_THAT(errors(), Contains(testing::AllOf(HasSubstr("Foe.csv:2: error: Hp: "), HasSubstr("Foe[me].Life"))));
    EXPECT_TRUE(compile(state).data->isPlayable(stageOne));
    EXPECT_FALSE(compile(state).data->isPlayable(StageId{2}));
}

TEST_F(Views, AFaultOfTheViewNamesItsCell) {
    const db::ProjectState sound = state;
    for (const auto& [edit, problem] : std::vector<std::pair<std::string, std::string>>{
             {"ViewColumn[foes,Hp].Formula=Lief", "ViewColumn[foes,Hp]: error: Formula"},
             {"ViewColumn[foes,Hp].Formula=(1", "ViewColumn[foes,Hp]: error: Formula"},
             {"ViewColumn[foes,Hp].Formula=Life * t", "ViewColumn[foes,Hp]: error: Formula"},
             {"ViewColumn[foes,Hp].Column=Lives", "ViewColumn[foes,Lives]: error: Column"},
             {"View[foes].Source=Foes", "View[foes]: error: Source"},
             {"View[foes].Table=Foe", "View[foes]: error: Table"},
             {"View[slots].Where=[Foe{item}] > Nope", "View[slots]: error: Where"},
             {"ViewColumn[foes,MonsterId].Formula=", "View[foes]: error: ViewId"}}) {
        state = sound;
        set(state, edit);
        EXPECT_THAT(errors(), ElementsAre(testing::StartsWith(problem))) << edit;
        EXPECT_FALSE(compile(state).data->isPlayable(stageOne)) << edit;
    }
}

TEST_F(Views, AnEditWorksOutOnlyTheViewsThatReadIt) {
    const auto before = state.viewResults;
    set(state, "Round[1].Count=9");
    EXPECT_EQ(state.viewResults->views[0], before->views[0]);
    EXPECT_NE(state.viewResults->views[1], before->views[1]);
}

TEST_F(Views, FollowARenamedConstant) {
    set(state, "ViewColumn[foes,Hp].Formula=Life * boost");
    const db::Table& constants = state.table(TableId::Constant);
    db::applyChanges(state,
                     db::withUsesFollowing(state, constants, db::setCells(constants, {{constants.rowId(0), 0, "힘"}})));
    EXPECT_THAT(cells("ViewColumn", "Formula"), Contains("Life * 힘"));
    EXPECT_THAT(cells("Monster", "Hp"), ElementsAre("10", "160"));
}

TEST_F(Views, TheirRowsAreInNoFileAndComeBackWithUndoAndOnOpening) {
    EXPECT_EQ(db::withTablePerFile(state).table(TableId::Monster).rowCount(), 0U);
    const QTemporaryDir folder;
    const QString path = folder.filePath("game.horde");
    db::ProjectFile::create(path, state);
    {
        db::Project project(path);
        const db::Table& monsters = project.state().table(TableId::Monster);
        project.apply(db::setCells(monsters, {{monsters.rowId(0), monsters.findColumn("Hp").value(), "11"}}));
        project.apply(db::insertRows(monsters, monsters.rowId(1), {{{"MonsterId", "own"}}}));
        EXPECT_THAT(columnIn(project.state(), "Monster", "MonsterId"), ElementsAre("own", "rat", "ogre"));
        project.undo();
        project.undo();
        EXPECT_THAT(columnIn(project.state(), "Monster", "Hp"), ElementsAre("5", "80"));
        project.redo();
        project.flush();
    }
    const db::ProjectState opened = db::ProjectFile(path).load();
    EXPECT_THAT(columnIn(opened, "Monster", "Hp"), ElementsAre("11", "80"));
    EXPECT_TRUE(opened.table(TableId::Monster).ownRows().empty());
}

} // namespace
} // namespace hs::test
