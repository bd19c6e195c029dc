#include "tests/bench/edit_time.h"

#include "app/lab/runs/measure.h"
#include "app/workbench/document/dodge_watch.h"
#include "app/workbench/document/played_runs.h"
#include "app/workbench/shell/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <functional>
#include <memory>

namespace hs::test {
namespace {

std::unique_ptr<ui::MainWindow> shownWindow(bool hasPreview) {
    if (!hasPreview) {
        qputenv("HORDESMITH_NO_OPENGL", "1");
    }
    auto window = std::make_unique<ui::MainWindow>();
    qunsetenv("HORDESMITH_NO_OPENGL");
    window->resize(1366, 768);
    window->show();
    return window;
}

void paintWindow() {
    // The layouts, the charts' scenes and the window each ask for the next.
    for (int round = 0; round < 3; ++round) {
        QApplication::sendPostedEvents();
    }
}

/// One iteration. The benchmark must use manual time.
void timeStep(benchmark::State& state, ui::Document& document, const std::function<void()>& step) {
    QTest::qWait(50);
    QElapsedTimer timer;
    timer.start();
    step();
    paintWindow();
    state.SetIterationTime(static_cast<double>(timer.nsecsElapsed()) / 1e9);
    document.analysis().finish();
    paintWindow();
    state.counters["settledMs"] = {state.counters["settledMs"] + static_cast<double>(timer.nsecsElapsed()) / 1e6,
                                   benchmark::Counter::kAvgIterations};
    state.counters["problems"] = static_cast<double>(document.analysis().problems().size());
}

ui::CellRef openAtCell(ui::MainWindow& window, const CliScratch& scratch, const TimedEdit& edit) {
    window.flows().openProject(scratch.project());
    const db::Table& table = *window.document().table(edit.table);
    ui::CellRef cell{edit.table, table.rows().front().id, table.columnNamed(edit.column)};
    window.document().reveal(cell);
    return cell;
}

} // namespace

void timeEdits(benchmark::State& state, const CliScratch& scratch, const TimedEdit& edit) {
    const std::unique_ptr<ui::MainWindow> window = shownWindow(edit.hasPreview);
    const ui::CellRef cell = openAtCell(*window, scratch, edit);
    ui::Document& document = window->document();
    document.analysis().finish();
    if (!QTest::qWaitFor([&] { return document.analysis().dodge().isDone(); }, 60'000)) {
        state.SkipWithError("The dodge check did not end.");
    }
    for (int value = 30; state.KeepRunning(); ++value) {
        timeStep(state, document,
                 [&] { document.setCell(cell, QString::fromStdString(edit.prefix) + QString::number(value)); });
    }
}

void timeEditsUntilPlayed(benchmark::State& state, const CliScratch& scratch, const TimedEdit& edit) {
    const std::unique_ptr<ui::MainWindow> window = shownWindow(edit.hasPreview);
    const ui::CellRef cell = openAtCell(*window, scratch, edit);
    ui::Document& document = window->document();
    for (int value = 30; state.KeepRunning(); ++value) {
        const auto isQuiet = [&] { return document.played().isIdle() && document.analysis().dodge().isDone(); };
        if (!QTest::qWaitFor(isQuiet, 60'000)) {
            state.SkipWithError("The background work did not end.");
        }
        QElapsedTimer timer;
        timer.start();
        document.setCell(cell, QString::number(value));
        if (!QTest::qWaitFor([&] { return document.forecasts().isPlayedCurrent(); }, 60'000)) {
            state.SkipWithError("The runs did not land.");
        }
        paintWindow();
        state.SetIterationTime(static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    lab::resetKeptMeasures(); // Or a repetition would play nothing.
}

void timeOpening(benchmark::State& state, const CliScratch& scratch) {
    while (state.KeepRunning()) {
        const std::unique_ptr<ui::MainWindow> window = shownWindow(false);
        timeStep(state, window->document(), [&] { window->flows().openProject(scratch.project()); });
    }
}

} // namespace hs::test
