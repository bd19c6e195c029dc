// Neither an export nor an import replaces what it has not seen.

#include "db/base/files.h"
#include "tests/support/programs/confined.h"
#include "tests/support/their_game.h"

#include <QDateTime>
#include <QDir>
#include <gmock/gmock.h>

#include <utility>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

class Overwriting : public testing::Test, protected CliScratch {
protected:
    Overwriting() { query("import", {writeTheirGame(*this)}); }

    void setBudget(int budget) { query("set", {QString("StageMonster[1,Ogre].TotalBudget=%1").arg(budget)}); }
    json ogre() const { return query("show", {"StageMonster"})[1]; }
    /// The game's spawn file with that start and budget for the ogre.
    static std::string spawns(int start, int budget) {
        return replaced(theirSpawns, "30,5,1,0,1,4,",
                        std::to_string(start) + ",5,1,0,1," + std::to_string(budget) + ",");
    }
    std::string refusal(const QString& command, const QStringList& arguments) const {
        const Outcome outcome = cli(command, arguments);
        EXPECT_EQ(outcome.status, 1) << outcome.out;
        return outcome.err;
    }
};

TEST_F(Overwriting, ExportingAgainAndAgainJustWorks) {
    for (const int budget : {6, 7, 4, 6}) {
        setBudget(budget);
        for (const char* format : {"csv", "unity", "json", "xlsx"}) {
            EXPECT_EQ(query("export", {path("out"), "--format", format})["copies"], json::array()) << format;
        }
        query("export", {path("game")});
        EXPECT_EQ(read("out/StageMonster.csv"), spawns(30, budget));
        EXPECT_EQ(read("game/StageMonster.csv"), spawns(30, budget));
    }
}

TEST_F(Overwriting, AnExportMergesAColleaguesEditLinkedOrNot) {
    for (const int round : {0, 1}) {
        if (round == 1) {
            query("link", {path("game")});
        }
        setBudget(6 + round);
        write("game/StageMonster.csv",
              replaced(read("game/StageMonster.csv"), round == 0 ? ",,30," : ",,35,", round == 0 ? ",,35," : ",,36,"));
        query("export", {path("game")});
        query("export", {path("game")});
        EXPECT_EQ(read("game/StageMonster.csv"), spawns(35 + round, 6 + round));
        EXPECT_EQ(ogre()["SpawnStartSec"], 35 + round);
    }
}

TEST_F(Overwriting, AConflictStopsTheWholeExportUntilASideIsChosen) {
    setBudget(6);
    query("set", {"Stage[1].Time=200"});
    write("game/StageMonster.csv", spawns(35, 9));
    EXPECT_THAT(refusal("export", {path("game")}), HasSubstr(R"(ours "6", theirs "9")"));
    EXPECT_EQ(read("game/Stage.csv"), theirStages);
    EXPECT_EQ(read("game/StageMonster.csv"), spawns(35, 9));
    EXPECT_EQ(ogre()["SpawnStartSec"], 30);
    query("export", {path("game"), "--prefer", "ours"});
    EXPECT_EQ(read("game/StageMonster.csv"), spawns(35, 6));
}

TEST_F(Overwriting, AFileThatWasNeverSeenIsReplacedOnlyByForceWhichKeepsACopy) {
    setBudget(6);
    write("other/StageMonster.csv", spawns(35, 4));
    write("other/Stage.json", "[]");
    write("other/HordesmithCsv.cs", "// mine");
    write("other/Tables.xlsx", "theirs");
    for (const auto& [format, file] : {std::pair("csv", "StageMonster.csv"),
                                       {"json", "Stage.json"},
                                       {"unity", "HordesmithCsv.cs"},
                                       {"xlsx", "Tables.xlsx"}}) {
        const std::string before = read(QString("other/") + file);
        EXPECT_THAT(refusal("export", {path("other"), "--format", format}),
                    AllOf(HasSubstr(file), HasSubstr("--force")));
        EXPECT_EQ(read(QString("other/") + file), before);
        const json copies = query("export", {path("other"), "--format", format, "--force"})["copies"];
        ASSERT_EQ(copies.size(), 1) << format;
        EXPECT_EQ(db::readFile(QString::fromStdString(copies[0])), before);
    }
    EXPECT_EQ(read("other/StageMonster.csv"), spawns(30, 6));
}

