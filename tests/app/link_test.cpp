#include "tests/support/programs/repository.h"
#include "tests/support/their_game.h"

#include <QDateTime>
#include <QDir>
#include <gmock/gmock.h>

#include <string>
#include <tuple>
#include <vector>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Link : public testing::Test, protected CliScratch {
protected:
    Link() {
        query("import", {writeTheirGame(*this)});
        query("link", {path("game")});
    }

    std::string spawnFile() const { return read("game/StageMonster.csv"); }
    void editOutside(std::string_view from, std::string_view to) const {
        write("game/StageMonster.csv", replaced(spawnFile(), from, to));
    }
    json spawn(std::size_t row) const { return query("show", {"StageMonster", "--formulas"}).at(row); }

    /// A note, a formula, a preview-only column and a preview-only table.
    void addSideData() {
        query("set", {"StageMonster[1,Imp#2].Hp=77", "StageMonster[1,Ogre].TotalBudget==MaxAliveCap",
                      "Setting[ClockBar].Value=false"});
        query("note", {"StageMonster[1,Imp#2].TotalBudget", "검토,\n\"later\""});
    }
};

TEST_F(Link, AnEditIsWrittenAndAChangeThereComesBack) {
    EXPECT_EQ(spawnFile(), theirSpawns);
    editOutside("Ogre,,30", "Ogre,,35");
    query("set", {"StageMonster[1,Ogre].TotalBudget=6"});
    EXPECT_EQ(spawnFile(), replaced(theirSpawns, "30,5,1,0,1,4", "35,5,1,0,1,6"));
    EXPECT_EQ(spawn(1)["SpawnStartSec"], 35);
    EXPECT_EQ(query("sync")["written"], json::array());
}

TEST_F(Link, AWrittenRowThatNamesAPreviewOnlyRowIsWarnedOf) {
    const Outcome outcome = cli("add-boss", {"Golem", "--stage", "1", "--at", "60"});
    EXPECT_THAT(spawnFile(), HasSubstr("1,Golem,"));
    EXPECT_THAT(outcome.err,
                HasSubstr("StageMonster.csv:5: warning: MonsterId: \"Golem\" is only in the table Monster"));
    EXPECT_EQ(query("sync")["inStep"], true);
    query("game-reads", {"Monster", "Boss", "BossPhase", "BossPattern", "BossMove", "BossStep"});
    EXPECT_EQ(query("sync")["notices"], json::array());
}

TEST_F(Link, TextThatASpreadsheetWouldRunWaitsToBeConfirmed) {
    EXPECT_THAT(cli("set", {"StageMonster[1,Ogre].Memo=@boss"}).err, HasSubstr("would run \"@boss\""));
    EXPECT_EQ(spawnFile(), theirSpawns);
    EXPECT_EQ(query("sync", {"--as-typed"})["inStep"], true);
    query("set", {"StageMonster[1,Ogre].SpawnStartSec=31"});
    EXPECT_THAT(spawnFile(), HasSubstr("1,Ogre,@boss,31,"));
}

TEST_F(Link, TextInTheSideFolderStaysText) {
    const std::vector<std::string> texts{"=2+2", "'=2+2", "@x", "+a", "- b", "'c"};
    for (const std::string& text : texts) {
        cli("note", {"StageMonster[1,Ogre].Memo", "--", QString::fromStdString(text)});
        query("add-boss", {QString("Boss%1").arg(&text - texts.data())});
        query("set", {QString::fromStdString("Monster[Boss0].Name=" + text)});
        const std::string stored = text == "'c" ? text : "'" + text;
        EXPECT_THAT(read("game/.hordesmith/cells/StageMonster.csv"), HasSubstr("," + stored + "\n"));
        EXPECT_THAT(read("game/.hordesmith/tables/Monster.csv"), HasSubstr("Boss0," + stored));
        QFile::remove(path("new.horde"));
        runCli({"import", path("new.horde"), path("game")});
        EXPECT_EQ(runCli({"diff", project(), path("new.horde")}).out, "No cell differs.\n") << text;
    }
}

TEST_F(Link, TheEncodingOfAnAsciiFileIsChosenAtItsFirstKorean) {
    write("game/Monster.csv", "MonsterId,Name\nImp,Imp\n");
    EXPECT_THAT(cli("set", {"Monster[Imp].Name=숲"}).err, HasSubstr("--encoding"));
    EXPECT_EQ(read("game/Monster.csv"), "MonsterId,Name\nImp,Imp\n");
    query("sync", {"--encoding", "CP949"});
    query("set", {"Monster[Imp].Name=숲숲"});
    EXPECT_EQ(read("game/Monster.csv"), "MonsterId,Name\nImp,\xBD\xA3\xBD\xA3\n");
}

