#pragma once

// Powers and logarithms that give the same bits on every platform, as the C library's do not.

namespace hs {

double naturalLog(double x);
double exponential(double x);
double power(double base, double exponent);

} // namespace hs