TEST_F(Overwriting, ACopyOfAKnownFileAndAColleaguesGeneratedCodeAreReplaced) {
    const QString colleague = path("colleague.horde");
    runCli({"import", colleague, path("game")});
    runCli({"import", colleague, write("Shop.csv", "Id,Price\n1,2\n")});
    ASSERT_EQ(runCli({"export", colleague, path("out"), "--format", "unity"}).status, 0);
    setBudget(6);
    query("export", {path("out"), "--format", "unity"});
    EXPECT_EQ(read("out/StageMonster.csv"), spawns(30, 6));
    write("out/HordesmithCsv.cs", replaced(read("out/HordesmithCsv.cs"), "using", "// mine\nusing"));
    EXPECT_THAT(refusal("export", {path("out"), "--format", "unity"}), HasSubstr("HordesmithCsv.cs"));
}

TEST_F(Overwriting, AnEditedWorkbookIsMergedAndKept) {
    query("export", {path("book"), "--format", "xlsx"});
    const QString colleague = path("colleague.horde");
    runCli({"import", colleague, path("game")});
    runCli({"set", colleague, "StageMonster[1,Ogre].SpawnStartSec=35"});
    ASSERT_EQ(runCli({"export", colleague, path("book"), "--format", "xlsx", "--force"}).status, 0);
    const std::string edited = read("book/Tables.xlsx");
    setBudget(6);
    const json result = query("export", {path("book"), "--format", "xlsx"});
    EXPECT_EQ(db::readFile(QString::fromStdString(result["copies"].at(0))), edited);
    query("export", {path("game")});
    EXPECT_EQ(read("game/StageMonster.csv"), spawns(35, 6));
}

TEST_F(Overwriting, AFileThatIsOpenHalfMergedOrPutBackStopsAnExport) {
    setBudget(6);
    write("game/~$StageMonster.csv", "");
    EXPECT_THAT(refusal("export", {path("game")}), HasSubstr("open in a spreadsheet"));
    QFile::remove(path("game/~$StageMonster.csv"));
    query("export", {path("game")});
    write("game/StageMonster.csv", theirSpawns + "\n<<<<<<< ours\n");
    EXPECT_THAT(refusal("export", {path("game")}), HasSubstr("conflict markers"));
    write("game/StageMonster.csv", theirSpawns);
    EXPECT_THAT(refusal("export", {path("game")}), HasSubstr("put back"));
    EXPECT_THAT(refusal("import", {path("game")}), HasSubstr("would undo them"));
    EXPECT_EQ(ogre()["TotalBudget"], 6);
}

TEST_F(Overwriting, AnExportThatFailsOnOneFileReplacesNone) {
    query("set", {"Stage[1].Time=200"});
    setBudget(6);
    QFile::setPermissions(path("game/StageMonster.csv"), QFile::ReadOwner);
    EXPECT_EQ(runConfined({"export", project(), path("game")}).status, 1);
    EXPECT_EQ(read("game/Stage.csv"), theirStages);
    QDir().mkpath(path("out/StageMonster.csv"));
    EXPECT_THAT(refusal("export", {path("out")}), HasSubstr("cannot be written"));
    EXPECT_FALSE(QFileInfo::exists(path("out/Stage.csv")));
}

TEST_F(Overwriting, AnInvalidCellAndARepeatedKeyAreHeldBack) {
    query("import", {write("game/Monster.csv", "MonsterId,Hp\nImp,5\nOgre,50\nBat,1\n")});
    query("set", {"StageMonster[1,Ogre].TotalBudget=lots", "StageMonster[1,Imp#1].TotalBudget=21",
                  "Monster[Bat].MonsterId=Imp", "--force"});
    EXPECT_THAT(refusal("export", {path("game")}), HasSubstr("held back"));
    EXPECT_EQ(read("game/Monster.csv"), "MonsterId,Hp\nImp,5\nOgre,50\nBat,1\n");
    query("set", {"Monster[Imp#2].MonsterId=Bat"});
    EXPECT_THAT(refusal("export", {path("game")}), HasSubstr("row 1,Ogre is held back"));
    EXPECT_EQ(read("game/StageMonster.csv"), replaced(theirSpawns, "2,20,10", "2,21,10"));
    EXPECT_THAT(refusal("export", {path("json"), "--format", "json"}), HasSubstr("lots"));
    EXPECT_FALSE(QFileInfo::exists(path("json")));
}

