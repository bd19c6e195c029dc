#include "tests/support/programs/repository.h"
#include "tests/support/their_game.h"

#include <gmock/gmock.h>

#include <utility>

namespace hs::test {
namespace {

using testing::HasSubstr;

class Team : public testing::Test, protected CliScratch {
protected:
    Team() {
        query("import", {writeTheirGame(*this)});
        git(path(), {"init"});
        EXPECT_EQ(runProgram(HORDESMITH_BIN_DIR "/hordesmith-cli", {"git-setup"}, path()).status, 0);
        git(path(), {"add .", "commit -m first"});
    }

    /// Sets a cell on each of two branches, in the project and in its CSV files, and merges them.
    Outcome mergeBranches(const QString& ours, const QString& theirs) {
        for (const auto& [checkout, assignment] : {std::pair("checkout -b theirs", theirs), {"checkout main", ours}}) {
            git(path(), {checkout});
            query("set", {assignment});
            query("export", {path("game")});
            git(path(), {"commit -am edit"});
        }
        return runGit(path(), {"merge", "--no-edit", "theirs"});
    }
};

TEST_F(Team, TwoBranchesThatChangeDifferentCellsOfOneRowMerge) {
    const Outcome merge =
        mergeBranches("StageMonster[1,Imp#2].TotalBudget=45", "StageMonster[1,Imp#2].SpawnStartSec=90");
    EXPECT_EQ(merge.status, 0) << merge.out << merge.err;
    const std::string expected = replaced(theirSpawns, "100,1,3,0,3,30", "90,1,3,0,3,45");
    EXPECT_EQ(read("game/StageMonster.csv"), expected);
    query("export", {path("out")});
    EXPECT_EQ(read("out/StageMonster.csv"), expected);
}

TEST_F(Team, OneCellChangedInTwoWaysIsMarkedInTheFileAndNotedInTheProject) {
    const Outcome merge = mergeBranches("StageMonster[1,Ogre].TotalBudget=6", "StageMonster[1,Ogre].TotalBudget=9");
    EXPECT_EQ(merge.status, 1);
    EXPECT_EQ(read("game/StageMonster.csv"),
              replaced(theirSpawns, "1,Ogre,,30,5,1,0,1,4,4\n",
                       "<<<<<<< ours\n1,Ogre,,30,5,1,0,1,6,4\n=======\n1,Ogre,,30,5,1,0,1,9,4\n>>>>>>> theirs\n") +
                  "\n");
    EXPECT_THAT(query("show", {"StageMonster", "--formulas"})[1]["TotalBudget#note"].get<std::string>(),
                HasSubstr("theirs \"9\""));
    EXPECT_THAT(cli("check").err, HasSubstr("StageMonster.csv:3: warning: TotalBudget: Merge conflict"));
}

TEST_F(Team, GitDiffShowsCells) {
    query("set", {"Stage[1].DurationSec=240"});
    query("export", {path("game")});
    const std::string change = "changed Stage[1].DurationSec: \"300\" -> \"240\"\n";
    EXPECT_EQ(runGit(path(), {"diff"}).out, "diff game.horde\n" + change + "diff game/Stage.csv\n" + change);
}

TEST_F(Team, AProjectAndAFolderDifferOnlyInWhatTheGameReads) {
    query("set", {"StageMonster[1,Ogre].Hp=9", "Setting[ClockBar].Value=false"});
    EXPECT_EQ(cli("diff", {path("game"), "--exit-code"}).status, 0);
    write("game/StageMonster.csv", replaced(replaced(theirSpawns, "2.0", "2"), "1,Ogre,,30,5,1,0,1,4,4\n1,Imp,late,100",
                                            "1,Bat,,0,1,1,0,1,1,1\n1,Imp,late,110"));
    const Outcome outcome = cli("diff", {path("game"), "--exit-code"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "removed row StageMonster[1,Ogre]: 1, Ogre, , 30, 5, 1, 0, 1, 4, 4\nadded row "
                           "StageMonster[1,Bat]: 1, Bat, , 0, 1, 1, 0, 1, 1, 1\n"
                           "changed StageMonster[1,Imp#2].SpawnStartSec: \"100\" -> \"110\"\n");
}

TEST_F(Team, ThreeFoldersMergeIntoAFourth) {
    write("ours/Stage.csv", replaced(theirStages, "300", "200"));
    write("ours/StageMonster.csv", theirSpawns);
    write("theirs/Stage.csv", replaced(theirStages, "Meadow", "Cave"));
    write("theirs/StageMonster.csv", theirSpawns);
    EXPECT_EQ(runCli({"merge", path("game"), path("ours"), path("theirs"), "-o", path("both")}).status, 0);
    EXPECT_EQ(read("both/Stage.csv"), replaced(theirStages, "Meadow,300", "Cave,200"));
    EXPECT_EQ(read("ours/Stage.csv"), replaced(theirStages, "300", "200"));
}

} // namespace
} // namespace hs::test
