#pragma once

#include "tests/support/programs/commands.h"

#include <QFile>
#include <QStringList>
#include <benchmark/benchmark.h>

#include <string>

namespace hs::test {

/// Each iteration makes the project anew. GNU time gives the peak of the program's memory.
inline void timeProgram(benchmark::State& state, const CliScratch& scratch, const QStringList& command) {
    while (state.KeepRunning()) {
        QFile::remove(scratch.project());
        if (const Outcome outcome = runProgram("time", QStringList{"-f", "%M", "-o", "peak"} + command, scratch.path());
            outcome.status != 0) {
            state.SkipWithError(outcome.err.c_str());
            return;
        }
    }
    state.counters["MB"] = std::stod(scratch.read("peak")) / 1024;
}

} // namespace hs::test
