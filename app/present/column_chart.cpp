#include "app/present/column_chart.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/model/rows/monster_row.h"
#include "core/model/rows/player_rows.h"
#include "db/base/files.h"
#include "db/edit/assignment.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

namespace hs::app {
namespace {

/// A chart keeps its columns by their names in the grid, where ours and a designer's namesake differ.
std::size_t chartedColumn(const db::Table& table, const std::string& name) {
    const std::optional<std::size_t> shown = table.columnNamed(name);
    return shown ? *shown : db::requireColumn(table, name);
}

/// More bars than this would be under a pixel wide, and a line through more is slow to draw.
constexpr std::size_t mostBars = 300;

/// Chart::none for a cell that the game does not read, that has no limit, or that holds no number.
double chartedNumber(const db::Table& table, const db::Row& row, std::size_t column) {
    constexpr double largest = 1e100; // An axis needs room to round up in.
    const Column* declared = table.columns()[column].declared();
    const std::optional<double> number = numberIn(declared, row.cells[column], table.decimalMark());
    const bool isNoLimit = declared != nullptr && declared->allowsNone && number == limits::none;
    return number && std::abs(*number) < largest && !isNoLimit && table.applies(row, column) ? *number : Chart::none;
}

std::string unitOfColumn(const db::Table& table, std::size_t column) {
    const Column* declared = table.columns()[column].declared();
    return declared != nullptr && !declared->unit.empty() ? Help::tr(declared->unit) : std::string();
}

std::string nameWithUnit(const db::Table& table, std::size_t column) {
    const std::string unit = unitOfColumn(table, column);
    return table.columns()[column].name + (unit.empty() ? "" : " (" + unit + ")");
}

/// Without the first ones if all the rows agree in them, as a stage's rules do in their StageId.
std::vector<std::size_t> tellingKeys(const db::Table& table, const std::vector<const db::Row*>& rows) {
    std::vector<std::size_t> keys = table.keyColumns();
    while (keys.size() > 1 && std::ranges::all_of(rows, [&](const db::Row* row) {
               return row->cells[keys.front()] == rows.front()->cells[keys.front()];
           })) {
        keys.erase(keys.begin());
    }
    return keys;
}

/// A key such as Level measures something. One such as ItemId only tells rows apart.
bool hasMeasuringKey(const db::Table& table) {
    if (table.keyCount() != 1) {
        return false;
    }
    const std::size_t key = table.keyColumns().front();
    const std::string name = foldedName(table.columns()[key].name);
    constexpr std::array endings{"id", "idx", "index", "key", "no", "code", "아이디", "번호"};
    return std::ranges::none_of(endings, [&](const char* ending) { return name.ends_with(ending); }) &&
           isNumberColumn(table, key);
}

std::vector<std::string> firstValueColumn(const db::Table& table) {
    for (const std::size_t c : table.columnOrder()) {
        if (!table.isKeyColumn(c) && table.isPresent(c) && isNumberColumn(table, c)) {
            return {table.columns()[c].name};
        }
    }
    return {};
}

bool dwarfsTheRest(const Chart& chart) {
    constexpr double timesTheMedian = 30;
    std::vector<double> values;
    for (const ChartSeries& series : chart.series) {
        append(values, series.values);
    }
    std::erase_if(values, [](double value) { return std::isnan(value) || value == 0; });
    std::ranges::sort(values);
    return chart.series.size() == 1 && !values.empty() && values.front() > 0 &&
           values.back() > timesTheMedian * values[values.size() / 2];
}

/// Gives the chart its horizontal axis, and returns the row at each position.
std::vector<const db::Row*> placeRows(const db::Table& table, const std::vector<const db::Row*>& rows,
                                      const ChartColumns& columns, Chart& chart) {
    using Against = ChartColumns::Against;
    const std::vector<std::size_t> labels =
        columns.against == Against::Column && !isNumberColumn(table, chartedColumn(table, columns.column))
            ? std::vector{chartedColumn(table, columns.column)}
            : std::vector<std::size_t>();
    const std::vector<std::size_t> naming = labels.empty() ? tellingKeys(table, rows) : labels;
    const auto labelOf = [&](const db::Row* row) {
        return joined(transformed(naming, [&](std::size_t c) { return std::string(trimmed(row->cells[c])); }));
    };
    if (columns.against == Against::Key || !labels.empty()) {
        chart.axis = Chart::Axis::Names;
        chart.axisName = joined(transformed(naming, [&](std::size_t c) { return table.columns()[c].name; }));
        for (const db::Row* row : rows) {
            chart.addName(labelOf(row));
        }
        return rows;
    }
    const bool isNumbered = columns.against == Against::RowNumber;
    const std::size_t x = isNumbered ? 0 : chartedColumn(table, columns.column);
    std::vector<std::pair<double, const db::Row*>> placed;
    for (std::size_t r = 0; r < rows.size(); ++r) {
        const double at = isNumbered ? static_cast<double>(r + 1) : chartedNumber(table, *rows[r], x);
        if (!std::isnan(at)) {
            placed.emplace_back(at, rows[r]);
        }
    }
    std::ranges::stable_sort(placed, [](const auto& a, const auto& b) { return a.first < b.first; });
    chart.axis = Chart::Axis::Numbers;
    chart.axisName = isNumbered ? EditText::tr("Row") : nameWithUnit(table, x);
    chart.positions = transformed(placed, [](const auto& entry) { return entry.first; });
    chart.names = transformed(placed, [&](const auto& entry) { return labelOf(entry.second); });
    return transformed(placed, [](const auto& entry) { return entry.second; });
}

/// A line would suggest a curve where rows only scatter, so it is drawn only if the table is in the order of its X.
ChartSeries::Style styleOfRows(const Chart& chart, const std::vector<const db::Row*>& placed, bool isNumbered) {
    using enum ChartSeries::Style;
    if (placed.size() > mostBars || chart.axis == Chart::Axis::Names) {
        return placed.size() > mostBars ? Points : Grouped;
    }
    const bool isInOrder = isNumbered || std::ranges::is_sorted(placed, {}, &db::Row::order) ||
                           std::ranges::is_sorted(placed, std::greater(), &db::Row::order);
    return placed.size() > 1 && isInOrder && std::ranges::adjacent_find(chart.positions) == chart.positions.end()
               ? Line
               : Points;
}

} // namespace

bool isNumberColumn(const db::Table& table, std::size_t column) {
    if (const Column* declared = table.columns()[column].declared()) {
        return declared->isNumeric();
    }
    std::size_t filled = 0;
    std::size_t numbers = 0;
    for (const db::Row& row : table.rows()) {
        if (!trimmed(row.cells[column]).empty()) {
            ++filled;
            numbers += numberIn(nullptr, row.cells[column], table.decimalMark()) ? 1U : 0U;
        }
    }
    return numbers > 0 && 2 * numbers >= filled;
}

ChartColumns usualChartColumns(const db::Table& table) {
    switch (table.schema() != nullptr ? table.schema()->id : TableId::Own) {
    case TableId::Monster: return {{nameOf(&MonsterRow::hp)}};
    case TableId::Doll: return {{nameOf(&DollRow::hp)}};
    case TableId::Weapon:
        return {{nameOf(&WeaponRow::attack), nameOf(&WeaponRow::cooldownSec), nameOf(&WeaponRow::range)}};
    default: break;
    }
    if (!hasMeasuringKey(table)) {
        return {};
    }
    return {firstValueColumn(table), ChartColumns::Against::Column, table.columns()[table.keyColumns().front()].name};
}

ChartColumns firstChartColumns(const db::Table& table) {
    const ChartColumns usual = usualChartColumns(table);
    return usual.values.empty() ? ChartColumns{firstValueColumn(table)} : usual;
}

ColumnChart chartColumns(const db::Table& table, const std::vector<RowId>& rows, const ChartColumns& columns) {
    const std::vector<std::size_t> values = distinct(transformed(columns.values, [&](const std::string& name) {
        const std::size_t column = chartedColumn(table, name);
        if (!isNumberColumn(table, column)) {
            throw db::Error(table.name() + "." + name, EditText::tr("It holds no numbers. Chart a column that does."));
        }
        return column;
    }));
    ColumnChart result;
    Chart& chart = result.chart;
    const std::vector<const db::Row*> placed =
        placeRows(table, transformed(rows, [&](RowId id) { return &table.row(id); }), columns, chart);
    result.rows = transformed(placed, &db::Row::id);
    result.leftOut = rows.size() - placed.size();

    const ChartSeries::Style style = styleOfRows(chart, placed, columns.against == ChartColumns::Against::RowNumber);
    const auto units = distinct(transformed(values, [&](std::size_t c) { return unitOfColumn(table, c); }));
    std::vector<std::string> names;
    names.reserve(values.size());
    for (const std::size_t c : values) {
        ChartSeries series{units.size() > 1 ? nameWithUnit(table, c) : table.columns()[c].name, style,
                           static_cast<int>(names.size())};
        series.values = seriesValues(placed, [&](const db::Row* row) { return chartedNumber(table, *row, c); });
        for (std::size_t i = 0; i < placed.size(); ++i) {
            const bool isLeftOut = std::isnan(series.values[i]) && !trimmed(placed[i]->cells[c]).empty();
            result.leftOut += isLeftOut && table.applies(*placed[i], c) ? 1U : 0U;
        }
        names.push_back(table.columns()[c].name);
        chart.add(std::move(series));
    }
    // The legend names the columns too, and a title that listed many would crowd it out.
    chart.title = EditText::tr("%1 by %2")
                      .arg(names.size() == 1 || names.size() == 2 ? joined(names) : table.name(), chart.axisName);
    chart.isLogarithmic = columns.isLogarithmic.value_or(chart.axis == Chart::Axis::Names && dwarfsTheRest(chart));
    chart.unit = units.size() == 1 ? units.front() : "";
    if (chart.isLogarithmic) {
        chart.unit += (chart.unit.empty() ? "" : ", ") + EditText::tr("log scale");
    }
    return result;
}

} // namespace hs::app
