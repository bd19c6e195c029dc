#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace hs::app {

/// A colour that the front end takes from its theme.
enum class ThemeColor { Text, DimText, Accent };

struct ChartSeries {
    enum class Style {
        Line,
        Dashed,
        /// An area from `lows` up to `values`.
        Band,
        /// A bar at each position, or over time an area, on top of the Bars series before it.
        Bars,
        /// A stroke across the bar at each position.
        Mark,
        /// A bar at each position, beside those of the other series.
        Grouped,
        /// A dot at each position.
        Points,
    };

    /// For a line among many.
    enum class Weight { Usual, Faint, Bold };

    std::string name;
    Style style{};
    /// An index into the palette, a colour of the theme, or "#RRGGBB".
    std::variant<int, ThemeColor, std::string> color{};
    /// A value or `Chart::none` for each of the chart's positions. Over time, each holds until the next position.
    std::vector<double> values{};
    std::vector<double> lows{};
    /// The id of the monster or the weapon that it shows, if any.
    std::string monster{};
    Weight weight{};
    /// Whether it rests on bot runs, so that a front end can dim it while those are out of date.
    bool isPlayed = false;

    /// "#RRGGBB". The theme's colours are those of a printed page.
    std::string cssColor() const;
    /// The character that stands for its style in a legend.
    const char* legendMark() const;
};

/// What a chart shows, in the window, in the report and as CSV.
struct Chart {
    enum class Axis { Time, Waves, Names, Draws, Numbers };
    /// What a click on it leads to.
    enum class Subject { None, Deaths, Moments };
    /// A count has whole ticks, also for an expected value such as 2.4. A percentage that nears 100 ends there.
    enum class Quantity { Amount, Count, Percent };
    static constexpr double none = std::numeric_limits<double>::quiet_NaN();

    std::string title;
    std::string unit;
    Axis axis{};
    Subject subject{};
    /// Seconds, the numbers of waves or draws, indexes into `names`, or any numbers, which may repeat; ascending.
    std::vector<double> positions{};
    /// Over numbers: what each position stands for.
    std::vector<std::string> names{};
    std::vector<ChartSeries> series{};
    Quantity quantity{};
    /// Empty, or a warning or `none` for each position. Over waves: the share by which the wave misses its target.
    /// Over names: the index of the grouped bar to mark, or infinity for the whole group.
    std::vector<double> warnings{};
    /// What the positions are. Only a chart of a table's rows has it.
    std::string axisName{};
    bool isLogarithmic = false;
    /// Higher values are drawn at this one. Read-outs and the CSV have them in full.
    double ceiling = std::numeric_limits<double>::infinity();

    /// Pads or cuts the series to the positions. A series with no value is left out.
    void add(ChartSeries more);
    /// The same for a series that rests on bot runs.
    void addPlayed(ChartSeries more);
    /// Adds a position to a chart over names.
    void addName(std::string name);

    bool isOverTime() const { return axis == Axis::Time; }
    bool isOfRows() const { return !axisName.empty(); }
    /// The ends of the horizontal axis, with room for the outer bars.
    double start() const { return isOverTime() || positions.empty() ? 0 : positions.front() - margin(); }
    double end() const { return positions.empty() ? 1 : positions.back() + margin(); }
    double margin() const;
    std::string tickLabel(double position) const;
    /// The round positions from one to another, at least `rough` apart. Not for a chart over time.
    std::vector<double> roundPositions(double from, double to, double rough) const;
    /// The ends of the values of a stacked() chart, which on a linear scale take in 0.
    double lowestValue() const;
    double highestValue() const;
    /// The chart as it is drawn: each bar reaches from its `lows` up to its `values`. On a logarithmic scale those are
    /// powers of ten, the bars stand on a whole one below the least, and a value of 0 or less is left out.
    Chart stacked() const;
    /// UTF-8 with a BOM, for Excel.
    std::string toCsv() const;
};

/// The values of a series. `read` gives a number, or an optional one, for each item.
template <class Items, class Read>
std::vector<double> seriesValues(const Items& items, Read read) {
    std::vector<double> values;
    values.reserve(items.size());
    for (const auto& item : items) {
        values.push_back(std::optional<double>(std::invoke(read, item)).value_or(Chart::none));
    }
    return values;
}

/// Okabe and Ito's colours, which stay apart under colour blindness, as "#RRGGBB".
const char* paletteColor(int index);

/// The smallest of 1, 2 and 5 times a power of ten that is at least `rough`.
double roundStep(double rough);

} // namespace hs::app
