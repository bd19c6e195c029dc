#pragma once

#include "core/balance/statistics.h"

#include <span>

namespace hs {

/// The fewest values whose median has an interval.
constexpr int fewestForMedianInterval = 6;

/// The median, between the two order statistics that hold it at least 95 times in 100 whatever the distribution. With
/// too few values it has no bounds. `sorted` is not empty.
Interval medianInterval(std::span<const double> sorted);

} // namespace hs
