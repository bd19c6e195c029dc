// A whole frame of the preview, through glFinish.

#include "preview/play/play_controller.h"
#include "preview/play/playback.h"
#include "preview/preview_widget.h"
#include "tests/support/hordes.h"

#include <QOpenGLFunctions>
#include <QTest>
#include <benchmark/benchmark.h>

namespace hs::test {
namespace {

class TimedPreview : public preview::PreviewWidget {
public:
    using PreviewWidget::PreviewWidget;

    void drawFrame() {
        makeCurrent();
        context()->functions()->glViewport(0, 0, width(), height());
        paintGL();
        context()->functions()->glFinish();
    }
};

/// A keyframe on the sample's forest, with the monsters spread evenly over all that the view shows.
preview::Playback crowdOnScreen(int count, bool isAfflicted) {
    constexpr Vec2 viewMetres{30, 16.8F};
    const GameDataPtr data =
        hordeGame(std::max(1, count), {{"Stage", "StageId,DurationSec,TilemapResource\n1,600,TM_Forest_A"}});
    const RunSetup setup{stageOne, Seed{1}, true};
    RunState state = Run(data, setup).state();
    state.tick = Run::keyframeTicks;
    state.monsters.resize(static_cast<std::size_t>(count));
    double index = 0;
    for (Monster& monster : state.monsters) {
        ++index;
        const Vec2 share{toFloat(std::fmod(index * 0.7548776662, 1) - 0.5),
                         toFloat(std::fmod(index * 0.569840291, 1) - 0.5)};
        monster.position = monster.previous =
            state.player.position + Vec2{share.x * viewMetres.x, share.y * viewMetres.y};
        if (isAfflicted) {
            monster.ailments = {.isFrozen = true, .shown = 0};
            state.afflictions.push_back({.bearer = monster.id, .stacks = 2});
        }
    }
    state.statuses.emplace_back().color = "#8fd0ff";
    return {{data, setup, {}, {{data, state, 0}}}, 2 * Run::keyframeTicks};
}

void timeFrames(benchmark::State& state, bool isAfflicted) {
    preview::PlayController play;
    TimedPreview view(play);
    view.resize(1280, 720);
    view.show();
    if (!QTest::qWaitForWindowExposed(&view)) {
        state.SkipWithError("The window did not open.");
    }
    // No event is handled from here on, so the game stands still.
    play.watch(crowdOnScreen(static_cast<int>(state.range()), isAfflicted), {Run::keyframeTicks});
    view.drawFrame();
    while (state.KeepRunning()) {
        view.drawFrame();
    }
    state.counters["monsters"] = static_cast<double>(play.run()->state().monsters.size());
}

void frame(benchmark::State& state) {
    timeFrames(state, false);
}

void frameAfflicted(benchmark::State& state) {
    timeFrames(state, true);
}

BENCHMARK(frame)->Arg(0)->Arg(1000)->Iterations(200)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(frame)->Arg(10'000)->Iterations(20)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(frameAfflicted)->Arg(10'000)->Iterations(20)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hs::test
