#include "app/lab/tuning/win_rate_search.h"

#include "db/base/files.h"

#include <cmath>

namespace hs::lab {
namespace {

class WinRateSearch {
public:
    WinRateSearch(Lab& lab, const Trial& trial, const std::vector<Knob>& knobs, double target, std::uint64_t seed)
        : lab_(lab), trial_(trial), knobs_(knobs), target_(target), seed_(seed), ways_(knobs.size()) {}

    /// By bisection. All tries share their seeds, and one that is clearly off is stopped early.
    std::vector<double> search(bool probesEachGroup) {
        constexpr int mostHalvings = 12;
        constexpr double nearEnough = 0.02;
        const double start = rateAt(0).value_or(0);
        if (std::abs(start - target_) <= nearEnough) {
            return numbersAt(0);
        }
        const bool mustEase = start < target_;
        for (std::size_t group = 0; group <= (probesEachGroup ? knobs_.back().group : 0); ++group) {
            const auto isOwn = [&](const Knob& knob) { return !probesEachGroup || knob.group == group; };
            const int way = easingWay(isOwn) * (mustEase ? 1 : -1);
            for (std::size_t i = 0; i < knobs_.size(); ++i) {
                ways_[i] = isOwn(knobs_[i]) ? way : ways_[i];
            }
        }
        std::pair best(std::abs(start - target_), 0.0);
        double near = 0;
        double far = 1;
        double share = 1;
        for (int halving = 0; halving <= mostHalvings && best.first > nearEnough; ++halving, share = (near + far) / 2) {
            const std::optional<double> rate = rateAt(share);
            best = rate ? std::min(best, {std::abs(*rate - target_), share}) : best;
            (rate && (*rate < target_) == mustEase ? near : far) = share;
        }
        return numbersAt(best.second);
    }

private:
    /// `share` of the way from each knob's own number to its bound, in proportion.
    std::vector<double> numbersAt(double share) const {
        std::vector<double> numbers;
        for (std::size_t i = 0; i < knobs_.size(); ++i) {
            const Knob& knob = knobs_[i];
            const double from = std::clamp(knob.value, knob.low, knob.high);
            const double bound = ways_[i] > 0 ? knob.high : ways_[i] < 0 ? knob.low : from;
            const double wanted = from * std::pow(bound / from, share);
            numbers.push_back(wanted == knob.value ? wanted : knob.rounded(wanted));
        }
        return numbers;
    }

    /// None where the numbers do not make valid tables.
    std::optional<Batch> playAt(const std::vector<double>& numbers, const Plan& plan, const std::string& task) {
        std::optional<Trial> variant;
        try {
            variant = trial_.with(assignmentsOf(knobs_, numbers));
        } catch (const db::Error&) {
            return std::nullopt;
        }
        return lab_.play(*variant, plan, task);
    }

    std::optional<double> rateAt(double share) {
        constexpr int mostRuns = 800;
        constexpr int looksEvery = 20;
        const auto [entry, isNew] = rates_.try_emplace(numbersAt(share));
        const auto isClearlyOff = [&](const Batch& batch) {
            return batch.runs() % looksEvery == 0 && !batch.winRate().holds(target_);
        };
        if (const auto batch =
                isNew ? playAt(entry->first, {mostRuns, seed_, isClearlyOff}, LabText::tr("Try %1").arg(rates_.size()))
                      : std::nullopt) {
            entry->second = batch->winRate().mean;
        }
        return entry->second;
    }

    /// 1 if larger numbers in those knobs make the game easier, -1 if smaller ones do, and 0 if they change nothing.
    int easingWay(const std::function<bool(const Knob&)>& isOwn) {
        constexpr int runs = 24;
        // Wins first; between equals, the damage taken each second.
        const auto easeAt = [&](int way) {
            WinRateSearch probe = *this;
            std::ranges::transform(knobs_, probe.ways_.begin(),
                                   [&](const Knob& knob) { return isOwn(knob) ? way : 0; });
            std::optional<Batch> batch =
                playAt(probe.numbersAt(1), {runs, seed_}, LabText::tr("Trying out the bounds"));
            batch = batch ? batch : playAt(probe.numbersAt(0), {runs, seed_}, LabText::tr("Trying out the bounds"));
            double taken = 0;
            for (const RunRecord& run : batch ? std::span(batch->records()) : std::span<const RunRecord>()) {
                taken += run.damageTaken() / std::max(1.0, run.sec());
            }
            return std::pair(batch ? batch->wins() : 0, -taken);
        };
        if (std::ranges::none_of(knobs_, isOwn)) {
            return 0;
        }
        const std::pair high = easeAt(1);
        const std::pair low = easeAt(-1);
        return high > low ? 1 : high < low ? -1 : 0;
    }

    Lab& lab_;
    const Trial& trial_;
    const std::vector<Knob>& knobs_;
    double target_;
    std::uint64_t seed_;
    /// For each knob: 1 toward its upper bound, -1 toward its lower, 0 if it stays.
    std::vector<int> ways_;
    std::map<std::vector<double>, std::optional<double>> rates_;
};

} // namespace

std::vector<double> searchWinRate(Lab& lab, const Trial& trial, const std::vector<Knob>& knobs, double target,
                                  std::uint64_t seed, bool probesEachGroup) {
    return WinRateSearch(lab, trial, knobs, target, seed).search(probesEachGroup);
}

} // namespace hs::lab
