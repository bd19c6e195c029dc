#include "app/present/weapon_report.h"

#include "core/base/translation.h"
#include "core/game/rehearsal/weapon_show.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace hs::app {
namespace {

void addCells(std::string& basis, const db::Row& row) {
    for (const std::string& cell : row.cells) {
        basis += cell;
        basis += '\0';
    }
}

/// The rows whose first cell is the id.
void addRowsOf(std::string& basis, const db::Table& table, const std::string& id) {
    for (const RowId row : table.rowsOwnedBy(id)) {
        addCells(basis, table.row(row));
    }
}

void addForm(std::string& basis, const db::ProjectState& state, const GameData& data, const WeaponRow& weapon) {
    basis += toText(weapon.attackPerLevel * weapon.maxLevel);
    basis += std::to_string(weapon.maxLevel);
    addRowsOf(basis, state.table(TableId::Weapon), weapon.id);
    addRowsOf(basis, state.table(TableId::WeaponLevel), weapon.id);
    addRowsOf(basis, state.table(TableId::Status), weapon.status);
    for (const EffectRow& effect : data.effects.of(Holder::Weapon, weapon.id)) {
        addRowsOf(basis, state.table(TableId::Status), effect.status);
    }
}

/// Whether the strongest would flatten the weakest on a linear scale.
bool spansFar(const Chart& chart) {
    constexpr double mostRatio = 30;
    double least = HUGE_VAL;
    for (const ChartSeries& series : chart.series) {
        for (const double value : series.values) {
            if (value == 0) { // It has no logarithm, and would not be seen.
                return false;
            }
            least = std::fmin(least, value);
        }
    }
    return chart.highestValue() > least * mostRatio;
}

} // namespace

std::vector<DpsCase> dpsCases(const db::ProjectState& state, const GameData& data) {
    std::string shared = toText(data.doll().radius);
    for (const db::Row& setting : state.table(TableId::Setting).rows()) {
        addCells(shared, setting);
    }
    std::vector<DpsCase> cases;
    for (const WeaponRow& weapon : data.weapons) {
        if (data.faultOf(TableId::Weapon, weapon.id) != nullptr) {
            continue;
        }
        std::string basis = shared;
        for (const EvolutionRow* recipe : recipesLeadingTo(data, weapon.id)) {
            basis += std::to_string(recipe->weaponLevel);
            addForm(basis, state, data, *data.weapons.find(recipe->weapon));
        }
        addForm(basis, state, data, weapon);
        cases.push_back({weapon.id, std::move(basis)});
    }
    return cases;
}

Chart dpsChart(const GameData& data, const std::vector<WeaponDps>& weapons, bool againstCrowd,
               const std::string& chosen) {
    constexpr std::size_t colours = 7;
    Chart chart{againstCrowd ? EditText::tr("DPS on a crowd, by level") : EditText::tr("DPS on one target, by level"),
                {},
                Chart::Axis::Numbers};
    chart.axisName = EditText::tr("Level");
    for (const WeaponDps& weapon : weapons) {
        while (!weapon.levels.empty() && std::ssize(chart.positions) < weapon.levels.back().level) {
            chart.positions.push_back(static_cast<double>(chart.positions.size() + 1));
            chart.names.push_back(std::to_string(chart.positions.size()));
        }
    }
    for (const WeaponDps& weapon : weapons) {
        // By its place in the table, so that it keeps its look while others are still being measured.
        const std::size_t place = data.weapons.indexOf(weapon.weapon).value_or(0);
        ChartSeries series{weapon.weapon,
                           place / colours % 2 == 0 ? ChartSeries::Style::Line : ChartSeries::Style::Dashed,
                           static_cast<int>(place % colours), std::vector(chart.positions.size(), Chart::none)};
        for (const LevelDps& level : weapon.levels) {
            series.values[static_cast<std::size_t>(level.level) - 1] =
                std::round((againstCrowd ? level.crowd : level.single) * 100) / 100;
        }
        series.monster = weapon.weapon;
        series.weight = chosen.empty() ? ChartSeries::Weight::Usual : ChartSeries::Weight::Faint;
        if (weapon.weapon == chosen) {
            series.style = ChartSeries::Style::Line;
            series.color = ThemeColor::Text;
            series.weight = ChartSeries::Weight::Bold;
        }
        chart.add(std::move(series));
    }
    std::ranges::stable_partition(chart.series, [&](const ChartSeries& series) { return series.name == chosen; });
    chart.isLogarithmic = spansFar(chart);
    chart.unit = chart.isLogarithmic ? EditText::tr("log scale") : std::string();
    return chart;
}

} // namespace hs::app
