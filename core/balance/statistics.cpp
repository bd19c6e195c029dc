#include "core/balance/statistics.h"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace hs {
namespace {

/// A two-sided 95% interval ends at this quantile.
constexpr double upperQuantile = 0.975;
const double z95 = boost::math::quantile(boost::math::normal(), upperQuantile);

double studentPoint(std::size_t degrees) {
    return boost::math::quantile(boost::math::students_t(static_cast<double>(degrees)), upperQuantile);
}

/// The difference of two Wilson intervals whose samples have the correlation `phi`.
Interval differenceOf(const Interval& first, const Interval& second, double phi) {
    const auto reach = [&](double a, double b) { return std::sqrt(std::max(0.0, a * a - 2 * phi * a * b + b * b)); };
    const double difference = first.mean - second.mean;
    return {difference, difference - reach(first.mean - first.low, second.high - second.mean),
            difference + reach(first.high - first.mean, second.mean - second.low)};
}

} // namespace

Interval wilsonInterval(int successes, int trials) {
    if (trials == 0) {
        return {0, 0, 1};
    }
    const double n = trials;
    const double p = successes / n;
    const double centre = (p + z95 * z95 / (2 * n)) / (1 + z95 * z95 / n);
    const double half = z95 * std::sqrt(p * (1 - p) / n + z95 * z95 / (4 * n * n)) / (1 + z95 * z95 / n);
    return {p, successes == 0 ? 0 : centre - half, successes == trials ? 1 : centre + half};
}

Interval independentDifference(Successes first, Successes second) {
    return differenceOf(wilsonInterval(first.count, first.trials), wilsonInterval(second.count, second.trials), 0);
}

Interval pairedDifference(const PairedCounts& counts) {
    const int pairs = counts.both + counts.onlyFirst + counts.onlySecond + counts.neither;
    const Interval first = wilsonInterval(counts.both + counts.onlyFirst, pairs);
    const Interval second = wilsonInterval(counts.both + counts.onlySecond, pairs);
    const double e = counts.both;
    const double f = counts.onlyFirst;
    const double g = counts.onlySecond;
    const double h = counts.neither;
    const double margins = (e + f) * (g + h) * (e + g) * (f + h);
    const double cross = e * h - f * g;
    const double phi = margins == 0 ? 0 : (cross > 0 ? std::max(0.0, cross - pairs / 2.0) : cross) / std::sqrt(margins);
    return differenceOf(first, second, phi);
}

Interval meanInterval(std::span<const double> values) {
    const auto n = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / std::max(1.0, n);
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    const double half = values.size() < 2 ? std::numeric_limits<double>::infinity()
                                          : studentPoint(values.size() - 1) * std::sqrt(squares / (n - 1) / n);
    return {mean, mean - half, mean + half};
}

Interval clamped(const Interval& interval, double least, double most) {
    return {interval.mean, std::max(least, interval.low), std::min(most, interval.high)};
}

void Disagreement::add(int group, double value) {
    const auto index = static_cast<std::size_t>(group);
    groups_.resize(std::max(groups_.size(), index + 1));
    ++groups_[index].first;
    replace(group, 0, value);
}

void Disagreement::replace(int group, double was, double value) {
    groups_.at(static_cast<std::size_t>(group)).second += value - was;
    squares_ += value * value - was * was;
}

double Disagreement::variance() const {
    double groups = 0;
    double values = 0;
    double sum = 0;
    double explained = 0;
    for (const auto& [count, total] : groups_) {
        groups += count > 0 ? 1 : 0;
        values += count;
        sum += total;
        explained += count > 0 ? total * total / count : 0;
    }
    if (groups < 2 || values <= groups) {
        return 0;
    }
    const double between = (explained - sum * sum / values) / (groups - 1);
    const double within = std::max(0.0, squares_ - explained) / (values - groups);
    return between > within ? (between - within) * (1 - within / between) * groups / values : 0;
}

Interval Disagreement::widened(const Interval& pooled) const {
    const double margin = z95 * std::sqrt(variance());
    if (margin == 0) {
        return pooled;
    }
    return {pooled.mean, pooled.mean - std::hypot(pooled.mean - pooled.low, margin),
            pooled.mean + std::hypot(pooled.high - pooled.mean, margin)};
}

std::vector<double> solved(std::vector<std::vector<double>> matrix, std::vector<double> right) {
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

double quantile(std::span<const double> sorted, double share) {
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - static_cast<double>(below));
}

std::vector<SurvivalStep> survivalCurve(std::vector<Lifetime> lifetimes) {
    std::ranges::sort(lifetimes, {}, &Lifetime::sec);
    std::vector<SurvivalStep> curve;
    double alive = 1;
    double variance = 0;
    for (std::size_t i = 0; i < lifetimes.size();) {
        SurvivalStep step{lifetimes[i].sec, {}, static_cast<int>(lifetimes.size() - i), 0};
        for (; i < lifetimes.size() && lifetimes[i].sec == step.sec; ++i) {
            step.deaths += lifetimes[i].died ? 1 : 0;
        }
        if (step.deaths == 0) {
            continue;
        }
        const double left = step.atRisk - step.deaths;
        alive *= left / step.atRisk;
        if (left > 0) {
            variance += step.deaths / (step.atRisk * left);
            const double power = std::exp(z95 * std::sqrt(variance) / -std::log(alive));
            step.alive = {alive, std::pow(alive, power), std::pow(alive, 1 / power)};
        }
        curve.push_back(step);
    }
    return curve;
}

} // namespace hs
