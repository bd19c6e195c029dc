// A tick of the game, beside the usual way to build one. Both start packed round the player, and settle first.

#include "app/analysis/built_ins.h"
#include "app/lab/runs/lab.h"
#include "core/model/game_data.h"
#include "tests/support/hordes.h"

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>

#include <numbers>

namespace hs::test {
namespace {

constexpr Tick settleTicks = 600;
/// Two whole beats of the run, so that the rebuilding of its Box2D world is in the time.
constexpr auto timedTicks = benchmark::IterationCount{2} * Run::keyframeTicks;

/// One Box2D circle for each monster, each chasing a moving point, and nothing else.
class BodyForEach {
public:
    explicit BodyForEach(int count) {
        b2CircleShape circle;
        circle.m_radius = hordeRadius;
        for (int i = 0; i < count; ++i) {
            b2BodyDef body;
            body.type = b2_dynamicBody;
            body.fixedRotation = true;
            body.position = {packedPlace(i).x, packedPlace(i).y};
            world_.CreateBody(&body)->CreateFixture(&circle, 1);
        }
    }

    void step() {
        constexpr float circleMetres = 3;
        constexpr double lapSec = 10;
        const Vec2 point = direction(secondsAt(++tick_) / lapSec) * circleMetres;
        target_ = {point.x, point.y};
        for (b2Body* body = world_.GetBodyList(); body != nullptr; body = body->GetNext()) {
            b2Vec2 heading = target_ - body->GetPosition();
            heading.Normalize();
            body->SetLinearVelocity(hordeSpeed * heading);
        }
        world_.Step(tickSec, 8, 3);
    }

    double density() const {
        constexpr float metres = 5;
        int near = 0;
        for (const b2Body* body = world_.GetBodyList(); body != nullptr; body = body->GetNext()) {
            near += (body->GetPosition() - target_).Length() < metres ? 1 : 0;
        }
        return near / (std::numbers::pi * metres * metres);
    }

private:
    b2World world_{{0, 0}};
    b2Vec2 target_{0, 0};
    Tick tick_ = 0;
};

void baseline(benchmark::State& state) {
    BodyForEach crowd(static_cast<int>(state.range()));
    for (Tick tick = 0; tick < settleTicks; ++tick) {
        crowd.step();
    }
    while (state.KeepRunning()) {
        crowd.step();
    }
    state.counters["perM2"] = crowd.density();
}

void timeFight(benchmark::State& state, HordeFight fight) {
    fight.play(settleTicks);
    const int hits = fight.hits();
    const std::uint32_t kills = fight.run().state().kills;
    double densest = 0;
    while (state.KeepRunning()) {
        fight.step();
        if (fight.run().state().tick % (2 * ticksPerSec) == 0) {
            state.PauseTiming();
            densest = std::max(densest, fight.density());
            state.ResumeTiming();
        }
    }
    state.counters["perM2"] = densest;
    state.counters["alive"] = static_cast<double>(fight.run().state().monsters.size());
    state.counters["statuses"] = static_cast<double>(fight.run().state().afflictions.size());
    state.counters["hits"] = fight.hits() - hits;
    state.counters["kills"] = fight.run().state().kills - kills;
}

void horde(benchmark::State& state) {
    timeFight(state, HordeFight(hordeGame(static_cast<int>(state.range()))));
}

void hordeAmongWalls(benchmark::State& state) {
    timeFight(state, HordeFight(hordeGame(static_cast<int>(state.range()),
                                          {{"Stage", "StageId,DurationSec,TilemapResource\n1,86400,Infinite"}})));
}

/// Every monster is slowed and poisoned, and both are renewed every two seconds.
void hordeAfflicted(benchmark::State& state) {
    timeFight(state, HordeFight(afflictedHordeGame(static_cast<int>(state.range()))));
}

/// The first second after all were put on one spot.
void pile(benchmark::State& state) {
    HordeFight fight(hordeGame(static_cast<int>(state.range())), [](int) { return Vec2{3, 0}; });
    while (state.KeepRunning()) {
        fight.step();
    }
}

/// An iteration is a tick. Making the run and its record are in the time.
void sampleStage(benchmark::State& state) {
    const GameDataPtr data = sampleGame();
    double runs = 0;
    double kills = 0;
    for (std::uint64_t seed = 1;; ++seed) {
        const RunRecord record = playWithBot(data, {stageOne, Seed{seed}}, *data->bots.find("average"));
        ++runs;
        kills += record.kills;
        if (!state.KeepRunningBatch(record.ticks)) {
            break;
        }
    }
    state.counters["runs"] = runs;
    state.counters["killsPerRun"] = kills / runs;
}

/// With the start of the workers.
void batch(benchmark::State& state) {
    constexpr int runs = 500;
    const lab::Trial trial(app::sampleProject(), lab::setupFor(stageOne), "average");
    while (state.KeepRunning()) {
        lab::Lab(static_cast<int>(state.range()), {}).play(trial, {runs}, "");
    }
    state.counters["runsPerMin"] = {runs * 60.0, benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK(baseline)->Arg(25)->Iterations(100 * timedTicks)->Unit(benchmark::kMicrosecond);
BENCHMARK(baseline)->Arg(1000)->Arg(10'000)->Iterations(timedTicks)->Unit(benchmark::kMicrosecond);
BENCHMARK(horde)->Arg(1000)->Arg(10'000)->Arg(50'000)->Iterations(timedTicks)->Unit(benchmark::kMicrosecond);
BENCHMARK(hordeAmongWalls)->Arg(10'000)->Iterations(timedTicks)->Unit(benchmark::kMicrosecond);
BENCHMARK(hordeAfflicted)->Arg(10'000)->Iterations(timedTicks)->Unit(benchmark::kMicrosecond);
BENCHMARK(pile)->Arg(10'000)->Iterations(ticksPerSec)->Unit(benchmark::kMicrosecond);
BENCHMARK(sampleStage)->Iterations(1'000'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(batch)->Arg(1)->Arg(2)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hs::test
