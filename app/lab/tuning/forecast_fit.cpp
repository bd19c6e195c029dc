#include "app/lab/tuning/forecast_fit.h"

#include "app/analysis/analyzer.h"
#include "app/lab/tuning/count_rails.h"
#include "core/balance/statistics.h"
#include "db/derived/derived.h"
#include "db/edit/assignment.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace hs::lab {
namespace {

using Numbers = std::vector<double>;

double dotOf(const Numbers& a, const Numbers& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// Damped least squares on the logarithms, which spreads the smallest change over the knobs. Counts move in steps,
/// which that cannot see, so it ends by trying each knob's round neighbours.
class ForecastFitter {
public:
    /// `goals` are as the stage stands. Each of `scales` takes a goal's planned figure to the played one.
    ForecastFitter(const Lab& lab, const Trial& trial, std::vector<Knob> knobs, const ForecastTargets& targets,
                   const std::vector<Goal>& goals, Numbers scales, double tolerance)
        : lab_(lab), trial_(trial), knobs_(std::move(knobs)), targets_(targets), scales_(std::move(scales)),
          // A score that is met may stay where it is, so that nothing is gained by watering it down.
          slacks_(transformed(goals,
                              [&](const Goal& goal) {
                                  const bool stays = goal.isScore && goal.isMet(tolerance);
                                  return std::max(tolerance * 0.4,
                                                  stays ? std::abs(std::log(goal.value / goal.target)) : 0);
                              })),
          rails_(trial.forecast().value(), goals, tolerance), state_(trial.state()),
          written_(transformed(knobs_, &Knob::value)) {}

    Numbers fit() {
        constexpr int mostRounds = 12;
        Numbers best = written_;
        for (std::size_t i = 0; i < best.size(); ++i) {
            best[i] = best[i] < knobs_[i].low || best[i] > knobs_[i].high ? knobs_[i].rounded(best[i]) : best[i];
        }
        keepKnobsOnRails(best);
        scaleWholesTogether(best);
        for (int round = 0; round < mostRounds && descend(best); ++round) {
        }
        for (int round = 0; round < mostRounds && polish(best); ++round) {
        }
        return best;
    }

private:
    /// None if the tables are not valid.
    std::optional<Forecast> forecastAt(const Numbers& numbers) {
        lab_.report(LabText::tr("Fitting the forecast"));
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            if (std::exchange(written_[i], numbers[i]) != numbers[i]) {
                db::applyChanges(state_, db::assign(state_, *db::parseAssignment(knobs_[i].address + "=" +
                                                                                 formatNumber(numbers[i]))));
            }
        }
        const GameDataPtr data = analyzer_.analyze(state_).data;
        const RunSetup& setup = trial_.setup();
        if (!data->isPlayable(*setup.stage())) {
            return std::nullopt;
        }
        return forecastStage(*data, *setup.stage(),
                             {.act = setup.act, .loadout = setup.loadout, .takesSamples = false});
    }

    /// log(value ÷ target) for each goal; empty if the tables are not valid, or a count has moved the wrong way.
    Numbers missesAt(const Numbers& numbers) {
        const std::optional<Forecast> forecast = forecastAt(numbers);
        const std::vector<Goal> goals =
            forecast && rails_.allow(*forecast) ? goalsOf(*forecast, targets_) : std::vector<Goal>();
        Numbers misses(goals.size() == scales_.size() ? goals.size() : 0);
        for (std::size_t g = 0; g < misses.size(); ++g) {
            misses[g] = std::log(std::max(1e-3, scales_[g] * goals[g].value / goals[g].target));
        }
        return misses;
    }

    /// Takes from each knob the side on which it would move a count the wrong way, so that no step is spent there.
    void keepKnobsOnRails(const Numbers& start) {
        for (std::size_t i = 0; i < knobs_.size() && !rails_.isEmpty(); ++i) {
            Numbers numbers = start;
            numbers[i] = knobs_[i].rounded(knobs_[i].low);
            const std::optional<Forecast> low = forecastAt(numbers);
            numbers[i] = knobs_[i].rounded(knobs_[i].high);
            const std::optional<Forecast> high = forecastAt(numbers);
            const auto isBarred = [&](const std::optional<Forecast>& side, const std::optional<Forecast>& other) {
                return (side && !rails_.allow(*side)) || (other && rails_.areFollowedBy(*other));
            };
            knobs_[i].low = isBarred(low, high) ? start[i] : knobs_[i].low;
            knobs_[i].high = isBarred(high, low) ? start[i] : knobs_[i].high;
        }
    }

    /// The squared misses, plus a little for each changed knob, so that fewer changes win a tie.
    double costAt(const Numbers& numbers) {
        constexpr double costOfAChange = 1e-6;
        const Numbers misses = missesAt(numbers);
        double cost = misses.empty() ? std::numeric_limits<double>::infinity()
                                     : costOfAChange * static_cast<double>(assignmentsOf(knobs_, numbers).size());
        for (std::size_t g = 0; g < misses.size(); ++g) {
            cost += std::pow(std::max(0.0, std::abs(misses[g]) - slacks_[g]), 2);
        }
        return cost;
    }

    /// `cost` is that of `best`.
    void keepIfBetter(const Numbers& next, Numbers& best, double& cost) {
        if (const double nextCost = next != best ? costAt(next) : cost; nextCost < cost) {
            cost = nextCost;
            best = next;
        }
    }

    /// A rule brings the least of its size, its budget and its cap, so none of those gains anything alone.
    void scaleWholesTogether(Numbers& best) {
        constexpr int stepsToDouble = 8;
        const Numbers start = best;
        double cost = costAt(start);
        for (int step = -3 * stepsToDouble; step <= 3 * stepsToDouble; ++step) {
            Numbers next = start;
            for (std::size_t i = 0; i < next.size(); ++i) {
                next[i] = knobs_[i].isWhole
                              ? knobs_[i].rounded(start[i] * std::exp2(static_cast<double>(step) / stepsToDouble))
                              : start[i];
            }
            keepIfBetter(next, best, cost);
        }
    }

    /// Indexed by goal, then by knob. The slope is 0 for a knob that would have to move past its bound.
    std::vector<Numbers> slopesAt(Numbers numbers, const Numbers& misses, const Numbers& wanted) {
        std::vector<Numbers> slopes(misses.size(), Numbers(numbers.size()));
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const Knob& knob = knobs_[i];
            const double own = numbers[i];
            const double stride = std::max(own * 0.25, knob.stepAt(own));
            numbers[i] =
                knob.rounded(knob.high - own >= std::min(stride, own - knob.low) ? own + stride : own - stride);
            const Numbers moved = numbers[i] != own ? missesAt(numbers) : Numbers();
            Numbers column(misses.size());
            for (std::size_t g = 0; g < misses.size() && moved.size() == misses.size(); ++g) {
                column[g] = (moved[g] - misses[g]) / std::log(numbers[i] / own);
            }
            const bool isStuck =
                dotOf(column, wanted) > 0 ? own >= knob.rounded(knob.high) : own <= knob.rounded(knob.low);
            for (std::size_t g = 0; g < misses.size(); ++g) {
                slopes[g][i] = isStuck ? 0 : column[g];
            }
            numbers[i] = own;
        }
        return slopes;
    }

