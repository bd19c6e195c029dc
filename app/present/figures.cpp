#include "app/present/figures.h"

#include "core/balance/danger_spot.h"
#include "core/base/text.h"
#include "core/base/translation.h"

#include <QLocale>

#include <cmath>
#include <initializer_list>
#include <utility>

namespace hs::app {
namespace {

/// Beyond this, digit groups no longer help.
constexpr double largestSpelledOut = 1e15;

double toThreeDigits(double value) {
    if (value == 0 || !std::isfinite(value)) {
        return value;
    }
    const double place = std::floor(std::log10(std::abs(value))) - 2;
    const double power = std::pow(10.0, std::abs(place));
    return place < 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

/// Tables are typed with a decimal point in every language, so figures are shown with one too.
std::string inDigitGroups(double whole) {
    return QLocale(QLocale::English, QLocale::UnitedStates).toString(whole, 'f', 0).toStdString();
}

} // namespace

std::string figure(double value) {
    constexpr double least = 5e-7;
    const double near = std::abs(value) < least ? 0 : toThreeDigits(value);
    return !std::isfinite(near)                  ? "–"
           : std::abs(near) >= largestSpelledOut ? QString::number(near, 'g', 3).toStdString()
           : std::abs(near) >= 100               ? inDigitGroups(near)
                                                 : rounded(near, 6);
}

std::string exactFigure(double value) {
    return std::abs(value) >= 100 && std::abs(value) < 1e5 ? inDigitGroups(std::round(value)) : figure(value);
}

std::string meanFigure(double value) {
    const double steps = std::abs(value) < 1 ? 100 : 10;
    return figure(std::abs(value) < 10 ? std::round(value * steps) / steps : value);
}

std::string shortFigure(double value) {
    const double size = std::abs(toThreeDigits(value));
    for (const auto& [power, letter] : {std::pair(1e12, "T"), {1e9, "B"}, {1e6, "M"}, {1e3, "k"}}) {
        if (size >= power && size < largestSpelledOut) {
            return figure(value / power) + letter;
        }
    }
    return figure(value);
}

std::string dangerFigure(double danger) {
    return std::abs(danger) < 9.995 ? formatDanger(danger) : figure(danger);
}

std::string durationFigure(double sec) {
    constexpr double longestInSeconds = 179.5; // So a column of waves or minutes has one form throughout.
    return sec < longestInSeconds ? EditText::tr("%1 s").arg(rounded(sec, sec < 10 ? 1 : 0))
                                  : formatClock(static_cast<int>(std::lround(sec)));
}

} // namespace hs::app