TEST_F(Link, ACopyOfTheProjectIsNotLinkedAndARenamedOneIs) {
    const QString copy = path("experiment.horde");
    QFile::copy(project(), copy);
    EXPECT_EQ(runCli({"sync", copy}).status, 1);
    EXPECT_THAT(runCli({"set", copy, "StageMonster[1,Ogre].TotalBudget=99"}).err, HasSubstr("is a copy of"));
    QFile::copy(project(), path("second.horde"));
    QFile::rename(project(), path("renamed.horde"));
    runCli({"set", copy, "StageMonster[1,Ogre].TotalBudget=98"});
    runCli({"set", path("second.horde"), "StageMonster[1,Ogre].TotalBudget=97"});
    EXPECT_EQ(spawnFile(), theirSpawns);
    if (!QFileInfo(copy).birthTime().isValid()) {
        GTEST_SKIP() << "This file system cannot tell a renamed file from a copy.";
    }
    runCli({"set", path("renamed.horde"), "StageMonster[1,Ogre].TotalBudget=6"});
    EXPECT_EQ(spawnFile(), replaced(theirSpawns, "1,4,4", "1,6,4"));
}

TEST_F(Link, QuestionsAreAnsweredFromTheFolderAsItIsNowAndChangeNothing) {
    const std::string stored = read("game.horde");
    editOutside("1,4,4", "1,7,4");
    EXPECT_EQ(spawn(1)["TotalBudget"], 7);
    EXPECT_EQ(query("forecast", {"--stage", "1"})["totalCount"], 20 + 7 + 30);
    editOutside("1,7,4", "1,lots,4");
    write(".git/index.lock", ""); // As in a hook before a commit.
    EXPECT_THAT(cli("check").err, HasSubstr("StageMonster.csv:3: error: TotalBudget"));
    editOutside("1,lots,4", "1,\"open,4");
    for (const Outcome& outcome : {cli("check"), cli("export", {path("out")}), cli("forecast", {"--stage", "1"})}) {
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("StageMonster.csv:3"));
    }
    EXPECT_THAT(cli("show", {"StageMonster"}).err, HasSubstr("StageMonster.csv:3: warning"));
    QDir(path("game")).removeRecursively();
    EXPECT_EQ(cli("check").status, 1);
    EXPECT_THAT(cli("show", {"Stage"}).err, HasSubstr("warning: The linked folder is not there"));
    EXPECT_EQ(read("game.horde"), stored);
}

TEST_F(Link, AnOldCopyOfALinkedFileUndoesNothingAndAnExportGoesOnAfterUnlinking) {
    query("set", {"StageMonster[1,Ogre].TotalBudget=6"});
    write("old/StageMonster.csv", spawnFile());
    query("set", {"StageMonster[1,Ogre].TotalBudget=7"});
    query("import", {path("old")});
    query("unlink");
    query("set", {"StageMonster[1,Ogre].TotalBudget+=1"});
    query("export", {path("game")});
    EXPECT_EQ(spawnFile(), replaced(theirSpawns, "1,4,4", "1,8,4"));
}

TEST_F(Link, ALockedFileIsWaitedForAndAConflictOverwritesNothing) {
    write("game/.~lock.StageMonster.csv#", "");
    EXPECT_THAT(cli("set", {"StageMonster[1,Ogre].TotalBudget=6"}).err, HasSubstr("open in a spreadsheet"));
    EXPECT_EQ(spawnFile(), theirSpawns);
    editOutside("1,4,4", "1,9,5");
    QFile::remove(path("game/.~lock.StageMonster.csv#"));
    const Outcome outcome = cli("sync");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err,
                HasSubstr(R"(StageMonster[1,Ogre].TotalBudget: conflict: ours "6", theirs "9", before "4")"));
    EXPECT_EQ(spawnFile(), replaced(theirSpawns, "1,4,4", "1,9,5"));
    EXPECT_EQ(spawn(1)["TotalBudget"], 6);
    query("sync", {"--prefer", "ours"});
    EXPECT_EQ(spawnFile(), replaced(theirSpawns, "1,4,4", "1,6,5"));
}

TEST_F(Link, AHalfWrittenFileIsWaitedFor) {
    for (const std::string& half :
         {std::string(), theirSpawns.substr(0, 20), theirSpawns.substr(0, theirSpawns.size() - 9),
          theirSpawns + "\n1,Imp,\"open", theirSpawns + "\n<<<<<<< ours\n"}) {
        write("game/StageMonster.csv", half);
        EXPECT_THAT(cli("sync").err, HasSubstr("waiting")) << half;
        EXPECT_EQ(spawnFile(), half);
        EXPECT_EQ(spawn(2)["MaxAliveCap"], 10);
    }
    QFile::remove(path("game/StageMonster.csv"));
    EXPECT_THAT(cli("sync").err, HasSubstr("missing"));
    query("link", {path("game")});
    EXPECT_EQ(spawnFile(), theirSpawns);
}

