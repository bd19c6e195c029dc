#include "core/balance/median_interval.h"

#include <boost/math/distributions/binomial.hpp>

#include <cstddef>
#include <limits>

namespace hs {

Interval medianInterval(std::span<const double> sorted) {
    constexpr double tail = 0.025;
    constexpr double endless = std::numeric_limits<double>::infinity();
    const boost::math::binomial below(static_cast<double>(sorted.size()), 0.5);
    std::size_t rank = 0;
    while (boost::math::cdf(below, static_cast<double>(rank)) <= tail) {
        ++rank;
    }
    const double median = quantile(sorted, 0.5);
    return rank == 0 ? Interval{median, -endless, endless}
                     : Interval{median, sorted[rank - 1], sorted[sorted.size() - rank]};
}

} // namespace hs
