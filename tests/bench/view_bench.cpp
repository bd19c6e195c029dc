// An edit in a game with ten views of 1,000 rows, each of which reads a table of its own.

#include "db/derived/derived.h"
#include "db/edit/edits.h"
#include "db/edit/view_edits.h"
#include "db/views/viewed_rows.h"
#include "tests/support/games.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

namespace hs::test {
namespace {

db::ProjectState gameOfTenViews() {
    std::string rows = "enemy,length,every";
    for (int r = 0; r < 1000; ++r) {
        rows += "\nrat,10,2";
    }
    db::ProjectState game;
    std::vector<db::View> views;
    for (int stage = 1; stage <= 10; ++stage) {
        const std::string name = "Phases" + std::to_string(stage);
        game.put(tableOf(name, rows));
        views.push_back({.id = name,
                         .table = "StageMonster",
                         .source = name,
                         .columns = {{"StageId", std::to_string(stage)},
                                     {"MonsterId", "enemy"},
                                     {"SpawnStartSec", "before(length)"},
                                     {"SpawnEndSec", "before(length) + length"},
                                     {"WaveIntervalSec", "every"}}});
    }
    return db::withChanges(game, db::setViews(game, views));
}

void editUnderViews(benchmark::State& state) {
    db::ProjectState game = gameOfTenViews();
    for (int every = 3; state.KeepRunning(); ++every) {
        const std::shared_ptr<const db::ViewResults> before = game.viewResults;
        const db::Table& table = game.tables().at("Phases1");
        db::applyChanges(game, db::setCells(table, {{table.rowId(0), 2, std::to_string(every)}}));
        state.counters["views"] = static_cast<double>(std::ranges::count_if(
            game.viewResults->views, [&](const auto& view) { return !contains(before->views, view); }));
    }
}

BENCHMARK(editUnderViews)->Iterations(10)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hs::test
