#include "core/schema/formula/arithmetic.h"

#include "core/base/powers.h"
#include "core/base/time.h"

#include <cmath>
#include <compare>

namespace hs::formula {
namespace {

using Argument = std::function<double(std::size_t)>;

double extreme(std::size_t count, const Argument& argument, bool isLargest) {
    double best = count > 0 ? argument(0) : std::nan("");
    for (std::size_t i = 1; i < count; ++i) {
        const double value = argument(i);
        best = std::isnan(value) || (isLargest ? value > best : value < best) ? value : best;
    }
    return best;
}

/// The line through the points at the first argument. It stays level before the first point and after the last.
double onCurve(std::size_t count, const Argument& argument) {
    const double x = argument(0);
    for (std::size_t i = 1; i + 1 < count; i += 2) {
        const double toX = argument(i);
        if (x < toX && i == 1) {
            return argument(2);
        }
        if (x < toX) {
            const double fromX = argument(i - 2);
            const double fromY = argument(i - 1);
            return fromY + (argument(i + 1) - fromY) * (x - fromX) / (toX - fromX);
        }
    }
    return std::isnan(x) || count < 3 ? std::nan("") : argument(count - 1);
}

double switched(std::size_t count, const Argument& argument) {
    const double wanted = argument(0);
    for (std::size_t i = 1; i + 1 < count; i += 2) {
        if (argument(i) == wanted) {
            return argument(i + 1);
        }
    }
    return count % 2 == 0 ? argument(count - 1) : std::nan("");
}

bool anyIs(bool truth, std::size_t count, const Argument& argument) {
    for (std::size_t i = 0; i < count; ++i) {
        if ((argument(i) != 0) == truth) {
            return true;
        }
    }
    return false;
}

double ofTwo(Function function, double a, double b) {
    switch (function) {
    case Function::Add: return a + b;
    case Function::Subtract: return a - b;
    case Function::Multiply: return a * b;
    case Function::Divide: return a / b;
    case Function::Power: return power(a, b);
    case Function::Mod: return a - b * std::floor(snapDecimal(a / b));
    case Function::Round: return std::round(snapDecimal(a * power(10, std::round(b)))) / power(10, std::round(b));
    case Function::Equal: return a == b ? 1 : 0;
    case Function::Unequal: return a != b ? 1 : 0;
    case Function::Less: return a < b ? 1 : 0;
    case Function::AtMost: return a <= b ? 1 : 0;
    case Function::Greater: return a > b ? 1 : 0;
    case Function::AtLeast: return a >= b ? 1 : 0;
    default: return std::nan("");
    }
}

} // namespace

double calculate(Function function, std::size_t count, const Argument& argument) {
    switch (function) {
    case Function::Min:
    case Function::Max: return extreme(count, argument, function == Function::Max);
    case Function::Curve: return onCurve(count, argument);
    case Function::Switch: return switched(count, argument);
    case Function::And: return anyIs(false, count, argument) ? 0 : 1;
    case Function::Or: return anyIs(true, count, argument) ? 1 : 0;
    default: break;
    }
    const double x = argument(0);
    switch (function) {
    case Function::If: return std::isnan(x) ? x : argument(x != 0 ? 1 : 2);
    case Function::Not: return x == 0 ? 1 : 0;
    case Function::Negate: return -x;
    case Function::Floor: return std::floor(snapDecimal(x));
    case Function::Ceil: return std::ceil(snapDecimal(x));
    case Function::Abs: return std::abs(x);
    case Function::Sqrt: return std::sqrt(x);
    case Function::Ln: return naturalLog(x);
    case Function::Exp: return exponential(x);
    case Function::Clamp: return x < argument(1) ? argument(1) : x > argument(2) ? argument(2) : x;
    default: return ofTwo(function, x, count > 1 ? argument(1) : 0);
    }
}

} // namespace hs::formula
