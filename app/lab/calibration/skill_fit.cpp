#include "app/lab/calibration/skill_fit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

namespace hs::lab {
namespace {

/// The standard scores in the middles of six equally likely parts of a normal distribution.
constexpr std::array<double, fitCount> aims{0.21, -0.21, 0.67, -0.67, 1.38, -1.38};
/// How far to either side of a bot the runs of each round lie, in lengths of towardSkill().
constexpr std::array<double, settlingRounds> reaches{0.12, 0.07, 0.05};

/// How far the run did better than aimed at: a weighted mean over wins and survival. NaN if it crashed.
double excessOf(const std::vector<FitFigure>& figures, const RunRecord& run, double aim) {
    double sum = 0;
    double weights = 0;
    for (const FitFigure& figure : figures) {
        if (const double value = figure.isSurvival ? figure.of(run) : std::nan(""); !std::isnan(value)) {
            // Wins lead the verdict, so they outweigh the rest even more than in the search.
            const double weight = std::pow(figure.tolerance, -3);
            sum += weight * (value - figure.target - aim * figure.error);
            weights += weight;
        }
    }
    return sum / weights;
}

/// One bot's runs at several skills.
struct SkillLine {
    Traits start{};
    double skill = 0;
    /// Each run's skill and excess.
    std::vector<std::pair<double, double>> runs{};

    Traits at(double place) const {
        Traits traits = towardSkill();
        std::ranges::transform(start, traits, traits.begin(),
                               [&](double own, double way) { return std::clamp(own + way * place, 0.0, 1.0); });
        return traits;
    }

    /// The line is straight only nearby.
    double weightOf(double place) const {
        constexpr double reach = 0.15;
        return std::exp(-std::pow((place - skill) / reach, 2) / 2);
    }

    /// The weighted means of skill and excess.
    std::pair<double, double> middle() const {
        double weights = 1e-12;
        std::pair<double, double> sums;
        for (const auto& [place, excess] : runs) {
            weights += weightOf(place);
            sums.first += weightOf(place) * place;
            sums.second += weightOf(place) * excess;
        }
        return {sums.first / weights, sums.second / weights};
    }
};

/// What skill adds to the excess. One bot has too few runs to tell, so all share it.
double slopeOf(const std::vector<SkillLine>& lines) {
    constexpr double flattest = 0.5; // Below this, chance would send a bot far off.
    double products = 0;
    double squares = 1e-12;
    for (const SkillLine& line : lines) {
        const auto [skill, mean] = line.middle();
        for (const auto& [place, excess] : line.runs) {
            products += line.weightOf(place) * (place - skill) * (excess - mean);
            squares += line.weightOf(place) * (place - skill) * (place - skill);
        }
    }
    return std::max(flattest, products / squares);
}

} // namespace

std::vector<Traits> settleSkill(const std::vector<FitFigure>& figures, const std::vector<Traits>& bots,
                                int runsPerRound, const PlayRound& play) {
    constexpr double longestStep = 0.25;
    std::vector<SkillLine> lines = transformed(bots, [](const Traits& bot) { return SkillLine{bot}; });
    const auto runs = static_cast<std::size_t>(runsPerRound);
    for (std::size_t round = 0; round < reaches.size(); ++round) {
        const auto placeOf = [&](std::size_t run) {
            return lines[run % fitCount].skill +
                   reaches.at(round) * (2 * (static_cast<double>(run) + 0.5) / runsPerRound - 1);
        };
        std::vector<Traits> played(runs);
        for (std::size_t run = 0; run < runs; ++run) {
            played[run] = lines[run % fitCount].at(placeOf(run));
        }
        const Batch batch = play(searchRounds + static_cast<int>(round), played);
        for (std::size_t run = 0; run < runs; ++run) {
            if (const double excess = excessOf(figures, batch.records().at(run), aims.at(run % fitCount));
                !std::isnan(excess)) {
                lines[run % fitCount].runs.emplace_back(placeOf(run), excess);
            }
        }
        const double slope = slopeOf(lines);
        for (SkillLine& line : lines) {
            const auto [skill, excess] = line.middle();
            line.skill = std::clamp(skill - excess / slope, line.skill - longestStep, line.skill + longestStep);
        }
    }
    return transformed(lines, [](const SkillLine& line) { return line.at(line.skill); });
}

} // namespace hs::lab
