#include "db/store/sqlite.h"
#include "tests/support/games.h"
#include "tests/support/programs/commands.h"
#include "tests/support/their_game.h"

#include <QFile>
#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Import : public testing::Test, protected CliScratch {
protected:
    Import() { query("import", {writeTheirGame(*this)}); }
};

TEST_F(Import, TheExportDiffersInTheOneEditedCell) {
    query("set", {"StageMonster[1,Imp#2].TotalBudget=45"});
    query("export", {path("out")});
    EXPECT_THAT(list("out"), ElementsAre("Stage.csv", "StageMonster.csv"));
    EXPECT_EQ(read("out/Stage.csv"), theirStages);
    EXPECT_EQ(read("out/StageMonster.csv"), replaced(theirSpawns, "3,30,10", "3,45,10"));
}

TEST_F(Import, AllFaultsAreListedWithLineAndColumnAndNothingChanges) {
    const std::string before = read("game.horde");
    write("bad/Stage.csv", "StageId,Time,Tilemap\n1,300,\n\n1,200,\n");
    write("bad/StageMonster.csv", spawnHeader + "\n1,A,0,0,1,0,1,1,1\n1,B,0,1,1,0,1,lots,1\n");
    const Outcome outcome = cli("import", {path("bad")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("Stage.csv:4: error: StageId: \"1\" is repeated"),
                                   HasSubstr("StageMonster.csv:2: error: WaveIntervalSec: \"0\""),
                                   HasSubstr("StageMonster.csv:3: error: TotalBudget: \"lots\"")));
    EXPECT_EQ(read("game.horde"), before);

    EXPECT_EQ(runCli({"import", path("new.horde"), path("bad")}).status, 1);
    EXPECT_FALSE(QFile::exists(path("new.horde")));

    EXPECT_EQ(cli("import", {path("bad"), "--force"}).status, 0);
    EXPECT_EQ(cli("check", {"--json"}).json()["errors"], 3);
    EXPECT_EQ(query("show", {"StageMonster"})[1]["TotalBudget"], "lots");
}

TEST_F(Import, AFileThatIsNoProjectOrIsNewerIsRefusedAndLeftUntouched) {
    db::Database(project()).execute("PRAGMA user_version = 9999");
    db::Database(write("other.db", "")).execute("CREATE TABLE theirs (a)");
    write("text.horde", "StageId\n1\n");
    write("empty.horde", "");
    for (const QString name : {"game.horde", "other.db", "text.horde", "empty.horde"}) {
        const std::string before = read(name);
        for (const QStringList& arguments : {QStringList{"import", path(name), path("game")},
                                             {"set", path(name), "Stage[1].Time=1"},
                                             {"check", path(name)}}) {
            const Outcome outcome = runCli(arguments);
            EXPECT_EQ(outcome.status, 1);
            EXPECT_THAT(outcome.err, HasSubstr(name == "game.horde" ? "newer version" : "not a Hordesmith project"));
            EXPECT_EQ(read(name), before);
        }
    }
}

TEST_F(Import, ADryRunAndNewChangeNothing) {
    const std::string before = read("game.horde");
    EXPECT_EQ(query("import", {write("Stage.csv", "StageId,Time\n1,9\n"), "--dry-run"})["imported"], false);
    EXPECT_EQ(cli("new", {"--sample"}).status, 1);
    EXPECT_EQ(read("game.horde"), before);
}

TEST_F(Import, ATableIsFoundByItsHeaderAndAnyOtherFileIsKeptPlain) {
    query("import",
          {write("Foes.csv", "MonsterId,MaxHP,AttackDamage\nImp,5,2\n"), write("Shop.csv", "Id,Price\n007,1.50\n")});
    EXPECT_EQ(query("show", {"Monster"}), R"([{"MonsterId": "Imp", "Hp": 5, "Attack": 2}])"_json);
    EXPECT_EQ(query("show", {"Shop"}), R"([{"Id": "007", "Price": "1.50"}])"_json);
    query("export", {path("out")});
    EXPECT_THAT(list("out"), ElementsAre("Foes.csv", "Shop.csv", "Stage.csv", "StageMonster.csv"));
}

TEST_F(Import, RestoringListsAColumnAndARowThatComeAndGo) {
    query("import", {write("StageMonster.csv", spawnHeader + "\n1,Bat,0,1,1,0,1,1,1\n"), "--force"});
    const Outcome outcome = cli("restore", {"2"}); // From before that import.
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out,
                AllOf(HasSubstr("added column StageMonster.Memo"), HasSubstr("removed row StageMonster[1,Bat]")));
    query("export", {path("out")});
    EXPECT_EQ(read("out/StageMonster.csv"), theirSpawns);
}

