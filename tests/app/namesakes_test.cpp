// Designers' tables and columns that have the names of our younger ones. tests/fixtures/README.md describes the stored
// game. The expected values are what was typed to make it, and what the version that stored it wrote or showed.

#include "db/base/files.h"
#include "tests/support/programs/mock_unity.h"

#include <QDirIterator>
#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

const QDir olderGame(HORDESMITH_SOURCE_DIR "/tests/fixtures/namesakes/3aaaa02");

class OlderNamesakes : public testing::Test, protected CliScratch {
protected:
    OlderNamesakes() {
        for (QDirIterator found(olderGame.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             found.hasNext();) {
            const QString name = olderGame.relativeFilePath(found.next());
            write(name, db::readFile(olderGame.filePath(name)));
        }
    }

    void expectFilesAsStored(const QString& folder, const QString& stored) const {
        for (const QString& name : QDir(olderGame.filePath(stored)).entryList(QDir::Files)) {
            EXPECT_EQ(read(folder + '/' + name), db::readFile(olderGame.filePath(stored + '/' + name)))
                << name.toStdString();
        }
    }

    void expectTheOlderGame() const {
        EXPECT_EQ(query("check")["problems"], json::array());
        EXPECT_EQ(query("simulate", {"--stage", "1", "--seed", "3", "--replay", path("now.hreplay")})["digest"],
                  "45666ffba9b29b2a");
        query("export", {path("out"), "--format", "json", "--force"});
        expectFilesAsStored("out", "Json");
        EXPECT_EQ(query("show", {"Monster", "--formulas"})[1]["Armor#note"], "Plate");
        EXPECT_EQ(query("show", {"DollLevel", "--formulas"})[0]["need#note"], "First");
    }
};

TEST_F(OlderNamesakes, TheProjectOpensWholePlaysAsBeforeAndIsInStep) {
    expectTheOlderGame();
    EXPECT_EQ(query("sync")["inStep"], true);
    expectFilesAsStored("Tables", "Tables");
    expectTheOlderGame();
    const json replayed = runCli({"replay", path("run.hreplay"), "--project", project(), "--json"}).json();
    EXPECT_EQ(replayed["exact"], true);
    EXPECT_EQ(replayed["dataChanged"], false);
    EXPECT_EQ(runCli({"compare", project() + "@before", project(), "--stage", "1", "--runs", "2"}).status, 0);
}

TEST_F(OlderNamesakes, TheSideFolderAloneGivesTheSameGameBeforeAndAfterASync) {
    for (const char* command : {"import", "link", "import"}) {
        ASSERT_TRUE(QFile::remove(project()));
        query(command, {path("Tables")});
        expectTheOlderGame();
    }
}

TEST_F(OlderNamesakes, FormulasViewsAndReferencesGoOnMeaningTheDesigners) {
    write("Tables/Monster.csv", "MonsterId,Hp,Attack,MoveSpeed,Armor,Movement,Ailment\r\nBat,8,1,3,5,Swim,Burn\r\n"
                                "Ogre,40,3,2,9,Walk,Chill\r\n");
    query("set", {"Status[Burn].Power=10", "DollLevel[2].need=50"});
    query("rename", {"Status[Burn]", "Fire"});
    const json bat = query("show", {"Monster"})[0];
    EXPECT_EQ(bat["Support"], "10");
    EXPECT_EQ(bat["Ailment"], "Fire");
    EXPECT_EQ(bat["Pain"], "21");                           // 10 + (10 + 1)
    EXPECT_EQ(query("show", {"Weapon"})[0]["Reach"], "21"); // 3 + 4 + (5 + 9)
    EXPECT_EQ(query("show", {"LevelXP"})[1]["NeedXP"], 50);
    EXPECT_EQ(read("Tables/Status.csv"), "StatusId,Name,DurationSec,Power\nFire,Burning,3,10\nChill,Chilled,2,1\n");
    EXPECT_EQ(query("check")["problems"], json::array());
}

TEST_F(OlderNamesakes, OursCanBeUsedBesideThemAndReachATeammate) {
    query("library", {"--add", "all"});
    query("set", {"Doll[Hero].Luck_Hordesmith=2", "Monster[Bat].Armor_Hordesmith=1"});
    query("export", {path("mine"), "--format", "json"});
    ASSERT_TRUE(QFile::remove(project()));
    query("import", {path("Tables")});
    query("export", {path("theirs"), "--format", "json"});
    for (const QString& name : QDir(path("mine")).entryList(QDir::Files)) {
        EXPECT_EQ(json::parse(read("theirs/" + name)).size(), json::parse(read("mine/" + name)).size())
            << name.toStdString();
    }
    const json doll = json::parse(read("theirs/Doll.json"))[0];
    EXPECT_EQ(doll["Luck"], 0);
    EXPECT_EQ(doll["Luck_Hordesmith"], 2);
    EXPECT_EQ(json::parse(read("theirs/Monster.json"))[0]["Armor_Hordesmith"], 1);
    EXPECT_EQ(read("theirs/Passive.json"), read("Json/Passive.json"));
    EXPECT_GE(json::parse(read("theirs/Passive_Hordesmith.json")).size(), 10U);
    EXPECT_EQ(read("Tables/Monster.csv"), db::readFile(olderGame.filePath("Tables/Monster.csv")));
}

TEST_F(OlderNamesakes, TheGamesCodeAndAWorkbookKeepTheirNames) {
    query("export", {path("out"), "--format", "unity"});
    EXPECT_EQ(runInMockUnity(*this, R"(using Hordesmith; class Program { static void Main() {
        GameTables t = GameTables.LoadResources("out"); StatusRow burn = t.FindStatus("Burn");
        System.Console.Write(string.Join(" ", burn.Power, t.Drop[1].Item, t.Monster[0].Movement, t.Weapon[0].Chain)); } })")
                  .out,
              "5 Club Fly 4");
    query("export", {path("book"), "--format", "xlsx"});
    query("import", {path("book/Tables.xlsx")});
    EXPECT_EQ(query("check")["errors"], 0);
    query("export", {path("json"), "--format", "json"});
    expectFilesAsStored("json", "Json");
}

