#include "app/proposal/guess/numbers.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>

namespace hs::app::guess {

std::vector<double> Numbers::positive() const {
    std::vector<double> kept;
    std::ranges::copy_if(all, std::back_inserter(kept), [](double number) { return number > 0; });
    std::ranges::sort(kept);
    return kept;
}

double Numbers::median() const {
    const std::vector<double> sorted = positive();
    return sorted.empty() ? 0 : sorted[sorted.size() / 2];
}

double Numbers::least() const {
    const std::vector<double> sorted = positive();
    return sorted.empty() ? 0 : sorted.front();
}

double Numbers::most() const {
    const std::vector<double> sorted = positive();
    return sorted.empty() ? 0 : sorted.back();
}

bool Numbers::hasGaps() const {
    return std::ranges::any_of(all, [](double number) { return std::isnan(number); });
}

double Numbers::risingShare() const {
    double up = 0;
    double down = 0;
    for (std::size_t i = 1; i < all.size(); ++i) {
        up += all[i] > all[i - 1] ? 1 : 0;
        down += all[i] < all[i - 1] ? 1 : 0;
    }
    return up + down > 0 ? up / (up + down) : 0.5;
}

} // namespace hs::app::guess
