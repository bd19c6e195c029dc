#include "app/lab/batch_charts.h"

#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>
#include <utility>

namespace hs::lab {
namespace {

using Style = ChartSeries::Style;

/// With its title and its unit alone.
Chart chartOfMeasure(Measure measure, bool isByWave) {
    const std::string atEnd = isByWave ? LabText::tr("late in the wave") : std::string();
    switch (measure) {
    case Measure::Alive:
        return {.title = LabText::tr("Enemies alive"),
                .unit = isByWave ? LabText::tr("monsters, the wave's mean") : LabText::tr("monsters"),
                .quantity = Chart::Quantity::Count};
    case Measure::Hp: return {LabText::tr("Player HP"), atEnd};
    case Measure::Level: return {.title = LabText::tr("Level"), .unit = atEnd, .quantity = Chart::Quantity::Count};
    case Measure::Gold: return {LabText::tr("Gold"), atEnd};
    case Measure::Dps: break;
    }
    return {LabText::tr("Damage dealt"), LabText::tr("HP / s")};
}

/// Those of both batches. None if either cannot be aligned by wave.
std::vector<int> wavesOfBoth(const Batch& batch, const Batch* real) {
    std::set<int> numbers;
    for (const Batch* each : {&batch, real != nullptr ? real : &batch}) {
        const std::vector<int> waves = each->waves();
        if (waves.empty()) {
            return {};
        }
        numbers.insert(waves.begin(), waves.end());
    }
    return {numbers.begin(), numbers.end()};
}

std::vector<double> inPercentOf(const Batch& batch, const std::vector<double>& counts) {
    return transformed(counts, [&](double count) { return 100 * count / std::max(1, batch.runs()); });
}

/// `lastWave` is the last that any run is known to have begun, or 0.
Chart deathsChart(const Batch& batch, const Batch* real, const std::string& realName, double lastSec, int lastWave) {
    for (const Batch* each : {&batch, real != nullptr ? real : &batch}) {
        const std::map<int, int> byWave = each->lossesBy<int>(&RunRecord::wave);
        lastWave = std::max(lastWave, byWave.empty() ? 0 : std::min(byWave.rbegin()->first, limits::waveNumber));
    }
    const double binSec = trackStepSec * std::max(1.0, std::ceil(lastSec / trackStepSec / 30));
    Chart chart = lastWave > 0 ? Chart{LabText::tr("Deaths by wave"), LabText::tr("% of runs"), Chart::Axis::Waves}
                               : Chart{LabText::tr("Deaths by time"),
                                       LabText::tr("% of runs in each %1 s").arg(rounded(binSec)), Chart::Axis::Time};
    chart.subject = Chart::Subject::Deaths;
    chart.quantity = Chart::Quantity::Percent;
    for (int i = 0; i < (lastWave > 0 ? lastWave : static_cast<int>(lastSec / binSec) + 2); ++i) {
        chart.positions.push_back(lastWave > 0 ? i + 1 : i * binSec);
    }
    const auto sharesOf = [&](const Batch& runs) {
        std::vector<double> counts(chart.positions.size());
        for (const RunRecord& run : runs.records()) {
            if (run.isLost()) {
                ++counts.at(lastWave > 0 ? static_cast<std::size_t>(std::clamp(run.wave, 1, lastWave) - 1)
                                         : static_cast<std::size_t>(run.sec() / binSec));
            }
        }
        return inPercentOf(runs, counts);
    };
    chart.add({LabText::tr("Bot"), Style::Bars, 4, sharesOf(batch)});
    chart.add({realName, Style::Line, 3, real != nullptr ? sharesOf(*real) : std::vector<double>()});
    return chart;
}

/// The percent of the runs that begin each of the waves, or with none that last to each track point.
std::vector<double> lastingShares(const Batch& batch, const std::vector<int>& waves) {
    const auto runsIn = [&](int wave) {
        const auto beginsIt = [&](const RunRecord& run) { return run.waveStarts.contains(wave); };
        return static_cast<double>(std::ranges::count_if(batch.records(), beginsIt));
    };
    return inPercentOf(batch, waves.empty() ? batch.stillPlaying() : transformed(waves, runsIn));
}

} // namespace

std::vector<Chart> batchCharts(const Batch& batch, const Batch* real, const std::string& realName) {
    const std::vector<double> secs = trackSecs(batch, real);
    const std::vector<int> waves = wavesOfBoth(batch, real);
    Chart survival{LabText::tr("Survival"), LabText::tr("% of runs not lost"), Chart::Axis::Time,
                   Chart::Subject::Deaths, secs};
    survival.quantity = Chart::Quantity::Percent;
    survival.add({LabText::tr("95% interval"), Style::Band, 1, survivalAt(batch, secs, &Interval::high),
                  survivalAt(batch, secs, &Interval::low)});
    survival.add({LabText::tr("Bot"), Style::Line, 1, survivalAt(batch, secs)});
    survival.add({realName, Style::Line, 3, real != nullptr ? survivalAt(*real, secs) : std::vector<double>()});
    std::vector<Chart> charts{survival,
                              deathsChart(batch, real, realName, secs.back(), waves.empty() ? 0 : waves.back())};

    const auto addAligned = [&](Chart chart) -> Chart& {
        chart.axis = waves.empty() ? Chart::Axis::Time : Chart::Axis::Waves;
        chart.subject = Chart::Subject::Moments;
        chart.positions = waves.empty() ? secs : std::vector<double>(waves.begin(), waves.end());
        return charts.emplace_back(std::move(chart));
    };
    // A line needs two points.
    const Style line = waves.size() == 1 ? Style::Points : Style::Line;
    for (const Measure measure : allMeasures) {
        const auto bandOf = [&](const Batch& runs) {
            return waves.empty() ? runs.band(measure) : runs.band(measure, waves);
        };
        Chart& chart = addAligned(chartOfMeasure(measure, !waves.empty()));
        const Band band = bandOf(batch);
        chart.add({LabText::tr("8 runs in 10"), Style::Band, 1, band.high, band.low});
        chart.add({LabText::tr("Bot, median"), line, 1, band.median});
        chart.add({realName, line, 3, real != nullptr ? bandOf(*real).median : std::vector<double>()});
    }
    Chart& playing = addAligned({.title = LabText::tr("Runs that lasted this long"),
                                 .unit = LabText::tr("% of runs"),
                                 .quantity = Chart::Quantity::Percent});
    playing.add({LabText::tr("Bot"), Style::Bars, 1, lastingShares(batch, waves)});
    playing.add({realName, line, 3, real != nullptr ? lastingShares(*real, waves) : std::vector<double>()});
    return charts;
}

std::vector<double> survivalAt(const Batch& batch, const std::vector<double>& secs, double Interval::* part) {
    const std::vector<SurvivalStep> curve = batch.survival();
    // Nothing is known past the longest run, unless a run was won or none is left alive.
    const bool isSettled = batch.wins() > 0 || (!curve.empty() && curve.back().alive.mean == 0);
    const double lastSec = trackSecs(batch, nullptr).back();
    return app::seriesValues(secs, [&](double sec) {
        const auto after = std::ranges::upper_bound(curve, sec, {}, &SurvivalStep::sec);
        return !isSettled && sec > lastSec ? Chart::none
               : after == curve.begin()    ? 100
                                           : std::prev(after)->alive.*part * 100;
    });
}

std::vector<double> trackSecs(const Batch& batch, const Batch* other) {
    double longest = 0;
    for (const Batch* each : {&batch, other != nullptr ? other : &batch}) {
        for (const RunRecord& run : each->records()) {
            longest = std::max(longest, run.sec());
        }
    }
    std::vector<double> secs{0};
    while (secs.back() < longest || secs.size() < 2) {
        secs.push_back(secs.back() + trackStepSec);
    }
    return secs;
}

} // namespace hs::lab
