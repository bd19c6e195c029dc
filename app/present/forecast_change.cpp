#include "app/present/forecast_change.h"

#include "app/present/figures.h"
#include "app/present/forecast_text.h"
#include "core/balance/spikes.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <utility>

namespace hs::app {
namespace {

/// A change that two decimals would not show.
constexpr double leastShownDanger = 0.005;

void addBeforeAndAfter(Chart& chart, std::vector<double> before, std::vector<double> after) {
    chart.add({LabText::tr("Before"), ChartSeries::Style::Line, 1, std::move(before)});
    chart.add({LabText::tr("After"), ChartSeries::Style::Line, 0, std::move(after)});
}

/// A field of the samples at each position, and `none` after the last.
template <class Sample>
std::vector<double> sampledAt(const std::vector<double>& secs, const std::vector<Sample>& samples,
                              double Sample::* field) {
    return seriesValues(secs, [&](double sec) {
        return samples.empty() || sec > samples.back().sec || sec < samples.front().sec
                   ? Chart::none
                   : (*std::prev(std::ranges::upper_bound(samples, sec, {}, &Sample::sec))).*field;
    });
}

/// None if the two are alike.
template <class Sample>
std::optional<Chart> chartOfBoth(Chart chart, const std::vector<Sample>& before, const std::vector<Sample>& after,
                                 double Sample::* field) {
    if (before.empty() || after.empty() || std::ranges::equal(before, after, {}, field, field)) {
        return std::nullopt;
    }
    chart.positions = seriesValues(before.back().sec > after.back().sec ? before : after, &Sample::sec);
    addBeforeAndAfter(chart, sampledAt(chart.positions, before, field), sampledAt(chart.positions, after, field));
    return chart;
}

/// Without the end, where only the last few runs are still in the fight and their mean jumps about.
std::vector<PlayedSample> wellPlayed(const PlayedFight& fight) {
    const auto isThin = [](const PlayedSample& sample) { return sample.playing < 0.5; };
    return {fight.samples.begin(), std::ranges::find_if(fight.samples, isThin)};
}

std::string fromTo(const std::string& before, const std::string& after) {
    return before == after ? after : before + " → " + after;
}

} // namespace

/// One wave in both versions. Either may be null, and has no dangers unless it was played.
struct StageChange::WavePair {
    int number = 0;
    const WaveForecast* before = nullptr;
    const WaveForecast* after = nullptr;
    std::vector<double> dangersBefore{};
    std::vector<double> dangersAfter{};
    /// 1 or -1 where the danger has changed by more than chance would give among so many waves.
    int shift = 0;

