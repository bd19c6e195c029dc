#include "db/store/sqlite.h"
#include "tests/support/programs/commands.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace hs::test {
namespace {

using testing::HasSubstr;

class SpawnFiles : public testing::Test, protected CliScratch {
protected:
    void importGame(const std::string& spawns) {
        write("game/Stage.csv", "StageId,DurationSec\n1,60\n");
        write("game/Monster.csv", "MonsterId,Hp\nBat,10\nWolf,30\nRat,1\n");
        write("game/StageMonster.csv", spawns);
        query("import", {path("game")});
    }

    nlohmann::json planned() const { return query("forecast", {"--stage", "1", "--no-play"}); }

    const std::string plainRows = "StageId,MonsterId,WaveIntervalSec,WaveSizeStart\n1,Bat,20,2\n";
};

TEST_F(SpawnFiles, AFormulaOrAMixStaysOutOfTheGamesFileUntilItIsConfirmed) {
    importGame(plainRows);
    for (const char* edit :
         {"StageMonster[1,Bat].WaveSizeStart=2 + t / 20", "StageMonster[1,Bat].MonsterId=Bat|Wolf"}) {
        const std::string before = read("game/StageMonster.csv");
        query("set", {edit});
        const Outcome held = cli("export", {path("game")});
        EXPECT_THAT(held.out + held.err, HasSubstr("the game's loader expects"));
        EXPECT_EQ(read("game/StageMonster.csv"), before);
        query("export", {path("game"), "--as-typed"});
    }
    EXPECT_THAT(read("game/StageMonster.csv"), HasSubstr("1,Bat|Wolf,20,2 + t / 20\n"));
    EXPECT_EQ(planned()["totalHp"], (2 + 3 + 4) * 20);
}

TEST_F(SpawnFiles, AFormulaInAColumnThatTheGameLacksIsPreviewOnly) {
    importGame(plainRows);
    query("set", {"StageMonster[1,Bat].HpFactor=level + t / 20.5 * 0"});
    query("export", {path("game")});
    EXPECT_EQ(read("game/StageMonster.csv"), plainRows);
    EXPECT_THAT(cli("forecast", {"--stage", "1"}).out, HasSubstr("Formulas that use level are forecast at level 1"));
}

TEST_F(SpawnFiles, AFormulaComesBackFromTheProjectAndAWorkbook) {
    importGame(plainRows);
    query("set", {"StageMonster[1,Bat].WaveSizeStart=curve(t, 0, 1, 40, 5.0)"});
    EXPECT_EQ(query("show", {"StageMonster"})[0]["WaveSizeStart"], "curve(t, 0, 1, 40, 5.0)");
    query("export", {path("out"), "--format", "xlsx"});
    const CliScratch again;
    again.query("import", {path("out/Tables.xlsx")});
    EXPECT_EQ(again.query("forecast", {"--stage", "1"})["totalCount"], 1 + 3 + 5);
}

TEST_F(SpawnFiles, AReplayHoldsTheMembersOfAMix) {
    importGame("StageId,MonsterId,WaveIntervalSec,WaveIntervalMaxSec,HpFactor\n1,Bat:3|Wolf,0.5,1,1 + t / 9\n");
    query("simulate", {"--stage", "1", "--runs", "1", "--max-sec", "15", "--replay", path("run.hreplay")});
    EXPECT_EQ(runCli({"replay", path("run.hreplay"), "--json"}).json()["exact"], true);
}

TEST_F(SpawnFiles, AColumnThatANewFileLacksIsNeutral) {
    write("game/Stage.csv", "StageId,Mode\n1,Waves\n");
    write("game/Wave.csv", "StageId,WaveNo,DurationSec\n1,1,30\n");
    write("game/WaveSpawn.csv", "StageId,WaveNo,MonsterId,SpawnInterval\n1,1,Bat,1\n");
    const Outcome imported = cli("import", {path("game")});
    EXPECT_THAT(imported.out + imported.err, HasSubstr("every row has the default: 0."));
    EXPECT_EQ(planned()["totalCount"], 30) << "It starts at 0 s, and not at 1 s.";
    EXPECT_EQ(query("show", {"Wave"})[0]["MaxAlive"], "none");
}

TEST_F(SpawnFiles, TheSampleMeansTheSameAfterAnExportAndAnImport) {
    query("new", {"--sample"});
    query("export", {path("out")});
    const CliScratch again;
    again.query("import", {path("out")});
    EXPECT_EQ(again.query("show", {"Wave"}), query("show", {"Wave"}));
}

TEST_F(SpawnFiles, AnOwnColumnWhoseNameIsNowOursStaysTheDesigners) {
    const std::string theirs = "StageId,MonsterId,WaveIntervalSec,Part\n1,Bat,20,7\n";
    importGame(theirs);
    query("set", {"StageMonster[1,Bat].WaveSizeStart==Part"});
    {
        // As a release without our Share would have stored their column Share.
        db::Database database(project());
        db::Statement select(database, "SELECT replace(header, '\"name\":\"Part\"', '\"name\":\"Share\"') FROM "
                                       "_hs_table WHERE name = 'StageMonster'");
        ASSERT_TRUE(select.step());
        nlohmann::json header = nlohmann::json::parse(select.text(0));
        ASSERT_FALSE(select.step());
        std::vector<nlohmann::json> columns = header["columns"];
        std::erase_if(columns, [](const nlohmann::json& column) {
            return column["name"] == "Share" && column["builtIn"] == true;
        });
        header["columns"] = columns;
        db::Statement(database, "UPDATE _hs_table SET header = ? WHERE name = 'StageMonster'")
            .bind(header.dump())
            .step();
        database.execute(
            "ALTER TABLE StageMonster DROP COLUMN Share; ALTER TABLE StageMonster RENAME COLUMN Part TO Share;"
            "UPDATE StageMonster SET _hs_extra = replace(_hs_extra, 'Part', 'Share')");
    }
    EXPECT_EQ(planned()["totalCount"], 3 * 7);
    query("set", {"StageMonster[1,Bat].Share (2)=8"});
    EXPECT_EQ(planned()["totalCount"], 3 * 8);
}

} // namespace
} // namespace hs::test
