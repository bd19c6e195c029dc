#include "app/exchange/files/folder_files.h"
#include "app/exchange/link/link.h"
#include "tests/support/programs/repository.h"
#include "tests/support/searched_games.h"

#include <QFile>
#include <gmock/gmock.h>

#include <cstddef>
#include <string>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class SourceLink : public testing::Test, protected CliScratch {
protected:
    SourceLink() { query("link", {writeUnityGame(*this)}); }

    std::string bat() const { return read("game/Assets/Enemies/Bat.asset"); }
    std::string scene() const { return read("game/Assets/Main.unity"); }
    std::string hpOf(std::size_t row) const { return query("show", {"Enemy"}).at(row)["hp"]; }
};

TEST_F(SourceLink, EditsGoOutAndChangesComeIn) {
    write("game/Assets/Enemies/Bat.asset", replaced(bat(), "1.50", "3"));
    query("set", {"Enemy[Bat].hp=25", "Drops[Gem].Chance=0.75"});
    EXPECT_EQ(bat(), replaced(enemyAsset("Bat", 25), "1.50", "3"));
    EXPECT_EQ(read("game/Assets/Tables/Drops.csv"), replaced(theirDrops, "0.5", "0.75"));
    EXPECT_EQ(query("sync")["written"], json::array());

    write("game/Assets/New/Wolf.asset", enemyAsset("Wolf", 30));
    write("game/Assets/New/Shop.csv", "Item,Cost\nGem,3\n");
    QFile::remove(path("game/Assets/Enemies/Ogre.asset"));
    EXPECT_EQ(query("sync")["written"], json::array());
    EXPECT_EQ(hpOf(1), "30");
    EXPECT_EQ(query("show", {"Shop"}).size(), 1U);
    EXPECT_EQ(query("sync")["read"], json::array());
}

TEST_F(SourceLink, AConflictAndABrokenFileWait) {
    query("unlink");
    query("set", {"Enemy[Bat].hp=25"});
    write("game/Assets/Enemies/Bat.asset", enemyAsset("Bat", 12));
    EXPECT_THAT(cli("link", {path("game")}).err, HasSubstr("Enemy[Bat].hp: conflict"));
    EXPECT_EQ(bat(), enemyAsset("Bat", 12));
    query("sync", {"--prefer", "ours"});
    EXPECT_EQ(bat(), enemyAsset("Bat", 25));

    for (const std::string& broken : {std::string(), replaced(bat(), "hp: 25", "<<<<<<< ours\n  hp: 25")}) {
        write("game/Assets/Enemies/Bat.asset", broken);
        EXPECT_THAT(cli("sync").err, HasSubstr("Assets/Enemies/Bat.asset"));
        EXPECT_EQ(hpOf(0), "25");
        EXPECT_EQ(bat(), broken);
    }
}

TEST_F(SourceLink, UndoingAChangeThatCameInTakesBackItsCellsAndNothingElse) {
    db::Project open(project());
    write("game/Assets/Main.unity", replaced(replaced(spawnerScene, "x: 0", "x: 7"), "interval: 2", "interval: 1"));
    write("game/Assets/Enemies/Wolf.asset", enemyAsset("Wolf", 30));
    app::syncNow(open);
    open.undo();
    open.record(app::push(open.state(), path("game")).record);
    EXPECT_EQ(scene(), replaced(spawnerScene, "x: 0", "x: 7"));
    EXPECT_EQ(read("game/Assets/Enemies/Wolf.asset"), enemyAsset("Wolf", 30));
}

TEST_F(SourceLink, TheStampSeesDataFilesAndNotTheRestOfTheGame) {
    write("game/Assets/Art/a.mat", "old");
    const db::Project open(project());
    const QString stamp = app::folderStamp(path("game"), open.state());
    write("game/Assets/Art/b.mat", "new");
    EXPECT_EQ(app::folderStamp(path("game"), open.state()), stamp);
    write("game/Assets/Enemies/Bat.asset", enemyAsset("Bat", 1000));
    EXPECT_NE(app::folderStamp(path("game"), open.state()), stamp);
}

