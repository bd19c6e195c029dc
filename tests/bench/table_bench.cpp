// Large tables: their import by the real program, and an edit in the real window.

#include "app/workbench/shell/main_window.h"
#include "tests/bench/program_time.h"
#include "tests/support/games.h"
#include "tests/support/programs/commands.h"

#include <QApplication>
#include <QTest>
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

/// From the edit until the whole window has followed it and is on the screen; `updatedMs` is the part before the
/// painting. With the argument 0 the window has no preview. With 1 it has, and so the processor must also do a graphics
/// card's work of putting the window together.
void timeEdits(benchmark::State& state, const CliScratch& scratch, const std::string& name, const std::string& column) {
    if (state.range() == 0) {
        qputenv("HORDESMITH_NO_OPENGL", "1");
    }
    ui::MainWindow window;
    qunsetenv("HORDESMITH_NO_OPENGL");
    window.resize(1366, 768);
    window.show();
    window.flows().openProject(scratch.project());
    ui::Document& document = window.document();
    const db::Table& table = *document.table(name);
    const ui::CellRef cell{name, table.rows().front().id, table.columnNamed(column)};
    document.reveal(cell);
    constexpr int dodgeCheckMs = 4000;
    QTest::qWait(dodgeCheckMs);
    double updatedMs = 0;
    for (int value = 30; state.KeepRunning(); ++value) {
        QElapsedTimer timer;
        timer.start();
        document.setCell(cell, QString::number(value));
        updatedMs += static_cast<double>(timer.nsecsElapsed()) / 1e6;
        // The layouts, the charts' scenes and the window each ask for the next.
        for (int round = 0; round < 3; ++round) {
            QApplication::sendPostedEvents();
        }
        state.PauseTiming();
        QTest::qWait(50);
        state.ResumeTiming();
    }
    state.counters["updatedMs"] = {updatedMs, benchmark::Counter::kAvgIterations};
    state.counters["problems"] = static_cast<double>(document.analysis().problems().size());
}

void editSample(benchmark::State& state) {
    const CliScratch scratch;
    scratch.cli("new", {"--sample"});
    timeEdits(state, scratch, "StageMonster", "TotalBudget");
}

void editSampleMonster(benchmark::State& state) {
    const CliScratch scratch;
    scratch.cli("new", {"--sample"});
    timeEdits(state, scratch, "Monster", "Hp");
}

void editRules(benchmark::State& state) {
    const CliScratch scratch;
    writeLargeGame(scratch, 100'000);
    scratch.cli("import", {scratch.path("tables")});
    timeEdits(state, scratch, "StageMonster", "TotalBudget");
}

void editPlain(benchmark::State& state) {
    const CliScratch scratch;
    scratch.cli("new", {"--sample"});
    scratch.cli("import", {scratch.write("Prices.csv", rulesCsv(100'000)), "--plain"});
    timeEdits(state, scratch, "Prices", "TotalBudget");
}

BENCHMARK(shellImport)->Arg(100'000)->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(importRows)->Arg(100'000)->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(importRows)->Arg(1'000'000)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editSample)->Arg(0)->Arg(1)->Iterations(30)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editSampleMonster)->Arg(0)->Iterations(30)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editRules)->Arg(0)->Iterations(30)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editPlain)->Arg(0)->Iterations(30)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hs::test
