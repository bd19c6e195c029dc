#include "tests/support/programs/commands.h"
#include "tests/support/searched_games.h"
#include "tests/support/their_game.h"

#include <QDir>
#include <QFile>
#include <gmock/gmock.h>

#include <map>
#include <string>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class SearchedGame : public testing::Test, protected CliScratch {
protected:
    /// Each table with the file that it came from.
    std::map<std::string, std::string> importGame() const {
        std::map<std::string, std::string> tables;
        const json imported = query("import", {path("game")});
        for (const json& file : imported["files"]) {
            tables[file["table"]] = file["file"];
        }
        return tables;
    }
};

TEST_F(SearchedGame, FilesKeepTheirPathsAndGetTheirFoldersWhereNamesClash) {
    write("game/easy/Waves.csv", "Time,Count\n0,1\n");
    write("game/hard/Waves.csv", "Time,Count\n0,9\n");
    write("game/hard/items/Drops.tsv", "Item\tChance\nGem\t1\n");
    EXPECT_EQ(importGame(), (std::map<std::string, std::string>{{"easy_Waves", "easy/Waves.csv"},
                                                                {"hard_Waves", "hard/Waves.csv"},
                                                                {"Drops", "hard/items/Drops.tsv"}}));
    query("set", {"hard_Waves[0].Count=12"});
    EXPECT_EQ(query("export", {path("game")})["files"], json({"hard/Waves.csv"}));
    EXPECT_EQ(read("game/hard/Waves.csv"), "Time,Count\n0,12\n");
    query("export", {path("out")});
    EXPECT_EQ(read("out/easy/Waves.csv"), "Time,Count\n0,1\n");
    EXPECT_EQ(query("import", {path("game")})["changes"], json::array());
}

TEST_F(SearchedGame, AGameInOurShapeOpensAsOursWithItsSlipsAndWithoutItsBackup) {
    write("game/Assets/Resources/Stage.csv", theirStages);
    write("game/Assets/Resources/StageMonster.csv", replaced(theirSpawns, "Ogre,,30", "Ogre,,soon"));
    write("game/Assets/Backup/StageMonster.csv", theirSpawns);
    const Outcome imported = cli("import", {path("game")});
    EXPECT_EQ(imported.status, 0);
    EXPECT_THAT(imported.err, HasSubstr("Assets/Resources/StageMonster.csv:3: warning: SpawnStartSec"));
    query("set", {"StageMonster[1,Ogre].SpawnStartSec=30"});
    EXPECT_EQ(query("forecast", {"--stage", "1"})["totalCount"], 20 + 4 + 30);
    // The folder that holds the tables is as good a place as the root.
    query("export", {path("game/Assets/Resources")});
    EXPECT_EQ(read("game/Assets/Resources/StageMonster.csv"), theirSpawns);
    EXPECT_THAT(list("game/Assets/Resources"), testing::ElementsAre("Stage.csv", "StageMonster.csv"));
}

TEST_F(SearchedGame, AFileThatOnlyHasOurNameStaysPlain) {
    write("game/data/Stage.csv", "StageId,Time,Boss\nforest,long,Ent\n");
    write("game/data/Monster.csv", "MonsterId,Hp,Lore\nBat,some,Flies\n");
    write("game/data/View.csv", "ViewId,Table,Source\nshop,Wood,Oak\n");
    EXPECT_THAT(importGame(), testing::ElementsAre(testing::Key("PlainMonster"), testing::Key("PlainStage"),
                                                   testing::Key("PlainView")));
    EXPECT_EQ(cli("check").status, 0);
}

TEST_F(SearchedGame, ABrokenFileIsNamedWithItsLineAndTheRestOpens) {
    write("game/data/enemies.json", R"([{"id": "bat", "hp": 5}])");
    write("game/data/broken.json", "[\n{\"id\": 1},\n{oops}]");
    write("game/data/empty.csv", "");
    const Outcome imported = cli("import", {path("game")});
    EXPECT_EQ(imported.status, 0);
    EXPECT_THAT(imported.err, HasSubstr("data/broken.json:3: warning"));
    EXPECT_THAT(imported.err, HasSubstr("data/empty.csv: warning"));
    EXPECT_EQ(query("show", {"enemies"}).size(), 1U);
    const Outcome named = cli("import", {path("game/data/broken.json")});
    EXPECT_EQ(named.status, 1);
    EXPECT_THAT(named.err, HasSubstr("data/broken.json:3: error"));
}

TEST_F(SearchedGame, AFileOfNoKnownFormatIsRefusedByName) {
    for (const char* name : {"waves.yaml", "Enemy.uasset", "Stage.lua", "README"}) {
        const Outcome outcome = cli("import", {write(name, "Id,Hp\nBat,5\n")});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(std::string(name) + ": error: Hordesmith does not read this kind of file"));
    }
    write("game/src/main.cs", "class A {}");
    EXPECT_THAT(cli("import", {path("game")}).err, HasSubstr("No table was found"));
    EXPECT_FALSE(QFile::exists(project()));
}