TEST_F(Import, AMappingIsRemembered) {
    query("import", {write("Stage.csv", "StageId,길이\n1,90\n"), "--map", "길이=DurationSec"});
    query("import", {write("Stage.csv", "StageId,길이\n1,120\n")});
    EXPECT_EQ(query("forecast", {"--stage", "1"})["durationSec"], 120);
}

TEST_F(Import, WhatTheFilesLackedStaysOutUntilTheGameReadsIt) {
    query("set", {"StageMonster[1,Ogre].Hp=500", "Setting[ClockBar].Value=false"});
    EXPECT_EQ(query("export", {path("out")})["previewOnly"], R"(["StageMonster.Hp", "Setting"])"_json);
    EXPECT_EQ(read("out/StageMonster.csv"), theirSpawns);

    query("import", {path("game")});
    query("game-reads", {"StageMonster.Hp", "Setting"});
    query("export", {path("out")});
    EXPECT_THAT(read("out/StageMonster.csv"),
                AllOf(HasSubstr("MaxAliveCap,Hp\n"), HasSubstr(",20,10,\n"), HasSubstr(",4,4,500\n")));
    EXPECT_EQ(read("out/Setting.csv"), "\xEF\xBB\xBFKey,Value\r\nClockBar,false\r\n");
}

TEST_F(Import, TheTablesThatExportedRowsNameAreExportedInOneStep) {
    query("add-boss", {"Golem", "--stage", "1", "--at", "60"});
    query("set", {"Setting[ClockBar].Value=false"});
    EXPECT_EQ(query("game-reads", {"--named"}), nlohmann::json::parse(R"({"Monster": true, "Boss": true,
        "BossPhase": true, "BossPattern": true, "BossMove": true, "BossStep": true})"));
    EXPECT_EQ(query("export", {path("out")})["warnings"], 0);
    EXPECT_FALSE(QFileInfo::exists(path("out/Setting.csv")));
    EXPECT_EQ(cli("game-reads").status, 2);
}

TEST_F(Import, AnExportedRowThatNamesAPreviewOnlyRowIsWarnedOf) {
    query("add-boss", {"Golem", "--stage", "1", "--at", "60"});
    const Outcome outcome = cli("export", {path("out"), "--json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.json()["warnings"], 1);
    // Below the header and the game's three rows.
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("StageMonster.csv:5: warning: MonsterId: \"Golem\" is only in the table Monster"),
                      HasSubstr("game-reads PROJECT Monster")));
    EXPECT_THAT(read("out/StageMonster.csv"), HasSubstr("1,Golem,"));

    query("game-reads", {"Monster"});
    EXPECT_THAT(cli("export", {path("out")}).err, HasSubstr("Monster.csv:2: warning: BossId: \"Golem\""));
    query("game-reads", {"Boss", "BossPhase", "BossPattern", "BossMove", "BossStep"});
    EXPECT_EQ(query("export", {path("out")})["warnings"], 0);
}

TEST_F(Import, APreviewOnlyRowForANameThatTheGameCameWithIsNotWarnedOf) {
    query("add-boss", {"Ogre", "--stage", "1", "--at", "60"});
    EXPECT_EQ(query("export", {path("out")})["warnings"], 0);
}

TEST_F(Import, TextThatASpreadsheetWouldRunIsHeldBackUntilItIsConfirmed) {
    for (const std::string text : {"=1+1", "@boss", "+SUM(A1)", "-2+3+cmd|x!A0"}) {
        query("set", {QString::fromStdString("StageMonster[1,Ogre].Memo=" + text)});
        const Outcome outcome = cli("export", {path("game")});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, AllOf(HasSubstr("StageMonster.csv:3: error"), HasSubstr("--as-typed")));
        EXPECT_EQ(read("game/StageMonster.csv"), theirSpawns);
    }
    query("export", {path("game"), "--as-typed"});
    query("set", {"StageMonster[1,Imp#2].Memo=+10% damage (at most)"});
    query("export", {path("out")});
    EXPECT_THAT(read("out/StageMonster.csv"),
                AllOf(HasSubstr("Ogre,-2+3+cmd|x!A0,"), HasSubstr("Imp,+10% damage (at most),")));
}

TEST_F(Import, AMapInTheFolderReplacesTheOpenField) {
    EXPECT_THAT(cli("check").err, HasSubstr("\"Meadow\" is not a map"));
    query("import",
          {write("Meadow.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <layer name="Ground"><data encoding="csv">0,0</data></layer></map>)")});
    QFile::remove(path("Meadow.tmx"));
    EXPECT_THAT(cli("check").err, testing::Not(HasSubstr("Meadow")));
}

