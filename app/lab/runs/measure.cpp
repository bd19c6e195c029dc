#include "app/lab/runs/measure.h"

#include "core/base/limits.h"
#include "core/game/rules/schedule.h"
#include "core/model/game_data.h"

#include <algorithm>

namespace hs::lab {
namespace {

/// A player who cannot die needs an end even where the stage has none.
Tick lastTickOf(const GameData& data, StageId id, const RunSetup& setup) {
    constexpr double spareSec = 300; // For a boss, or a last monster, that takes longer than planned.
    const StageRow& stage = *data.stages.find(id);
    const double plannedSec =
        forecastStage(data, id, {.act = setup.act, .loadout = setup.loadout, .takesSamples = false}).durationSec;
    const bool neverEnds =
        stage.mode == StageMode::Endless || (stage.mode == StageMode::Survival && !stage.hasTimeLimit() &&
                                             std::ranges::any_of(data.rulesOf(id), isOpenEnded));
    return tickAt(std::min<double>(limits::stageSec, neverEnds ? plannedSec : 2 * plannedSec + spareSec));
}

} // namespace

std::shared_ptr<const Played> measure(Lab& lab, const Trial& trial, const Sampling& sampling) {
    RunSetup setup = trial.setup();
    setup.goesOnAfterLoss = true;
    if (const StageId* stage = setup.stage()) {
        setup.maxTick = lastTickOf(*trial.data(), *stage, setup);
    }
    const Batch runs = lab.play(trial.setUpAs(setup), {sampling.runs, sampling.seed}, trial.title());
    return std::make_shared<const Played>(
        summarizePlayed(runs, trial.bot().id, trial.data()->settings.difficultyWindowSec));
}

} // namespace hs::lab