TEST_F(Overwriting, AnOlderFileLeavesNewerEditsWhereverItLies) {
    write("old/StageMonster.csv", theirSpawns);
    setBudget(6);
    query("import", {path("game")});
    EXPECT_EQ(ogre()["TotalBudget"], 6);
    query("export", {path("game")});
    EXPECT_THAT(cli("import", {path("old")}).err, HasSubstr("they stay"));
    EXPECT_EQ(ogre()["TotalBudget"], 6);

    const json forced = query("import", {path("old"), "--force"});
    EXPECT_EQ(ogre()["TotalBudget"], 4);
    EXPECT_EQ(
        runCli({"show", QString::fromStdString(forced["copy"]), "StageMonster", "--json"}).json()[1]["TotalBudget"], 6);
}

TEST_F(Overwriting, AnOlderFileDoesNotUndoANewerImport) {
    write("old/StageMonster.csv", theirSpawns);
    write("game/StageMonster.csv", spawns(35, 4));
    query("import", {path("game")});
    query("import", {path("old")});
    EXPECT_EQ(ogre()["SpawnStartSec"], 35);
    write("game/StageMonster.csv", theirSpawns);
    query("import", {path("game")});
    EXPECT_EQ(ogre()["SpawnStartSec"], 30) << "The designer took the edit back in the same file.";
}

TEST_F(Overwriting, AnImportMergesAndRefusesAConflict) {
    setBudget(6);
    write("game/StageMonster.csv", spawns(35, 4));
    query("import", {path("game")});
    query("import", {write("mail/StageMonster.csv", spawns(36, 4))});
    EXPECT_EQ(ogre()["SpawnStartSec"], 36);
    EXPECT_EQ(ogre()["TotalBudget"], 6);
    write("mail/StageMonster.csv", spawns(36, 9));
    EXPECT_THAT(refusal("import", {path("mail"), "--keep-bad"}),
                HasSubstr("StageMonster[1,Ogre].TotalBudget was changed both"));
    query("import", {path("mail"), "--prefer", "theirs"});
    EXPECT_EQ(ogre()["TotalBudget"], 9);
}

TEST_F(Overwriting, AFileOfUnclearOriginIsRefused) {
    // Has it taken back the budget of the export that it resembles, or was it made before that edit?
    query("set", {"StageMonster[1,Imp#*].MaxAliveCap=11"});
    setBudget(6);
    query("export", {path("out")});
    write("mail/StageMonster.csv", replaced(read("out/StageMonster.csv"), "1,6,4", "1,4,4"));
    EXPECT_THAT(refusal("import", {path("mail")}), HasSubstr("made before them"));
    EXPECT_EQ(ogre()["TotalBudget"], 6);
    query("import", {path("mail"), "--prefer", "theirs"});
    EXPECT_EQ(ogre()["TotalBudget"], 4);
}

TEST_F(Overwriting, ASecondColleaguesFileDoesNotUndoTheFirsts) {
    query("link", {path("game")});
    query("import", {write("a/StageMonster.csv", spawns(35, 4))});
    EXPECT_THAT(refusal("import", {write("b/StageMonster.csv", spawns(30, 9))}), HasSubstr("made before them"));
    query("import", {path("b"), "--prefer", "ours"});
    EXPECT_EQ(read("game/StageMonster.csv"), spawns(35, 9));
}

TEST_F(Overwriting, ACopyFromBeforeAnExportThatIsSavedOverItUndoesNothing) {
    setBudget(6);
    query("export", {path("game")});
    write("game/StageMonster.csv", spawns(35, 4));
    EXPECT_THAT(refusal("export", {path("game")}), HasSubstr("made before them"));
    query("export", {path("game"), "--prefer", "ours"});
    EXPECT_EQ(read("game/StageMonster.csv"), spawns(35, 6));
}

