#include "app/lab/measured_batch.h"

#include "core/model/game_data.h"

#include <algorithm>
#include <cstdint>

namespace hs::lab {

std::optional<Forecast> MeasuredBatch::forecastOf(const Trial& trial) const {
    const std::optional<Forecast> planned = trial.forecast();
    return planned && planned->hasRefills && played ? trial.forecast(played) : planned;
}

MeasuredBatch playMeasured(Lab& lab, const Trial& trial, const Plan& plan, const std::string& task) {
    constexpr int mostMeasured = 120;
    const int measured = std::min(plan.runs, std::clamp(plan.runs / 8, Sampling().runs, mostMeasured));
    MeasuredBatch result{{}, measureFor(lab, trial, {measured, plan.seed}, task)};
    // A measured run has no overtime, and a time limit of its own.
    const auto hasOvertime = [&](StageId stage) { return !trial.data()->stages.find(stage)->pursuer.empty(); };
    const auto endsAsUsual = [&](const RunRecord& run) {
        return (run.isWon() || run.isLost()) && run.ticks < trial.setup().maxTick.value_or(run.ticks + 1);
    };
    if (std::ranges::none_of(trial.data()->stagesOf(trial.setup().played()), hasOvertime) &&
        std::ranges::all_of(result.played->batch.records(), endsAsUsual)) {
        result.batch = result.played->batch;
    }
    if (const int done = result.batch.runs(); done < plan.runs) {
        const Batch rest = lab.play(trial, {plan.runs - done, plan.seed + static_cast<std::uint64_t>(done)}, task);
        for (const RunRecord& run : rest.records()) {
            result.batch.add(run);
        }
    }
    return result;
}

} // namespace hs::lab
