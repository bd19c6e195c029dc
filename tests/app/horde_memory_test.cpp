// It replaces operator new for the whole program, and so is no part of the tests that run under the sanitizers.

#include "tests/support/hordes.h"
#include "tests/support/programs/confined.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

namespace {

std::size_t& allocationsOfThread() {
    thread_local std::size_t count = 0;
    return count;
}

void* counted(void* memory) {
    ++allocationsOfThread();
    return memory != nullptr ? memory : throw std::bad_alloc();
}

} // namespace

// The library's operator delete calls free(), and Box2D calls malloc() itself.

[[gnu::noinline]] void* operator new(std::size_t size) {
    return counted(std::malloc(size));
}

[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
    return counted(std::aligned_alloc(static_cast<std::size_t>(alignment), size));
}

namespace hs::test {
namespace {

TEST(HordeMemory, ASteadyTickAllocatesNothing) {
    const std::size_t atStart = allocationsOfThread();
    HordeFight fight(hordeGame(1000));
    fight.play(6 * hs::Run::keyframeTicks);
    EXPECT_GT(allocationsOfThread(), atStart);

    const std::uint32_t kills = fight.run().state().kills;
    int beatsWithNone = 0;
    for (int beat = 0; beat < 5; ++beat) {
        const std::size_t before = allocationsOfThread();
        fight.play(hs::Run::keyframeTicks - 1);
        EXPECT_LE(allocationsOfThread(), before + 1); // A list may yet outgrow its room, as more orbs lie about.
        beatsWithNone += allocationsOfThread() == before ? 1 : 0;
        fight.step(); // This one makes the Box2D world anew.
    }
    EXPECT_GE(beatsWithNone, 3);
    EXPECT_GT(fight.run().state().kills, kills + 10);
}

TEST(HordeMemory, FollowingARateAllocatesNothing) {
    hs::Run run =
        passiveRun(gameOf(stateOf(arena(R"x(1,A,0,"1 / curve(t, 0, 0.001, 60, 0.002 * level)",1,0,1,9,9)x"))));
    playTo(run, tickAt(2));
    const std::size_t before = allocationsOfThread();
    while (run.state().tick < tickAt(4)) {
        run.step();
    }
    EXPECT_EQ(allocationsOfThread(), before);
    EXPECT_EQ(run.state().spawners.at(0).next.sinceSec, 4);
}

TEST(HordeMemory, TenThousandMonstersFitIn150Megabytes) {
    const CliScratch scratch;
    scratch.write("game/Stage.csv", "StageId,DurationSec\n1,30");
    scratch.write("game/StageMonster.csv", spawnHeader + "\n1,Imp,0,1,10000,0,10000,99999,10000");
    scratch.query("import", {scratch.path("game")});
    const Outcome outcome = runConfined({"simulate", scratch.project(), "--stage", "1", "--runs", "1", "--invulnerable",
                                         "--events", scratch.path("events")},
                                        {.megabytes = 150});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_NE(scratch.read("events").find(R"("alive":10000)"), std::string::npos);
}

} // namespace
} // namespace hs::test
