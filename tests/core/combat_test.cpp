#include "tests/support/games.h"

#include <gtest/gtest.h>

#include <tuple>

namespace hs::test {
namespace {

/// Stage 1 with one firing of `count` monsters, and one weapon.
GameDataPtr duel(const std::string& monster, const std::string& weapon, int count = 1,
                 const std::string& settings = "") {
    const std::string size = std::to_string(count);
    return gameOf(
        stateOf(arena("1,A,0,99," + size + ",0," + size + ",9999,9999",
                      {{"Monster", "MonsterId,Hp,MoveSpeed,Defence,Mass\nA," + monster},
                       {"Weapon", "WeaponId,Kind,Attack,CooldownSec,Range,Knockback,ArcDeg,Pierce\nW," + weapon},
                       {"Setting", "Key,Value\n" + settings}})));
}

/// The run with its monsters put at these offsets from the player, and stepped in.
hs::Run staged(const GameDataPtr& data, const std::vector<Vec2>& offsets) {
    RunState state = hs::Run(data, RunSetup{stageOne, Seed{1}, true}).state();
    for (std::size_t i = 0; i < offsets.size(); ++i) {
        state.monsters.at(i).position = state.player.position + offsets[i];
        state.monsters.at(i).entersAt = 0;
    }
    return {data, state};
}

TEST(Combat, ASwordHitsAllInItsArcThroughDefence) {
    hs::Run run = staged(duel("100,0,25,1", "Sword,10,9,2,0,120,0", 4), {{1, 0}, {1.2F, 1.2F}, {-1.5F, 0}, {3, 0}});
    run.step();
    const std::vector<Monster>& monsters = run.state().monsters;
    EXPECT_EQ(std::tuple(monsters[0].hp, monsters[1].hp, monsters[2].hp, monsters[3].hp), std::tuple(92, 92, 100, 100));
}

TEST(Combat, AWeaponFiresAtItsExactRate) {
    hs::Run run = staged(duel("1e6,0,0,1", "Sword,1,0.37,2,0,120,0"), {{1, 0}});
    EXPECT_EQ(watch<event::Swing>(run, 37 * 60).size(), 100);
}

TEST(Combat, AProjectilePiercesAsManyAsItMay) {
    hs::Run run = staged(duel("100,0,0,1", "Projectile,10,9,9,0,0,1", 3), {{2, 0}, {4, 0}, {6, 0}});
    playTo(run, 120);
    const std::vector<Monster>& monsters = run.state().monsters;
    EXPECT_EQ(std::tuple(monsters[0].hp, monsters[1].hp, monsters[2].hp), std::tuple(90, 90, 100));
}

TEST(Combat, NoWeaponReachesThroughAWall) {
    for (const char* weapon : {"Projectile,10,1,9,0,0,0", "Sword,10,1,9,0,360,0"}) {
        hs::Run run = staged(onMap(duel("100,0,0,1", weapon), {"@.#.."}), {{3, 0}});
        EXPECT_TRUE(watch<event::Hit>(run, 120).empty());
    }
}

TEST(Knockback, AMonsterFliesImpulseOverMassOverDragWithOrWithoutABody) {
    for (const char* settings : {"KnockbackBodies,64", "KnockbackBodies,0"}) {
        for (const int mass : {1, 3}) {
            hs::Run run =
                staged(duel("100,0,0," + std::to_string(mass), "Sword,1,99,2,18,120,0", 1, settings), {{1, 0}});
            playTo(run, 3);
            EXPECT_EQ(run.state().monsters[0].flying, std::string_view(settings).ends_with("64"));
            playTo(run, 120);
            EXPECT_NEAR(distanceOf(run, 0), 1 + 18.0 / mass / 6, 0.1);
        }
    }
}

TEST(Knockback, AFlyingMonsterBouncesOffAWall) {
    hs::Run run = staged(onMap(duel("100,0,0,1", "Sword,1,99,2,20,120,0"), {".....@..#..."}), {{1, 0}});
    playTo(run, 8);
    EXPECT_LT(run.state().monsters[0].knock.x, -1);
}

TEST(Knockback, NothingPassesAWallAtAnySpeed) {
    for (const char* settings : {"KnockbackBodies,64", "KnockbackBodies,0"}) {
        hs::Run run =
            staged(onMap(duel("1e6,3,0,0.01", "Sword,1,0.2,3,1e6,360,0", 1, settings), {"..#..@..#.."}), {{1, 0}});
        for (int tick = 0; tick < 900; ++tick) {
            run.step();
            ASSERT_LT(distanceOf(run, 0), 2.6);
        }
    }
}

TEST(Knockback, AFlyingMonsterShovesAWalker) {
    hs::Run run = staged(duel("100,0,0,1", "Sword,1,99,1,18,120,0", 2), {{1, 0}, {2.5F, 0}});
    playTo(run, 60);
    EXPECT_EQ(run.state().monsters[1].hp, 100);
    EXPECT_GT(length(run.state().monsters[1].position - Vec2{2.5F, 0}), 0.2);
}

TEST(Horde, AChaserWalksAtItsSpeed) {
    hs::Run run = staged(duel("100,2,0,1", "Sword,0,99,0.1,0,1,0"), {{0, 6}});
    playTo(run, 60);
    EXPECT_NEAR(distanceOf(run, 0), 4, 1e-3);
}

TEST(Horde, AChaserFindsItsWayRoundAWall) {
    const std::vector<std::string> picture{".......", "..###..", "@...#..", "..###..", "......."};
    hs::Run run = staged(onMap(duel("100,2,0,1", "Sword,0,99,0.1,0,1,0"), picture), {{5, 0}});
    playTo(run, 500);
    EXPECT_LT(distanceOf(run, 0), 0.85);
}

TEST(Horde, ACrowdPressingOnThePlayerStaysApart) {
    hs::Run run = passiveRun(duel("100,2,0,1", "Sword,0,99,0.1,0,1,0", 300));
    playTo(run, 1200);
    int near = 0;
    for (std::size_t i = 0; i < 300; ++i) {
        near += distanceOf(run, i) < 4 ? 1 : 0;
    }
    // Circles of radius 0.4 m pack to 1.8 per m² without overlap.
    EXPECT_LT(near / (16 * 3.14), 3);
    EXPECT_GT(near / (16 * 3.14), 1);
}

} // namespace
} // namespace hs::test
