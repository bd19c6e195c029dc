#pragma once

#include "tests/support/programs/commands.h"

#include <benchmark/benchmark.h>

#include <string>

namespace hs::test {

struct TimedEdit {
    std::string table;
    std::string column;
    /// Each edit types this, and then another number.
    std::string prefix{};
    /// Without a graphics card, the processor must then also put the window together.
    bool hasPreview = false;
};

/// Edits the table's first row again and again in the real window. The time is from the edit until the window is
/// painted with the new cell, charts and errors. `settledMs` is the time until it is painted with the warnings too.
void timeEdits(benchmark::State& state, const CliScratch& scratch, const TimedEdit& edit);

/// The time from such an edit until the selected stage's played curves are painted, with warm workers.
void timeEditsUntilPlayed(benchmark::State& state, const CliScratch& scratch, const TimedEdit& edit);

/// The time from opening the project until its tables are painted, and `settledMs` as above.
void timeOpening(benchmark::State& state, const CliScratch& scratch);

} // namespace hs::test
