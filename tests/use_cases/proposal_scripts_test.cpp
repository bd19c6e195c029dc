// Spawn data that is a script of moments, steps or waves, guessed from its names alone.

#include "tests/use_cases/guessed_game.h"

#include <string>

namespace hs::test {
namespace {

GuessedGame gameWithRows(const std::string& file, const std::string& rows) {
    if (file.ends_with(".json")) {
        return GuessedGame({{"foes.json", R"([{"id": "bat", "hp": 10}, {"id": "wolf", "hp": 30}])"}, {file, rows}});
    }
    return GuessedGame({{"foes.csv", "enemy_id,max_hp\nbat,10\nwolf,30\n"}, {file, rows}});
}

UnityGame batAndWolf() {
    UnityGame unity;
    unity.add("Bat.prefab", "Enemy", "  hp: 10\n");
    unity.add("Wolf.prefab", "Enemy", "  hp: 30\n");
    return unity;
}

TEST(ProposalScripts, RisingTimesBesideCountsAreMoments) {
    const GuessedGame game = gameWithRows("spawns.csv", "time,enemy,count\n5,bat,3\n10,wolf,5\n20,bat,15\n");
    EXPECT_EQ(game.hp(), 18 * 10 + 5 * 30);
    EXPECT_EQ(game.formula("StageMonster", "SpawnStartSec"), "time");
    EXPECT_EQ(game.formula("StageMonster", "WaveCount"), "1");
}

TEST(ProposalScripts, RepeatsCountFirings) {
    const std::string header = "startTime,enemy,count,interval,repeatCount";
    EXPECT_EQ(gameWithRows("spawns.csv", header + "\n0,bat,10,5,4\n30,wolf,3,2,5\n").hp(), 40 * 10 + 15 * 30);
    // With a flag, they follow the first firing, and only where it is set.
    EXPECT_EQ(gameWithRows("spawns.csv", header + ",isRepeated\n0,bat,10,5,4,1\n30,wolf,3,2,5,0\n").hp(),
              50 * 10 + 3 * 30);
}

TEST(ProposalScripts, AClockInMinutesAndSeconds) {
    const GuessedGame game = gameWithRows("waves.csv", "minute,second,enemy,interval,stageTime\n0,0,bat,2,120\n"
                                                       "0,30,wolf,1,120\n1,30,bat,3,120\n");
    EXPECT_EQ(game.hp(), (15 + 10) * 10 + 60 * 30);
}

TEST(ProposalScripts, WavesThatGiveOnlyTheirEndsFollowOneAnother) {
    EXPECT_EQ(gameWithRows("waves.csv", "endTime,interval,enemy\n60,2,bat\n100,1,wolf\n").hp(), 30 * 10 + 40 * 30);
}

TEST(ProposalScripts, ShortSpawnTimesBoundAnInterval) {
    const GuessedGame game =
        gameWithRows("waves.csv", "duration,minSpawnTime,maxSpawnTime,enemy\n60,2,2,bat\n30,1,1,wolf\n");
    EXPECT_EQ(game.hp(), 30 * 10 + 30 * 30);
    EXPECT_EQ(game.formula("StageMonster", "WaveIntervalSec"), "minSpawnTime");
}

TEST(ProposalScripts, OtherNamesForCounts) {
    for (const std::string name : {"noOfEnemies", "enemiesInWave"}) {
        EXPECT_EQ(gameWithRows("waves.csv", "enemy,spawnTerm," + name + "\nbat,1,10\nwolf,2,3\n").count(), 13) << name;
    }
    for (const std::string name : {"spawnAtOnce", "hordeSize"}) {
        EXPECT_EQ(
            gameWithRows("waves.csv", "enemy,duration,spawnCycle," + name + "\nbat,30,1,2\nwolf,30,2,3\n").count(),
            30 * 2 + 15 * 3)
            << name;
    }
}

TEST(ProposalScripts, StepsWithTheirOwnMonstersAreNoKeyframes) {
    const GuessedGame game = gameWithRows("spawner.json", R"({"gameDuration": 120, "phases": [
        {"time": 0, "spawnInterval": 2, "enemies": ["bat"]}, {"time": 60, "spawnInterval": 1, "enemies": ["wolf"]}]})");
    EXPECT_EQ(game.hp(), 30 * 10 + 60 * 30);
}

TEST(ProposalScripts, ALongListOfBatchesPlaysInTurn) {
    std::string steps;
    for (int i = 0; i < 24; ++i) {
        steps += std::string(i > 0 ? "," : "") + R"({"timeToSpawn": 4, "enemies": ["bat"], "spawnQty": [2]})";
    }
    const GuessedGame game = gameWithRows("spawner.json", R"({"spawns": [)" + steps + "]}");
    EXPECT_EQ(game.count(), 48);
    EXPECT_EQ(game.formula("Wave", "DurationSec"), "timeToSpawn");
}

