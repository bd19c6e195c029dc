// A table that several files fill.

#include "tests/support/programs/commands.h"

#include <QDir>
#include <gmock/gmock.h>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string forestFile =
    "StageId,MonsterId,WaveIntervalSec,TotalBudget\n# the forest\n1,Imp,2.50,10\n1,Ogre,5,2\n";
// In another form, and with a column of its own.
const std::string caveFile =
    "\xEF\xBB\xBFMonsterId;StageId;Memo;TotalBudget;WaveIntervalSec\r\nRat;2;쥐;20;1,50\r\n# the end\r\n";

class SplitTable : public testing::Test, protected CliScratch {
protected:
    SplitTable() {
        write("game/Stage.csv", "StageId,Time\n1,300\n2,300\n");
        write("game/StageMonster_1.csv", forestFile);
        write("game/StageMonster_2.csv", caveFile);
    }

    json countOf(const char* stage) const { return query("forecast", {"--stage", stage})["totalCount"]; }
    void expectFiles(const QString& folder, const std::string& forest, const std::string& cave) const {
        EXPECT_EQ(read(folder + "/StageMonster_1.csv"), forest);
        EXPECT_EQ(read(folder + "/StageMonster_2.csv"), cave);
    }
};

TEST_F(SplitTable, BothFilesFillItAndEachGoesBackToItsOwn) {
    query("import", {path("game")});
    EXPECT_EQ(countOf("1"), 12);
    EXPECT_EQ(countOf("2"), 20);
    EXPECT_EQ(query("show", {"StageMonster"})[2]["WaveIntervalSec"], 1.5);
    query("export", {path("out")});
    EXPECT_THAT(list("out"), ElementsAre("Stage.csv", "StageMonster_1.csv", "StageMonster_2.csv"));
    expectFiles("out", forestFile, caveFile);
    query("set", {"StageMonster[2,Rat].WaveIntervalSec=0.5", "StageMonster[1,Ogre].TotalBudget=3"});
    query("export", {path("out")});
    expectFiles("out", replaced(forestFile, "5,2\n", "5,3\n"), replaced(caveFile, "1,50", "0,5"));
}

TEST_F(SplitTable, ANewRowGoesToItsStagesFileAndAProblemNamesTheRightOne) {
    query("import", {path("game")});
    query("add-boss", {"Golem", "--stage", "1", "--at", "60"});
    query("export", {path("out")});
    EXPECT_THAT(read("out/StageMonster_1.csv"), HasSubstr("\n1,Golem,"));
    EXPECT_EQ(read("out/StageMonster_2.csv"), caveFile);
    EXPECT_THAT(cli("set", {"StageMonster[2,Rat].TotalBudget=x"}).err,
                HasSubstr("StageMonster_2.csv:2: error: TotalBudget"));
}

TEST_F(SplitTable, ImportingOneFileAgainLeavesTheOthersRows) {
    query("import", {path("game/Stage.csv"), path("game/StageMonster_1.csv")});
    query("import", {path("game/StageMonster_2.csv"), "--table", "StageMonster"});
    write("game/StageMonster_1.csv", replaced(forestFile, "1,Ogre,5,2\n", ""));
    query("import", {path("game/StageMonster_1.csv"), "--force"});
    EXPECT_EQ(countOf("1"), 10);
    write("game/StageMonster_2.csv", replaced(caveFile, ";20;", ";21;"));
    query("import", {path("game/StageMonster_2.csv")});
    EXPECT_EQ(countOf("1"), 10);
    EXPECT_EQ(countOf("2"), 21);
}

TEST_F(SplitTable, AnotherTableAboutTheSameStagesIsNoPartOfIt) {
    query("import", {write("Stage_Reward.csv", "StageId,Gold\n3,100\n")});
    EXPECT_EQ(query("show", {"Stage"}), json::array());
}

TEST_F(SplitTable, ABackupCopyDoesNotDoubleTheSpawns) {
    write("game/StageMonster_1 - Copy.csv", replaced(forestFile, ",10", ",99"));
    for (const char* command : {"import", "link"}) {
        QFile::remove(project());
        query(command, {path("game")});
        EXPECT_EQ(countOf("1"), 12) << command;
        EXPECT_EQ(countOf("2"), 20) << command;
    }
}

TEST_F(SplitTable, FilesOfOneNameInAFolderForEachStageGoBackToTheirFolders) {
    query("import", {path("game/Stage.csv")});
    for (const QString stage : {"1", "2"}) {
        query("import",
              {write("stage" + stage + "/spawns.csv", "MonsterId,TotalBudget\nImp," + stage.toStdString() + "\n"),
               "--table", "StageMonster", "--fill", "StageId=" + stage});
    }
    query("set", {"StageMonster[*,Imp].TotalBudget*=10"});
    query("export", {path("stage1")});
    query("export", {path("stage2")});
    EXPECT_THAT(list("stage1"), testing::UnorderedElementsAre("Stage.csv", "spawns.csv"));
    for (int repeat = 0; repeat < 2; ++repeat) {
        EXPECT_EQ(query("export", {path("out")})["files"].size(), 3);
    }
    EXPECT_EQ(read("stage1/spawns.csv"), "MonsterId,TotalBudget\nImp,10\n");
    EXPECT_EQ(read("stage2/spawns.csv"), "MonsterId,TotalBudget\nImp,20\n");
}

