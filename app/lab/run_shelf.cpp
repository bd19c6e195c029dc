#include "app/lab/run_shelf.h"

#include "app/lab/runs/run_json.h"

#include <cstddef>
#include <cstdint>
#include <span>

namespace hs::lab {
namespace {

std::string shelfKeyOf(const Trial& trial) {
    return trial.bot().id + lineOf(setupJson(trial.setup()));
}

} // namespace

void RunShelf::keep(const Trial& trial, const Batch& runs) {
    Batch& kept = batches_[shelfKeyOf(trial)];
    for (const RunRecord& run : runs.records()) {
        const bool hasEndedInTime =
            (run.isWon() || run.isLost()) && run.ticks < trial.setup().maxTick.value_or(run.ticks + 1);
        if (hasEndedInTime && run.seed == Seed{kept.records().size() + 1}) {
            kept.add(run);
        }
    }
}

Batch RunShelf::play(Lab& lab, const Trial& trial, int runs, const std::string& task) {
    Batch& kept = batches_[shelfKeyOf(trial)];
    if (kept.runs() < runs) {
        const Batch more = lab.play(trial, {runs - kept.runs(), static_cast<std::uint64_t>(kept.runs()) + 1}, task);
        for (const RunRecord& run : more.records()) {
            kept.add(run);
        }
    }
    Batch first;
    for (const RunRecord& run : std::span(kept.records()).first(static_cast<std::size_t>(runs))) {
        first.add(run);
    }
    return first;
}

} // namespace hs::lab
