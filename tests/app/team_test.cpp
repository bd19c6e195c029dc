#include "db/edit/edits.h"
#include "db/project.h"
#include "tests/support/programs/repository.h"
#include "tests/support/their_game.h"

#include <QDir>
#include <QFile>
#include <gmock/gmock.h>

#include <tuple>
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

    /// Commits three versions of a file, and merges them.
    Outcome mergeFiles(const QString& name, const std::string& base, const std::string& ours,
                       const std::string& theirs) {
        const QString branch = "with-" + name;
        write(name, base);
        git(path(), {"add .", "commit -m base", "checkout -b " + branch});
        write(name, theirs);
        git(path(), {"commit -am theirs", "checkout main"});
        write(name, ours);
        git(path(), {"commit -am ours"});
        return runGit(path(), {"merge", "--no-edit", branch});
    }

    /// Makes both drivers start this in place of the program.
    void replaceProgram(const std::string& command) {
        const std::string program =
            "'" + QFileInfo(HORDESMITH_BIN_DIR "/hordesmith-cli").canonicalFilePath().toStdString() + "'";
        write(".git/config", replaced(replaced(read(".git/config"), program, command), program, command));
    }

    /// Merges by hand what `ours` and `theirs` make of the project.
    template <class Edit, class OtherEdit>
    Outcome mergeCopies(const Edit& ours, const OtherEdit& theirs) {
        const std::string base = read("game.horde");
        theirs();
        write("theirs.horde", read("game.horde"));
        write("game.horde", base);
        ours();
        return runCli({"merge", write("base.horde", base), project(), path("theirs.horde")});
    }
};

const std::string phrases = "Id,Text\n1,one\n2,two\n3,three\n4,four\n";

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

TEST_F(Team, AVersionThatCannotBeReadIsMergedByLines) {
    const std::string unclosed = replaced(phrases, "four", "\"vier");
    EXPECT_EQ(mergeFiles("Far.csv", phrases, replaced(phrases, "one", "un"), unclosed).status, 0);
    EXPECT_EQ(read("Far.csv"), replaced(unclosed, "one", "un"));
    const Outcome merge = mergeFiles("Near.csv", phrases, replaced(phrases, "four", "quatre"), unclosed);
    EXPECT_EQ(merge.status, 1);
    EXPECT_THAT(merge.err, HasSubstr("Near.csv:5: warning:"));
    EXPECT_EQ(read("Near.csv"),
              replaced(phrases, "4,four\n", "<<<<<<< ours\n4,quatre\n=======\n4,\"vier\n>>>>>>> theirs\n"));
}

TEST_F(Team, TextThatTheEncodingCannotHoldIsMergedByLines) {
    const std::string legacy = replaced(phrases, "one", "\xB0\xA1\xB3\xAA\xB4\xD9");
    const std::string emoji = replaced(phrases, "four", "\xF0\x9F\x98\x80");
    EXPECT_EQ(mergeFiles("Mixed.csv", phrases, legacy, emoji).status, 0);
    EXPECT_THAT(read("Mixed.csv"), HasSubstr("\xF0\x9F\x98\x80"));
    EXPECT_THAT(read("Mixed.csv"), testing::Not(HasSubstr("one")));
}

TEST_F(Team, WithoutTheProgramGitMergesAndComparesLines) {
    replaceProgram(path("moved/hordesmith-cli").toStdString());
    EXPECT_EQ(mergeFiles("Far.csv", phrases, replaced(phrases, "one", "un"), replaced(phrases, "four", "vier")).status,
              0);
    EXPECT_EQ(read("Far.csv"), "Id,Text\n1,un\n2,two\n3,three\n4,vier\n");
    const Outcome diff = runGit(path(), {"diff", "HEAD~"});
    EXPECT_EQ(diff.status, 0);
    EXPECT_THAT(diff.out, HasSubstr("-4,four\n+4,vier\n"));

    const Outcome merge = mergeBranches("Stage[1].DurationSec=100", "Stage[1].DurationSec=200");
    EXPECT_EQ(merge.status, 1);
    EXPECT_THAT(read("game/Stage.csv"), testing::ContainsRegex("<<<<<<< ours.*100.*=======.*200.*>>>>>>> theirs"));
    EXPECT_THAT(merge.err, HasSubstr("The file is left as ours"));
    EXPECT_EQ(runGit(path(), {"status", "--short"}).out, "UU game.horde\nUU game/Stage.csv\n");
}

TEST_F(Team, AProgramThatFailsWithoutAResultLeavesMarkers) {
    replaceProgram("false");
    EXPECT_EQ(mergeFiles("Words.csv", phrases, replaced(phrases, "one", "un"), replaced(phrases, "one", "eins")).status,
              1);
    EXPECT_THAT(read("Words.csv"), HasSubstr("<<<<<<< ours\n1,un\n=======\n1,eins\n>>>>>>> theirs\n"));
}

