#include "app/lab/tuning/forecast_fit.h"

#include "app/analysis/analyzer.h"
#include "db/derived/derived.h"
#include "db/edit/assignment.h"

#include <cmath>
#include <numeric>

namespace hs::lab {
namespace {

using Numbers = std::vector<double>;

double dotOf(const Numbers& a, const Numbers& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// Solves matrix · x = right, for a positive definite matrix.
Numbers solved(std::vector<Numbers> matrix, Numbers right) {
    for (std::size_t pivot = 0; pivot < right.size(); ++pivot) {
        for (std::size_t row = 0; row < right.size(); ++row) {
            const double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
            std::ranges::transform(matrix[row], matrix[pivot], matrix[row].begin(),
                                   [&](double own, double other) { return own - factor * other; });
            right[row] -= factor * right[pivot];
        }
    }
    for (std::size_t row = 0; row < right.size(); ++row) {
        right[row] /= matrix[row][row];
    }
    return right;
}

/// Damped least squares on the logarithms, which spreads the smallest change over the knobs. Counts move in steps,
/// which that cannot see, so it ends by trying each knob's round neighbours.
class ForecastFitter {
public:
    ForecastFitter(const Lab& lab, const Trial& trial, const std::vector<Knob>& knobs, const ForecastTargets& targets,
                   double tolerance)
        : lab_(lab), trial_(trial), knobs_(knobs), targets_(targets), slack_(tolerance * 0.4), state_(trial.state()),
          written_(transformed(knobs, &Knob::value)) {}

    Numbers fit() {
        constexpr int mostRounds = 12;
        Numbers best = written_;
        for (std::size_t i = 0; i < best.size(); ++i) {
            best[i] = best[i] < knobs_[i].low || best[i] > knobs_[i].high ? knobs_[i].rounded(best[i]) : best[i];
        }
        scaleWholesTogether(best);
        for (int round = 0; round < mostRounds && descend(best); ++round) {
        }
        for (int round = 0; round < mostRounds && polish(best); ++round) {
        }
        return best;
    }

private:
    /// log(value ÷ target) for each goal; empty if the tables are not valid.
    Numbers missesAt(const Numbers& numbers) {
        lab_.report(LabText::tr("Fitting the forecast"));
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            if (std::exchange(written_[i], numbers[i]) != numbers[i]) {
                db::applyChanges(state_, db::assign(state_, *db::parseAssignment(knobs_[i].address + "=" +
                                                                                 formatNumber(numbers[i]))));
            }
        }
        const GameDataPtr data = analyzer_.analyze(state_).data;
        const RunSetup& setup = trial_.setup();
        Numbers misses;
        for (const Goal& goal :
             setup.stage() != nullptr && data->isPlayable(*setup.stage())
                 ? goalsOf(forecastStage(*data, *setup.stage(), {setup.act, setup.loadout}), targets_)
                 : std::vector<Goal>()) {
            misses.push_back(std::log(std::max(1e-3, goal.value / goal.target)));
        }
        return misses;
    }

    /// The squared misses, plus a little for each changed knob, so that fewer changes win a tie.
    double costAt(const Numbers& numbers) {
        constexpr double costOfAChange = 1e-6;
        const Numbers misses = missesAt(numbers);
        double cost = misses.empty() ? std::numeric_limits<double>::infinity()
                                     : costOfAChange * static_cast<double>(assignmentsOf(knobs_, numbers).size());
        for (const double miss : misses) {
            cost += std::pow(std::max(0.0, std::abs(miss) - slack_), 2);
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
            numbers[i] = knob.rounded(own + stride <= knob.high ? own + stride : own - stride);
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
        const Numbers wanted = transformed(misses, [&](double miss) { return std::abs(miss) > slack_ ? -miss : 0; });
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
    const std::vector<Knob>& knobs_;
    const ForecastTargets& targets_;
    /// A miss this small counts as none.
    double slack_;
    db::ProjectState state_;
    /// The knobs' numbers in `state_`.
    Numbers written_;
    app::Analyzer analyzer_;
};

} // namespace

std::vector<Goal> goalsOf(const Forecast& forecast, const ForecastTargets& targets) {
    std::vector<Goal> goals;
    const auto add = [&](const std::string& name, std::optional<double> target, double value) {
        if (target > 0) {
            goals.push_back({name, *target, value});
        }
    };
    add(LabText::tr("Count"), targets.count, forecast.totalCount);
    add(LabText::tr("Difficulty"), targets.difficulty, forecast.difficulty);
    for (const WaveForecast& wave : targets.waves ? std::span(forecast.waves) : std::span<const WaveForecast>()) {
        if (targets.onlyWave.value_or(wave.row.number) == wave.row.number) {
            add(LabText::tr("Wave %1 count").arg(wave.row.number), wave.row.targetCount, wave.forecast.totalCount);
            add(LabText::tr("Wave %1 index").arg(wave.row.number), wave.targetIndex, wave.index.value_or(0));
        }
    }
    return goals;
}

std::vector<double> fitForecast(const Lab& lab, const Trial& trial, const std::vector<Knob>& knobs,
                                const ForecastTargets& targets, double tolerance) {
    return ForecastFitter(lab, trial, knobs, targets, tolerance).fit();
}

} // namespace hs::lab
