#include "core/balance/spikes.h"

#include "core/base/lists.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace hs {
namespace {

/// The danger of a wave or a window: the mean, and run by run.
struct DangerLevel {
    double mean = 0;
    std::vector<double> runs;

    DangerLevel times(double factor) const {
        return {mean * factor, transformed(runs, [&](double danger) { return danger * factor; })};
    }
};

struct SpikeCandidate {
    Spot spot;
    DangerLevel own;
    /// The share of runs that come to it without a loss.
    double left = 1;
    /// Up to two on each side, the nearer first.
    std::vector<DangerLevel> before{};
    std::vector<DangerLevel> after{};
};

/// The higher of the two, so that what follows a lull is no spike.
const DangerLevel& higherOf(const std::vector<DangerLevel>& side) {
    return *std::ranges::max_element(side, {}, &DangerLevel::mean);
}

/// Where one side's trend leads, with room for a finale.
DangerLevel trendOf(const std::vector<DangerLevel>& side) {
    constexpr double noise = 0.05;
    constexpr double leastTrend = 1.5;
    return higherOf(side).times(std::max(leastTrend, (side.front().mean + noise) / (side.back().mean + noise)));
}

/// Halfway between its two sides, which a rise never exceeds by much, however steep. At an end of the stage, the one
/// side's trend goes on. So it does at a wall: a jump to the player's whole HP stands out even if it stays that high.
DangerLevel levelAround(const SpikeCandidate& candidate) {
    if (candidate.before.empty() || candidate.after.empty()) {
        return trendOf(candidate.before.empty() ? candidate.after : candidate.before);
    }
    DangerLevel between = higherOf(candidate.before).times(0.5);
    const DangerLevel after = higherOf(candidate.after).times(0.5);
    between.mean += after.mean;
    for (std::size_t i = 0; i < between.runs.size(); ++i) {
        const bool isPaired = after.runs.size() == between.runs.size() && !std::isnan(after.runs[i]);
        between.runs[i] += isPaired ? after.runs[i] : after.mean;
    }
    const DangerLevel trend = trendOf(candidate.before);
    return candidate.own.mean >= 1 && trend.mean < between.mean ? trend : between;
}

void addNeighbours(std::vector<SpikeCandidate>& waves) {
    for (std::size_t i = 0; i < waves.size(); ++i) {
        for (std::size_t step = 1; step <= 2; ++step) {
            if (i >= step) {
                waves[i].before.push_back(waves[i - step].own);
            }
            if (i + step < waves.size()) {
                waves[i].after.push_back(waves[i + step].own);
            }
        }
    }
}

/// A boss wave is meant to stand out, so its neighbours are the other boss waves, and it is no neighbour of the rest.
std::vector<SpikeCandidate> waveCandidates(const Forecast& forecast, const Played& played) {
    std::vector<SpikeCandidate> waves;
    std::vector<SpikeCandidate> bosses;
    for (const WaveForecast& wave : forecast.waves) {
        if (const PlayedFight* fight = played.fight(wave.row.number);
            fight != nullptr && wave.row.kind != WaveKind::Bonus) {
            const PlayedSpan& span = fight->whole;
            (wave.row.kind == WaveKind::Boss ? bosses : waves)
                .push_back({{wave.row.number},
                            {span.danger.mean, transformed(span.byRun, &SpanRun::danger)},
                            static_cast<double>(span.survived.trials) / std::max(1, played.whole.runs)});
        }
    }
    // The only one has no peers, and is set against the others if it is deadly.
    if (bosses.size() == 1 && bosses.front().own.mean >= 1) {
        append(waves, std::exchange(bosses, {}));
        std::ranges::sort(waves, {}, [](const SpikeCandidate& wave) { return wave.spot.wave; });
    }
    addNeighbours(waves);
    addNeighbours(bosses);
    append(waves, bosses);
    return waves;
}

std::vector<SpikeCandidate> stretchCandidates(const PlayedFight& fight, double windowSec) {
    const auto addWindow = [&](double endSec, std::vector<DangerLevel>& side) {
        if (endSec >= windowSec / 2 && endSec <= fight.samples.back().sec && fight.at(endSec).playing >= 0.5) {
            const PlayedSample& sample = fight.at(endSec);
            // The stage's start cuts the first windows short.
            side.push_back(DangerLevel{sample.danger, sample.dangers}.times(std::max(1.0, windowSec / endSec)));
        }
    };
    std::vector<SpikeCandidate> stretches;
    for (const PlayedSample& sample : fight.samples) {
        if (sample.sec >= windowSec && sample.playing >= 0.5) {
            const double fromSec = sample.sec - windowSec;
            stretches.push_back({{0, fromSec, sample.sec}, {sample.danger, sample.dangers}, fight.at(fromSec).left});
            for (const double step : {windowSec, 2 * windowSec}) {
                addWindow(sample.sec - step, stretches.back().before);
                addWindow(sample.sec + step, stretches.back().after);
            }
        }
    }
    return stretches;
}

/// A short burst is in many windows alike. This is the one that has it in the middle.
const SpikeCandidate& centredOn(const std::vector<SpikeCandidate>& stretches, std::size_t best) {
    const auto isAlike = [&](std::size_t i) {
        return std::abs(stretches[i].own.mean / stretches[best].own.mean - 1) < 0.01 &&
               std::abs(stretches[i].spot.toSec - stretches[best].spot.toSec) <
                   stretches[i].spot.toSec - stretches[i].spot.fromSec;
    };
    std::size_t first = best;
    std::size_t last = best;
    while (first > 0 && isAlike(first - 1)) {
        --first;
    }
    while (last + 1 < stretches.size() && isAlike(last + 1)) {
        ++last;
    }
    return stretches[(first + last) / 2];
}

} // namespace

