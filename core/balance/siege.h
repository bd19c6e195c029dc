#pragma once

#include <functional>
#include <queue>
#include <utility>
#include <vector>

namespace hs {

/// The damage that an objective takes from monsters who arrive, and then all hit it steadily.
class Siege {
public:
    /// Adds a rate of damage from that time on. A negative rate cancels an earlier one.
    void add(double fromSec, double damagePerSec) {
        if (damagePerSec != 0) {
            changes_.emplace(fromSec, damagePerSec);
        }
    }

    /// The total damage up to `sec`. Calls must come in order of time.
    double damageBy(double sec) {
        for (; !changes_.empty() && changes_.top().first <= sec; changes_.pop()) {
            rate_ += changes_.top().second;
            offset_ += changes_.top().second * changes_.top().first;
        }
        return rate_ * sec - offset_;
    }

private:
    using Change = std::pair<double, double>;

    std::priority_queue<Change, std::vector<Change>, std::greater<>> changes_;
    double rate_ = 0;
    double offset_ = 0;
};

} // namespace hs