TEST_F(Link, AnEditThatBreaksARuleIsHeldBackAlone) {
    EXPECT_THAT(
        cli("set", {"StageMonster[1,Ogre].WaveIntervalSec=0", "StageMonster[1,Imp#1].TotalBudget=21", "--force"}).err,
        HasSubstr("row 1,Ogre is held back"));
    EXPECT_EQ(spawnFile(), replaced(theirSpawns, "2,20,10", "2,21,10"));
    query("set", {"StageMonster[1,Ogre].WaveIntervalSec=6"});
    EXPECT_THAT(spawnFile(), HasSubstr("Ogre,,30,6,"));
}

TEST_F(Link, AColleagueRebuildsTheProjectFromTheFolderAlone) {
    addSideData();
    query("import", {write("Meadow.png", "\x89PNG picture")});
    query("import", {write("Mobs.csv", "Mob,Speed\nImp,250\n"), "--table", "Monster", "--map", "Mob=MonsterId", "--map",
                     "Speed=MoveSpeed", "--scale", "MoveSpeed=0.01"});
    query("formula", {"Monster.Hp", "MoveSpeed * 4"});
    EXPECT_THAT(list("game"), testing::ElementsAre("Mobs.csv", "Stage.csv", "StageMonster.csv"));
    EXPECT_EQ(spawnFile(), theirSpawns);
    for (const QString command : {"link", "import"}) {
        const QString theirs = path(command + ".horde");
        const Outcome built = runCli({command, theirs, path("game"), "--json"});
        ASSERT_EQ(built.status, 0) << built.err;
        EXPECT_EQ(built.json().value("written", json::array()), json::array());
        EXPECT_EQ(runCli({"diff", project(), theirs}).out, "No cell differs.\n");
        EXPECT_EQ(runCli({"show", theirs, "Monster", "--json"}).json()[0]["Hp"], 10);
    }
}

TEST_F(Link, SideDataFollowsItsRowThroughOutsideEdits) {
    addSideData();
    editOutside("1,Imp,첫", "1,Imp,new,50,4,9,1,9,90,9\n1,Imp,첫");
    query("sync");
    editOutside("late,100", "late,120");
    query("sync");
    EXPECT_EQ(spawn(3)["Hp"], 77);
    EXPECT_EQ(spawn(3)["TotalBudget#note"], "검토,\n\"later\"");
    EXPECT_EQ(spawn(0)["Hp"], nullptr);
}

TEST_F(Link, AnOutsideInputRecalculatesAndAnOutsideResultIsKept) {
    addSideData();
    editOutside("1,4,4", "1,4,7");
    query("sync");
    EXPECT_THAT(spawnFile(), HasSubstr("1,7,7"));
    editOutside("1,7,7", "1,50,7");
    EXPECT_THAT(cli("sync").err, HasSubstr("typed over"));
    query("set", {"StageMonster[1,Ogre].MaxAliveCap=8"});
    EXPECT_THAT(spawnFile(), HasSubstr("1,50,8"));
}

TEST_F(Link, AProjectLinkedLaterMergesWithWhatChangedSinceItsImport) {
    const QString late = path("late.horde");
    QDir(path("game/.hordesmith")).removeRecursively();
    runCli({"import", late, path("game")});
    runCli({"set", late, "StageMonster[1,Ogre].TotalBudget=6"});
    editOutside("Ogre,,30", "Ogre,,35");
    EXPECT_EQ(runCli({"link", late, path("game")}).status, 0);
    EXPECT_EQ(spawnFile(), replaced(theirSpawns, "30,5,1,0,1,4", "35,5,1,0,1,6"));
}

enum class SideFolder { Committed, Untracked, OnOneBranch };

class Branches : public Link, public testing::WithParamInterface<SideFolder> {};

TEST_P(Branches, SwitchingLosesNothingAndWritesNothing) {
    const QString game = path("game");
    const QString addBoth = GetParam() == SideFolder::Committed ? "add ." : "add *.csv :!.hordesmith";
    git(game, {"init", addBoth, "commit -m first", "checkout -b other"});
    editOutside("\n1,Imp,late,100,1,3,0,3,30,10", "");
    write("game/Extra.csv", "k,v\na,1\n");
    git(game, {addBoth, "commit -m other", "checkout main"});
    addSideData();
    git(game, GetParam() == SideFolder::Untracked ? QStringList() : QStringList{"add .", "commit -m side"});
    QFile::copy(project(), path("before.horde"));

    git(game, {"checkout other"});
    EXPECT_EQ(cli("sync", {"--json"}).json()["written"], json::array());
    EXPECT_EQ(query("show", {"StageMonster"}).size(), 2);
    EXPECT_EQ(query("show", {"Extra"}).size(), 1);
    git(game, {"checkout main"});
    EXPECT_EQ(query("sync")["written"], json::array());
    EXPECT_EQ(runCli({"diff", path("before.horde"), project()}).out, "No cell differs.\n");
}

