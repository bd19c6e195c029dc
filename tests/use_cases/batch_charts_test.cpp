#include "app/lab/batch_charts.h"
#include "app/lab/runs/run_json.h"
#include "tests/support/arenas.h"
#include "tests/support/played.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

namespace hs::test {
namespace {

using testing::ElementsAre;

lab::Chart chartTitled(const std::vector<lab::Chart>& charts, const std::string& title) {
    return *std::ranges::find(charts, title, &lab::Chart::title);
}

/// It has 4 monsters alive in wave 1, which lasts so long, and 40 in the 20 s of wave 2.
RunRecord twoWaves(int firstSec, RunResult result) {
    RunRecord run;
    run.result = result;
    run.wave = 2;
    run.ticks = tickAt(firstSec + 20);
    run.waveStarts = {{1, 0}, {2, tickAt(firstSec)}};
    for (int sec = 0; sec <= firstSec + 20; sec += trackStepSec) {
        run.track.push_back({sec <= firstSec ? 4.0F : 40.0F, 100, 1, static_cast<float>(sec), 0});
    }
    return run;
}

TEST(BatchCharts, AnArenasBandsAreAlignedByWave) {
    Batch batch;
    for (const int firstSec : {10, 30, 50}) {
        batch.add(lab::recordFrom(lab::recordJson(twoWaves(firstSec, RunResult::Clear))));
    }
    const std::vector<lab::Chart> charts = lab::batchCharts(batch, nullptr, "");
    const lab::Chart alive = chartTitled(charts, "Enemies alive");
    EXPECT_EQ(alive.axis, lab::Chart::Axis::Waves);
    EXPECT_THAT(alive.series.front().lows, ElementsAre(4, 40));
    EXPECT_THAT(alive.series.front().values, ElementsAre(4, 40));
    EXPECT_THAT(chartTitled(charts, "Gold").series.back().values, ElementsAre(30, 50));

    lab::Json released = lab::recordJson(twoWaves(10, RunResult::Clear));
    released.erase("waveStarts");
    Batch testers;
    testers.add(lab::recordFrom(released));
    EXPECT_TRUE(chartTitled(lab::batchCharts(batch, &testers, "Testers"), "Enemies alive").isOverTime());
}

TEST(BatchCharts, ARunNotesWhenEachWaveBegins) {
    const GameDataPtr data =
        gameOf(stateOf(waveArena("1,1,10,Normal,9\n1,2,7,Normal,9", "1,1,S,100,0,20,1\n1,2,S,100,0,20,1")));
    const RunRecord run = playWithBot(data, {.kind = stageOne}, standingBot(false));
    EXPECT_THAT(run.waveStarts, ElementsAre(testing::Pair(1, 0), testing::Key(2)));
    EXPECT_NEAR(run.ticks - run.waveStarts.at(2), tickAt(7), 1);
}

TEST(BatchCharts, ManyBotsAndOnePersonAreDrawnAsSharesOfTheirOwnRuns) {
    Batch bots;
    for (int run = 0; run < 30; ++run) {
        bots.add(twoWaves(10, run < 6 ? RunResult::Fail : RunResult::Clear));
    }
    Batch person;
    person.add(twoWaves(20, RunResult::Fail));
    const std::vector<lab::Chart> charts = lab::batchCharts(bots, &person, "Testers");
    const lab::Chart deaths = chartTitled(charts, "Deaths by wave");
    EXPECT_THAT(deaths.series.front().values, ElementsAre(0, 20));
    EXPECT_THAT(deaths.series.back().values, ElementsAre(0, 100));
    const lab::Chart lasting = chartTitled(charts, "Runs that lasted this long");
    for (const lab::ChartSeries& side : lasting.series) {
        EXPECT_THAT(side.values, ElementsAre(100, 100)) << side.name;
    }
}

} // namespace
} // namespace hs::test
