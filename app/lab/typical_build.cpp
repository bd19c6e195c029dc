#include "app/lab/typical_build.h"

#include "app/lab/runs/measure.h"
#include "app/present/played_text.h"
#include "core/balance/run_profiler.h"
#include "core/base/translation.h"
#include "core/model/game_data.h"
#include "db/base/files.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <vector>

namespace hs::lab {
namespace {

/// 0 outside an arena.
int firstWaveOf(const GameData& data, const RunSetup& setup) {
    const WavePlan* wave = setup.stage() != nullptr ? data.waveFrom(*setup.stage(), setup.startWave) : nullptr;
    return wave != nullptr ? wave->wave.number : 0;
}

/// Builds are kept by the minute. In between, it is the later one without what that gained last.
HeadStart buildBetween(const HeadStart& before, HeadStart after, const PlayedSample& now) {
    const int level =
        std::clamp(static_cast<int>(std::round(now.level)), std::min(before.level, after.level), after.level);
    const double share =
        after.level > before.level ? static_cast<double>(level - before.level) / (after.level - before.level) : 0;
    if (share == 0) {
        after = before;
    }
    for (const auto held : {&HeadStart::cards, &HeadStart::relics, &HeadStart::evolutions}) {
        const auto [from, to] =
            std::pair(static_cast<double>((before.*held).size()), static_cast<double>((after.*held).size()));
        (after.*held).resize(static_cast<std::size_t>(std::min(to, std::floor(std::lerp(from, to, share) + 1e-9))));
    }
    after.level = level;
    after.gold = std::round(now.gold);
    return after;
}

} // namespace

bool startsLate(const GameData& data, const RunSetup& setup) {
    return setup.campaign() != nullptr
               ? setup.act > 1
               : setup.stage() != nullptr &&
                     (setup.startTick > 0 || firstWaveOf(data, setup) != firstWaveOf(data, fromTheBeginning(setup)));
}

RunSetup fromTheBeginning(RunSetup setup) {
    RunSetup whole = setupFor(setup.played());
    whole.act = setup.campaign() != nullptr ? 1 : setup.act;
    whole.loadout = std::move(setup.loadout);
    return whole;
}

std::optional<TypicalBuild> typicalBuildFor(const GameData& data, const RunSetup& setup, const Played& played) {
    if (played.fights.empty()) {
        return std::nullopt;
    }
    if (setup.campaign() != nullptr) {
        const auto after = played.acts.upper_bound(setup.act);
        const auto& [act, span] = *(after == played.acts.begin() ? after : std::prev(after));
        return TypicalBuild{span.typicalBuild.start, LabText::tr("in act %1").arg(act)};
    }
    const int wave = firstWaveOf(data, setup);
    const auto later = std::ranges::upper_bound(played.fights, wave, {}, &PlayedFight::wave);
    const PlayedFight& fight = *(later == played.fights.begin() ? later : std::prev(later));
    int sec = fight.wave == wave ? static_cast<int>(secondsAt(setup.startTick)) : 0;
    HeadStart start = fight.whole.typicalBuild.start;
    if (const auto minute = static_cast<std::size_t>(sec / secsPerMinute); sec > 0 && !fight.minutes.empty()) {
        const std::size_t last = fight.minutes.size() - 1;
        const HeadStart& before = fight.minutes[std::min(minute, last)].typicalBuild.start;
        sec = std::min(sec, static_cast<int>(fight.samples.back().sec));
        start = sec == static_cast<int>(minute) * secsPerMinute && minute <= last
                    ? before
                    : buildBetween(before,
                                   minute < last ? fight.minutes[minute + 1].typicalBuild.start : fight.endBuild.start,
                                   fight.at(sec));
    }
    return TypicalBuild{std::move(start), fight.wave == 0 ? LabText::tr("at %1").arg(formatClock(sec))
                                          : sec == 0
                                              ? LabText::tr("at wave %1").arg(fight.wave)
                                              : LabText::tr("at %1 of wave %2").arg(formatClock(sec), fight.wave)};
}

std::string typicalBuildText(const GameDataPtr& data, const RunSetup& setup, const std::string& moment) {
    return LabText::tr("Starts with the typical build %1. %2.")
        .arg(moment, app::buildText(*data, heldBuildOf(Run(data, setup).state())));
}

std::pair<Trial, std::string> withTypicalBuild(Lab& lab, const Trial& trial) {
    RunSetup setup = trial.setup();
    const std::optional<TypicalBuild> typical =
        typicalBuildFor(*trial.data(), setup, *measure(lab, trial.setUpAs(fromTheBeginning(setup))));
    if (!typical) {
        throw db::Error(trial.title(), LabText::tr("Every run crashed its worker."));
    }
    setup.headStart = typical->start;
    return {trial.setUpAs(setup), typicalBuildText(trial.data(), setup, typical->moment)};
}

} // namespace hs::lab
