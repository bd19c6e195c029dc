#include "app/present/chart.h"

#include "core/base/time.h"
#include "db/formats/csv/records.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace hs::app {

std::string ChartSeries::cssColor() const {
    if (const auto* themed = std::get_if<ThemeColor>(&color)) {
        return *themed == ThemeColor::Text ? "#1c1e26" : *themed == ThemeColor::DimText ? "#555b6b" : "#d55e00";
    }
    return std::holds_alternative<int>(color) ? paletteColor(std::get<int>(color)) : std::get<std::string>(color);
}

const char* ChartSeries::legendMark() const {
    switch (style) {
    case Style::Line:
    case Style::Mark: return "━";
    case Style::Dashed: return "╌";
    case Style::Band: return "▒";
    case Style::Points: return "●";
    default: return "■";
    }
}

void Chart::add(ChartSeries more) {
    more.values.resize(positions.size(), none);
    more.lows.resize(more.style == ChartSeries::Style::Band ? positions.size() : 0, none);
    if (!std::ranges::all_of(more.values, [](double value) { return std::isnan(value); })) {
        series.push_back(std::move(more));
    }
}

void Chart::addPlayed(ChartSeries more) {
    more.isPlayed = true;
    add(std::move(more));
}

void Chart::addName(std::string name) {
    positions.push_back(static_cast<double>(names.size()));
    names.push_back(std::move(name));
}

double Chart::margin() const {
    const double length = axis == Axis::Numbers ? positions.back() - positions.front() : 0;
    return isOverTime() ? 0 : length > 0 ? length / 50 : std::max(0.5, std::abs(positions.front()) * 1e-9);
}

std::string Chart::tickLabel(double position) const {
    if (axis == Axis::Numbers) {
        return formatNumber(std::abs(position) < 1e-6 ? position : snapDecimal(position));
    }
    const auto whole = static_cast<int>(position);
    if (axis == Axis::Names) {
        return std::cmp_less(whole, names.size()) ? names.at(static_cast<std::size_t>(whole)) : "";
    }
    return isOverTime() ? formatClock(whole) : std::to_string(whole);
}

std::vector<double> Chart::roundPositions(double from, double to, double rough) const {
    constexpr int most = 500;
    const bool areWhole = std::ranges::all_of(positions, [](double at) { return at == std::round(at); });
    const double stride = roundStep(areWhole ? std::max(1.0, rough) : rough);
    const double first = std::ceil(from / stride);
    std::vector<double> ticks;
    for (int i = 0; i < most && (first + i) * stride <= to; ++i) {
        ticks.push_back((first + i) * stride);
    }
    return ticks;
}

double Chart::lowestValue() const {
    double lowest = isLogarithmic ? none : 0;
    for (const ChartSeries& each : series) {
        for (const double value : each.values) {
            lowest = std::fmin(lowest, value);
        }
    }
    return std::isnan(lowest) ? 0 : isLogarithmic ? std::ceil(snapDecimal(lowest)) - 1 : lowest;
}

double Chart::highestValue() const {
    double highest = isLogarithmic ? lowestValue() : 0;
    for (const ChartSeries& each : series) {
        for (const double value : each.values) {
            highest = std::fmax(highest, value);
        }
    }
    return highest;
}

Chart Chart::stacked() const {
    Chart chart = *this;
    std::vector<double> tops(positions.size());
    for (ChartSeries& each : chart.series) {
        const bool stacks = each.style == ChartSeries::Style::Bars;
        for (std::size_t i = 0; i < tops.size() && (stacks || each.style == ChartSeries::Style::Grouped); ++i) {
            each.lows.push_back(std::isnan(each.values[i]) ? none : tops[i]);
            if (stacks && !std::isnan(each.values[i])) {
                each.values[i] = tops[i] += each.values[i];
            }
        }
    }
    const auto drawn = [&](double value) {
        const double cut = value > ceiling ? ceiling : value;
        return !isLogarithmic ? cut : cut > 0 ? std::log10(cut) : none;
    };
    for (ChartSeries& each : chart.series) {
        std::ranges::transform(each.values, each.values.begin(), drawn);
    }
    const double floor = chart.lowestValue();
    for (ChartSeries& each : chart.series) {
        for (std::size_t i = 0; i < each.lows.size(); ++i) {
            each.lows[i] = std::isnan(each.values[i]) ? none
                           : isLogarithmic            ? std::fmax(floor, drawn(each.lows[i]))
                                                      : drawn(each.lows[i]);
        }
    }
    return chart;
}

std::string Chart::toCsv() const {
    const auto number = [](double value) { return "," + (std::isnan(value) ? "" : formatNumber(value)); };
    // A leading space keeps a spreadsheet from running a designer's name as a formula.
    const auto field = [](const std::string& name) {
        return db::fieldSource((name.find_first_of("=+-@") == 0 ? " " : "") + name, ',', false);
    };
    std::string text = "\xEF\xBB\xBF";
    text += isOfRows()            ? field(axisName)
            : isOverTime()        ? "Sec"
            : axis == Axis::Waves ? "Wave"
            : axis == Axis::Draws ? "Draw"
                                  : "Name";
    for (const ChartSeries& s : series) {
        text += "," + (s.lows.empty() ? field(s.name) : field(s.name + " (low)") + "," + field(s.name + " (high)"));
    }
    for (std::size_t i = 0; i < positions.size(); ++i) {
        text += "\r\n" + (axis == Axis::Names ? field(names[i]) : formatNumber(positions[i]));
        for (const ChartSeries& s : series) {
            text += (s.lows.empty() ? "" : number(s.lows[i])) + number(s.values[i]);
        }
    }
    return text + "\r\n";
}

const char* paletteColor(int index) {
    constexpr std::array colors{"#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#d55e00", "#0072b2", "#c9bd2a"};
    return colors.at(static_cast<std::size_t>(index) % colors.size());
}

double roundStep(double rough) {
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    const double digit = rough / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

} // namespace hs::app