TEST_F(Overwriting, AnUnseenFileThatIsOlderOrWhollyDifferentIsRefused) {
    QFile old(write("old/StageMonster.csv", spawns(20, 4)));
    ASSERT_TRUE(old.open(QIODevice::Append) &&
                old.setFileTime(QDate(2020, 1, 1).startOfDay(), QFile::FileModificationTime));
    EXPECT_THAT(refusal("import", {path("old")}), HasSubstr("is older"));
    query("import", {write("en/Text.csv", "Key,Text\na,Hello\nb,Bye\n")});
    EXPECT_THAT(refusal("import", {write("es/Text.csv", "Key,Text\na,Hola\nb,Adios\n")}),
                HasSubstr("most of the values"));
}

TEST_F(Overwriting, AFileThatIsCutShortOrHasABadCellIsNotMergedByAnExport) {
    write("game/StageMonster.csv", theirSpawns.substr(0, theirSpawns.find(",30,5")));
    EXPECT_THAT(refusal("export", {path("game")}), HasSubstr("half written"));
    write("game/StageMonster.csv", replaced(theirSpawns, "1,4,4", "1,x,4"));
    EXPECT_THAT(refusal("export", {path("game")}), HasSubstr("StageMonster.csv:3: error: TotalBudget"));
    EXPECT_EQ(ogre()["TotalBudget"], 4);
}

TEST_F(Overwriting, AMergedProjectKnowsWhatTheOtherSideExported) {
    QFile::copy(project(), path("base.horde"));
    QFile::copy(project(), path("theirs.horde"));
    runCli({"set", path("theirs.horde"), "StageMonster[1,Ogre].TotalBudget=7"});
    runCli({"export", path("theirs.horde"), path("game")});
    runCli({"merge", path("base.horde"), project(), path("theirs.horde")});
    setBudget(9);
    query("export", {path("game")});
    EXPECT_EQ(read("game/StageMonster.csv"), spawns(30, 9));
}

TEST_F(Overwriting, NoLimitComesBackFromAWorkbookAsTheWord) {
    query("set", {"StageMonster[1,Ogre].TotalBudget=none"});
    query("export", {path("book"), "--format", "xlsx"});
    setBudget(4);
    query("import", {path("book/Tables.xlsx"), "--force"});
    query("export", {path("game")});
    EXPECT_EQ(read("game/StageMonster.csv"), replaced(theirSpawns, "1,4,4", "1,none,4"));
}

TEST_F(Overwriting, RowsThatWereTypedHereOutliveAFirstFileAndTheSamplesDoNot) {
    query("add-boss", {"Golem", "--stage", "1", "--at", "60"});
    EXPECT_THAT(refusal("import", {write("a/Monster.csv", "MonsterId,Hp\nGolem,1\n")}), HasSubstr("never seen"));
    query("import", {write("b/Monster.csv", "MonsterId,Hp\nImp,5\n")});
    EXPECT_EQ(query("show", {"Monster"}).size(), 2);

    const QString sample = path("sample.horde");
    runCli({"new", sample, "--sample"});
    const Outcome outcome = runCli({"import", sample, path("game/StageMonster.csv"), "--keep-bad"});
    EXPECT_THAT(outcome.out, HasSubstr("removed row StageMonster[1,"));
    EXPECT_EQ(runCli({"show", sample, "StageMonster", "--json"}).json().size(), 3);
}

TEST_F(Overwriting, CorrectionsToAFilledColumnOutliveAnImport) {
    const QString other = path("other.horde");
    const QString file = write("Spawns.csv", "MonsterId,TotalBudget\nImp,5\nOgre,6\n");
    runCli({"import", other, path("game/Stage.csv")});
    runCli({"import", other, file, "--table", "StageMonster", "--fill", "StageId=1", "--fill", "WaveSizeStart=2"});
    runCli({"set", other, "StageMonster[1,Imp].WaveSizeStart=3", "StageMonster[1,Ogre].StageId=2", "--force"});
    write("Spawns.csv", "MonsterId,TotalBudget\nImp,7\nOgre,8\nBat,9\n");
    ASSERT_EQ(runCli({"import", other, file}).status, 0);
    std::vector<std::string> rows;
    for (const json& row : runCli({"show", other, "StageMonster", "--json"}).json()) {
        rows.push_back(json({row["StageId"], row["WaveSizeStart"], row["TotalBudget"]}).dump());
    }
    EXPECT_THAT(rows, testing::ElementsAre("[1,3,7]", "[2,2,8]", "[1,2,9]"));
}