TEST_F(Team, AnEditToARemovedColumnIsBetweenMarkers) {
    EXPECT_EQ(mergeFiles("Shop.csv", "Id,A,B\n1,2,3\n", "Id,B\n1,3\n", "Id,A,B\n1,99,3\n").status, 1);
    EXPECT_EQ(read("Shop.csv"), "<<<<<<< ours\nId,B\n1,3\n=======\nId,A,B\n1,99,3\n>>>>>>> theirs\n");
}

TEST_F(Team, AKeyColumnMayTakeANameThatIsNotOurs) {
    const std::string base = "MonsterId,Hp,Attack\nBat,2,1\nImp,5,2\n";
    const std::string edited = replaced(base, "2,1", "3,1");
    EXPECT_EQ(mergeFiles("Monster.csv", base, edited, replaced(base, "MonsterId", "Creature")).status, 0);
    EXPECT_EQ(read("Monster.csv"), replaced(edited, "MonsterId", "Creature"));
}

TEST_F(Team, BothSidesSnapshotsAreKept) {
    const auto snapshots = [&] { return query("snapshot").dump(); };
    const auto take = [&](const char* name) { return [this, name] { query("snapshot", {name}); }; };
    EXPECT_EQ(mergeCopies(take("mine"), take("yours")).status, 0);
    EXPECT_THAT(snapshots(), testing::AllOf(HasSubstr("mine"), HasSubstr("yours")));

    git(path(), {"commit -am merged", "checkout -b theirs"});
    query("snapshot", {"left"});
    git(path(), {"commit -am theirs", "checkout main"});
    query("snapshot", {"right"});
    git(path(), {"commit -am ours", "merge --no-edit theirs"});
    EXPECT_THAT(snapshots(), testing::AllOf(HasSubstr("yours"), HasSubstr("left"), HasSubstr("right")));
}

TEST_F(Team, AConflictOnARowThatWeDeletedIsStillNoted) {
    const auto deleteOgre = [&] {
        db::Project ours(project());
        const db::Table& spawns = ours.state().table(TableId::StageMonster);
        ours.apply(db::removeRows(spawns, {spawns.rowId(1)}));
        ours.flush();
    };
    const Outcome merge = mergeCopies(deleteOgre, [&] { query("set", {"StageMonster[1,Ogre].TotalBudget=777"}); });
    EXPECT_EQ(merge.status, 1);
    EXPECT_THAT(cli("check").err, testing::ContainsRegex("Merge conflict: StageMonster.1,Ogre.: deleted row.*777"));
}

TEST_F(Team, AConflictBetweenBareFoldersIsNoted) {
    write("base/Stage.csv", theirStages);
    write("ours/Stage.csv", replaced(theirStages, "300", "200"));
    write("theirs/Stage.csv", replaced(theirStages, "300", "777"));
    EXPECT_EQ(runCli({"merge", path("base"), path("ours"), path("theirs")}).status, 1);
    EXPECT_THAT(read("ours/.hordesmith/cells/Stage.csv"), HasSubstr("777"));
}

TEST_F(Team, AnOutputThatIsNoneOfTheVersionsIsReplacedOnlyByForce) {
    write("taken/Stage.csv", "precious");
    write("taken.csv", "precious");
    write("taken.horde", "precious");
    for (const auto& [version, output, file] : {std::tuple("game/Stage.csv", "taken.csv", "taken.csv"),
                                                {"game.horde", "taken.horde", "taken.horde"},
                                                {"game", "taken", "taken/Stage.csv"}}) {
        const QStringList merge{"merge", path(version), path(version), path(version), "--json", "-o", path(output)};
        EXPECT_THAT(runCli(merge).err, HasSubstr("--force"));
        EXPECT_EQ(read(file), "precious");
        const Outcome forced = runCli(merge + QStringList{"--force"});
        ASSERT_EQ(forced.status, 0) << forced.err;
        EXPECT_NE(read(file), "precious");
        EXPECT_EQ(read(QDir(path()).relativeFilePath(QString::fromStdString(forced.json()["copies"][0]))), "precious");
    }
}

TEST_F(Team, AColumnRenamedInALinkedFileKeepsTheProjectsEdit) {
    write("game/Shop.csv", "Item,Gold\naxe,15\nbow,25\n");
    query("link", {path("game")});
    write("game/~$Shop.csv", "");
    cli("set", {"Shop[bow].Gold=77"});
    write("game/Shop.csv", "Item,Fee\naxe,15\nbow,25\n");
    QFile::remove(path("game/~$Shop.csv"));
    query("sync");
    EXPECT_EQ(read("game/Shop.csv"), "Item,Fee\naxe,15\nbow,77\n");
}

} // namespace
} // namespace hs::test
