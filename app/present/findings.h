// What the lab has to say, in one form for the command line, the workbench and the report.
#pragma once

#include "core/balance/statistics.h"

#include <string>
#include <vector>

namespace hs::lab {

struct PlotSeries {
    enum class Style { Line, Dashed, Band, Bars };
    std::string name;
    Style style{};
    /// Index into the palette.
    std::size_t color = 0;
    /// One for each position; NaN once it has ended. A band has `lows` too.
    std::vector<double> values{};
    std::vector<double> lows{};
};

struct Plot {
    /// Over time a value holds until the next position. Names are at 0, 1, 2 and so on.
    enum class Axis { Time, Waves, Names };
    /// What a click on it leads to.
    enum class Subject { None, Deaths, Moments };

    std::string title;
    std::string unit;
    Axis axis{};
    Subject subject{};
    std::vector<double> positions{};
    std::vector<std::string> names{};
    std::vector<PlotSeries> series{};
    /// Its ticks are whole numbers, also where a percentile falls between two.
    bool isCount = false;

    /// Pads or cuts the series to the positions. One with no value is left out.
    void add(PlotSeries more);
};

struct Sheet {
    std::string title;
    /// The first is the header.
    std::vector<std::vector<std::string>> rows;
    /// A heat map's: 0 to 1 for each cell outside the first row and column.
    std::vector<std::vector<double>> heat{};
};

struct Findings {
    std::string headline;
    std::vector<std::string> notes{};
    std::vector<Plot> plots{};
    std::vector<Sheet> sheets{};

    /// One with a header alone is left out.
    void add(Sheet sheet);
    /// Adds the note on stand-ins, if there are any.
    void restOn(const std::vector<std::string>& standIns);
};

/// Okabe and Ito's colours, which stay apart under colour blindness, as 0xRRGGBB.
unsigned paletteColor(std::size_t index);

/// "61.5%".
std::string percentText(double share);
/// "61.5% (54.6% to 68%)".
std::string rateText(const Interval& rate);
/// "+3.5".
std::string signedText(double value, int decimals = 1);
/// "+3.5 (-1 to +8)".
std::string changeText(const Interval& change);

/// The smallest of 1, 2 and 5 times a power of ten that is at least `rough`.
double roundStep(double rough);

} // namespace hs::lab
