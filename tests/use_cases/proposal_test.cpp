// When a proposal is taken, how it is answered and confirmed, and recipes.

#include "app/proposal/guess/vocabulary.h"
#include "db/edit/assignment.h"
#include "db/edit/view_edits.h"
#include "tests/use_cases/guessed_game.h"

#include <QScopeGuard>

#include <string>

namespace hs::test {
namespace {

const GameFiles batSpawns{{"spawns.csv", "enemy,start,end,interval,count\nbat,0,20,2,3\nbat,20,30,5,1\n"}};
const GameFiles batStats{{"enemies.csv", "id,hp\nbat,7\n"}};

void assignTo(GuessedGame& game, const std::string& text) {
    db::applyChanges(game.state, db::assign(game.state, db::parseAssignment(text).value()));
}

TEST(Vocabulary, SplitsNamesInBothLanguages) {
    using app::guess::wordsOf;
    for (const char* name : {"enemySpawnCnt", "ENEMY_SPAWN_COUNT", "mobspawnamount", "몬스터 스폰 수", "적생성수량"}) {
        EXPECT_THAT(wordsOf(name).concepts, testing::ElementsAre("monster", "spawn", "count")) << name;
    }
    EXPECT_GT(fitOf(app::guess::Role::Interval, wordsOf("spawnCoolTime")), 0);
    EXPECT_EQ(fitOf(app::guess::Role::Interval, wordsOf("attackInterval")), 0);
    EXPECT_EQ(fitOf(app::guess::Role::Delay, wordsOf("chestSpawnDelay")), 0);
}

TEST(Proposal, AnImportTakesItAsAGuessUntilItIsConfirmed) {
    GuessedGame game(batSpawns);
    EXPECT_TRUE(db::isGuess(game.state));
    EXPECT_EQ(game.count(), 32);
    game.answer("wait", "yes");
    EXPECT_EQ(app::answersOf(game.state), (app::Answers{{"wait", "yes"}}));
    EXPECT_EQ(game.count(), 9 * 3 + 1);
    db::applyChanges(game.state, app::confirmProposal(game.state));
    EXPECT_FALSE(db::isGuess(game.state));
    EXPECT_EQ(game.count(), 28);
}

TEST(Proposal, AnEditOfAGuessedRowGoesBackToTheGamesCell) {
    GuessedGame game(batSpawns);
    assignTo(game, "StageMonster[1,bat#1].WaveSizeStart=5");
    EXPECT_EQ(game.state.tables().at("spawns").cell(0, 4), "5");
}

TEST(Proposal, TablesWithNothingLikeSpawnsGetNone) {
    const GuessedGame game({{"items.csv", "id,name,price,count,cooldown\n1,Axe,5,1,2\n2,Bow,7,3,1\n"},
                            {"enemies.csv", "id,hp,attackInterval,dropCount\nbat,7,1,2\nwolf,9,2,1\n"},
                            {"chestSpawns.csv", "item,start,interval,count\nAxe,0,30,1\nBow,60,30,1\n"},
                            {"quests.csv", "id,monsterId,count,reward\n1,bat,10,5\n2,wolf,20,9\n"}});
    EXPECT_THAT(db::viewsOf(game.state), testing::IsEmpty());
    EXPECT_THAT(game.proposal().questions, testing::IsEmpty());
}

TEST(Proposal, AGameInOurShapeGetsNone) {
    GameFiles files = batSpawns;
    files["Stage.csv"] = "StageId,DurationSec\n1,60\n";
    files["StageMonster.csv"] = spawnHeader + "\n1,Bat,0,1,1,0,1,5,5\n";
    EXPECT_THAT(db::viewsOf(GuessedGame(files).state), testing::IsEmpty());
}

TEST(Proposal, ALaterImportImprovesGuessesButNotOnesThatWereEdited) {
    GuessedGame game(batSpawns);
    game.import("more", batStats);
    EXPECT_EQ(game.hp(), 32 * 7);

    GuessedGame edited(batSpawns);
    assignTo(edited, "ViewColumn[spawns,WaveSizeStart].Formula=count * 2");
    edited.import("more", batStats);
    EXPECT_EQ(edited.count(), 64);
}

TEST(Proposal, ImportedViewsReplaceTheGuess) {
    GuessedGame game(batSpawns);
    game.import("views", {{"View.csv", "ViewId,Table,Source\nspawns,StageMonster,spawns\n"},
                          {"ViewColumn.csv", "ViewId,Column,Formula\nspawns,StageId,1\nspawns,MonsterId,enemy\n"
                                             "spawns,TotalBudget,count\n"}});
    EXPECT_FALSE(db::isGuess(game.state));
    EXPECT_EQ(game.count(), 4);
}

TEST(Proposal, AsksWhichOfTwoTablesHoldsTheSpawns) {
    GameFiles files = batSpawns;
    files["spawns_hard.csv"] = "enemy,start,end,interval,count\nbat,0,10,1,4\n";
    GuessedGame game(files);
    EXPECT_EQ(game.count(), 32);
    game.answer("table", "spawns_hard");
    EXPECT_EQ(game.count(), 40);
}

TEST(Proposal, AColumnThatWouldGiveErrorsIsLeftUnbound) {
    GameFiles files = batSpawns;
    files["enemies.csv"] = "id,hp,damage\nbat,7,-1\nwolf,9,4\n";
    const GuessedGame game(files);
    EXPECT_EQ(game.hp(), 32 * 7);
    EXPECT_EQ(game.formula("Monster", "Attack"), "");
}

TEST(Recipes, GoldmetalWithRenamedScriptsAndWithoutItsGameManager) {
    UnityGame unity;
    unity.add("Main.unity", "Maker",
              "  steps:\n  - spawnTime: 2\n    spriteType: 0\n    health: 10\n    speed: 1\n"
              "  - spawnTime: 1\n    spriteType: 1\n    health: 20\n    speed: 2\n");
    // The tutorial's steps are 10 s long until it gives the game a length.
    EXPECT_EQ(GuessedGame(unity.files).count(), 5 + 10);
    unity.add("Main.unity", "GameDirector", "  maxGameTime: 120\n");
    GuessedGame game(unity.files);
    EXPECT_EQ(game.proposal().recipe, "Goldmetal's Undead Survivor");
    EXPECT_EQ(game.count(), 30 + 60);
    EXPECT_EQ(game.hp(), 30 * 10 + 60 * 20);
    // Its names alone say the same.
    game.answer("recipe", "no");
    EXPECT_EQ(game.proposal().recipe, "");
    EXPECT_EQ(game.hp(), 30 * 10 + 60 * 20);
}

TEST(Recipes, Branno) {
    const std::string enemy = "[gd_scene format=3]\n\n[ext_resource type=\"Script\" path=\"res://foe.gd\" id=\"1\"]\n\n"
                              "[node name=\"Foe\" type=\"CharacterBody2D\"]\nscript = ExtResource(\"1\")\n";
    const GuessedGame game({{"project.godot", "config_version=5\n"},
                            {"imp.tscn", enemy},
                            {"ogre.tscn", enemy + "hp = 50\n"},
                            {"world.tscn", R"([gd_scene format=3]

[ext_resource type="Script" path="res://rule.gd" id="1"]
[ext_resource type="PackedScene" path="res://imp.tscn" id="2"]
[ext_resource type="PackedScene" path="res://ogre.tscn" id="3"]

[sub_resource type="Resource" id="a"]
script = ExtResource("1")
time_end = 10
enemy = ExtResource("2")
enemy_num = 2

[sub_resource type="Resource" id="b"]
script = ExtResource("1")
time_start = 5
time_end = 10
enemy = ExtResource("3")
enemy_num = 1
enemy_spawn_delay = 2

[node name="World" type="Node2D"]
)"}});
    EXPECT_EQ(game.proposal().recipe, "Branno's Survivors Clone");
    // Two imps at each of the seconds 1 to 10, with the script's 10 HP, and an ogre at 7 and 10.
    EXPECT_EQ(game.count(), 22);
    EXPECT_EQ(game.hp(), 20 * 10 + 2 * 50);
}

TEST(Recipes, Terresquall) {
    UnityGame unity;
    unity.add("Bat.prefab", "Stats", "  baseStats:\n    maxHealth: 10\n");
    unity.add("Wolf.prefab", "Stats", "  baseStats:\n    maxHealth: 40\n");
    const std::string ticks = "  spawnInterval: {x: 2, y: 2}\n  spawnsPerTick: {x: 3, y: 4}\n  duration: 20\n";
    unity.add("One.asset", "Round",
              "  possibleSpawnPrefabs:\n  - @Bat.prefab\n  - @Bat.prefab\n  - @Wolf.prefab\n" + ticks +
                  "  totalSpawns: 4294967295\n  exitConditions: 1\n");
    unity.add("Two.asset", "Round",
              "  possibleSpawnPrefabs:\n  - @Wolf.prefab\n" + ticks + "  totalSpawns: 45\n  exitConditions: 2\n");
    unity.add("Main.unity", "Spawning", "  data:\n  - @One.asset\n  - @Two.asset\n");
    const GuessedGame game(unity.files);
    EXPECT_EQ(game.proposal().recipe, "Terresquall's Vampire Survivors series");
    // Ten ticks of three, at a mean HP of 20. The second wave outlasts its duration, until its total has come.
    EXPECT_NEAR(game.count(), 30 + 45, 1e-6);
    EXPECT_NEAR(game.hp(), 30 * 20 + 45 * 40, 1e-6);
}

const GameFiles course{
    {"Rounds.csv", "StageIndex,WaveIndex,SpawnInterval,OnceSpawnCount,MonsterId,BossId,RemainsTime,"
                   "FirstMonsterSpawnRate,HpIncreaseRate\n1,1,5,4,11,,20,1,0\n1,2,10,8,11&12,13,30,0.5,1\n"},
    {"Beings.csv", "DataId,Label,MaxHp,UpMaxHp,Atk,HpRate\n1,Player,100,0,5,1\n11,Mob,10,1,1,1\n12,Mob,20,5,1,1\n"
                   "13,Mob,100,0,1,1\n"},
    {"Places.csv", "StageIndex,StageLevel\n1,2\n"}};

TEST(Recipes, TheWaveDataCourseAndSayingNoToIt) {
    GuessedGame game(course);
    EXPECT_EQ(game.proposal().recipe, "The WaveData.csv course");
    // Each wave waits one interval: 3 firings of 4, then 2 of 8, of which three quarters are the first monster.
    EXPECT_EQ(game.count(), 12 + 16 + 1);
    EXPECT_NEAR(game.hp(), 12 * 12 + (12 * 12 + 4 * 30 + 100) * 2, 1e-6);
    game.answer("recipe", "no");
    EXPECT_EQ(game.proposal().recipe, "");
    EXPECT_EQ(game.count(), 16 + 24 + 1);
}

TEST(Recipes, ASavedOneFitsAnotherGameByItsFields) {
    const Scratch folder;
    qputenv("HORDESMITH_RECIPES", folder.path().toUtf8());
    const auto restore = qScopeGuard([] { qunsetenv("HORDESMITH_RECIPES"); });
    GuessedGame first({{"plan.csv", "who,beats,many\nbat,2,6\n"}, {"clock.csv", "bpm,bars,swing\n120,1,0\n"}});
    EXPECT_THROW(app::saveRecipe(first.state, "Studio"), db::Error);
    db::View view{"beats", "StageMonster", "plan"};
    view.columns = {{"StageId", "1"},
                    {"MonsterId", "who"},
                    {"WaveIntervalSec", "beats * 60 / first(clock.bpm)"},
                    {"TotalBudget", "many"}};
    db::applyChanges(first.state, db::setViews(first.state, {view}));
    EXPECT_THROW(app::saveRecipe(first.state, "../Studio"), db::Error);
    EXPECT_THAT(app::saveRecipe(first.state, "Studio"), testing::EndsWith("Studio.json"));
    folder.write("Broken.json", "{");

    const GuessedGame second(
        {{"level one.csv", "many,who,beats\n9,imp,1\n"}, {"tempo.csv", "bpm,bars,swing\n60,1,0\n"}});
    EXPECT_EQ(second.proposal().recipe, "Studio");
    EXPECT_EQ(second.formula("StageMonster", "WaveIntervalSec"), "beats * 60 / first(tempo.bpm)");
    EXPECT_EQ(second.count(), 9);
    EXPECT_THAT(second.proposal().warnings, testing::ElementsAre(testing::HasSubstr("Broken.json")));
    // The same names of files are not enough.
    EXPECT_EQ(
        GuessedGame({{"plan.csv", "who,beats\nbat,2\n"}, {"clock.csv", "bpm,bars,swing\n1,1,0\n"}}).proposal().recipe,
        "");
}

} // namespace
} // namespace hs::test