TEST_F(Overwriting, RemovedRowsAreListedAndThoseOfAnotherFileStay) {
    const std::string shorter = replaced(theirSpawns, "1,Ogre,,30,5,1,0,1,4,4\n", "");
    EXPECT_THAT(refusal("import", {write("Waves.csv", shorter)}),
                AllOf(HasSubstr("came from StageMonster.csv"), HasSubstr("1,Ogre")));
    EXPECT_THAT(cli("import", {write("game/StageMonster.csv", shorter)}).out,
                HasSubstr("removed row StageMonster[1,Ogre]"));
}

TEST_F(Overwriting, ImportingAFileAsASecondTableKeepsTheFirst) {
    query("import", {path("game/Stage.csv"), "--table", "Notes"});
    query("import", {write("a/data.csv", "Id,Price\n1,2\n"), "--table", "Shop"});
    query("import", {write("b/data.csv", "Id,Text\n1,hi\n"), "--table", "Lines"});
    for (const char* table : {"Stage", "Notes", "Shop", "Lines"}) {
        EXPECT_EQ(query("show", {table}).size(), 1) << table;
    }
    query("set", {"Shop[1].Price=3", "Lines[1].Text=ho"});
    query("export", {path("a")});
    query("export", {path("b")});
    EXPECT_EQ(read("a/data.csv"), "Id,Price\n1,3\n");
    EXPECT_EQ(read("b/data.csv"), "Id,Text\n1,ho\n");
    EXPECT_EQ(read("a/Stage.csv"), theirStages);
}

TEST_F(Overwriting, AColleaguesFolderWithASideFolderIsMergedToo) {
    const QString colleague = path("colleague.horde");
    runCli({"link", colleague, path("game")});
    runCli({"note", colleague, "StageMonster[1,Ogre].Memo", "theirs"});
    setBudget(6);
    query("import", {path("game")});
    query("note", {"StageMonster[1,Imp#1].Memo", "mine"});
    runCli({"set", colleague, "StageMonster[1,Ogre].SpawnStartSec=35"});
    query("import", {path("game")});
    const json rows = query("show", {"StageMonster", "--formulas"});
    EXPECT_EQ(json({rows[0]["Memo#note"], rows[1]["Memo#note"], rows[1]["TotalBudget"], rows[1]["SpawnStartSec"]}),
              json({"mine", "theirs", 6, 35}));
}

TEST_F(Overwriting, TheFirstKoreanInAnAsciiFileAsksForItsEncodingOnce) {
    query("import", {write("game/Monster.csv", "MonsterId,Name\nImp,Imp\n")});
    query("set", {"Monster[Imp].Name=숲"});
    EXPECT_THAT(refusal("export", {path("game")}), HasSubstr("--encoding"));
    query("export", {path("out"), "--encoding", "CP949"});
    EXPECT_EQ(read("out/Monster.csv"), "MonsterId,Name\nImp,\xBD\xA3\n");
    query("export", {path("game")});
    EXPECT_EQ(read("game/Monster.csv"), "MonsterId,Name\nImp,\xBD\xA3\n");
    EXPECT_EQ(read("game/Stage.csv"), theirStages) << "Only the file that needed an encoding keeps it.";

    query("export", {path("unity"), "--format", "unity", "--utf8"});
    EXPECT_EQ(read("unity/Monster.csv"), "\xEF\xBB\xBFMonsterId,Name\nImp,숲\n");
    EXPECT_EQ(read("unity/StageMonster.csv"), theirSpawns);
    EXPECT_THAT(read("unity/HordesmithTables.cs"), testing::Not(HasSubstr("949")));
}

TEST_F(Overwriting, AFileNameInDecomposedHangulIsTheTypedOne) {
    const QString decomposed = QString("상점").normalized(QString::NormalizationForm_D);
    query("import", {write("game/" + decomposed + ".csv", "Id,Price\n1,2\n")});
    query("set", {"상점[1].Price=3"});
    QFile::rename(path("game/" + decomposed + ".csv"), path("game/상점.csv"));
    query("export", {path("game")});
    EXPECT_EQ(list("game").size(), 3);
    EXPECT_EQ(read("game/상점.csv"), "Id,Price\n1,3\n");
}

} // namespace
} // namespace hs::test