    /// One step of damped least squares. Says whether it improved `best`.
    bool descend(Numbers& best) {
        const Numbers misses = missesAt(best);
        Numbers wanted(misses.size());
        std::ranges::transform(misses, slacks_, wanted.begin(),
                               [](double miss, double slack) { return std::abs(miss) > slack ? -miss : 0; });
        if (dotOf(wanted, wanted) == 0) {
            return false;
        }
        const std::vector<Numbers> slopes = slopesAt(best, misses, wanted);
        const Numbers start = best;
        double cost = costAt(start);
        for (const double damping : {1e-3, 1e-2, 1e-1, 1.0}) {
            std::vector<Numbers> normal(slopes.size(), Numbers(slopes.size()));
            for (std::size_t a = 0; a < slopes.size(); ++a) {
                for (std::size_t b = 0; b < slopes.size(); ++b) {
                    normal[a][b] = dotOf(slopes[a], slopes[b]) + (a == b ? damping : 0);
                }
            }
            const Numbers weights = solved(std::move(normal), wanted);
            Numbers next = start;
            for (std::size_t i = 0; i < next.size(); ++i) {
                double move = 0;
                for (std::size_t g = 0; g < slopes.size(); ++g) {
                    move += slopes[g][i] * weights[g];
                }
                next[i] = std::abs(move) < 0.02 ? next[i]
                                                : knobs_[i].rounded(next[i] * std::exp(std::clamp(move, -0.7, 0.7)));
            }
            keepIfBetter(next, best, cost);
        }
        return best != start;
    }

