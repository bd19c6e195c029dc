#include "app/lab/calibration/bot_fit.h"

#include "core/base/random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

namespace hs::lab {
namespace {

/// How many candidates play each round of the search. The worst drop out, and the last are the fits.
constexpr std::array<std::size_t, searchRounds> candidateCounts{18, 18, 12, 9, fitCount, fitCount};

/// A run, reduced to what the search needs.
struct FitRun {
    Traits traits{};
    /// In the order of the figures.
    std::vector<double> values;
};

/// Least squares by the normal equations.
class Equations {
public:
    /// Each unknown is pulled toward 0 with that weight.
    explicit Equations(double damping) : matrix_(traitCount, std::vector<double>(traitCount)), right_(traitCount) {
        for (std::size_t i = 0; i < traitCount; ++i) {
            hold(i, damping);
        }
    }

    void hold(std::size_t unknown, double weight) { matrix_[unknown][unknown] += weight; }

    /// Asks that factors · x = value.
    void add(const Traits& factors, double value, double weight) {
        for (std::size_t i = 0; i < traitCount; ++i) {
            for (std::size_t j = 0; j < traitCount; ++j) {
                matrix_[i][j] += weight * factors[i] * factors[j];
            }
            right_[i] += weight * factors[i] * value;
        }
    }

    void add(const Equations& more, double weight) {
        const auto addWeighed = [&](double own, double other) { return own + weight * other; };
        for (std::size_t i = 0; i < traitCount; ++i) {
            std::ranges::transform(matrix_[i], more.matrix_[i], matrix_[i].begin(), addWeighed);
        }
        std::ranges::transform(right_, more.right_, right_.begin(), addWeighed);
    }

