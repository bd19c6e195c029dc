#include "app/lab/calibration/fit_figures.h"

#include "app/lab/calibration/gaps.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace hs::lab {
namespace {

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

void addSurvival(std::vector<FitFigure>& figures, const Batch& real, bool isEndless) {
    if (!isEndless) {
        figures.push_back({[](const RunRecord& run) {
                               return run.result == RunResult::Running ? unknown : run.isWon() ? 1 : 0;
                           },
                           0.012, true});
    }
    std::vector<double> deaths;
    double longest = 1;
    for (const RunRecord& run : real.records()) {
        longest = std::max(longest, run.sec());
        if (run.isLost()) {
            deaths.push_back(run.sec());
        }
    }
    std::ranges::sort(deaths);
    for (const double share : deaths.empty() ? std::vector<double>() : std::vector{0.2, 0.45, 0.7}) {
        figures.push_back({[sec = quantile(deaths, share)](const RunRecord& run) {
                               return run.isWon() || run.sec() > sec ? 1 : run.isLost() ? 0 : unknown;
                           },
                           0.035, true});
    }
    // Unlike the shares above, this still changes with skill where a bot is far off.
    figures.push_back({[longest](const RunRecord& run) {
                           return run.result == RunResult::Running
                                      ? unknown
                                      : std::log(run.isWon() ? longest : std::clamp(run.sec(), 1.0, longest));
                       },
                       0.04, true});
}

/// The logarithm of a measure's mean from one point of the track to before another. `floor` keeps small values from
/// counting too much.
FitFigure stretchFigure(Measure measure, std::size_t from, std::size_t to, double floor, double tolerance) {
    return {[=](const RunRecord& run) {
                if (run.track.size() < to) {
                    return unknown;
                }
                double sum = 0;
                for (std::size_t i = from; i < to; ++i) {
                    sum += run.track[i][static_cast<std::size_t>(measure)];
                }
                return std::log(floor + std::max(sum, 0.0) / static_cast<double>(to - from));
            },
            tolerance};
}

void addStretches(std::vector<FitFigure>& figures, const Batch& real) {
    constexpr std::size_t stretches = 4;
    const std::vector<double> playing = real.stillPlaying();
    const auto points = static_cast<std::size_t>(
        std::ranges::count_if(playing, [&](double runs) { return runs >= playing.front() / 4; }));
    for (std::size_t i = 0; i < stretches && points > 1; ++i) {
        const std::size_t from = 1 + (points - 1) * i / stretches;
        if (const std::size_t to = 1 + (points - 1) * (i + 1) / stretches; to > from) {
            figures.push_back(stretchFigure(Measure::Level, from, to, 1, 0.06));
            figures.push_back(stretchFigure(Measure::Alive, from, to, 2, 0.12));
            figures.push_back(stretchFigure(Measure::Hp, from, to, 1e-3, 0.06));
        }
    }
}

void addKillerFigures(std::vector<FitFigure>& figures, const Batch& real, const GameData& data) {
    constexpr std::size_t mostKillers = 4;
    const std::map<std::string, int> deaths = deathsByKiller(data, real);
    std::vector<std::pair<std::string, int>> killers(deaths.begin(), deaths.end());
    std::ranges::stable_sort(killers, {}, [](const auto& entry) { return -entry.second; });
    for (std::size_t i = 0; i < std::min(killers.size(), mostKillers); ++i) {
        figures.push_back({[&data, key = killers[i].first](const RunRecord& run) {
                               return run.killer.empty() ? unknown : killerKey(data, run.killer) == key ? 1 : 0;
                           },
                           0.1});
    }
}

void addRates(std::vector<FitFigure>& figures, const Batch& real) {
    for (const auto& amountOf :
         std::vector<std::function<double(const RunRecord&)>>{&RunRecord::kills, &RunRecord::damageTaken}) {
        if (std::ranges::any_of(real.records(), amountOf)) {
            figures.push_back({[amountOf](const RunRecord& run) {
                                   return std::log(1 + amountOf(run) * secsPerMinute / std::max(1.0, run.sec()));
                               },
                               0.1});
        }
    }
}

} // namespace

std::vector<FitFigure> fitFiguresOf(const Batch& real, const GameData& data, bool isEndless) {
    std::vector<FitFigure> figures;
    addSurvival(figures, real, isEndless);
    addStretches(figures, real);
    addKillerFigures(figures, real, data);
    addRates(figures, real);
    for (FitFigure& figure : figures) {
        std::vector<double> values = transformed(real.records(), figure.of);
        std::erase_if(values, [](double value) { return std::isnan(value); });
        const Interval mean = meanInterval(values);
        figure.target = values.size() < 2 ? unknown : mean.mean;
        // Runs that all end alike still leave room for doubt: about one run's worth.
        figure.error = std::max((mean.high - mean.low) / 4, 1 / static_cast<double>(values.size() + 1));
    }
    std::erase_if(figures, [](const FitFigure& figure) { return std::isnan(figure.target); });
    return figures;
}

} // namespace hs::lab
