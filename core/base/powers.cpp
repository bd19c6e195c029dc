#include "core/base/powers.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace hs {
namespace {

// ln 2 in two parts, of which the first times any exponent of a double is exact.
constexpr double ln2Head = 0x1.62e42feep-1; // NOLINT(modernize-use-std-numbers)
constexpr double ln2Tail = 0x1.a39ef35793c76p-33;

} // namespace

double naturalLog(double x) {
    if (!(x > 0) || std::isinf(x)) {
        return x == 0 ? -std::numeric_limits<double>::infinity() : x > 0 ? x : std::nan("");
    }
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < 1 / std::numbers::sqrt2) {
        mantissa *= 2;
        --exponent;
    }
    // ln m = 2 (z + z^3 / 3 + z^5 / 5 + ...), and |z| < 0.18 here.
    const double z = (mantissa - 1) / (mantissa + 1);
    double series = 0;
    for (int odd = 25; odd >= 1; odd -= 2) {
        series = series * z * z + 1.0 / odd;
    }
    return exponent * ln2Head + (2 * z * series + exponent * ln2Tail);
}

double exponential(double x) {
    if (!(std::abs(x) < 750)) {
        return x > 0 ? std::numeric_limits<double>::infinity() : x < 0 ? 0 : x;
    }
    // e^x = 2^k e^r, with |r| < 0.35.
    const double k = std::round(x / std::numbers::ln2);
    const double r = x - k * ln2Head - k * ln2Tail;
    double series = 1;
    for (int n = 16; n >= 1; --n) {
        series = 1 + series * r / n;
    }
    return std::ldexp(series, static_cast<int>(k));
}

double power(double base, double exponent) {
    if (exponent == 0.5) {
        return std::sqrt(base);
    }
    if (exponent != std::floor(exponent) || std::abs(exponent) > 1e9) {
        return base == 1 ? 1 : exponential(exponent * naturalLog(base));
    }
    // By squaring, so that 2^10 is exactly 1024.
    double result = 1;
    for (auto left = static_cast<unsigned>(std::abs(exponent)); left > 0; left /= 2, base *= base) {
        result *= left % 2 == 1 ? base : 1;
    }
    return exponent < 0 ? 1 / result : result;
}

} // namespace hs
