// The tables of parts, levels, statuses and drops: in replays, exports, views, and New, Duplicate and Delete.

#include "app/lab/runs/game_cut.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_attack_row.h"
#include "db/store/project_file.h"
#include "tests/support/programs/lab.h"
#include "tests/support/programs/mock_unity.h"

#include <QFile>

#include <string>
#include <vector>

namespace hs::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;

/// Stage 1 has ghouls that split into bones. Nothing brings the Dragon, the Bow or the status Secret.
Tables partsGame() {
    return {{"Stage", "StageId,DurationSec,TilemapResource\n1,30,"},
            {"StageMonster", spawnHeader + "\n1,Ghoul,0,1,2,0,2,60,99"},
            {"Monster", "MonsterId,Behavior,Movement,Hp,Attack,MoveSpeed,Tags\nGhoul,,,8,0.2,3,undead\n"
                        "Bone,Wanderer,,4,0.2,3,small\nDragon,,,900,9,1,winged"},
            {"MonsterAttack", "MonsterId,Motion,SplitInto,StatusId,Speed\nGhoul,Split,Bone,,\nBone,Homing,,Chill,\n"
                              "Dragon,,,Secret,"},
            {"Drop", "MonsterId,Effect,Value,StatusId,Chance\nundead,Xp,5,,50\nsmall,Status,,Ice,30\n"
                     "monster,Heal,3,,20\nwinged,Magnet,,,\nDragon,Chest,,,"},
            {"Status", "StatusId,Slow,Freezes\nChill,0.2,\nIce,,true\nSecret,0.5,"},
            {"Doll", "DollId,Weapons,PickupRadius\nHero,Whip,20"},
            {"DollLevel", "DollId,Stat,Value\nHero,Armor,0.01"},
            {"Weapon", "WeaponId,Kind,Motion,Range,MaxLevel,AttackPerLevel\nWhip,Sword,,4,,\nBow,,,,,"},
            {"WeaponLevel", "WeaponId,Level,Value\nWhip,2,3\nWhip,3,3"},
            {"Passive", "PassiveId\nBoots"},
            {"PassiveLevel", "PassiveId,Stat,Value\nBoots,MoveSpeed,0.2"}};
}

class PartsInFiles : public LabProject {
protected:
    PartsInFiles() { make(partsGame()); }

    std::vector<std::string> owners(const QString& table, const char* column) const {
        return transformed(query("show", {table}), [&](const json& row) { return row[column].get<std::string>(); });
    }
};

TEST_F(PartsInFiles, AReplayHasTheRowsThatItsStageUsesAndNoOthersAndPlaysExactly) {
    const json played = query("simulate", {"--stage", "1", "--seed", "9", "--replay", path("a.hreplay")});
    const json replayed = runCli({"replay", path("a.hreplay"), "--json"}).json();
    EXPECT_EQ(replayed["exact"], true);
    EXPECT_EQ(replayed["digest"], played["digest"]);

    const db::ProjectState whole = db::ProjectFile(project()).load();
    const GameDataPtr cut = gameOf(lab::GameCutter({stageOne}).cut(whole, *gameOf(whole)));
    EXPECT_THAT(transformed(cut->drops, &DropRow::owner), ElementsAre("undead", "small", "monster"));
    EXPECT_THAT(transformed(cut->statuses, &StatusRow::id), ElementsAre("Chill", "Ice"));
    EXPECT_EQ(cut->monsterAttacks.size(), 2U);
    EXPECT_NE(cut->cards.find("Passive:Boots"), nullptr);
    EXPECT_EQ(cut->weapons.front().maxLevel, 3);
}

TEST(PartsInCuts, LevelsThatAreCutDoNotBringTheStandInCardsBack) {
    const db::ProjectState whole = stateOf(
        arena("1,Bat,0,1,1,0,1,9,9", {{"Weapon", "WeaponId\nSword\nLost"}, {"WeaponLevel", "WeaponId,Value\nLost,1"}}));
    const GameDataPtr cut = gameOf(lab::GameCutter({stageOne}).cut(whole, *gameOf(whole)));
    EXPECT_FALSE(cut->standInTables.contains(TableId::Card));
}

