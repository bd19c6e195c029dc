// Numbers as people read them, in texts, sheets, axes and read-outs. JSON and CSV keep the full numbers.
#pragma once

#include <string>

namespace hs::app {

/// Three significant digits, with digit groups: "0.125", "12.5", "508", "8,990,000". A dash for NaN.
std::string figure(double value);
/// For planned totals, which are exact: as figure(), but with every whole digit below 100,000, as in "2,854".
std::string exactFigure(double value);
/// For the mean of a few runs: as figure(), but with one decimal at most, or two below 1.
std::string meanFigure(double value);
/// Where room is short: "508", "28.1k", "8.99M".
std::string shortFigure(double value);
/// Two decimals below 10: "0.62", "1.00", "12.5".
std::string dangerFigure(double danger);
/// "4.5 s", "90 s", or from three minutes on "05:00".
std::string durationFigure(double sec);

} // namespace hs::app
