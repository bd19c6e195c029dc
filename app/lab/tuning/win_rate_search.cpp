#include "app/lab/tuning/win_rate_search.h"

#include "app/lab/tuning/knob_path.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace hs::lab {
namespace {

class WinRateSearch {
public:
    WinRateSearch(Lab& lab, const Trial& trial, const std::vector<Knob>& knobs, double target, std::uint64_t seed)
        : lab_(lab), trial_(trial), path_{knobs, std::vector<int>(knobs.size())}, target_(target), seed_(seed) {}

    /// By bisection. All tries share their seeds, and one that is clearly off is stopped early.
    std::vector<double> search(bool probesEachGroup) {
        constexpr int mostHalvings = 12;
        constexpr double nearEnough = 0.02;
        const double start = rateAt(0).value_or(0);
        if (std::abs(start - target_) <= nearEnough) {
            return path_.numbersAt(0);
        }
        const bool mustEase = start < target_;
        path_ = probePath(lab_, trial_, path_.knobs, {}, seed_, probesEachGroup);
        const double way = mustEase ? -1 : 1;
        std::pair best(std::abs(start - target_), 0.0);
        double near = 0;
        double far = 1;
        double share = 1;
        for (int halving = 0; halving <= mostHalvings && best.first > nearEnough; ++halving, share = (near + far) / 2) {
            const std::optional<double> rate = rateAt(way * share);
            best = rate ? std::min(best, {std::abs(*rate - target_), share}) : best;
            (rate && (*rate < target_) == mustEase ? near : far) = share;
        }
        return path_.numbersAt(way * best.second);
    }

private:
    /// None where the numbers do not make valid tables.
    std::optional<double> rateAt(double share) {
        constexpr int mostRuns = 800;
        constexpr int looksEvery = 20;
        const auto [entry, isNew] = rates_.try_emplace(path_.numbersAt(share));
        const auto isClearlyOff = [&](const Batch& batch) {
            return batch.runs() % looksEvery == 0 && !batch.winRate().holds(target_);
        };
        if (const std::optional<Trial> variant = isNew ? path_.trialAt(trial_, share) : std::nullopt) {
            entry->second =
                lab_.play(*variant, {mostRuns, seed_, isClearlyOff}, LabText::tr("Try %1").arg(rates_.size()))
                    .winRate()
                    .mean;
        }
        return entry->second;
    }

    Lab& lab_;
    const Trial& trial_;
    KnobPath path_;
    double target_;
    std::uint64_t seed_;
    std::map<std::vector<double>, std::optional<double>> rates_;
};

} // namespace

std::vector<double> searchWinRate(Lab& lab, const Trial& trial, const std::vector<Knob>& knobs, double target,
                                  std::uint64_t seed, bool probesEachGroup) {
    return WinRateSearch(lab, trial, knobs, target, seed).search(probesEachGroup);
}

} // namespace hs::lab
