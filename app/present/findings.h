// The result of a use case, in one form for the command line, the workbench and the report.
#pragma once

#include "app/present/chart.h"
#include "core/balance/statistics.h"

#include <set>
#include <utility>

namespace hs::lab {

using app::Chart;
using app::ChartSeries;

struct Sheet {
    std::string title;
    /// The first row is the header.
    std::vector<std::vector<std::string>> rows;
    /// For a heat map: 0 to 1 for each cell outside the first row and column.
    std::vector<std::vector<double>> heat{};
    /// The row and column of each cell that is shown as a warning.
    std::set<std::pair<std::size_t, std::size_t>> warnings{};

    void markLastCell() { warnings.emplace(rows.size() - 1, rows.back().size() - 1); }
    /// Adds a row that ends in "met", or in "missed" as a warning.
    void addVerdict(std::vector<std::string> cells, bool isMet);
};

struct Findings {
    std::string headline;
    std::vector<std::string> notes{};
    std::vector<Chart> charts{};
    std::vector<Sheet> sheets{};
    /// What to act on. It stands right under the headline, each on a line of its own.
    std::vector<std::string> advice{};
    /// So many of the sheets stand before the charts.
    std::size_t leadingSheets = 0;

    /// A sheet that has only its header is left out.
    void add(Sheet sheet);
    /// Adds the note on stand-ins, if there are any.
    void restOn(const std::vector<std::string>& standIns);
};

/// "61.5%".
std::string percentText(double share);
/// "61.5% (54.6% to 68%)".
std::string rateText(const Interval& rate);
/// "+3.5".
std::string signedText(double value, int decimals = 1);
/// "+3.5 (-1 to +8)".
std::string changeText(const Interval& change);

} // namespace hs::lab