TEST_F(SearchedGame, ALoneAssetFindsItsProjectsRoot) {
    writeUnityGame(*this);
    EXPECT_EQ(query("import", {path("game/Assets/Enemies/Bat.asset")})["files"][0]["table"], "Enemy");
    query("set", {"Enemy[Bat].hp=11"});
    EXPECT_EQ(query("export", {path("game")})["files"], json({"Assets/Enemies/Bat.asset"}));
    EXPECT_EQ(query("show", {"Enemy"}).size(), 1U);
}

class UnityGame : public testing::Test, protected CliScratch {
protected:
    UnityGame() { query("import", {writeUnityGame(*this)}); }

    json exportToGame() const { return query("export", {path("game")}); }
    std::string bat() const { return read("game/Assets/Enemies/Bat.asset"); }
    std::string scene() const { return read("game/Assets/Main.unity"); }
};

TEST_F(UnityGame, AnExportWritesOnlyTheChangedValueAndAnEmptyFolderGetsEverything) {
    EXPECT_EQ(exportToGame()["files"], json::array());
    query("set", {"Enemy[Bat].hp=25"});
    EXPECT_EQ(exportToGame()["files"], json({"Assets/Enemies/Bat.asset"}));
    EXPECT_EQ(bat(), enemyAsset("Bat", 25));
    query("export", {path("out")});
    EXPECT_EQ(read("out/Assets/Enemies/Bat.asset"), enemyAsset("Bat", 25));
    EXPECT_EQ(read("out/Assets/Main.unity"), spawnerScene);
    EXPECT_EQ(read("out/Assets/Tables/Drops.csv"), theirDrops);
    query("set", {"Enemy[Bat].hp=10"});
    exportToGame();
    EXPECT_EQ(bat(), enemyAsset("Bat", 10));
}

TEST_F(UnityGame, AnImportMergesWithEditsAndKeepsNotesAndFormulas) {
    typeInto(*this, "Spawner.waves", 1, "interval", "=start / 10");
    query("set", {"Enemy[Bat].hp=25"});
    query("note", {"Spawner.waves[Spawner#2].start", "느리다"});
    // A wave is inserted above, so every address below it shifts.
    const std::string theirs =
        replaced(spawnerScene, "  waves:\n", "  waves:\n  - start: 99\n    interval: 9\n    enemy: {fileID: 0}\n");
    write("game/Assets/Main.unity", theirs);
    write("game/Assets/Enemies/Bat.asset", replaced(bat(), "1.50", "4"));
    query("import", {path("game")});
    const json last = query("show", {"Spawner.waves", "--formulas"}).at(2);
    EXPECT_THAT(last.dump(), testing::AllOf(HasSubstr("start / 10"), HasSubstr("느리다")));
    exportToGame();
    EXPECT_EQ(scene(), replaced(theirs, "interval: 5", "interval: 3"));
    EXPECT_EQ(bat(), replaced(enemyAsset("Bat", 25), "1.50", "4"));
}

TEST_F(UnityGame, AnExportMergesAChangedFileAndAConflictStopsEveryFile) {
    query("set", {"Enemy[Bat].hp=25", "Spawner.waves[Spawner#1].interval=1"});
    write("game/Assets/Main.unity", replaced(spawnerScene, "x: 0", "x: 7"));
    write("game/Assets/Enemies/Bat.asset", enemyAsset("Bat", 12));
    const Outcome refused = cli("export", {path("game")});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("Enemy[Bat].hp was changed both"));
    EXPECT_THAT(scene(), HasSubstr("interval: 2"));
    query("export", {path("game"), "--prefer", "ours"});
    EXPECT_EQ(scene(), replaced(replaced(spawnerScene, "x: 0", "x: 7"), "interval: 2", "interval: 1"));
    EXPECT_EQ(bat(), enemyAsset("Bat", 25));
}

TEST_F(UnityGame, UnseenBrokenAndRevertedFilesAreNotWrittenOver) {
    query("set", {"Enemy[Bat].hp=25"});
    writeUnityGame(*this, "other");
    write("other/Assets/Enemies/Bat.asset", enemyAsset("Bat", 3));
    EXPECT_THAT(cli("export", {path("other")}).err, HasSubstr("never seen this file"));
    EXPECT_EQ(read("other/Assets/Enemies/Bat.asset"), enemyAsset("Bat", 3));

    exportToGame();
    write("game/Assets/Enemies/Bat.asset", enemyAsset("Bat", 10));
    EXPECT_THAT(cli("import", {path("game")}).err, HasSubstr("before your edits were exported"));

    const std::string broken = replaced(enemyAsset("Bat", 25), "hp: 25", "hp: [25");
    write("game/Assets/Enemies/Bat.asset", broken);
    EXPECT_EQ(cli("export", {path("game")}).status, 1);
    query("import", {path("game")});
    EXPECT_EQ(query("show", {"Enemy"}).size(), 2U);
    EXPECT_EQ(bat(), broken);
}

