#include "app/analysis/built_ins.h"
#include "core/balance/batch.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "tests/support/builds.h"
#include "tests/support/property.h"
#include "tests/support/tiled.h"

#include <gmock/gmock.h>

#include <set>
#include <utility>

namespace hs::test {
namespace {

/// Every way in which a monster comes, on a map of that name.
Tables everySpawn(const std::string& map) {
    std::string rules = spawnHeader + ",SpawnShape\n";
    for (const char* shape : {"Scatter", "Circle", "Line", "Crowd", "Square", "Tornado"}) {
        rules += std::string("1,Mix,0,4,5,0,5,999,15,") + shape + "\n";
    }
    return {{"Stage", "StageId,DurationSec,TilemapResource\n1,600," + map},
            {"StageMonster", rules},
            {"LevelXP", "Level,NeedXP\n1,0"},
            {"Monster", "MonsterId,Behavior,Hp,MoveSpeed,Mass,Radius\nA,Chaser,40,2,0.2,0.3\nB,Splitter,10,2,0.5,0."
                        "6\nC,Charger,40,2,1,0.4"},
            {"Setting", "Key,Value\nDrawBank,true"},
            {"MonsterPool", "PoolId,MonsterId\nMix,A\nMix,B\nMix,C"},
            {"StageQuota", "StageId,FromSec,MonsterId,MinAlive\n1,0,Mix,30"},
            {"StageEvent", "StageId,Kind,MonsterId,AtSec,Amount,EverySec,LifetimeSec\n1,Swarm,A,1,20,7,\n1,Rumble,A,2,"
                           "10,7,5\n1,Ring,A,3,30,7,5\n1,Elite,C,4,1,7,5"},
            {"Doll", "DollId,Weapons\nD,W"},
            {"Weapon", "WeaponId,Kind,Attack,CooldownSec,Range,ArcDeg,Knockback\nW,Sword,5,0.4,6,360,400"},
            {"Biome", "MapId,BiomeId,ObstacleCover,ObstacleSize\nThicket,Dense,25,4"}};
}

const TextPicture rooms{"####################", "#....#.......#.....#", "#....#.......#.....#", "######...#...#######",
                        "#........#.........#", "#..###...#..@..#...#", "#..#.#...#.....#...#", "#..###...#######...#",
                        "#..................#", "#.......#.#........#", "#......#...#.......#", "#.......#.#........#",
                        "#........#.........#", "####################"};
const TextPicture corridor{"..........#.....#.....", "######################", "..........@...........",
                           "######################", "......................"};
const TextPicture cell{".........", "..#####..", "..#...#..", "..#.@.#..", "..#...#..", "..#####..", "........."};

/// The cells that can be walked to from `start`, within `reach` cells of it.
template <class IsWall>
std::set<Cell> reachable(Cell start, int reach, const IsWall& isWall) {
    std::set<Cell> seen{start};
    for (std::vector<Cell> open{start}; !open.empty();) {
        const Cell at = open.back();
        open.pop_back();
        for (const Cell next : {Cell{at.x + 1, at.y}, {at.x - 1, at.y}, {at.x, at.y + 1}, {at.x, at.y - 1}}) {
            if (std::max(std::abs(next.x - start.x), std::abs(next.y - start.y)) <= reach && !isWall(next) &&
                seen.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    return seen;
}

/// Plays 30 s of hard hits. `picture` is what was drawn, before anything was walled up; empty asks the run.
void expectAllStayInTheOpen(const GameDataPtr& data, const TextPicture& picture, Seed seed) {
    hs::Run run(data, RunSetup{stageOne, seed, true});
    const auto isWall = [&](Cell at) {
        if (picture.empty()) {
            return run.terrain().isSolid(at);
        }
        const CellRect area{0, 0, static_cast<int>(picture[0].size()), static_cast<int>(picture.size())};
        return !area.contains(at) || picture[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)] == '#';
    };
    const std::set<Cell> open = reachable(run.terrain().cellAt(run.state().player.position), 90, isWall);
    float longestStep = 0;
    for (Tick tick = 0; tick < 1800; ++tick) {
        run.step();
        const Terrain terrain = run.terrain();
        for (const Monster& monster : run.state().monsters) {
            ASSERT_TRUE(open.contains(terrain.cellAt(monster.position))) << "tick " << run.state().tick;
            // Its centre moves a short way round a corner within a tick, but never through the middle of a wall.
            const Vec2 step = monster.position - monster.previous;
            for (int part = 1; part < 20; ++part) {
                const Vec2 point = monster.previous + step * (static_cast<float>(part) / 20);
                const Vec2 fromMiddle = point - terrain.cornerOf(terrain.cellAt(point)) - Vec2{0.5F, 0.5F};
                ASSERT_FALSE(length(fromMiddle) < 0.3F && isWall(terrain.cellAt(point))) << "tick " << run.state().tick;
            }
            longestStep = std::max(longestStep, length(step));
        }
    }
    EXPECT_GT(run.state().spawned, 200);
    EXPECT_GT(longestStep, 0.5F);
}

TEST(Walls, NothingSpawnsOrIsKnockedIntoOrBeyondOne) {
    for (std::uint64_t seed = 1; std::cmp_less(seed, casesToTry(3)); ++seed) {
        for (const TextPicture& picture : {rooms, corridor, cell}) {
            SCOPED_TRACE(picture[0] + " " + std::to_string(seed));
            expectAllStayInTheOpen(onMap(gameOf(stateOf(everySpawn("Own"))), picture), picture, Seed{seed});
        }
        for (const char* map : {"TM_Forest_A", "TM_Cave_B", "Thicket"}) {
            SCOPED_TRACE(map + (" " + std::to_string(seed)));
            expectAllStayInTheOpen(gameOf(stateOf(everySpawn(map))), {}, Seed{seed});
        }
    }
}

std::shared_ptr<const Map> infiniteMap(const std::string& biomes) {
    return gameOf(stateOf({{"Biome", "MapId,BiomeId,Weight,ObstacleCover,ObstacleSize\n" + biomes}}))
        ->assets.findMap("M");
}

TEST(InfiniteMap, ObstaclesNeverEncloseAnything) {
    for (const char* biome : {"M,A,1,100,1", "M,A,1,100,3", "M,A,1,100,8"}) {
        Chunks chunks(infiniteMap(biome), Seed{5});
        const auto isWall = [&](Cell at) { return chunks.kindAt(at) == CellKind::Wall; };
        const std::set<Cell> open = reachable({0, 0}, 64, isWall);
        const CellRect area{-54, -54, 108, 108};
        std::size_t walls = 0;
        for (std::size_t i = 0; i < area.area(); ++i) {
            walls += isWall(area.cellAt(i)) ? 1U : 0U;
            ASSERT_NE(isWall(area.cellAt(i)), open.contains(area.cellAt(i))) << biome;
        }
        EXPECT_GT(walls, area.area() / 20);
    }
}

TEST(InfiniteMap, BiomesShareTheLandByWeightAndCoverItAsAsked) {
    Chunks chunks(infiniteMap("M,A,3,4,3\nM,B,1,4,3"), Seed{1});
    const CellRect grid{-30, -30, 60, 60};
    double first = 0;
    double walls = 0;
    for (std::size_t i = 0; i < grid.area(); ++i) {
        const Cell at{grid.cellAt(i).x * 101, grid.cellAt(i).y * 101};
        first += chunks.biomeAt(at) == 0 ? 1 : 0;
        walls += chunks.kindAt(at) == CellKind::Wall ? 1 : 0;
    }
    EXPECT_NEAR(first / 3600, 0.75, 0.03);
    EXPECT_NEAR(walls / 3600, 0.04, 0.012);
}

TEST(InfiniteMap, AChunkIsTheSameWhenItComesBackAndDiffersBySeed) {
    const std::shared_ptr<const Map> map = infiniteMap("M,A,1,8,3");
    Chunks chunks(map, Seed{1});
    const Chunk home = chunks.at({1, -1});
    for (int x = 2; x < 700; ++x) {
        ASSERT_NE(chunks.at({x, -1}).cellKinds, home.cellKinds);
    }
    EXPECT_EQ(chunks.at({1, -1}), home);
    EXPECT_NE(Chunks(map, Seed{2}).at({1, -1}), home);
}

Tables longRun() {
    return arena("1,A,0,1,1,0,1,99999,12",
                 {{"Stage", "StageId,TilemapResource,Mode,HpGrowthPerMin\n1,Infinite,Endless,0.0001"},
                  {"Monster", "MonsterId,Hp,MoveSpeed,Xp,Gold\nA,5,2,1,1"},
                  {"StageUsable", "StageId,UsableId,EverySec\n1,Node,5"},
                  {"Doll", "DollId,MoveSpeed,Weapons\nD,12,W"},
                  {"Weapon", "WeaponId,Kind,Attack,Range\nW,Sword,3,3"}});
}

TEST(InfiniteMap, ABotThatRuns20KmLeavesNothingBehind) {
    const GameDataPtr data = gameOf(stateOf(longRun()));
    std::size_t most = 0;
    float farthest = 0;
    Cell origin;
    playWithBot(data, {.kind = stageOne, .seed = Seed{1}, .invulnerable = true, .maxTick = 2000 * ticksPerSec},
                *data->bots.find("runner"), [&](const hs::Run& run) {
                    const RunState& state = run.state();
                    most = std::max(most, state.monsters.size() + state.orbs.size() + state.world.usables.size() +
                                              state.spawners.size() + state.kinds.size());
                    for (const Monster& monster : state.monsters) {
                        farthest = std::max(farthest, length(monster.position));
                    }
                    origin = state.origin;
                });
    EXPECT_GT(origin.x, 20'000);
    EXPECT_LT(most, 80);
    EXPECT_LT(farthest, 250); // From the origin, which follows the player every 10 s.
}

TEST(InfiniteMap, KnockbackIsAsExact20KmOutAsAtTheStart) {
    const GameDataPtr data = gameOf(stateOf(
        cardArena("1,S,10,1000,1,0,1,1,1",
                  {{"Stage", "StageId,DurationSec,TilemapResource\n1,60,Flat"},
                   {"Biome", "MapId,BiomeId,ObstacleCover\nFlat,A,0"},
                   {"Weapon", "WeaponId,Kind,Attack,CooldownSec,Range,ArcDeg,Knockback\nW,Sword,1,99,50,360,7"}})));
    hs::Run home(data, RunSetup{stageOne, Seed{1}});
    playTo(home, hs::Run::keyframeTicks);
    RunState moved = home.state();
    moved.origin.x += 20'000;
    hs::Run far(data, moved);
    const Vec2 before = moved.monsters.at(0).position;
    playTo(home, 900);
    playTo(far, 900);
    EXPECT_GT(length(home.state().monsters.at(0).position - before), 0.3F);
    EXPECT_EQ(far.state().monsters.at(0).position, home.state().monsters.at(0).position);
}

TEST(Returns, MonstersLeftBehindComeBackAheadAndSpreadOut) {
    hs::Run run = passiveRun(gameOf(stateOf(cardArena(atOnce("S", 20)))));
    run.apply(Input{.moveX = 127, .holdFire = true});
    std::map<EntityId, Vec2> last;
    std::map<EntityId, Vec2> returnedAt;
    while (returnedAt.size() < 20 && run.state().tick < 1200) {
        run.step();
        for (const Monster& monster : run.state().monsters) {
            const Vec2 offset = monster.position - run.state().player.position;
            if (last[monster.id].x < -20 && offset.x > 0) {
                returnedAt.emplace(monster.id, offset);
            }
            last[monster.id] = offset;
        }
    }
    ASSERT_EQ(returnedAt.size(), 20);
    float top = 0;
    float bottom = 0;
    for (const auto& [id, offset] : returnedAt) {
        EXPECT_THAT(length(offset), testing::AllOf(testing::Gt(15), testing::Lt(25)));
        top = std::min(top, offset.y);
        bottom = std::max(bottom, offset.y);
    }
    EXPECT_GT(bottom - top, 15);
}

} // namespace
} // namespace hs::test
