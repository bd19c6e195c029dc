// Large tables: their import by the real program, and an edit in the real window.

#include "tests/bench/edit_time.h"
#include "tests/bench/program_time.h"
#include "tests/support/games.h"
#include "tests/support/programs/commands.h"

#include <benchmark/benchmark.h>

namespace hs::test {
namespace {

constexpr int rulesPerStage = 50;

std::string rulesCsv(std::int64_t rows) {
    std::string csv = spawnHeader + "\n";
    for (std::int64_t i = 0; i < rows; ++i) {
        csv += QStringLiteral("%1,Monster%2,%3,2.5,3,1,10,%4,25\n")
                   .arg(1 + i / rulesPerStage)
                   .arg(i % rulesPerStage)
                   .arg(i % rulesPerStage * 5)
                   .arg(20 + i % 60)
                   .toStdString();
    }
    return csv;
}

/// A game with that many spawn rules, in the folder `tables`.
void writeLargeGame(const CliScratch& scratch, std::int64_t rows) {
    std::string stages = "StageId,DurationSec\n";
    for (std::int64_t stage = 1; stage <= rows / rulesPerStage; ++stage) {
        stages += std::to_string(stage) + ",300\n";
    }
    scratch.write("tables/Stage.csv", stages);
    scratch.write("tables/StageMonster.csv", rulesCsv(rows));
}

void importRows(benchmark::State& state) {
    const CliScratch scratch;
    writeLargeGame(scratch, state.range());
    timeProgram(state, scratch, {HORDESMITH_BIN_DIR "/hordesmith-cli", "import", scratch.project(), "tables"});
}

void shellImport(benchmark::State& state) {
    const CliScratch scratch;
    writeLargeGame(scratch, state.range());
    timeProgram(state, scratch, {"sqlite3", scratch.project(), ".import --csv tables/StageMonster.csv StageMonster"});
}

/// With the argument 1 the window has its preview.
void editSample(benchmark::State& state) {
    const CliScratch scratch;
    scratch.cli("new", {"--sample"});
    timeEdits(state, scratch, {"StageMonster", "TotalBudget", "", state.range() == 1});
}

void editSampleMonster(benchmark::State& state) {
    const CliScratch scratch;
    scratch.cli("new", {"--sample"});
    timeEdits(state, scratch, {"Monster", "Hp"});
}

void editSampleUntilPlayed(benchmark::State& state) {
    const CliScratch scratch;
    scratch.cli("new", {"--sample"});
    timeEditsUntilPlayed(state, scratch, {"StageMonster", "TotalBudget"});
}

void editRules(benchmark::State& state) {
    const CliScratch scratch;
    writeLargeGame(scratch, 100'000);
    scratch.cli("import", {scratch.path("tables")});
    timeEdits(state, scratch, {"StageMonster", "TotalBudget"});
}

void editPlain(benchmark::State& state) {
    const CliScratch scratch;
    scratch.cli("new", {"--sample"});
    scratch.cli("import", {scratch.write("Prices.csv", rulesCsv(100'000)), "--plain"});
    timeEdits(state, scratch, {"Prices", "TotalBudget"});
}

BENCHMARK(shellImport)->Arg(100'000)->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(importRows)->Arg(100'000)->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(importRows)->Arg(1'000'000)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editSample)->Arg(0)->Arg(1)->Iterations(30)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editSampleMonster)->Arg(0)->Iterations(30)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editSampleUntilPlayed)->Iterations(10)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editRules)->Arg(0)->Iterations(30)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editPlain)->Arg(0)->Iterations(30)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hs::test
