// The overview as a table that can be sorted, for the window, the terminal and the report.
#pragma once

#include "app/lab/overview/overview_change.h"
#include "app/present/findings.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hs::lab {

enum class OverviewColumn : std::uint8_t {
    Order,
    Danger,
    DangerChange,
    WinRate,
    WinRateChange,
    Length,
    LengthChange,
    Count,
    CountChange,
    Score,
    Spike,
    Note
};
constexpr std::size_t overviewColumnCount = static_cast<std::size_t>(OverviewColumn::Note) + 1;

/// From left to right. The changes are there only with a base.
std::vector<OverviewColumn> overviewColumns(bool hasBase);
/// Its name on the command line, such as "win-rate".
const char* columnId(OverviewColumn column);
std::string columnTitle(OverviewColumn column);
/// A sentence or two on what it holds.
std::string columnHelp(OverviewColumn column);
/// Bare figures do. One with its interval or its runs behind it does not, and a change keeps next to its figure.
bool alignsRight(OverviewColumn column);

struct OverviewCell {
    enum class Tone : std::uint8_t { Plain, Harder, Easier };

    std::string text{};
    /// What it is sorted by. A cell with none comes last in both directions.
    std::optional<double> value{};
    /// Whether it rests on runs, and so is dimmed while those are outdated.
    bool isPlayed = false;
    Tone tone{};

    bool comesBefore(const OverviewCell& other, bool isDescending) const;
};

struct OverviewLine {
    const OverviewItem* item = nullptr;
    ComparedRow row;
    std::array<OverviewCell, overviewColumnCount> cells{};
    /// Its waves or acts.
    std::vector<OverviewLine> parts{};

    const OverviewCell& operator[](OverviewColumn column) const { return cells.at(static_cast<std::size_t>(column)); }
    OverviewCell& operator[](OverviewColumn column) { return cells.at(static_cast<std::size_t>(column)); }
};

/// These two point into `overview`.
OverviewLine overviewLine(const Overview& overview, std::size_t item);
std::vector<OverviewLine> overviewLines(const Overview& overview);

/// Waves and acts are sorted under their stage or campaign. Equal lines stay in the game's order.
void sortLines(std::vector<OverviewLine>& lines, OverviewColumn column, bool isDescending);

/// With each wave and act indented under its stage or campaign.
Sheet overviewSheet(const std::vector<OverviewLine>& lines, bool hasBase);

} // namespace hs::lab