TEST_F(OlderNamesakes, AnOlderProjectMergesWithANewerOne) {
    query("unlink");
    for (const char* copy : {"base.horde", "theirs.horde"}) {
        write(copy, db::readFile(olderGame.filePath("game.horde")));
    }
    runCli({"unlink", path("theirs.horde")});
    EXPECT_EQ(runCli({"set", path("theirs.horde"), "Status[Chill].Power=2"}).status, 0);
    query("set", {"Monster[Bat].Armor=3"});
    EXPECT_EQ(runCli({"merge", path("base.horde"), project(), path("theirs.horde")}).status, 0);
    EXPECT_EQ(query("show", {"Monster"})[0]["Support"], "6");
    EXPECT_EQ(query("show", {"Monster"})[0]["Pain"], "12"); // 5 + (5 + 2)
}

class ForeignFiles : public testing::Test, protected CliScratch {
protected:
    ForeignFiles() {
        write("game/Stage.csv", "StageId,DurationSec\n1,20\n");
        write("game/StageMonster.csv", "StageId,MonsterId,WaveIntervalSec\n1,Bat,2\n");
    }

    /// By file: the table that it became.
    std::string tableOf(const QString& name, const std::string& csv) const {
        QFile::remove(project());
        const Outcome outcome = cli("import", {write("one/" + name + ".csv", csv)});
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.out.find("plain table") != std::string::npos ? "plain" : outcome.out;
    }
};

