#include "core/balance/batch.h"
#include "core/model/game_data.h"
#include "tests/support/games.h"

#include <gmock/gmock.h>

namespace hs::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

std::map<Tick, int> spawnsByTick(hs::Run& run, Tick untilTick) {
    std::map<Tick, int> counts;
    for (const auto& spawn : watch<event::Spawn>(run, untilTick)) {
        ++counts[spawn.first];
    }
    return counts;
}

GameDataPtr oneFiring(const std::string& shape, int count) {
    const std::string size = std::to_string(count);
    return gameOf(stateOf(arena(
        "", {{"StageMonster", spawnHeader + ",SpawnShape\n1,A,0,99," + size + ",0," + size + ",999,999," + shape}})));
}

TEST(Spawning, TheDummyStopsEachSpawnerOfTheSampleAtItsCap) {
    const GameDataPtr data = sampleGame();
    std::vector<int> spent;
    const RunRecord outcome =
        playWithBot(data, {stageOne, Seed{1}, true}, *data->bots.find("dummy"), [&](const hs::Run& run) {
            spent.clear();
            for (const Spawner& spawner : run.state().spawners) {
                spent.push_back(spawner.spent);
            }
        });
    EXPECT_THAT(spent, ElementsAre(25, 20, 15));
    EXPECT_EQ(outcome.result, RunResult::Clear);
    EXPECT_EQ(outcome.ticks, 300 * 60);
}

TEST(Spawning, AFiringHappensOnTheFirstTickAtOrAfterItsTime) {
    hs::Run run = passiveRun(gameOf(stateOf(arena("1,A,0.51,1.25,1,1,3,7,99"))));
    EXPECT_THAT(spawnsByTick(run, 600), ElementsAre(Pair(31, 1), Pair(106, 2), Pair(181, 3), Pair(256, 1)));
}

TEST(Spawning, ABlockedFiringAdvancesTheSizeAndUsesNoBudget) {
    db::ProjectState state = stateOf(arena("1,A,1,1,1,1,99,9,1"));
    hs::Run run = passiveRun(gameOf(state));
    EXPECT_THAT(spawnsByTick(run, 200), ElementsAre(Pair(60, 1)));
    set(state, "StageMonster[1,A].MaxAliveCap=99");
    run.apply(command::SwapData{gameOf(state)});
    EXPECT_THAT(spawnsByTick(run, 600), ElementsAre(Pair(240, 4), Pair(300, 4)));
}

TEST(Spawning, TheCapCountsByRowUnlessTheSettingSaysByMonster) {
    db::ProjectState state = stateOf(arena("1,A,0,1,2,0,2,99,4\n1,A,0,1,2,0,2,99,4"));
    hs::Run byRow = passiveRun(gameOf(state));
    set(state, "Setting[AliveCapScope].Value=Monster");
    hs::Run byMonster = passiveRun(gameOf(state));
    playTo(byRow, 600);
    playTo(byMonster, 600);
    EXPECT_EQ(byRow.state().monsters.size(), 8);
    EXPECT_EQ(byMonster.state().monsters.size(), 4);
}

TEST(Spawning, TheOptionalColumnsEndAndTopUpARule) {
    const auto spawnsWith = [](const std::string& column, const std::string& value) {
        hs::Run run = passiveRun(gameOf(
            stateOf(arena("", {{"StageMonster", spawnHeader + "," + column + "\n1,A,1,1,1,0,1,99,6," + value}}))));
        return spawnsByTick(run, 600);
    };
    EXPECT_THAT(spawnsWith("SpawnEndSec", "3"), ElementsAre(Pair(60, 1), Pair(120, 1)));
    EXPECT_THAT(spawnsWith("WaveCount", "1"), ElementsAre(Pair(60, 1)));
    EXPECT_THAT(spawnsWith("MinAlive", "5"), ElementsAre(Pair(60, 5), Pair(120, 1)));
}

TEST(Spawning, ARowsOwnHpAndAttackReplaceTheMonsters) {
    const hs::Run run = passiveRun(gameOf(
        stateOf(arena("", {{"StageMonster", spawnHeader + ",MonsterHP,AttackDamage\n1,A,0,1,1,0,1,1,1,77,9"}}))));
    EXPECT_EQ(run.state().monsters.at(0).hp, 77);
    EXPECT_EQ(run.state().monsters.at(0).attack, 9);
}

TEST(Spawning, AMonsterWaitsAsAMarkerAndThenStepsIn) {
    hs::Run run = passiveRun(oneFiring("Scatter", 1));
    const Vec2 marker = run.state().monsters.at(0).position;
    playTo(run, 47);
    EXPECT_EQ(run.state().monsters.at(0).position, marker);
    playTo(run, 48);
    EXPECT_NE(run.state().monsters.at(0).position, marker);
}

TEST(Spawning, NoShapeComesNearerThanTheRingAndSmallOnesStayInIt) {
    for (const char* shape : {"Scatter", "Circle", "Line", "Crowd", "Square", "Tornado"}) {
        for (const int count : {4, 200}) {
            const hs::Run run = passiveRun(oneFiring(shape, count));
            ASSERT_EQ(run.state().monsters.size(), count);
            for (const Monster& monster : run.state().monsters) {
                const float distance = length(monster.position - run.state().player.position);
                EXPECT_GE(distance, 5) << shape;
                EXPECT_TRUE(count > 4 || distance <= 8) << shape << " " << distance;
            }
        }
    }
}

TEST(Spawning, ACircleIsRoundAndALineStraight) {
    const hs::Run circle = passiveRun(oneFiring("Circle", 12));
    Vec2 sum;
    for (const Monster& monster : circle.state().monsters) {
        EXPECT_NEAR(length(monster.position), 6.5, 0.01);
        sum += monster.position;
    }
    EXPECT_LT(length(sum), 0.01);
    const std::vector<Monster> line = passiveRun(oneFiring("Line", 7)).state().monsters;
    const Vec2 across = perpendicular(normalized(line.back().position - line.front().position));
    for (const Monster& monster : line) {
        EXPECT_NEAR(dot(monster.position - line.front().position, across), 0, 1e-3);
    }
}

TEST(Spawning, NothingSpawnsInOrBeyondAWall) {
    // The wall at x = 13 cuts the ring, and what is east of it cannot be reached.
    std::vector<std::string> picture(21, std::string(13, '.') + "#" + std::string(9, '.'));
    picture[10][10] = '@';
    for (const char* shape : {"Scatter", "Circle", "Line", "Crowd", "Square", "Tornado"}) {
        const hs::Run run = passiveRun(onMap(oneFiring(shape, 60), picture));
        for (const Monster& monster : run.state().monsters) {
            const Cell cell = run.terrain().cellAt(monster.position);
            EXPECT_TRUE(cell.x >= 0 && cell.x < 13 && cell.y >= 0 && cell.y < 21) << shape;
        }
    }
}

} // namespace
} // namespace hs::test