TEST_F(PartsInFiles, ExportsFillInPresetsAndWhatALevelTableImplies) {
    query("export", {path("json"), "--format", "json"});
    const json weapons = json::parse(read("json/Weapon.json"));
    EXPECT_EQ(weapons[0], json::parse(R"({"WeaponId": "Whip", "Kind": "Sword", "Motion": "Arc", "Range": 4,
                                          "MaxLevel": 3, "AttackPerLevel": 0})"));
    EXPECT_EQ(weapons[1]["Motion"], "Straight");
    EXPECT_EQ(weapons[1]["MaxLevel"], 5);
    EXPECT_EQ(weapons[1]["AttackPerLevel"], 0.25);
    EXPECT_EQ(json::parse(read("json/MonsterAttack.json"))[1]["Speed"], 4);

    query("export", {path("out"), "--format", "unity"});
    EXPECT_EQ(runInMockUnity(*this, R"(using Hordesmith; class Program { static void Main() {
        System.Globalization.CultureInfo.CurrentCulture = System.Globalization.CultureInfo.InvariantCulture;
        GameTables t = GameTables.LoadResources("out"); WeaponRow whip = t.Weapon[0], bow = t.Weapon[1];
        int most = whip.MaxLevel; float share = bow.AttackPerLevel;
        System.Console.Write(string.Join(" ", whip.Motion, whip.Layout, most, whip.AttackPerLevel, bow.MaxLevel, share,
            bow.LifetimeSec == null, t.FindMonster("Bone").Movement, t.MonsterAttack[1].LifetimeSec, t.Drop[2].Sprite,
            t.Drop[0].Attracted, t.FindStatus("Ice").Freezes)); } })")
                  .out,
              "Arc Ring 3 0 5 0.25 True Roam 3 pickup_food True True");
    EXPECT_TRUE(QFile::exists(path("out/Pictures/pickup_food.png")));

    const json schema = runCli({"schema", "--json"}).json();
    const json* weapon = findIf(schema["tables"], [](const json& table) { return table["name"] == "Weapon"; });
    const json* motion = findIf(weapon->at("columns"), [](const json& column) { return column["name"] == "Motion"; });
    EXPECT_EQ(motion->at("presetBy"), "Kind");
    EXPECT_EQ(motion->at("presets")["Sword"], "Arc");
}

TEST_F(PartsInFiles, AWorkbookBringsThemAllBack) {
    query("export", {path("book"), "--format", "xlsx"});
    EXPECT_EQ(runCli({"import", path("other.horde"), path("book/Tables.xlsx")}).status, 0);
    for (const auto& entry : partsGame()) {
        const QString table = QString::fromStdString(entry.first);
        EXPECT_EQ(runCli({"show", path("other.horde"), table, "--json"}).json(), query("show", {table})) << entry.first;
    }
}

TEST_F(PartsInFiles, CopiesRenamesAndDeletionsTakeTheirRowsAlong) {
    query("duplicate", {"Monster[Dragon]", "Wyrm"});
    query("duplicate", {"Weapon[Whip]", "Lash"});
    query("duplicate", {"Passive[Boots]", "Wings"});
    query("rename", {"Status[Ice]", "Frost"});
    query("rename", {"Monster[Bone]", "Skull"});
    query("delete", {"Monster[Dragon]"});
    query("delete", {"Passive[Boots]"});
    query("set", {"WeaponLevel[Lash#2].Value=7"});
    EXPECT_THAT(owners("MonsterAttack", "MonsterId"), ElementsAre("Ghoul", "Skull", "Wyrm"));
    EXPECT_EQ(query("show", {"MonsterAttack"})[0]["SplitInto"], "Skull");
    EXPECT_THAT(owners("Drop", "MonsterId"), ElementsAre("undead", "small", "monster", "winged", "Wyrm"));
    EXPECT_EQ(query("show", {"Drop"})[1]["StatusId"], "Frost");
    EXPECT_THAT(owners("PassiveLevel", "PassiveId"), ElementsAre("Wings"));
    EXPECT_EQ(query("show", {"WeaponLevel"})[3], json::parse(R"({"WeaponId": "Lash", "Level": 3, "Value": 7})"));
}

TEST_F(PartsInFiles, AViewFillsThem) {
    query("import", {write("loot/Loot.csv", "Who,Coins\nGhoul,7\n")});
    query("view", {"Coins", "--table", "Drop", "--source", "Loot", "MonsterId=Who", R"(Effect="Gold")", "Value=Coins"});
    const GameDataPtr data = gameOf(db::ProjectFile(project()).load());
    ASSERT_EQ(listAt(*data->dropsByOwner, "Ghoul").size(), 1U);
    EXPECT_EQ(listAt(*data->dropsByOwner, "Ghoul").front()->sprite, "coin");
    query("simulate", {"--stage", "1", "--seed", "9", "--replay", path("a.hreplay")});
    EXPECT_EQ(runCli({"replay", path("a.hreplay"), "--json"}).json()["exact"], true);
}

TEST(NewParts, AreAtOnceValidAndCanBeHad) {
    for (const QStringList& start : {QStringList{}, QStringList{"--sample"}}) {
        const CliScratch scratch;
        scratch.query("new", start);
        const json before = scratch.query("check")["problems"];
        for (const char* thing : {"Monster[Imp]", "Weapon[Whip]", "Passive[Lucky]", "Status[Chill]",
                                  "WeaponLevel[Whip]", "DollLevel", "MonsterAttack[Imp]", "Drop[Imp]"}) {
            scratch.query("add", {thing});
            // The sample is slow to check.
            if (start.isEmpty() || std::string(thing) == "Drop[Imp]") {
                EXPECT_EQ(scratch.query("check")["problems"], before) << thing;
            }
        }
        const GameDataPtr data = gameOf(db::ProjectFile(scratch.project()).load());
        EXPECT_EQ(data->effects.of(Holder::Card, "WhipCard").front().weapon, "Whip");
        EXPECT_NE(data->cards.find("Passive:Lucky"), nullptr);
        EXPECT_EQ(data->drops.front().status, "Chill");
    }
}

} // namespace
} // namespace hs::test