TEST_F(Import, ATypedNumberIsExportedAsTheGameSpellsNumbers) {
    query("set", {"StageMonster[1,Ogre].TotalBudget=1,200", "Stage[1].DurationSec=01:30"});
    query("export", {path("out")});
    EXPECT_EQ(read("out/Stage.csv"), replaced(theirStages, "300", "90"));
    EXPECT_EQ(read("out/StageMonster.csv"), replaced(theirSpawns, "1,4,4", "1,1200,4"));

    query("import", {write("Stage.csv", "StageId,Tilemap,Time\n1,Meadow,05:00\n"), "--force"});
    query("set", {"Stage[1].DurationSec=01:30"});
    query("export", {path("out")});
    EXPECT_EQ(read("out/Stage.csv"), "StageId,Tilemap,Time\n1,Meadow,01:30\n");
}

TEST_F(Import, TheFirstQuotedCellOfAFileIsWarnedOf) {
    query("set", {"StageMonster[1,Ogre].Memo=big, slow"});
    EXPECT_THAT(cli("export", {path("out")}).err, HasSubstr("StageMonster.csv:3: warning: Memo"));
}

TEST_F(Import, ARowThatIsCutShortIsWarnedOf) {
    write("StageMonster.csv", spawnHeader + "\n1,Imp,0,2,2,0,2");
    EXPECT_THAT(cli("import", {path("StageMonster.csv")}).err, HasSubstr("StageMonster.csv:2: warning: TotalBudget"));
}

TEST_F(Import, AUnitScaleAConstantAndAHeaderLineAreRememberedAndExportConvertsBack) {
    const std::string file = "MonsterId,WaveIntervalSec\nMonsterId,Frames\nImp,20\nOgre,90\n";
    query("import", {write("One.csv", file), "--table", "StageMonster", "--header-row", "2", "--map",
                     "Frames=WaveIntervalSec", "--scale", "WaveIntervalSec=1/60", "--fill", "StageId=1", "--force"});
    query("import", {path("One.csv")});
    EXPECT_EQ(query("show", {"StageMonster"})[1],
              nlohmann::json::parse(R"({"MonsterId": "Ogre", "WaveIntervalSec": 1.5, "StageId": 1,
                                        "TotalBudget": "none", "MaxAliveCap": "none"})"));
    query("set", {"StageMonster[1,*].WaveIntervalSec*=2"});
    query("export", {path("out")});
    EXPECT_EQ(read("out/One.csv"), replaced(file, "20\nOgre,90", "40\nOgre,180"));
}

TEST_F(Import, ADryRunListsTheChangesAndAnImportKeepsNotesAndFormulas) {
    query("set", {"StageMonster[1,Ogre].TotalBudget==MaxAliveCap"});
    query("note", {"StageMonster[1,Ogre].Memo", "big"});
    write("game/StageMonster.csv", replaced(theirSpawns, "1,4,4", "1,4,9"));
    EXPECT_THAT(cli("import", {path("game"), "--dry-run"}).out,
                HasSubstr("changed StageMonster[1,Ogre].TotalBudget: \"4\" -> \"9\""));
    EXPECT_EQ(query("show", {"StageMonster"})[1]["TotalBudget"], 4);
    query("import", {path("game")});
    EXPECT_EQ(query("show", {"StageMonster", "--formulas"})[1]["Memo#note"], "big");
    EXPECT_EQ(query("show", {"StageMonster"})[1]["TotalBudget"], 9);
}

TEST_F(Import, AConstantIsACellLikeAnyOtherForSet) {
    query("constant", {"Waves=2"});
    query("formula", {"StageMonster.TotalBudget", "WaveSizeMax * Waves"});
    EXPECT_EQ(query("forecast", {"--stage", "1"})["totalCount"], (2 + 1 + 3) * 2);
    EXPECT_EQ(query("forecast", {"--stage", "1", "--set", "Constant[Waves].Value*=2"})["totalCount"], (2 + 1 + 3) * 4);
    query("rename", {"Constant[Waves]", "Firings"});
    query("set", {"Constant[Firings].Value=5"});
    query("scale", {"--stage", "1", "--from", "01:30", "--by", "100%"});
    EXPECT_EQ(query("forecast", {"--stage", "1"})["totalCount"], (2 + 1 + 6) * 5);
    query("set", {"Constant[Firings].Value=4"});
    EXPECT_EQ(query("forecast", {"--stage", "1"})["totalCount"], (2 + 1 + 6) * 4);
    EXPECT_THAT(cli("rename", {"Constant[Firings]", "WaveSizeMax"}).err, HasSubstr("means something else"));
    EXPECT_THAT(cli("formula", {"Constant[Firings].Value", "Firings + 1"}).err, HasSubstr("cycle"));
}

} // namespace
} // namespace hs::test
