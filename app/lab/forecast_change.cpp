#include "app/lab/forecast_change.h"

#include "app/present/describe.h"
#include "core/base/text.h"
#include "core/base/translation.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

namespace hs::lab {
namespace {

/// One wave in both forecasts. Either may be null.
struct WavePair {
    const WaveForecast* before = nullptr;
    const WaveForecast* after = nullptr;

    bool differs() const {
        return before == nullptr || after == nullptr || before->index != after->index ||
               before->forecast.totalCount != after->forecast.totalCount;
    }
};

std::map<int, WavePair> pairedWaves(const Forecast& before, const Forecast& after) {
    std::map<int, WavePair> pairs;
    for (const WaveForecast& wave : before.waves) {
        pairs[wave.row.number].before = &wave;
    }
    for (const WaveForecast& wave : after.waves) {
        pairs[wave.row.number].after = &wave;
    }
    return pairs;
}

Plot changePlot(Plot plot, const std::vector<double>& before, const std::vector<double>& after) {
    plot.add({LabText::tr("Before"), PlotSeries::Style::Line, 1, before});
    plot.add({LabText::tr("After"), PlotSeries::Style::Line, 0, after});
    return plot;
}

Findings changeByWave(const Forecast& before, const Forecast& after) {
    const auto indexOf = [](const WaveForecast* wave) {
        return wave != nullptr ? wave->index.value_or(std::nan("")) : std::nan("");
    };
    const auto figures = [](const WaveForecast* wave) {
        if (wave == nullptr) {
            return std::string();
        }
        return LabText::tr("count %1, index %2")
                   .arg(rounded(wave->forecast.totalCount, 1), rounded(wave->index.value_or(0), 0)) +
               (wave->misses() ? " (" + app::missText(*wave) + ")" : "");
    };
    Plot plot{LabText::tr("Difficulty index"), LabText::tr("wave 1 is 100"), Plot::Axis::Waves};
    Sheet sheet{LabText::tr("Waves that changed, and by how much they miss their targets"),
                {{LabText::tr("Wave"), LabText::tr("Before"), LabText::tr("After")}}};
    std::array<std::vector<double>, 3> values;
    bool hasBossWave = false;
    for (const auto& [number, pair] : pairedWaves(before, after)) {
        plot.positions.push_back(number);
        values[0].push_back(indexOf(pair.before));
        values[1].push_back(indexOf(pair.after));
        values[2].push_back(pair.after != nullptr ? pair.after->targetIndex.value_or(std::nan("")) : std::nan(""));
        if (pair.differs()) {
            sheet.rows.push_back({std::to_string(number), figures(pair.before), figures(pair.after)});
            hasBossWave = hasBossWave || (pair.after != nullptr && pair.after->row.kind == WaveKind::Boss);
        }
    }
    if (sheet.rows.size() == 1) {
        return {};
    }
    Findings findings;
    findings.plots = {changePlot(plot, values[0], values[1])};
    findings.plots[0].add({LabText::tr("Target"), PlotSeries::Style::Dashed, 2, values[2]});
    if (const std::vector<std::string>& only = sheet.rows[1];
        sheet.rows.size() == 2 && !only[1].empty() && !only[2].empty()) {
        findings.notes.push_back(
            LabText::tr("In the forecast, wave %1 goes from %2 to %3.").arg(only[0], only[1], only[2]));
    }
    const auto missing = [](const Forecast& forecast) {
        return std::ranges::count_if(forecast.waves, [](const WaveForecast& wave) { return wave.misses(); });
    };
    if (missing(before) + missing(after) > 0) {
        findings.notes.push_back(LabText::tr("Waves that miss a target: %1 before, %2 after.")
                                     .arg(std::to_string(missing(before)), std::to_string(missing(after))));
    }
    if (hasBossWave) {
        findings.notes.push_back(
            LabText::tr("A boss wave ends when its boss dies, so a run may meet fewer monsters than forecast."));
    }
    findings.add(std::move(sheet));
    return findings;
}

Findings changeOverTime(const Forecast& before, const Forecast& after) {
    Plot plot{LabText::tr("Difficulty"), LabText::tr("over the last %1 s").arg(rounded(after.windowSec)),
              Plot::Axis::Time};
    for (const ForecastSample& sample : (before.durationSec > after.durationSec ? before : after).samples) {
        plot.positions.push_back(sample.sec);
    }
    const auto valuesOf = [&](const Forecast& forecast) {
        std::vector<double> values;
        std::size_t at = 0;
        for (std::size_t i = 0;
             i < plot.positions.size() && plot.positions[i] <= forecast.durationSec && !forecast.samples.empty(); ++i) {
            while (at + 1 < forecast.samples.size() && forecast.samples[at + 1].sec <= plot.positions[i]) {
                ++at;
            }
            values.push_back(forecast.samples[at].difficulty);
        }
        return values;
    };
    const std::vector<double> was = valuesOf(before);
    const std::vector<double> is = valuesOf(after);
    if (was == is || was.empty() || is.empty()) {
        return {};
    }
    Findings findings;
    findings.plots = {changePlot(plot, was, is)};
    findings.notes = {LabText::tr("In the forecast, the highest difficulty is %1 before, and %2 after.")
                          .arg(rounded(*std::max_element(was.begin(), was.end()), 1),
                               rounded(*std::max_element(is.begin(), is.end()), 1))};
    return findings;
}

} // namespace

Findings forecastChange(const Forecast& before, const Forecast& after) {
    return before.waves.empty() && after.waves.empty() ? changeOverTime(before, after) : changeByWave(before, after);
}

Json changedWavesJson(const Forecast& before, const Forecast& after) {
    const auto side = [](const WaveForecast* wave) {
        return wave == nullptr ? Json()
                               : Json{{"totalCount", wave->forecast.totalCount},
                                      {"index", wave->index ? Json(*wave->index) : Json()},
                                      {"misses", wave->misses()}};
    };
    Json waves = Json::array();
    for (const auto& [number, pair] : pairedWaves(before, after)) {
        if (pair.differs()) {
            waves.push_back({{"wave", number}, {"before", side(pair.before)}, {"after", side(pair.after)}});
        }
    }
    return waves;
}

} // namespace hs::lab