TEST_F(SourceLink, ATeammateWhoClonesGetsTheSameProject) {
    query("import", {writeUnityViews(*this)});
    typeInto(*this, "Enemy", 1, "hp", "=speed * 100");
    query("note", {"Spawner.waves[Spawner#2].start", "검토"});
    EXPECT_EQ(read("game/Assets/Enemies/Ogre.asset"), enemyAsset("Ogre", 150));
    EXPECT_THAT(list("game"), Not(testing::Contains("View.csv")));
    EXPECT_THAT(list("game/.hordesmith/tables"), Not(testing::Contains("Monster.json")));
    git(path("game"), {"init", "add -A", "commit -m first"});
    git(path(), {"clone game clone"});
    for (const QString& command : QStringList{"import", "link"}) {
        const QString theirs = path(command + ".horde");
        ASSERT_EQ(runCli({command, theirs, path("clone")}).status, 0);
        EXPECT_EQ(query("diff", {theirs})["changes"], json::array());
        EXPECT_EQ(runCli({"forecast", theirs, "--stage", "1", "--no-play", "--json"}).json()["totalHp"],
                  30 * 10 + 6 * 150);
    }
    EXPECT_EQ(runGit(path("clone"), {"status", "--porcelain"}).out, "");
}

TEST_F(SourceLink, ATableKeepsItsNotesWhenAClashRenamesItAndTeammatesAgreeOnNames) {
    write("game/Assets/A/items.json", R"([{"id": 1, "cost": 5}])");
    query("note", {"items[1].cost", "cheap"});
    // A teammate who starts afresh gives the name to the CSV file, before this project has seen that.
    write("game/Assets/items.csv", "Id,Weight\n1,2\n");
    ASSERT_EQ(runCli({"link", path("theirs.horde"), path("game")}).status, 0);
    write("game/Assets/B/Drops.csv", "Item\nKey\n");
    query("sync");
    EXPECT_THAT(query("show", {"A_items", "--formulas"}).dump(), HasSubstr("cheap"));
    EXPECT_EQ(query("show", {"items"}).at(0)["Weight"], "2");
    ASSERT_EQ(runCli({"import", path("fresh.horde"), path("game")}).status, 0);
    EXPECT_EQ(query("diff", {path("fresh.horde")})["changes"], json::array());
}

TEST_F(SourceLink, AFolderInsideTheGameIsNotTakenForItsRoot) {
    EXPECT_THAT(cli("link", {path("game/Assets/Tables")}).err, HasSubstr("lies inside the game's"));
    EXPECT_THAT(cli("export", {path("game/Assets/Enemies")}).err, HasSubstr("lies inside the game's"));
    EXPECT_FALSE(QFile::exists(path("game/Assets/Enemies/Assets/Main.unity")));
    EXPECT_THAT(list("game/Assets/Tables"), testing::ElementsAre("Drops.csv"));
}

class SourceVersions : public testing::Test, protected CliScratch {
protected:
    SourceVersions() { writeUnityGame(*this); }

    void commitScene(const std::string& bytes) const {
        write("game/Assets/Main.unity", bytes);
        git(path("game"), {"add -A", "commit -m scene"});
    }
    Outcome setUpGit() const {
        git(path("game"), {"init"});
        return runProgram(HORDESMITH_BIN_DIR "/hordesmith-cli", {"git-setup", path("game")});
    }
    Outcome mergeScenes(const std::string& ours, const std::string& theirs) const {
        setUpGit();
        commitScene(spawnerScene);
        git(path("game"), {"checkout -b theirs"});
        commitScene(theirs);
        git(path("game"), {"checkout main"});
        commitScene(ours);
        return runGit(path("game"), {"merge", "theirs"});
    }
};

TEST_F(SourceVersions, GitMergesNeighbouringLinesByCellAndKeepsWhatIsInNoTable) {
    const std::string ours = replaced(replaced(spawnerScene, "x: 0", "x: 7"), "start: 30", "start: 40");
    EXPECT_EQ(mergeScenes(ours, replaced(spawnerScene, "interval: 5", "interval: 6")).status, 0);
    EXPECT_EQ(read("game/Assets/Main.unity"), replaced(ours, "interval: 5", "interval: 6"));
    EXPECT_THAT(runGit(path("game"), {"diff", "HEAD^1"}).out, HasSubstr("interval: \"5\" -> \"6\""));
    EXPECT_THAT(runGit(path("game"), {"diff", "HEAD^2"}).out, HasSubstr("+  m_LocalPosition: {x: 7"));
}

