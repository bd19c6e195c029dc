#include "app/lab/tuning/danger_search.h"

#include "core/base/translation.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <string>

namespace hs::lab {
namespace {

/// False position on the logarithm of danger, which is nearly straight along a path that multiplies.
class DangerSearch {
public:
    DangerSearch(Lab& lab, const Trial& trial, const KnobPath& path, const DangerAim& aim, std::uint64_t seed)
        : lab_(lab), trial_(trial), path_(path), aim_(aim), seed_(seed) {}

    DangerFit search(Sampling fresh) {
        constexpr int mostVerifications = 3;
        tryShare(0);
        way_ = meanAt(0) < aim_.value ? 1 : -1;
        // The far bound may be slow to play, so it is tried only if half of the way is too little.
        for (const double share : {0.5, 1.0}) {
            if (!isNear(nearest()) && !firstBeyond()) {
                tryShare(share);
            }
        }
        if (!firstBeyond() && !isNear(nearest()) && !aim_.isMetBy(meanDanger(dangersOf(nearest())))) {
            constexpr double leastGain = 0.01;
            const bool gains = missAt(0) - missAt(nearest()) >= leastGain;
            return {path_.numbersAt(gains ? way_ * nearest() : 0), true, fresh};
        }
        for (int round = 1;; ++round, fresh.seed += static_cast<std::uint64_t>(fresh.runs)) {
            narrowDown();
            const double share = nearest();
            const std::vector<double> verified = play(share, fresh, LabText::tr("Verifying on fresh seeds"));
            const bool isMet = aim_.isMetBy(meanDanger(verified));
            // The bounds may have seemed enough by luck. Other cells can then help, and more tries cannot.
            const bool fallsShort = !isMet && share == 1 && (meanDanger(verified).mean - aim_.value) * way_ < 0;
            if (round == mostVerifications || isMet || fallsShort) {
                return {path_.numbersAt(way_ * share), fallsShort, fresh};
            }
            append(dangers_[path_.numbersAt(way_ * share)], verified);
        }
    }

private:
    /// Empty where the numbers do not make valid tables.
    std::vector<double> play(double share, const Sampling& sampling, const std::string& task) {
        const std::optional<Trial> variant = path_.trialAt(trial_, way_ * share);
        if (!variant) {
            return {};
        }
        const std::vector<double> dangers = dangersAt(*measureFor(lab_, *variant, sampling, task), aim_.spot);
        return std::isnan(meanDanger(dangers).mean) ? std::vector{0.0} : dangers; // Every run is over before it.
    }

    /// A try that may be the one gets more runs.
    void tryShare(double share) {
        shares_.insert(std::ranges::upper_bound(shares_, share), share);
        const auto [entry, isNew] = dangers_.try_emplace(path_.numbersAt(way_ * share));
        if (!isNew) {
            return;
        }
        const Sampling few{.seed = seed_};
        const std::string task =
            share == 0 ? LabText::tr("Playing it as it is").arg() : LabText::tr("Try %1").arg(dangers_.size() - 1);
        entry->second = play(share, few, task);
        if (const Interval danger = meanDanger(entry->second);
            danger.holds(aim_.value) && danger.high - danger.mean > aim_.slack) {
            append(entry->second, play(share, {2 * few.runs, seed_ + static_cast<std::uint64_t>(few.runs)}, task));
        }
    }

    void narrowDown() {
        constexpr int mostTries = 6;
        for (int tries = 0; tries < mostTries && !isNear(nearest()); ++tries) {
            const std::optional<double> far = firstBeyond();
            if (!far) {
                tryShare(std::min(1.0, shares_.back() + 0.25));
                continue;
            }
            const double near = *std::prev(std::ranges::lower_bound(shares_, *far));
            const auto level = [](double danger) { return std::log(danger + 0.05); };
            const double part = (level(aim_.value) - level(meanAt(near))) / (level(meanAt(*far)) - level(meanAt(near)));
            tryShare(near + (*far - near) * (std::isfinite(part) ? std::clamp(part, 0.1, 0.9) : 0.5));
        }
    }

    const std::vector<double>& dangersOf(double share) const { return dangers_.at(path_.numbersAt(way_ * share)); }
    /// NaN where the tables are not valid.
    double meanAt(double share) const { return meanDanger(dangersOf(share)).mean; }
    double missAt(double share) const {
        return std::isnan(meanAt(share)) ? HUGE_VAL : std::abs(meanAt(share) - aim_.value);
    }
    bool isNear(double share) const { return missAt(share) <= aim_.slack / 2; }
    double nearest() const {
        return *std::ranges::min_element(shares_, {}, [this](double share) { return missAt(share); });
    }

    /// The least share above 0 that goes too far, or is not valid.
    std::optional<double> firstBeyond() const {
        const double* found = findIf(shares_, [this](double share) {
            return share > 0 && (std::isnan(meanAt(share)) || (meanAt(share) - aim_.value) * way_ >= 0);
        });
        return found != nullptr ? std::optional(*found) : std::nullopt;
    }

    Lab& lab_;
    const Trial& trial_;
    const KnobPath& path_;
    const DangerAim& aim_;
    std::uint64_t seed_;
    /// 1 toward more danger, -1 toward less.
    double way_ = 1;
    /// Those that were tried, ascending from 0. Several may round to the same numbers.
    std::vector<double> shares_;
    std::map<std::vector<double>, std::vector<double>> dangers_;
};

} // namespace

bool DangerAim::isMetBy(const Interval& danger) const {
    if (ceiling) {
        return danger.mean <= *ceiling;
    }
    return std::abs(danger.mean - value) <= slack || (danger.holds(value) && danger.high - danger.mean <= 3 * slack);
}

DangerFit searchDanger(Lab& lab, const Trial& trial, const KnobPath& path, const DangerAim& aim, std::uint64_t seed,
                       Sampling fresh) {
    return DangerSearch(lab, trial, path, aim, seed).search(fresh);
}

} // namespace hs::lab