TEST_F(SplitTable, TheLinkKeepsBothInStepAndAColleagueGetsThem) {
    query("import", {path("game")});
    query("link", {path("game")});
    query("note", {"StageMonster[2,Rat].TotalBudget", "many"});
    write("game/StageMonster_1.csv", forestFile + "1,Bat,1,5\n");
    query("set", {"StageMonster[2,Rat].TotalBudget=25"});
    expectFiles("game", forestFile + "1,Bat,1,5\n", replaced(caveFile, ";20;", ";25;"));
    write("game/StageMonster_3.csv", "StageId,MonsterId,TotalBudget\n2,Bat,7\n");
    EXPECT_EQ(query("sync")["inStep"], true);
    EXPECT_EQ(countOf("1"), 17);
    EXPECT_EQ(countOf("2"), 32);
    EXPECT_EQ(query("sync")["written"], json::array());
    for (const QString command : {"link", "import"}) {
        ASSERT_EQ(runCli({command, path(command + ".horde"), path("game")}).status, 0);
        EXPECT_EQ(runCli({"diff", project(), path(command + ".horde")}).out, "No cell differs.\n");
    }
}

TEST_F(SplitTable, FilesWithOneKeyInCommonStillStandSideBySide) {
    write("game/StageMonster_3.csv", "StageId,MonsterId,TotalBudget\n1,Imp,100\n1,Bat,50\n");
    for (const char* command : {"link", "import"}) {
        QDir(path("game/.hordesmith")).removeRecursively();
        QFile::remove(project());
        query(command, {path("game")});
        query(command, {path("game")});
        EXPECT_EQ(countOf("1"), 12 + 100 + 50) << command;
    }
}

TEST_F(SplitTable, ARowKeepsItsNoteWhenItMovesOrItsFileIsRenamed) {
    query("import", {path("game")});
    query("note", {"StageMonster[1,Ogre].TotalBudget", "few"});
    query("set", {"StageMonster[1,Ogre].Hp=77"});
    write("game/StageMonster_1.csv", replaced(forestFile, "1,Ogre,5,2\n", ""));
    write("game/StageMonster_2.csv", caveFile + "Ogre;1;;2;5\r\n");
    query("import", {path("game")});
    query("link", {path("game")});
    QFile::rename(path("game/StageMonster_2.csv"), path("game/StageMonster_B.csv"));
    EXPECT_EQ(query("sync")["inStep"], true);
    const json rows = query("show", {"StageMonster", "--formulas"});
    ASSERT_EQ(rows.size(), 3);
    EXPECT_EQ(json({rows[2]["TotalBudget#note"], rows[2]["Hp"]}), json({"few", 77}));
    QFile::remove(path("game/StageMonster_B.csv"));
    EXPECT_EQ(query("sync")["inStep"], true);
    EXPECT_EQ(query("show", {"StageMonster"}).size(), 1);
    EXPECT_THAT(list("game"), ElementsAre("Stage.csv", "StageMonster_1.csv"));
}

TEST_F(SplitTable, TwoProjectsMergeFileByFile) {
    query("import", {path("game")});
    QFile::copy(project(), path("base.horde"));
    QFile::copy(project(), path("theirs.horde"));
    query("set", {"StageMonster[1,Imp].TotalBudget=11"});
    runCli({"set", path("theirs.horde"), "StageMonster[2,Rat].TotalBudget=21"});
    ASSERT_EQ(runCli({"merge", path("base.horde"), project(), path("theirs.horde")}).status, 0);
    query("export", {path("out")});
    expectFiles("out", replaced(forestFile, ",10", ",11"), replaced(caveFile, ";20;", ";21;"));
}

TEST_F(SplitTable, ARoundTripThroughAWorkbookLeavesEachRowInItsFile) {
    query("import", {path("game")});
    query("export", {path("book"), "--format", "xlsx"});
    query("set", {"StageMonster[2,Rat].TotalBudget=21"});
    query("import", {path("book/Tables.xlsx")});
    query("export", {path("out")});
    expectFiles("out", forestFile, replaced(caveFile, ";20;", ";21;"));
    query("import", {path("book/Tables.xlsx"), "--force"});
    query("export", {path("out")});
    expectFiles("out", forestFile, caveFile);
}

TEST_F(SplitTable, AFileWithNoBudgetOrCapHasNoLimit) {
    write("game/StageMonster_1.csv", "StageId,MonsterId,WaveIntervalSec,WaveSizeStart\n1,Imp,100,150\n");
    for (const char* command : {"import", "link"}) {
        QFile::remove(project());
        query(command, {path("game")});
        EXPECT_EQ(countOf("1"), 3 * 150) << command;
        EXPECT_EQ(query("export", {path(command)})["previewOnly"], json::array());
        EXPECT_EQ(read(QString(command) + "/StageMonster_1.csv"), read("game/StageMonster_1.csv"));
    }
}

} // namespace
} // namespace hs::test