    bool polish(Numbers& best) {
        const Numbers start = best;
        double cost = costAt(best);
        const bool isMet = cost <= 1e-6 * static_cast<double>(assignmentsOf(knobs_, best).size());
        for (std::size_t i = 0; i < best.size(); ++i) {
            const Knob& knob = knobs_[i];
            Numbers next = best;
            next[i] = knob.value >= knob.low && knob.value <= knob.high ? knob.value : next[i];
            keepIfBetter(next, best, cost);
            for (const int steps : isMet ? std::vector<int>() : std::vector{-1, 1, -4, 4}) {
                next = best;
                next[i] = knob.rounded(best[i] + steps * knob.stepAt(best[i]));
                keepIfBetter(next, best, cost);
            }
        }
        return best != start;
    }

    const Lab& lab_;
    const Trial& trial_;
    std::vector<Knob> knobs_;
    const ForecastTargets& targets_;
    Numbers scales_;
    /// For each goal: a miss this small counts as none.
    Numbers slacks_;
    CountRails rails_;
    db::ProjectState state_;
    /// The knobs' numbers in `state_`.
    Numbers written_;
    app::Analyzer analyzer_;
};

} // namespace

std::vector<Goal> goalsOf(const Forecast& forecast, const ForecastTargets& targets) {
    std::vector<Goal> goals;
    const auto add = [&](const std::string& name, std::optional<double> target, double value, int wave, bool isScore) {
        if (target > 0) {
            goals.push_back({name, *target, value, wave, isScore});
        }
    };
    add(LabText::tr("Count"), targets.count, forecast.totalCount, 0, false);
    add(LabText::tr("Score"), targets.difficulty, forecast.difficulty, 0, true);
    for (const WaveForecast& wave : targets.waves ? std::span(forecast.waves) : std::span<const WaveForecast>()) {
        if (const int number = wave.row.number; targets.onlyWave.value_or(number) == number) {
            add(LabText::tr("Wave %1 count").arg(number), wave.row.targetCount, wave.forecast.totalCount, number,
                false);
            add(LabText::tr("Wave %1 index").arg(number), wave.targetIndex, wave.index.value_or(0), number, true);
        }
    }
    return goals;
}

Forecast forecastToTune(Lab& lab, const Trial& trial, const Sampling& sampling) {
    const Forecast planned = trial.forecast().value();
    return planned.hasRefills
               ? trial.forecast(measureFor(lab, trial, sampling, LabText::tr("Counting the refills"))).value()
               : planned;
}

std::vector<double> fitForecast(Lab& lab, const Trial& trial, const std::vector<Knob>& knobs,
                                const ForecastTargets& targets, double tolerance, std::uint64_t seed) {
    // Played refills do not follow a knob until they are played again. So the planned figures are fitted, each scaled
    // to the last played one, and the result is played, until the two agree.
    const int rounds = trial.forecast().value().hasRefills ? 6 : 1;
    const std::vector<Goal> goals = goalsOf(forecastToTune(lab, trial, {.seed = seed}), targets);
    const auto totalMissOf = [](const std::vector<Goal>& played) {
        const Numbers misses = transformed(
            played, [](const Goal& goal) { return std::abs(std::log(std::max(1e-3, goal.value / goal.target))); });
        return std::sqrt(dotOf(misses, misses));
    };
    std::pair best(totalMissOf(goals), transformed(knobs, &Knob::value));
    Trial last = trial;
    std::vector<Goal> played = goals;
    for (int round = 0; round < rounds && (round == 0 || best.first > tolerance * 0.4); ++round) {
        Numbers scales(goals.size(), 1);
        std::ranges::transform(
            played, goalsOf(last.forecast().value(), targets), scales.begin(),
            [](const Goal& is, const Goal& plan) { return plan.value > 0 ? is.value / plan.value : 1; });
        Numbers numbers = ForecastFitter(lab, trial, knobs, targets, goals, std::move(scales), tolerance).fit();
        if (rounds == 1) {
            return numbers;
        }
        last = trial.with(assignmentsOf(knobs, numbers));
        played = goalsOf(forecastToTune(lab, last, {.seed = seed}), targets);
        best = std::min(best, {totalMissOf(played), std::move(numbers)});
    }
    return best.second;
}

} // namespace hs::lab