INSTANTIATE_TEST_SUITE_P(WithTheSideFolder, Branches,
                         testing::Values(SideFolder::Committed, SideFolder::Untracked, SideFolder::OnOneBranch));

TEST_F(Link, ANoteOutlivesEditsOnABranchThatLacksItsRow) {
    addSideData();
    const std::string late = "\n1,Imp,late,100,1,3,0,3,30,10";
    editOutside(late, "");
    EXPECT_THAT(cli("set", {"StageMonster[1,Imp].Attack=3"}).err, testing::Not(HasSubstr("waiting")));
    write("game/StageMonster.csv", spawnFile() + late);
    query("sync");
    EXPECT_EQ(spawn(2)["Hp"], 77);
    EXPECT_EQ(spawn(0)["Attack"], 3);
}

TEST_F(Link, ASideFolderCannotNameAFileOutsideItsFolder) {
    write("outside.csv", "k\n1\n");
    write("game/.hordesmith/tables/Far.json", R"({"file": "../outside.csv"})");
    EXPECT_THAT(cli("sync").err, HasSubstr("is not the name of a .csv"));
    EXPECT_EQ(cli("show", {"Far"}).status, 1);
}

TEST_F(Link, BothFilesOfARenameWaitWhileOneIsLocked) {
    write("game/~$StageMonster.csv", "");
    EXPECT_THAT(cli("rename", {"Stage[1]", "2"}).err, HasSubstr("written together"));
    EXPECT_EQ(read("game/Stage.csv"), theirStages);
    QFile::remove(path("game/~$StageMonster.csv"));
    query("sync");
    EXPECT_THAT(read("game/Stage.csv"), HasSubstr("2,Meadow"));
    EXPECT_THAT(spawnFile(), HasSubstr("2,Ogre"));
}

TEST_F(Link, TwoBranchesNotesAndColumnFormulasAllSurviveGitsMerge) {
    const QString game = path("game");
    query("note", {"StageMonster[1,Ogre].Memo", "first"});
    git(game, {"init"});
    ASSERT_EQ(runProgram(HORDESMITH_BIN_DIR "/hordesmith-cli", {"git-setup"}, game).status, 0);
    git(game, {"add .", "commit -m first"});
    for (const auto& [checkout, row, column] :
         {std::tuple("checkout -b other", "1", "WaveSizeGrowth"), {"checkout main", "2", "MaxAliveCap"}}) {
        git(game, {checkout});
        query("note", {QString("StageMonster[1,Imp#%1].Memo").arg(row), row});
        query("formula", {QString("StageMonster.") + column, row});
        git(game, {"commit -am edit"});
    }
    git(game, {"merge --no-edit other"});
    // By a relative path, as a colleague would name it.
    const Outcome built = runProgram(HORDESMITH_BIN_DIR "/hordesmith-cli", {"link", "new.horde", "game"}, path());
    EXPECT_EQ(built.status, 0) << built.err;
    query("sync");
    EXPECT_EQ(cli("diff", {path("new.horde")}).out, "No cell differs.\n");
    EXPECT_EQ(spawn(0)["Memo#note"], "1");
    EXPECT_EQ(spawn(2)["Memo#note"], "2");
    EXPECT_EQ(spawn(1)["WaveSizeGrowth#formula"], "1");
    EXPECT_EQ(spawn(1)["MaxAliveCap#formula"], "2");
}

TEST_F(Link, RowsImportedFromAnotherFileGoIntoTheGamesOwn) {
    query("import",
          {write("Mine.csv", "MonsterId,TotalBudget\nBat,6\n"), "--table", "StageMonster", "--fill", "StageId=1"});
    EXPECT_THAT(list("game"), testing::ElementsAre("Stage.csv", "StageMonster.csv"));
    EXPECT_EQ(spawnFile(), theirSpawns + "\n1,Bat,,,,,,,6,");
    query("import", {write("Other.csv", "MonsterId,TotalBudget\nOgre,6\n"), "--table", "StageMonster", "--fill",
                     "StageId=1", "--force"});
    EXPECT_EQ(spawnFile(), theirSpawns.substr(0, theirSpawns.find('\n')) + "\n1,Ogre,,30,5,1,0,1,6,4");
}

} // namespace
} // namespace hs::test