std::string Spike::text() const {
    const std::string why = cause.text();
    return CheckText::tr("The worst spike is %1: danger %2, against %3 round it.")
               .arg(spot.text(), formatDanger(danger), formatDanger(around)) +
           (why.empty() ? "" : " " + why);
}

double spikeBound(double around) {
    return std::max(around * 1.5, around + leastFeltDanger);
}

bool isClearlyAbove(std::span<const double> higher, std::span<const double> lower, std::size_t tries) {
    // One run that is mobbed after its loss would otherwise hide what all the others show.
    const double ceiling = 2 * std::max(0.5, meanDanger(lower).mean);
    const auto cut = [&](std::span<const double> dangers) {
        return transformed(dangers, [&](double danger) { return danger > ceiling ? ceiling : danger; });
    };
    const Interval rise = dangerChange(cut(lower), cut(higher));
    // Close to Bonferroni's correction, from 1 to 1,000 tries.
    const double widening = std::sqrt(1 + std::log(static_cast<double>(std::max<std::size_t>(1, tries))) / 3);
    return rise.mean > (rise.mean - rise.low) * widening;
}

std::optional<Spike> worstSpike(const Forecast& forecast, const Played& played) {
    const PlayedFight* only = forecast.waves.empty() ? played.fight(0) : nullptr;
    const std::vector<SpikeCandidate> candidates =
        only != nullptr ? stretchCandidates(*only, played.windowSec) : waveCandidates(forecast, played);
    const std::size_t tries =
        only != nullptr ? static_cast<std::size_t>(only->samples.back().sec / played.windowSec) : candidates.size();
    std::optional<Spike> worst;
    double worstWeight = 0;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const SpikeCandidate& candidate = candidates[i];
        if (candidate.before.empty() && candidate.after.empty()) {
            continue;
        }
        const DangerLevel around = levelAround(candidate);
        // It matters by how many meet it, and less where all that is round it is deadly too.
        const double weight = (candidate.own.mean - around.mean) * candidate.left / std::max(1.0, around.mean);
        if (candidate.own.mean > spikeBound(around.mean) && weight > worstWeight &&
            isClearlyAbove(candidate.own.runs, around.runs, tries)) {
            worstWeight = weight;
            const Spot spot = only != nullptr ? centredOn(candidates, i).spot : candidate.spot;
            const bool isAtEnd = candidate.before.empty() || candidate.after.empty();
            worst = Spike{spot, meanDanger(dangersAt(played, spot)).mean,
                          isAtEnd ? higherOf(candidate.before.empty() ? candidate.after : candidate.before).mean
                                  : around.mean};
        }
    }
    if (worst) {
        worst->cause = causeAt(forecast, played, worst->spot);
    }
    return worst;
}

} // namespace hs
