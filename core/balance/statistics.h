// Estimates with their 95% intervals.
#pragma once

#include <span>
#include <utility>
#include <vector>

namespace hs {

struct Interval {
    double mean = 0;
    double low = 0;
    double high = 0;

    bool holds(double value) const { return low <= value && value <= high; }
};

/// Wilson's score interval for a proportion. With no trials it spans 0 to 1.
Interval wilsonInterval(int successes, int trials);

struct Successes {
    int count = 0;
    int trials = 0;
};

/// The first proportion minus the second, by Newcombe's method 10 for independent samples (Statistics in Medicine 17,
/// 1998).
Interval independentDifference(Successes first, Successes second);

/// How many pairs had a success in both trials, in one alone, and in neither.
struct PairedCounts {
    int both = 0;
    int onlyFirst = 0;
    int onlySecond = 0;
    int neither = 0;
};

/// The first proportion minus the second, by Newcombe's method 10 for paired data (Statistics in Medicine 17, 1998).
Interval pairedDifference(const PairedCounts& counts);

/// Student's interval. With fewer than two values it has no bounds.
Interval meanInterval(std::span<const double> values);

/// With both bounds kept from `least` to `most`.
Interval clamped(const Interval& interval, double least, double most);

/// How far groups of values differ in their means, beyond chance: a one-way analysis of variance.
class Disagreement {
public:
    /// `group` counts from 0.
    void add(int group, double value);
    /// Changes a value that was added.
    void replace(int group, double was, double value);
    /// `pooled` is an interval of the mean of all values. The result also holds the mean of any one such group.
    Interval widened(const Interval& pooled) const;

private:
    /// The variance of the groups' means, each shrunk toward the whole by the share of their spread that is chance.
    double variance() const;

    /// By group: how many values, and their sum.
    std::vector<std::pair<double, double>> groups_;
    double squares_ = 0;
};

/// Solves matrix · x = right, for a positive definite matrix.
std::vector<double> solved(std::vector<std::vector<double>> matrix, std::vector<double> right);

/// Interpolated between neighbours, as Excel's PERCENTILE is. `sorted` is not empty.
double quantile(std::span<const double> sorted, double share);

struct Lifetime {
    double sec = 0;
    /// False for a censored run: one that was not watched any longer.
    bool died = false;
};

struct SurvivalStep {
    double sec = 0;
    /// The share that outlives `sec`.
    Interval alive;
    int atRisk = 0;
    int deaths = 0;
};

/// The Kaplan-Meier curve, with a step for each time of death. Its intervals are Greenwood's, on the log-log scale.
std::vector<SurvivalStep> survivalCurve(std::vector<Lifetime> lifetimes);

} // namespace hs