TEST(ProposalScripts, TheTimeBetweenWavesIsTheirLength) {
    const auto withGap = [](const std::string& gap) {
        UnityGame unity = batAndWolf();
        const auto wave = [](const std::string& enemy) {
            return "  - waveQuota: 0\n    spawnInterval: 2\n    spawnCount: 0\n    enemyGroups:\n"
                   "    - enemyCount: 20\n      spawnCount: 0\n      enemyPrefab: @" +
                   enemy + ".prefab\n";
        };
        unity.add("Main.unity", "EnemySpawner", "  waveInterval: " + gap + "\n  waves:\n" + wave("Bat") + wave("Wolf"));
        return unity.files;
    };
    const GuessedGame roomy(withGap("60"));
    EXPECT_EQ(roomy.hp(), 20 * 10 + 20 * 30);
    EXPECT_EQ(roomy.formula("Wave", "DurationSec"), "parent.waveInterval");
    GuessedGame tight(withGap("10"));
    EXPECT_EQ(tight.count(), 10);
    tight.answer("wave-gap", "no");
    EXPECT_EQ(tight.count(), 40);
}

TEST(ProposalScripts, ListedWavesDivideTheStageWhateverTheirNames) {
    UnityGame unity = batAndWolf();
    unity.add("Wave7.asset", "WaveData", "  spawnInterval: 1\n  enemies:\n  - @Bat.prefab\n");
    unity.add("Wave2.asset", "WaveData", "  spawnInterval: 2\n  enemies:\n  - @Wolf.prefab\n");
    unity.add("Main.unity", "Spawner", "  waves:\n  - @Wave7.asset\n  - @Wave2.asset\n  - @Wave7.asset\n");
    unity.add("Main.unity", "GameManager", "  maxGameTime: 60\n");
    EXPECT_EQ(GuessedGame(unity.files).hp(), 40 * 10 + 10 * 30);
}

TEST(ProposalScripts, ABossesPrefabBesideItsNumbersIsNoSecondBoss) {
    UnityGame unity = batAndWolf();
    unity.add("Shell.prefab", "Body", "  size: 2\n");
    const auto wave = [](const std::string& boss) {
        return "  - spawnInterval: 1\n" + boss + "    enemies:\n    - enemy: @Bat.prefab\n      count: 5\n";
    };
    unity.add("Main.unity", "Spawner",
              "  waves:\n" + wave("") + wave("    bossPrefab: @Shell.prefab\n    bossBlueprint: @Wolf.prefab\n"));
    EXPECT_EQ(GuessedGame(unity.files).count(), 11);
}

TEST(ProposalScripts, AWaveMayBringItsTotalWithinAFewFrames) {
    const GuessedGame game = gameWithRows("waves.csv", "enemy,count,interval\nbat,30,0.01\nwolf,15,0.01\nbat,9,2\n");
    EXPECT_EQ(game.hp(), 39 * 10 + 15 * 30);
}

TEST(ProposalScripts, TheRecipeForRangesOfWavesRepeatsEachAndGrowsItsHp) {
    const auto resource = [](const std::string& id, const std::string& script, const std::string& fields) {
        return R"([sub_resource type="Resource" id=")" + id + "\"]\nscript = ExtResource(\"" + script + "\")\n" +
               fields;
    };
    std::string scene = "[gd_scene format=3]\n";
    for (const char* script : {"wave_data", "wave_unit", "spawner"}) {
        scene +=
            std::string(R"([ext_resource type="Script" path="res://)") + script + R"(.gd" id=")" + script + "\"]\n";
    }
    scene += "[ext_resource type=\"PackedScene\" path=\"res://bat.tscn\" id=\"bat\"]\n" +
             resource("u", "wave_unit", "unit_scene = ExtResource(\"bat\")\nweight = 2.0\n") +
             resource("w", "wave_data",
                      "from = 1\nto = 3\nwave_time = 10.0\nspawn_type = 0\nfixed_spawn_time = 2.0\n"
                      "units = [SubResource(\"u\")]\n") +
             "[node name=\"Arena\" type=\"Node2D\"]\nscript = ExtResource(\"spawner\")\n"
             "waves_data = [SubResource(\"w\")]\n";
    const std::string bat = "[gd_scene format=3]\n[ext_resource type=\"Script\" path=\"res://stats.gd\" id=\"stats\"]\n"
                            "[ext_resource type=\"Script\" path=\"res://enemy.gd\" id=\"enemy\"]\n" +
                            resource("s", "stats", "health = 10\nhealth_increase_per_wave = 5.0\n") +
                            "[node name=\"Bat\" type=\"Node2D\"]\nscript = ExtResource(\"enemy\")\n"
                            "stats = SubResource(\"s\")\n";
    const GuessedGame game({{"project.godot", "config_version=5\n"}, {"arena.tscn", scene}, {"bat.tscn", bat}});
    EXPECT_EQ(game.count(), 3 * 5);
    EXPECT_NEAR(game.hp(), 5 * (10 + 15 + 20), 1e-6);
}

TEST(ProposalScripts, SummonsAndStrayTimersGiveNoProposal) {
    UnityGame unity = batAndWolf();
    unity.add("King.prefab", "King", "  summonEnemy: @Bat.prefab\n  summonCount: 4\n");
    unity.add("Lord.prefab", "BossLord", "  fanCount: 5\n  phaseThresholds:\n  - 0.7\n  - 0.3\n");
    unity.add("Main.unity", "EnemySpawner", "  enemy: @Wolf.prefab\n  blinkTimer: 3\n");
    EXPECT_THAT(GuessedGame(unity.files).proposal().views, testing::IsEmpty());
}

} // namespace
} // namespace hs::test