    Traits solution() const {
        Traits x{};
        std::ranges::copy(solved(matrix_, right_), x.begin());
        return x;
    }

private:
    std::vector<std::vector<double>> matrix_;
    std::vector<double> right_;
};

Traits minus(Traits a, const Traits& b) {
    std::ranges::transform(a, b, a.begin(), std::minus());
    return a;
}

double dotOfTraits(const Traits& a, const Traits& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// What the runs say of the figure's slope along each trait. They are compared only with each other.
Equations slopeEquations(std::vector<FitRun> runs, std::size_t figure) {
    std::erase_if(runs, [&](const FitRun& run) { return std::isnan(run.values[figure]); });
    Traits middle{};
    for (const FitRun& run : runs) {
        std::ranges::transform(middle, run.traits, middle.begin(), [&](double sum, double trait) {
            return sum + trait / static_cast<double>(runs.size());
        });
    }
    Equations equations(0);
    for (const FitRun& run : runs) {
        equations.add(minus(run.traits, middle), run.values[figure], 1);
    }
    return equations;
}

/// One candidate's runs of one round, as what they say of each figure's slopes there.
struct Sounding {
    Traits centre{};
    std::vector<Equations> byFigure;
};

struct Candidate {
    Traits start{};
    Traits traits{};
    /// By round.
    std::vector<std::vector<FitRun>> runs{};
    /// By figure: what each trait adds to it, near this candidate.
    std::vector<Traits> slopes{};
    /// How badly its last runs fitted.
    double misfit = 0;
};

class BotSearch {
public:
    BotSearch(const std::vector<FitFigure>& figures, std::vector<Traits> starts, Seed seed)
        : figures_(figures), random_(seed, "calibration") {
        while (starts.size() < candidateCounts.front()) {
            starts.push_back(anyTraits(random_));
        }
        candidates_ = transformed(starts, [](const Traits& start) { return Candidate{start, start}; });
    }

    std::vector<Traits> fits() const { return transformed(candidates_, &Candidate::traits); }

    void playRound(int round, int runs, const PlayRound& play) {
        if (candidateCounts.at(static_cast<std::size_t>(round)) < candidates_.size()) {
            std::ranges::stable_sort(candidates_, {}, &Candidate::misfit);
            candidates_.resize(candidateCounts.at(static_cast<std::size_t>(round)));
        }
        constexpr double scatter = 0.25;
        std::vector<Traits> bots;
        for (std::size_t i = 0; std::cmp_less(i, runs); ++i) {
            for (double& trait : bots.emplace_back(candidates_[i % candidates_.size()].traits)) {
                trait = std::clamp(trait + scatter * (2 * random_.unit() - 1), 0.0, 1.0);
            }
        }
        const Batch batch = play(round, bots);
        for (Candidate& candidate : candidates_) {
            candidate.runs.emplace_back();
        }
        for (std::size_t i = 0; i < bots.size(); ++i) {
            const auto valueOfRun = [&](const FitFigure& figure) { return figure.of(batch.records().at(i)); };
            candidates_[i % candidates_.size()].runs.back().push_back({bots[i], transformed(figures_, valueOfRun)});
        }
        findSlopes();
        for (Candidate& candidate : candidates_) {
            step(candidate);
        }
    }

private:
    /// Play changes unevenly over the cube, so runs count less the farther from the candidate they were played.
    void findSlopes() {
        for (const Candidate& candidate : candidates_) {
            Sounding& sounding = soundings_.emplace_back(Sounding{candidate.traits, {}});
            for (std::size_t f = 0; f < figures_.size(); ++f) {
                sounding.byFigure.push_back(slopeEquations(candidate.runs.back(), f));
            }
        }
        constexpr double reach = 0.5;
        constexpr double leastWeight = 0.02;
        for (Candidate& candidate : candidates_) {
            std::vector<Equations> byFigure(figures_.size(), Equations(0.2));
            for (const Sounding& sounding : soundings_) {
                const Traits apart = minus(sounding.centre, candidate.traits);
                const double weight = leastWeight + std::exp(-dotOfTraits(apart, apart) / (2 * reach * reach));
                for (std::size_t f = 0; f < figures_.size(); ++f) {
                    byFigure[f].add(sounding.byFigure[f], weight);
                }
            }
            candidate.slopes = transformed(byFigure, &Equations::solution);
        }
    }

    /// The figure that the candidate has now, from its runs so far. Older runs lay farther from it, and count less.
    static std::optional<double> valueOf(const Candidate& candidate, std::size_t figure) {
        constexpr double fading = 0.3;
        double sum = 0;
        double weights = 0;
        for (const std::vector<FitRun>& round : candidate.runs) {
            sum *= fading;
            weights *= fading;
            for (const FitRun& run : round) {
                if (!std::isnan(run.values[figure])) {
                    sum +=
                        run.values[figure] + dotOfTraits(candidate.slopes[figure], minus(candidate.traits, run.traits));
                    ++weights;
                }
            }
        }
        return weights >= 2 ? std::optional(sum / weights) : std::nullopt;
    }

    void step(Candidate& candidate) const {
        constexpr double usualStep = 0.1;   // A step this long in one trait costs as much as a figure's tolerance.
        constexpr double usualDrift = 0.35; // So does lying this far from its start, which keeps it from the corners.
        constexpr double longestStep = 0.5;
        constexpr double roughSurvival = 0.15; // A few runs tell survival no better, and it is the easiest to mend.
        Traits& traits = candidate.traits;
        Equations equations(1 / (usualStep * usualStep));
        for (std::size_t i = 0; i < traitCount; ++i) {
            Traits alone{};
            alone[i] = 1;
            equations.add(alone, candidate.start[i] - traits[i], 1 / (usualDrift * usualDrift));
        }
        candidate.misfit = 0;
        for (std::size_t f = 0; f < figures_.size(); ++f) {
            const FitFigure& figure = figures_[f];
            const std::optional<double> value = valueOf(candidate, f);
            const double gap = figure.target - value.value_or(0);
            const double variance = std::pow(figure.tolerance, 2) + (figure.isSurvival ? 0 : std::pow(figure.error, 2));
            // One that it lacks, as by dying too early, counts as two tolerances off.
            candidate.misfit +=
                std::log1p(!value ? 4 : gap * gap / (figure.isSurvival ? roughSurvival * roughSurvival : variance));
            if (value) {
                // A figure that stays far off is more likely the tables' fault than the bot's, and gets less say.
                equations.add(candidate.slopes[f], gap, 1 / (variance + (figure.isSurvival ? 0 : gap * gap / 4)));
            }
        }
        Traits move = equations.solution();
        for (std::size_t i = 0; i < traitCount; ++i) {
            constexpr double fixed = 1e9;
            if ((traits[i] <= 0 && move[i] < 0) || (traits[i] >= 1 && move[i] > 0)) {
                equations.hold(i, fixed);
            }
        }
        move = equations.solution();
        const double share = std::min(1.0, longestStep / std::max(1e-9, std::sqrt(dotOfTraits(move, move))));
        for (std::size_t i = 0; i < traitCount; ++i) {
            traits[i] = std::clamp(traits[i] + move[i] * share, 0.0, 1.0);
        }
    }

    const std::vector<FitFigure>& figures_;
    Random random_;
    std::vector<Candidate> candidates_;
    std::vector<Sounding> soundings_;
};

} // namespace

std::vector<Traits> searchBots(const std::vector<FitFigure>& figures, std::vector<Traits> starts, int runsPerRound,
                               Seed seed, const PlayRound& play) {
    BotSearch search(figures, std::move(starts), seed);
    for (int round = 0; round < searchRounds; ++round) {
        search.playRound(round, runsPerRound, play);
    }
    return search.fits();
}

} // namespace hs::lab