    bool isPlayed() const { return !dangersBefore.empty() && !dangersAfter.empty(); }
    bool differsInPlan() const {
        return before == nullptr || after == nullptr || before->index != after->index ||
               before->forecast.totalCount != after->forecast.totalCount;
    }
    Interval change() const { return dangerChange(dangersBefore, dangersAfter); }
};

std::string dangerWithInterval(const Interval& danger) {
    return !std::isfinite(danger.high) || formatDanger(danger.low) == formatDanger(danger.high)
               ? formatDanger(danger.mean)
               : LabText::tr("%1 (%2 to %3)")
                     .arg(formatDanger(danger.mean), formatDanger(danger.low), formatDanger(danger.high));
}

std::string dangerChangeText(const Interval& change) {
    const auto withSign = [](double value) { return (value >= leastShownDanger ? "+" : "") + formatDanger(value); };
    return !std::isfinite(change.high) || withSign(change.low) == withSign(change.high)
               ? withSign(change.mean)
               : LabText::tr("%1 (%2 to %3)").arg(withSign(change.mean), withSign(change.low), withSign(change.high));
}

StageChange::StageChange(std::optional<Forecast> before, std::shared_ptr<const Played> playedBefore,
                         std::optional<Forecast> after, std::shared_ptr<const Played> playedAfter)
    : before_(std::move(before)), after_(std::move(after)), playedBefore_(std::move(playedBefore)),
      playedAfter_(std::move(playedAfter)) {}

std::vector<StageChange::WavePair> StageChange::waves() const {
    if (!before_ || !after_) {
        return {};
    }
    std::map<int, WavePair> pairs;
    for (const WaveForecast& wave : before_->waves) {
        pairs[wave.row.number].before = &wave;
    }
    for (const WaveForecast& wave : after_->waves) {
        pairs[wave.row.number].after = &wave;
    }
    return transformed(pairs, [&](const auto& entry) {
        WavePair pair = entry.second;
        pair.number = entry.first;
        if (playedBefore_ && playedAfter_) {
            pair.dangersBefore = dangersAt(*playedBefore_, {pair.number});
            pair.dangersAfter = dangersAt(*playedAfter_, {pair.number});
        }
        if (pair.isPlayed() && std::abs(pair.change().mean) >= leastShownDanger) {
            const std::size_t tries = pair.differsInPlan() ? 1 : pairs.size();
            pair.shift = isClearlyAbove(pair.dangersAfter, pair.dangersBefore, tries)   ? 1
                         : isClearlyAbove(pair.dangersBefore, pair.dangersAfter, tries) ? -1
                                                                                        : 0;
        }
        return pair;
    });
}

lab::Findings StageChange::findings() const {
    return !before_ || !after_                               ? lab::Findings()
           : before_->waves.empty() && after_->waves.empty() ? overTime()
                                                             : byWave();
}

lab::Findings StageChange::byWave() const {
    const std::vector<WavePair> pairs = waves();
    const auto countOf = [](const WaveForecast* wave) {
        return wave != nullptr ? exactFigure(wave->forecast.totalCount) : figure(Chart::none);
    };
    const auto indexOf = [](const WaveForecast* wave) {
        return exactFigure(wave != nullptr ? wave->index.value_or(0) : Chart::none);
    };
    lab::Sheet sheet{
        LabText::tr("Waves that changed"),
        {{LabText::tr("Wave"), LabText::tr("Danger"), LabText::tr("Change (95% interval)"), LabText::tr("In play"),
          LabText::tr("Count"), LabText::tr("Score index"), LabText::tr("Off its targets")}}};
    std::vector<const WavePair*> planned;
    std::map<int, std::vector<std::string>> shifted;
    for (const WavePair& pair : pairs) {
        if (pair.differsInPlan()) {
            planned.push_back(&pair);
        } else if (pair.shift == 0) {
            continue;
        }
        shifted[pair.shift].push_back(std::to_string(pair.number));
        std::vector<std::string>& row = sheet.rows.emplace_back(1, std::to_string(pair.number));
        if (pair.isPlayed()) {
            row.insert(row.end(), {fromTo(formatDanger(meanDanger(pair.dangersBefore).mean),
                                          formatDanger(meanDanger(pair.dangersAfter).mean)),
                                   dangerChangeText(pair.change()),
                                   pair.shift > 0   ? LabText::tr("harder")
                                   : pair.shift < 0 ? LabText::tr("easier")
                                                    : LabText::tr("no clear difference")});
        }
        row.resize(4);
        row.insert(row.end(), {fromTo(countOf(pair.before), countOf(pair.after)),
                               fromTo(indexOf(pair.before), indexOf(pair.after)),
                               pair.after != nullptr && pair.after->misses() ? missText(*pair.after) : ""});
    }

    lab::Findings findings;
    const std::vector<double> numbers = seriesValues(pairs, &WavePair::number);
    if (std::ranges::any_of(pairs, [](const WavePair& pair) { return pair.dangersBefore != pair.dangersAfter; })) {
        const auto dangersOf = [&](std::vector<double> WavePair::* side) {
            return seriesValues(pairs, [&](const WavePair& pair) { return meanDanger(pair.*side).mean; });
        };
        findings.charts.push_back(
            {LabText::tr("Danger by wave"), LabText::tr("1 is a loss"), Chart::Axis::Waves, {}, numbers});
        addBeforeAndAfter(findings.charts.back(), dangersOf(&WavePair::dangersBefore),
                          dangersOf(&WavePair::dangersAfter));
    }
    if (shifted.contains(1)) {
        findings.notes.push_back(LabText::tr("Clearly harder in play: wave %1.").arg(joined(shifted[1])));
    }
    if (shifted.contains(-1)) {
        findings.notes.push_back(LabText::tr("Clearly easier in play: wave %1.").arg(joined(shifted[-1])));
    }
    findings.add(std::move(sheet));
    if (planned.empty()) {
        return findings;
    }

    const auto indexesOf = [&](const WaveForecast* WavePair::* side, std::optional<double> WaveForecast::* value) {
        return seriesValues(
            pairs, [&](const WavePair& pair) { return pair.*side != nullptr ? pair.*side->*value : std::nullopt; });
    };
    Chart chart{LabText::tr("Score index"), LabText::tr("wave 1 is 100"), Chart::Axis::Waves, {}, numbers};
    addBeforeAndAfter(chart, indexesOf(&WavePair::before, &WaveForecast::index),
                      indexesOf(&WavePair::after, &WaveForecast::index));
    chart.add({LabText::tr("Target"), ChartSeries::Style::Dashed, 2,
               indexesOf(&WavePair::after, &WaveForecast::targetIndex)});
    findings.charts.push_back(std::move(chart));
    if (const WavePair& only = *planned.front();
        planned.size() == 1 && only.before != nullptr && only.after != nullptr) {
        const auto figures = [&](const WaveForecast* wave) {
            return LabText::tr("count %1, index %2").arg(countOf(wave), indexOf(wave));
        };
        findings.notes.push_back(LabText::tr("In the forecast, wave %1 goes from %2 to %3.")
                                     .arg(only.number, figures(only.before), figures(only.after)));
    }
    const auto missing = [](const Forecast& forecast) {
        return std::ranges::count_if(forecast.waves, &WaveForecast::misses);
    };
    if (missing(*before_) + missing(*after_) > 0) {
        findings.notes.push_back(
            LabText::tr("Waves that miss a target: %1 before, %2 after.").arg(missing(*before_), missing(*after_)));
    }
    return findings;
}

lab::Findings StageChange::overTime() const {
    lab::Findings findings;
    const std::string window = rounded(after_->windowSec);
    const PlayedFight* was = playedBefore_ ? playedBefore_->fight(0) : nullptr;
    const PlayedFight* is = playedAfter_ ? playedAfter_->fight(0) : nullptr;
    if (const auto chart =
            was != nullptr && is != nullptr
                ? chartOfBoth({LabText::tr("Danger"), LabText::tr("HP lost in the last %1 s").arg(window)},
                              wellPlayed(*was), wellPlayed(*is), &PlayedSample::danger)
                : std::nullopt) {
        findings.charts.push_back(*chart);
    }
    if (const auto chart = chartOfBoth({LabText::tr("Score"), LabText::tr("over the last %1 s").arg(window)},
                                       before_->samples, after_->samples, &ForecastSample::difficulty)) {
        const auto highest = [](const Forecast& forecast) {
            return figure(std::ranges::max_element(forecast.samples, {}, &ForecastSample::difficulty)->difficulty);
        };
        findings.charts.push_back(*chart);
        if (highest(*before_) != highest(*after_)) {
            findings.notes.push_back(LabText::tr("In the forecast, the highest score is %1 before, and %2 after.")
                                         .arg(highest(*before_), highest(*after_)));
        }
    }
    return findings;
}

Json StageChange::plannedJson() const {
    const auto side = [](const WaveForecast* wave) {
        return wave == nullptr ? Json()
                               : Json{{"totalCount", wave->forecast.totalCount},
                                      {"index", orNull(wave->index)},
                                      {"misses", wave->misses()}};
    };
    Json json = Json::array();
    for (const WavePair& pair : waves()) {
        if (pair.differsInPlan()) {
            json.push_back({{"wave", pair.number}, {"before", side(pair.before)}, {"after", side(pair.after)}});
        }
    }
    return json;
}

Json StageChange::dangerJson() const {
    Json json = Json::array();
    for (const WavePair& pair : waves()) {
        if (pair.isPlayed()) {
            const Interval change = pair.change();
            json.push_back({{"wave", pair.number},
                            {"before", meanDanger(pair.dangersBefore).mean},
                            {"after", meanDanger(pair.dangersAfter).mean},
                            {"change", {{"mean", change.mean}, {"low", change.low}, {"high", change.high}}},
                            {"clear", pair.shift != 0}});
        }
    }
    return json;
}

} // namespace hs::app
