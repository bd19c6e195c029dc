#include "app/present/forecast_change.h"

#include "app/present/forecast_charts.h"
#include "app/present/forecast_text.h"
#include "core/base/translation.h"

#include <cmath>
#include <map>

namespace hs::app {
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

lab::Findings changeByWave(const Forecast& before, const Forecast& after) {
    const auto figures = [](const WaveForecast* wave) {
        if (wave == nullptr) {
            return std::string();
        }
        return LabText::tr("count %1, index %2")
                   .arg(rounded(wave->forecast.totalCount, 1), rounded(wave->index.value_or(0), 0)) +
               (wave->misses() ? " (" + missText(*wave) + ")" : "");
    };
    lab::Sheet sheet{LabText::tr("Waves that changed, and by how much they miss their targets"),
                     {{LabText::tr("Wave"), LabText::tr("Before"), LabText::tr("After")}}};
    Chart chart{LabText::tr("Difficulty index"), LabText::tr("wave 1 is 100"), Chart::Axis::Waves};
    const std::map<int, WavePair> pairs = pairedWaves(before, after);
    bool hasBossWave = false;
    for (const auto& [number, pair] : pairs) {
        chart.positions.push_back(number);
        if (pair.differs()) {
            sheet.rows.push_back({std::to_string(number), figures(pair.before), figures(pair.after)});
            hasBossWave = hasBossWave || (pair.after != nullptr && pair.after->row.kind == WaveKind::Boss);
        }
    }
    if (sheet.rows.size() == 1) {
        return {};
    }
    const auto valuesOf = [&](const WaveForecast* WavePair::* side, std::optional<double> WaveForecast::* value) {
        return seriesValues(pairs, [&](const auto& entry) {
            const WaveForecast* wave = entry.second.*side;
            return wave != nullptr ? wave->*value : std::nullopt;
        });
    };
    chart.add({LabText::tr("Before"), ChartSeries::Style::Line, 1, valuesOf(&WavePair::before, &WaveForecast::index)});
    chart.add({LabText::tr("After"), ChartSeries::Style::Line, 0, valuesOf(&WavePair::after, &WaveForecast::index)});
    chart.add(
        {LabText::tr("Target"), ChartSeries::Style::Dashed, 2, valuesOf(&WavePair::after, &WaveForecast::targetIndex)});
    lab::Findings findings{"", {}, {chart}};
    if (const std::vector<std::string>& only = sheet.rows[1];
        sheet.rows.size() == 2 && !only[1].empty() && !only[2].empty()) {
        findings.notes.push_back(
            LabText::tr("In the forecast, wave %1 goes from %2 to %3.").arg(only[0], only[1], only[2]));
    }
    const auto missing = [](const Forecast& forecast) {
        return std::ranges::count_if(forecast.waves, &WaveForecast::misses);
    };
    if (missing(before) + missing(after) > 0) {
        findings.notes.push_back(
            LabText::tr("Waves that miss a target: %1 before, %2 after.").arg(missing(before), missing(after)));
    }
    if (hasBossWave) {
        findings.notes.push_back(
            LabText::tr("A boss wave ends when its boss dies, so a run may meet fewer monsters than forecast."));
    }
    findings.add(std::move(sheet));
    return findings;
}

lab::Findings changeOverTime(const Forecast& before, const Forecast& after) {
    Chart chart{LabText::tr("Difficulty"), LabText::tr("over the last %1 s").arg(rounded(after.windowSec))};
    chart.positions =
        seriesValues((before.durationSec > after.durationSec ? before : after).samples, &ForecastSample::sec);
    const auto valuesOf = [&](const Forecast& forecast) {
        std::vector<double> values =
            seriesValues(chart.positions, [&](double sec) { return difficultyAt(forecast, sec); });
        std::erase_if(values, [](double value) { return std::isnan(value); }); // Those after its end.
        return values;
    };
    const std::vector<double> was = valuesOf(before);
    const std::vector<double> is = valuesOf(after);
    if (was == is || was.empty() || is.empty()) {
        return {};
    }
    chart.add({LabText::tr("Before"), ChartSeries::Style::Line, 1, was});
    chart.add({LabText::tr("After"), ChartSeries::Style::Line, 0, is});
    const std::string note =
        LabText::tr("In the forecast, the highest difficulty is %1 before, and %2 after.")
            .arg(rounded(*std::ranges::max_element(was), 1), rounded(*std::ranges::max_element(is), 1));
    return {"", {note}, {chart}};
}

} // namespace

lab::Findings forecastChange(const Forecast& before, const Forecast& after) {
    return before.waves.empty() && after.waves.empty() ? changeOverTime(before, after) : changeByWave(before, after);
}

Json changedWavesJson(const Forecast& before, const Forecast& after) {
    const auto side = [](const WaveForecast* wave) {
        return wave == nullptr ? Json()
                               : Json{{"totalCount", wave->forecast.totalCount},
                                      {"index", orNull(wave->index)},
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

} // namespace hs::app
