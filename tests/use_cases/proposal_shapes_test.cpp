// Each shape of spawn data, guessed from its names alone. The totals are worked out in the comments.

#include "tests/use_cases/guessed_game.h"

#include <string>
#include <utility>

namespace hs::test {
namespace {

const std::string foes = "enemy_id,name,max_hp,damage,move_speed,exp\nbat,Bat,10,2,1.5,1\nwolf,Wolf,30,5,2,4\n";

TEST(ProposalShapes, RowsWithAStartAndAnEndAreBoundPlainly) {
    const GuessedGame game({{"foes.csv", foes},
                            {"timeline.csv", "enemy,startSec,endSec,spawnInterval,count,enabled\n"
                                             "bat,0,60,2,3,TRUE\nwolf,30,60,10,1,TRUE\nwolf,0,60,1,9,FALSE\n"}});
    EXPECT_EQ(game.count(), 30 * 3 + 3);
    EXPECT_EQ(game.hp(), 90 * 10 + 3 * 30);
    EXPECT_EQ(game.formula("StageMonster", "WaveIntervalSec"), "spawnInterval");
    EXPECT_EQ(game.formula("StageMonster", "SpawnEndSec"), "endSec");
    for (const auto& [ours, theirs] :
         {std::pair("Name", "name"), {"Attack", "damage"}, {"MoveSpeed", "move_speed"}, {"Xp", "exp"}}) {
        EXPECT_EQ(game.formula("Monster", ours), theirs);
    }
}

TEST(ProposalShapes, KoreanHeadersWithAndWithoutSpaces) {
    const GuessedGame game({{"몬스터.csv", "몬스터코드,이름,체력,공격력,이동속도\n101,박쥐,8,1,2\n102,늑대,20,3,3\n"},
                            {"스폰.csv", "스테이지,몬스터 코드,시작시간,종료 시간,생성주기,마리수\n"
                                         "0,101,0,20,4,2\n0,102,10,20,5,1\n1,102,0,9,3,1\n"}});
    // The game's stage 0 is our first.
    EXPECT_EQ(game.count(1), 5 * 2 + 2);
    EXPECT_EQ(game.hp(1), 10 * 8 + 2 * 20);
    EXPECT_EQ(game.count(2), 3);
}

TEST(ProposalShapes, WideSlotsInRowsThatRunEndToEnd) {
    GuessedGame game(
        {{"foes.csv", foes},
         {"phases.csv", "stage,duration,mob1_id,mob1_count,mob1_interval,mob2_id,mob2_count,mob2_interval\n"
                        "1,20,bat,2,5,-1,-1,-1\n1,40,bat,1,2,wolf,3,10\n2,10,wolf,1,1,-1,-1,-1\n"}});
    EXPECT_EQ(game.count(), 4 * 2 + 20 + 4 * 3);
    EXPECT_EQ(game.forecast().durationSec, 60);
    EXPECT_EQ(game.forecast().rules.back().rule.startSec, 20);
    EXPECT_EQ(game.count(2), 10);
    game.answer("follow", "no");
    EXPECT_EQ(game.forecast().rules.back().rule.startSec, 0);
}

TEST(ProposalShapes, ListsInCellsShareEachFiringAndBossesComeOnce) {
    const GuessedGame game({{"foes.csv", foes + "ogre,Ogre,500,9,1,50\n"},
                            {"rounds.csv", "waveNo,monsterIds,weights,bossId,interval,batchSize,waveDuration\n"
                                           "1,bat,1,,5,4,20\n2,bat;wolf,3;1,ogre,10,8,30\n"}});
    // 4 firings of 4 bats, then 3 of 6 bats and 2 wolves.
    EXPECT_EQ(game.count(), 16 + 24 + 1);
    EXPECT_EQ(game.hp(), (16 + 18) * 10 + 6 * 30 + 500);
    EXPECT_EQ(game.forecast().waves.size(), 2U);
}

TEST(ProposalShapes, NormalisedTablesWithTotalsInMilliseconds) {
    GuessedGame game({{"foes.csv", foes},
                      {"WaveMaster.csv", "Id,StageId,WaveNumber,Duration,HpMultiplier\n7,1,1,60,100\n8,1,2,60,150\n"},
                      {"WaveEnemy.csv", "WaveId,EnemyId,SpawnCount,SpawnInterval\n7,bat,20,2000\n8,wolf,10,3000\n"}});
    EXPECT_EQ(game.count(), 30);
    EXPECT_EQ(game.hp(), 20 * 10 + 10 * 45);
    EXPECT_THAT(transformed(game.proposal().questions, &app::Question::text),
                testing::IsSupersetOf({"Is the 3000 in SpawnInterval in milliseconds?",
                                       "Is the 20 in SpawnCount each time, or in all?"}));
    game.answer("count", "each");
    EXPECT_EQ(game.count(), 30 * 20 + 20 * 10);
    game.answer("unit-spawninterval", "frames");
    // 33.3 s and 50 s: two firings in each wave.
    EXPECT_EQ(game.count(), 2 * 20 + 2 * 10);
}

TEST(ProposalShapes, AFileForEachStageWithMinutesAndAMinimumAlive) {
    const std::string header = "time_min,enemy,minimum,interval_ms\n";
    GuessedGame game({{"foes.csv", foes},
                      {"stage1_waves.csv", header + "0,bat,5,10000\n1,wolf,8,20000\n"},
                      {"stage2_waves.csv", header + "0,wolf,2,30000\n"}});
    game.answer("length", "600");
    EXPECT_EQ(game.formula("StageQuota", "FromSec"), "time_min * 60");
    const GameDataPtr data = gameOf(game.state);
    const auto quotasOf = [&](int stage) {
        return transformed(data->rulesOf(StageId{stage}), [](const SpawnRow& rule) {
            return std::vector{rule.startSec, rule.minAlive.constant(), rule.intervalSec.constant()};
        });
    };
    using Numbers = std::vector<std::vector<double>>;
    EXPECT_EQ(quotasOf(1), (Numbers{{0, 5, 10}, {60, 8, 20}}));
    EXPECT_EQ(quotasOf(2), (Numbers{{0, 2, 30}}));
}

TEST(ProposalShapes, AJsonMapOfStagesWithSpeedsInPixels) {
    GuessedGame game({{"data/enemies.json", R"({"bat": {"hp": 5, "speed": 100}, "wolf": {"hp": 20, "speed": 80}})"},
                      {"data/waves.json", R"({"forest": [{"time": 0, "enemy": "bat", "count": 40, "interval": 1},
                                                        {"time": 45, "enemy": "wolf", "count": 12, "interval": 2}],
                                             "crypt": [{"time": 0, "enemy": "wolf", "count": 30, "interval": 1},
                                                       {"time": 60, "enemy": "bat", "count": 9, "interval": 1}]})"}});
    EXPECT_EQ(game.count(1), 52);
    EXPECT_EQ(game.hp(1), 40 * 5 + 12 * 20);
    EXPECT_EQ(game.count(2), 39);
    EXPECT_EQ(game.formula("Monster", "MoveSpeed"), "speed");
    EXPECT_EQ(gameOf(game.state)->settings.unitsPerMetre, 50);
    game.answer("speed", "16");
    EXPECT_EQ(gameOf(game.state)->settings.unitsPerMetre, 16);
}

TEST(ProposalShapes, AJsonFileForEachStageWithWeightedWaves) {
    const std::string wolves = R"({"delay": 2, "duration": 10, "enemies": [{"name": "wolf", "weight": 1}]})";
    const std::string mixed =
        R"({"delay": 1, "duration": 20, "enemies": [{"name": "bat", "weight": 3}, {"name": "wolf", "weight": 1}]})";
    const GuessedGame game({{"data/foes.csv", foes},
                            {"data/Stage1.json", R"({"waves": [)" + wolves + "," + mixed + "]}"},
                            {"data/Stage2.json", R"({"waves": [)" + wolves + "," + wolves + "]}"}});
    EXPECT_EQ(game.hp(1), 5 * 30 + 15 * 10 + 5 * 30);
    EXPECT_EQ(game.count(2), 10);
}

TEST(ProposalShapes, WeightedRowsOfAWaveWithIdsInAnotherLetterCase) {
    const GuessedGame game(
        {{"foes.csv", "id,hp\nbat,10\nwolf,30\n"},
         {"spawns.csv", "wave,enemy,weight,interval,duration\n1,BAT,5,1,10\n2,BAT,1,1,20\n2,WOLF,3,1,20\n"}});
    EXPECT_EQ(game.hp(), 10 * 10 + 5 * 10 + 15 * 30);
}

TEST(ProposalShapes, AColumnOfCountsForEachMonster) {
    const GuessedGame game({{"foes.csv", foes}, {"waves.csv", "wave,duration,bat,wolf\n1,30,10,0\n2,30,15,5\n"}});
    EXPECT_EQ(game.count(), 30);
    EXPECT_EQ(game.hp(), 25 * 10 + 5 * 30);
}

TEST(ProposalShapes, PairsInACellAreWeightsOrCounts) {
    GuessedGame game(
        {{"foes.csv", foes}, {"waves.csv", "wave,enemies,interval,duration\n1,bat:3,1,10\n2,bat:3;wolf:1,0.5,20\n"}});
    EXPECT_NEAR(game.hp(), 10 * 10 + 30 * 10 + 10 * 30, 1e-6);
    game.answer("count", "total");
    EXPECT_EQ(game.hp(), 6 * 10 + 30);
}

TEST(ProposalShapes, ThePlayerIsLeftOutOfTheMonsters) {
    const GuessedGame game({{"creatures.csv", "id,kind,hp\n1,Player,100\n2,Monster,7\n"},
                            {"spawns.csv", "monsterId,start,end,interval\n2,0,10,1\n2,10,20,2\n"}});
    EXPECT_EQ(game.hp(), 15 * 7);
    EXPECT_EQ(game.state.table(TableId::Monster).rowCount(), 1U);
}

UnityGame withPrefabs() {
    UnityGame unity;
    unity.add("Bat.prefab", "Flyer", "  maxHealth: 10\n  moveSpeed: 2\n");
    unity.add("Wolf.prefab", "Runner", "  hp: 30\n  moveSpeed: 3\n");
    return unity;
}

TEST(ProposalShapes, NestedListsWithTagsThatAPoolResolves) {
    UnityGame unity = withPrefabs();
    unity.add("Main.unity", "Pools",
              "  pools:\n  - tag: small\n    prefab: @Bat.prefab\n  - tag: big\n    prefab: @Wolf.prefab\n");
    unity.add(
        "Main.unity", "Spawner",
        "  waveDuration: 20\n  hpMultiplierPerWave: 1.5\n  waves:\n"
        "  - enemies:\n    - enemyTag: small\n      spawnInterval: 2\n"
        "  - enemies:\n    - enemyTag: small\n      spawnInterval: 4\n    - enemyTag: big\n      spawnInterval: 10\n");
    const GuessedGame game(unity.files);
    // Each entry waits one interval, and none fires as its wave ends.
    EXPECT_EQ(game.count(), 9 + 4 + 1);
    EXPECT_EQ(game.hp(), 9 * 10 + (4 * 10 + 30) * 1.5);
}

TEST(ProposalShapes, SegmentsInPercentOfTheirWaveWithMonstersNamedAfterTheirPrefabs) {
    UnityGame unity = withPrefabs();
    const auto segment = [](const std::string& enemy, const std::string& span, const std::string& once) {
        return "    - startEnd: " + span + "\n      spawnsPerSecond: 2\n      enemy: " + enemy +
               "\n      spawnOnce: " + once + "\n";
    };
    unity.add("Main.unity", "Spawner",
              "  waveDuration: 20\n  waves:\n  - segments:\n" + segment("Bat", "{x: 0, y: 50}", "0") +
                  "  - segments:\n" + segment("Bat", "{x: 25, y: 100}", "0") + segment("Wolf", "{x: 50, y: 100}", "1"));
    const GuessedGame game(unity.files);
    EXPECT_EQ(game.count(), 20 + 30 + 1);
    EXPECT_EQ(game.hp(), 50 * 10 + 30);
}

TEST(ProposalShapes, WavesWithNoDurationBringTheirCountsAndAFlaggedBoss) {
    UnityGame unity = withPrefabs();
    const auto wave = [](const std::string& count, const std::string& hasBoss) {
        return "  - spawnInterval: 2\n    isBossWave: " + hasBoss + "\n    boss: @Wolf.prefab\n    enemyGroups:\n" +
               "    - enemyPrefab: @Bat.prefab\n      enemyCount: " + count + "\n";
    };
    unity.add("Main.unity", "EnemySpawner", "  waves:\n" + wave("3", "0") + wave("4", "1"));
    // What a monster summons is not the stage's.
    unity.add("King.prefab", "King", "  hp: 99\n  summonEnemy: @Bat.prefab\n  summonCount: 5\n  summonInterval: 1\n");
    const GuessedGame game(unity.files);
    EXPECT_EQ(game.hp(), 7 * 10 + 30);
    EXPECT_THAT(transformed(game.proposal().questions, &app::Question::id), testing::Not(testing::Contains("table")));
}

TEST(ProposalShapes, AssetsPlayInTheOrderOfTheListThatRefersToThem) {
    UnityGame unity = withPrefabs();
    unity.add(
        "A.asset", "WaveAsset",
        "  duration: 10\n  interval: 1\n  enemies:\n  - @Bat.prefab\n  - @Wolf.prefab\n  weights:\n  - 0.8\n  - 0.2\n");
    unity.add("B.asset", "WaveAsset",
              "  duration: 30\n  interval: 5\n  enemies:\n  - @Wolf.prefab\n  weights:\n  - 1.5\n");
    unity.add("Main.unity", "Director", "  waves:\n  - @B.asset\n  - @A.asset\n");
    const GuessedGame game(unity.files);
    EXPECT_EQ(game.count(), 6 + 10);
    EXPECT_EQ(game.hp(), 6 * 30 + 8 * 10 + 2 * 30);
    ASSERT_EQ(game.forecast().waves.size(), 2U);
    EXPECT_EQ(game.forecast().waves[0].forecast.totalCount, 6);
}

TEST(ProposalShapes, AFileForEachRowLeavesOutTheTemplate) {
    UnityGame unity = withPrefabs();
    const auto rule = [](const std::string& stage, const std::string& enemy, int end) {
        return "  stageID: " + stage + "\n  startSec: 0\n  endSec: " + std::to_string(end) + "\n  enemy: @" + enemy +
               ".prefab\n  count: 2\n  interval: 5\n";
    };
    unity.add("Blank.asset", "SpawnRule", rule("", "Bat", 99));
    unity.add("R1.asset", "SpawnRule", rule("STG_010", "Bat", 20));
    unity.add("R2.asset", "SpawnRule", rule("STG_011", "Wolf", 10));
    const GuessedGame game(unity.files);
    EXPECT_EQ(game.hp(1), 8 * 10);
    EXPECT_EQ(game.hp(2), 4 * 30);
}

TEST(ProposalShapes, KeyframedRatesAndChances) {
    UnityGame unity = withPrefabs();
    unity.add(
        "Level.asset", "LevelPlan",
        "  levelTime: 100\n  monsters:\n  - @Bat.prefab\n  - @Wolf.prefab\n"
        "  rates:\n  - t: 0\n    spawnRate: 1\n  - t: 1\n    spawnRate: 3\n"
        "  mix:\n  - t: 0\n    chances:\n    - 0.75\n    - 0.25\n  - t: 1\n    chances:\n    - 0.75\n    - 0.25\n");
    const GuessedGame game(unity.files);
    // A mean rate of 2 for 100 s, at a mean HP of 15.
    EXPECT_NEAR(game.count(), 200, 3);
    EXPECT_NEAR(game.hp(), 3000, 60);
}

} // namespace
} // namespace hs::test