TEST_F(UnityGame, AFileThatWasMovedIsFollowedAndNotWrittenTwice) {
    query("set", {"Enemy[Ogre].hp=81"});
    ASSERT_TRUE(QDir().rename(path("game/Assets/Enemies"), path("game/Assets/Foes")));
    exportToGame();
    EXPECT_EQ(read("game/Assets/Foes/Ogre.asset"), enemyAsset("Ogre", 81));
    EXPECT_FALSE(QFile::exists(path("game/Assets/Enemies")));
}

TEST_F(UnityGame, ViewsChartItAndStayOutOfEveryFile) {
    query("import", {writeUnityViews(*this)});
    EXPECT_EQ(query("forecast", {"--stage", "1", "--no-play"})["totalHp"], 30 * 10 + 6 * 80);
    query("set", {"Monster[Bat].Hp=20"});
    EXPECT_EQ(exportToGame()["files"], json({"Assets/Enemies/Bat.asset"}));
    EXPECT_EQ(bat(), enemyAsset("Bat", 20));
    EXPECT_THAT(query("export", {path("json"), "--format", "json"})["files"].dump(), Not(HasSubstr("Monster")));
    query("export", {path("unity"), "--format", "unity"});
    for (const QString& name : list("unity")) {
        EXPECT_THAT(name.endsWith(".cs") ? read("unity/" + name) : "", Not(HasSubstr("Ogre")));
    }
    EXPECT_EQ(query("import", {path("game")})["changes"], json::array());
    EXPECT_EQ(query("diff", {path("game")})["changes"], json::array());
}

TEST_F(UnityGame, ASnapshotKeepsWhatTheViewsGaveAndCanBeVaried) {
    query("import", {writeUnityViews(*this)});
    query("snapshot", {"then"});
    query("set", {"Enemy[Bat].hp=99"});
    const Outcome outcome = runCli({"compare", project() + "@then", "--set", "Monster[Bat].Hp=11", "--stage", "1",
                                    "--runs", "2", "--max-sec", "2", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const json change = outcome.json()["changes"].at(0);
    EXPECT_EQ(change["from"], "10");
    EXPECT_EQ(change["to"], "11");
}

TEST_F(UnityGame, ImportedViewsReplaceGuessesAndNoOthers) {
    write("mine/View.csv", "ViewId,Table,Source,Guess\nguess,Monster,Enemy,true\nsure,Stage,Spawner,\n");
    write("mine/ViewColumn.csv", "ViewId,Column,Formula\nguess,MonsterId,object\nsure,StageId,1\n");
    query("import", {path("mine")});
    query("import", {writeUnityViews(*this)});
    EXPECT_THAT(query("show", {"View"}).dump(), Not(HasSubstr("\"guess\"")));
    EXPECT_EQ(query("show", {"View"}).size(), 3U);
}

TEST_F(UnityGame, AnEditThatBreaksAViewIsHeldBackAndItsProblemNamesTheLine) {
    query("import", {writeUnityViews(*this)});
    cli("set", {"Enemy[Bat].hp=-5", "Enemy[Ogre].hp=90", "--force"});
    EXPECT_THAT(cli("check").err, HasSubstr("Assets/Enemies/Bat.asset:11: error"));
    const Outcome exported = cli("export", {path("game")});
    EXPECT_EQ(exported.status, 1);
    EXPECT_THAT(exported.err, HasSubstr("The edit to row Bat is held back"));
    EXPECT_EQ(bat(), enemyAsset("Bat", 10));
    EXPECT_EQ(read("game/Assets/Enemies/Ogre.asset"), enemyAsset("Ogre", 90));
}

TEST_F(SearchedGame, TextWhereAViewNeedsANumberIsHeldBackFromACsvFile) {
    write("game/data/Foes.csv", "Foe,Life,Tier\nBat,5,1\nOgre,50,1\nImp,7,1\n");
    importGame();
    write("views/View.csv", "ViewId,Table,Source,Where\nfoes,Monster,Foes,Tier * 1 > 0\n");
    write("views/ViewColumn.csv", "ViewId,Column,Formula\nfoes,MonsterId,Foe\nfoes,Hp,Life * 2\n");
    query("import", {path("views")});
    cli("set", {"Foes[Bat].Life=lots", "Foes[Ogre].Life=60", "Foes[Imp].Tier=top", "--force"});
    EXPECT_EQ(cli("export", {path("game")}).status, 1);
    EXPECT_EQ(read("game/data/Foes.csv"), "Foe,Life,Tier\nBat,5,1\nOgre,60,1\nImp,7,1\n");
}

} // namespace
} // namespace hs::test
