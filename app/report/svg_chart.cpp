#include "app/report/svg_chart.h"

#include "app/present/figures.h"
#include "app/report/markup.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace hs::lab {
namespace {

class SvgChart {
public:
    using Style = ChartSeries::Style;

    SvgChart(const Chart& chart, int width) : chart_(chart.stacked()), width_(width) {
        const double highest = chart_.highestValue();
        const double range = highest - chart_.lowestValue();
        const bool isWhole = chart_.isLogarithmic || chart_.quantity == Chart::Quantity::Count;
        step_ = app::roundStep(range > 0 ? std::max(range / 5, isWhole ? 1.0 : 0) : 1);
        base_ = std::floor(chart_.lowestValue() / step_) * step_;
        ticks_ = std::max(1, static_cast<int>(std::ceil((highest - base_) / step_ - 1e-9)));
    }

    std::string draw() const {
        std::string svg;
        for (int tick = 0; tick <= ticks_; ++tick) {
            const double value = base_ + tick * step_;
            svg += element("path", "",
                           "d='M" + pointOf(from(), value) + " " + pointOf(to(), value) + "' stroke='#e3e5ec'");
            svg += label(left - 6, yOf(value) + 4, "end",
                         app::shortFigure(chart_.isLogarithmic ? std::pow(10.0, value) : value));
        }
        for (const double at : positionTicks()) {
            svg += label(xOf(at), bottom + 15, "middle", chart_.tickLabel(at));
        }
        for (std::size_t s = 0; s < chart_.series.size(); ++s) {
            const Style style = chart_.series[s].style;
            const bool isLoose = style == Style::Grouped || style == Style::Points || style == Style::Mark ||
                                 (style == Style::Bars && !chart_.isOverTime()) ||
                                 (style == Style::Band && chart_.axis == Chart::Axis::Names);
            svg += isLoose ? marksOf(s) : shapesOf(chart_.series[s]);
        }
        return element("svg", svg,
                       "viewBox='0 0 " + std::to_string(width_) + " 190' role='img' aria-label=\"" +
                           escaped(chart_.title) + '"');
    }

private:
    static constexpr double left = 48;
    static constexpr double top = 8;
    static constexpr double bottom = 168;

    double from() const { return chart_.start(); }
    double to() const { return chart_.isOfRows() ? chart_.end() : std::max(chart_.end(), from() + 1); }
    double xOf(double position) const { return left + (width_ - 18 - left) * (position - from()) / (to() - from()); }
    double yOf(double value) const { return bottom - (bottom - top) * (value - base_) / (ticks_ * step_); }
    std::string pointOf(double position, double value) const {
        return rounded(xOf(position), 1) + "," + rounded(yOf(value), 1);
    }

    static std::string label(double x, double y, const std::string& anchor, const std::string& text) {
        return element("text", escaped(text),
                       "x='" + rounded(x, 1) + "' y='" + rounded(y, 1) + "' text-anchor='" + anchor + "'");
    }

    std::vector<double> positionTicks() const {
        const double rough = (to() - from()) / (chart_.isOverTime() ? 8 : chart_.isOfRows() ? 6 : width_ / 24.0);
        if (!chart_.isOverTime() || rough <= 10) {
            return chart_.roundPositions(from(), to(), chart_.isOfRows() ? rough : std::max(1.0, rough));
        }
        const double stride = rough <= 30 ? 30 : 60 * app::roundStep(std::max(1.0, rough / 60));
        std::vector<double> ticks;
        for (int tick = 0; tick * stride <= to(); ++tick) {
            ticks.push_back(tick * stride);
        }
        return ticks;
    }

    /// The dots, marks or bars of a series, as the strokes of one path.
    std::string marksOf(std::size_t index) const {
        const ChartSeries& series = chart_.series[index];
        const bool isGrouped = series.style == Style::Grouped;
        const bool isBand = series.style == Style::Band;
        const double width = isGrouped ? 0.8 / static_cast<double>(chart_.series.size()) : isBand ? 0.9 : 0.7;
        const double shift = isGrouped ? (static_cast<double>(index) + 0.5) * width - 0.4 : 0;
        const double reach = series.style == Style::Mark ? 0.45 : 0;
        std::vector<std::string> strokes;
        for (std::size_t i = 0; i < series.values.size(); ++i) {
            if (const double at = chart_.positions[i] + shift, value = series.values[i]; !std::isnan(value)) {
                strokes.push_back(joined({"M", pointOf(at - reach, series.lows.empty() ? value : series.lows[i]),
                                          pointOf(at + reach, value)},
                                         " "));
            }
        }
        const std::string stroke = series.style == Style::Points ? "5' stroke-linecap='round"
                                   : series.style == Style::Mark ? "2"
                                                                 : rounded(xOf(from() + width) - left);
        return element("path", "",
                       "d='" + joined(strokes, " ") + "' stroke='" + series.cssColor() + "' stroke-width='" + stroke +
                           (isBand ? "' opacity='.25'" : "'"));
    }

    /// The outline of the values from one index up to another: a staircase over time, and otherwise a line.
    std::vector<std::string> pointsOf(const std::vector<double>& values, std::size_t first, std::size_t end) const {
        std::vector<std::string> points;
        for (std::size_t i = first; i < end; ++i) {
            if (i == first || !chart_.isOverTime() || rounded(yOf(values[i]), 1) != rounded(yOf(values[i - 1]), 1)) {
                if (i > first && chart_.isOverTime()) {
                    points.push_back(pointOf(chart_.positions[i], values[i - 1]));
                }
                points.push_back(pointOf(chart_.positions[i], values[i]));
            }
        }
        if (chart_.isOverTime()) {
            points.push_back(pointOf(chart_.positions[std::min(end, values.size() - 1)], values[end - 1]));
        }
        return points;
    }

    /// A line or an area for each stretch of a series that has values.
    std::string shapesOf(const ChartSeries& series) const {
        std::string shapes;
        for (std::size_t first = 0, end = 0; first < series.values.size(); first = ++end) {
            while (end < series.values.size() && !std::isnan(series.values[end])) {
                ++end;
            }
            shapes += end > first ? shapeOf(series, first, end) : "";
        }
        return shapes;
    }

    std::string shapeOf(const ChartSeries& series, std::size_t first, std::size_t end) const {
        std::vector<std::string> points = pointsOf(series.values, first, end);
        if (series.lows.empty()) {
            return element("polyline", "",
                           "points='" + joined(points, " ") + "' fill='none' stroke-width='2' stroke='" +
                               series.cssColor() + (series.style == Style::Dashed ? "' stroke-dasharray='5 3'" : "'"));
        }
        const std::vector<std::string> lower = pointsOf(series.lows, first, end);
        points.insert(points.end(), lower.rbegin(), lower.rend());
        return element("polygon", "",
                       "points='" + joined(points, " ") + "' fill='" + series.cssColor() +
                           (series.style == Style::Band ? "' opacity='.25'" : "' opacity='.85'"));
    }

    Chart chart_;
    int width_;
    /// The lowest tick.
    double base_ = 0;
    double step_ = 1;
    int ticks_ = 1;
};

} // namespace

std::string svgOf(const Chart& chart, int width) {
    return SvgChart(chart, width).draw();
}

} // namespace hs::lab