TEST_F(ForeignFiles, OneOfAnotherShapeStaysTheDesignersAndOneOfOursIsPlayed) {
    for (const auto& [name, csv] : std::vector<std::pair<QString, std::string>>{
             {"Status", "StatusId,Name,DurationSec,Power\nBurn,Burning,3,5\n"},
             {"Status", "StatusId,Name,DurationSec\nCursed,Curse,-1\n"},
             {"Drop", "MonsterId,Chance,Item\nBat,50,Wing\n"},
             {"Drop", "MonsterId,Effect,Value\nBat,Potion,5\n"},
             {"Passive", "PassiveId,Name,MaxLevel,Rarity,StatType\nBoots,Boots,5,Common,Speed\n"},
             {"WeaponLevel", "WeaponId,Level,Damage,Cooldown\nWhip,1,10,1.5\n"},
             {"WeaponLevel", "WeaponId,Level,Stat,Value,Cost\nWhip,2,Might,1,30\n"},
             {"MonsterAttack", "MonsterId,Range,Speed,Pattern\nBat,3,4,Spiral\n"},
             {"Rewards", "MonsterId,Chance,Value,Item\nBat,50,1,Wing\n"},
             {"Upgrades", "WeaponId,Level,Value,Cost\nWhip,2,1,30\n"}}) {
        EXPECT_THAT(tableOf(name, csv), Not(HasSubstr(" as " + name.toStdString() + ":"))) << csv;
        EXPECT_THAT(tableOf(name, csv), Not(testing::AnyOf(HasSubstr("as Drop"), HasSubstr("as WeaponLevel")))) << csv;
    }
    EXPECT_THAT(tableOf("Status", "StatusId,Slow,Memo\nChill,30%,mine\n"), HasSubstr("as Status:"));
    EXPECT_THAT(tableOf("Passive", "PassiveId,Name,MaxLevel\nBoots,Boots,5\n"), HasSubstr("as Passive:"));
    EXPECT_THAT(tableOf("Drop", "MonsterId,Chance,Effect\nboss,50,Magnet\n"), HasSubstr("as Drop:"));
    EXPECT_THAT(tableOf("Levels", "WeaponId,Level,Stat,Value\nSword,2,Attack,5\n"), HasSubstr("as WeaponLevel:"));
    EXPECT_THAT(tableOf("Enemies", "MonsterId,Hp,Range,Speed,Radius,Sprite,Layout\nBat,1,2,3,1,bat,Fan\n"),
                HasSubstr("as Monster:"));
    // A slip in a file of ours is an error, and does not hide the table.
    EXPECT_THAT(cli("import", {write("two/Drop.csv", "MonsterId,Effect\nBat,Magnit\n")}).err, HasSubstr("Magnet"));
}

TEST_F(ForeignFiles, AColumnThatOnlyHasAPartsNameStaysTheDesignersInImportsAndLinks) {
    write("game/Monster.csv", "MonsterId,Hp,Movement,Support,Armour\nBat,8,Fly,1,900\nRat,5,Chase,0,900\n");
    write("game/Weapon.csv", "WeaponId,Attack,Aim,Layout,Color,Weight\nSword,10,Mouse,Grid,red,500\nWand,5,,,,\n");
    for (const char* command : {"import", "link", "link"}) {
        QFile::remove(project());
        query(command, {path("game")});
        EXPECT_EQ(query("check")["errors"], 0) << command;
        EXPECT_EQ(query("show", {"Monster"})[0]["Movement"], "Fly");
        EXPECT_EQ(query("simulate", {"--stage", "1", "--runs", "1"})["runs"], 1);
    }
    query("set", {"Monster[Rat].Hp=6"});
    EXPECT_EQ(read("game/Monster.csv"), "MonsterId,Hp,Movement,Support,Armour\nBat,8,Fly,1,900\nRat,6,Chase,0,900\n");
}

TEST_F(ForeignFiles, WrongWordsInAFileThatIsWrittenForUsAreErrors) {
    write("game/Weapon.csv", "WeaponId,Attack,Aim\nWhip,10,LeftRight\nKnife,5,Forward\nBolt,5,Random\n");
    const auto result = runCli({"import", path("slips.horde"), path("game")});
    EXPECT_EQ(result.status, 1);
    EXPECT_NE((result.out + result.err).find("Weapon.csv:3: error: Aim"), std::string::npos);
}

TEST_F(ForeignFiles, APartThatATeammateAddsToALinkedFileIsOursForEveryone) {
    write("game/Monster.csv", "MonsterId,Hp\nBat,8\n");
    query("link", {path("game")});
    write("game/Monster.csv", "MonsterId,Hp,Armor\nBat,8,2\n");
    query("sync");
    ASSERT_TRUE(QFile::remove(project()));
    query("import", {path("game")});
    EXPECT_EQ(query("show", {"Monster"})[0]["Armor"], 2); // The designer's own would be text.
}

} // namespace
} // namespace hs::test
