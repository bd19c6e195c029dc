#pragma once

#include <vector>

namespace hs::app::guess {

/// The numbers that a formula gives, one for each row. NaN where it gives none.
struct Numbers {
    std::vector<double> all;

    std::vector<double> positive() const;
    /// These three are of the positive ones, and 0 if there are none.
    double median() const;
    double least() const;
    double most() const;
    bool areAllPositive() const { return positive().size() == all.size(); }
    bool hasGaps() const;
    /// Of the steps from one row to the next that change the value, the share that go up. A half if none does.
    double risingShare() const;
};

} // namespace hs::app::guess