TEST_F(SourceVersions, GitMarksAConflictingCell) {
    EXPECT_EQ(
        mergeScenes(replaced(spawnerScene, "start: 30", "start: 40"), replaced(spawnerScene, "start: 30", "start: 50"))
            .status,
        1);
    EXPECT_THAT(read("game/Assets/Main.unity"), HasSubstr("  - start: 40\n=======\n  - start: 50\n"));
}

TEST_F(SourceVersions, WhereBothChangeMoreThanTablesGitMergesByLines) {
    const std::string ours = replaced(spawnerScene, "x: 0", "x: 7");
    EXPECT_EQ(mergeScenes(ours, replaced(spawnerScene, "m_Enabled: 1", "m_Enabled: 0")).status, 0);
    EXPECT_EQ(read("game/Assets/Main.unity"), replaced(ours, "m_Enabled: 1", "m_Enabled: 0"));
}

TEST_F(SourceVersions, GitStillShowsTheLinesOfAToolsJsonFile) {
    write("game/Assets/items.json", R"([{"id": 1}])");
    write("game/package.json", "{\"version\": 1}\n");
    setUpGit();
    commitScene(spawnerScene);
    write("game/package.json", "{\"version\": 2}\n");
    EXPECT_THAT(runGit(path("game"), {"diff"}).out, HasSubstr("+{\"version\": 2}"));
}

TEST_F(SourceVersions, ATeamsOwnDriverStays) {
    write("game/.gitattributes", "*.unity merge=unityyamlmerge\nOgre.asset binary\n");
    ASSERT_EQ(setUpGit().status, 0);
    EXPECT_EQ(runGit(path("game"), {"check-attr", "merge", "Main.unity", "Bat.asset", "Ogre.asset", "a.json"}).out,
              "Main.unity: merge: unityyamlmerge\nBat.asset: merge: hordesmith\nOgre.asset: merge: unset\n"
              "a.json: merge: unspecified\n");
}

TEST_F(SourceVersions, FoldersAndProjectsMergeByCell) {
    writeUnityGame(*this, "ours");
    writeUnityGame(*this, "theirs");
    const std::string theirs = replaced(replaced(spawnerScene, "x: 0", "x: 7"), "interval: 5", "interval: 6");
    write("ours/Assets/Main.unity", replaced(spawnerScene, "start: 30", "start: 40"));
    write("theirs/Assets/Main.unity", theirs);
    write("theirs/Assets/Enemies/Bat.asset", enemyAsset("Bat", 11));
    write("theirs/Assets/Tables/Drops.csv", replaced(theirDrops, "0.5", "1"));
    EXPECT_THAT(runCli({"diff", path("game"), path("theirs")}).out, HasSubstr("Enemy[Bat].hp: \"10\" -> \"11\""));
    for (const QString& name : QStringList{"game", "ours", "theirs"}) {
        ASSERT_EQ(runCli({"import", path(name + ".horde"), path(name)}).status, 0);
    }
    ASSERT_EQ(runCli({"merge", path("game"), path("ours"), path("theirs")}).status, 0);
    EXPECT_EQ(read("ours/Assets/Main.unity"), replaced(theirs, "start: 30", "start: 40"));
    EXPECT_EQ(read("ours/Assets/Enemies/Bat.asset"), enemyAsset("Bat", 11));
    EXPECT_EQ(read("ours/Assets/Tables/Drops.csv"), replaced(theirDrops, "0.5", "1"));

    ASSERT_EQ(runCli({"merge", path("game.horde"), path("ours.horde"), path("theirs.horde")}).status, 0);
    ASSERT_EQ(runCli({"export", path("ours.horde"), path("out")}).status, 0);
    EXPECT_EQ(runCli({"diff", path("ours"), path("out"), "--exit-code"}).status, 0);
}

TEST_F(SourceVersions, AGamesJsonIsMergedAsTablesAndNotAsAManifest) {
    const std::string base = R"([{"id": "bat", "hp": 5, "speed": 1}])";
    write("base.tmp", base);
    write("ours.tmp", replaced(base, "5", "6"));
    write("theirs.tmp", replaced(base, "1", "2"));
    EXPECT_EQ(
        runCli({"merge", path("base.tmp"), path("ours.tmp"), path("theirs.tmp"), "--name", "data/foes.json"}).status,
        0);
    EXPECT_EQ(read("ours.tmp"), R"([{"id": "bat", "hp": 6, "speed": 2}])");
}

} // namespace
} // namespace hs::test
