#include "app/lab/tuning/knobs.h"

#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "db/base/files.h"
#include "db/edit/assignment.h"
#include "db/edit/edits.h"
#include "db/model/namesakes.h"
#include "db/views/trace.h"
#include "db/views/viewed_rows.h"

#include <cmath>
#include <set>
#include <tuple>

namespace hs::lab {
namespace {

struct KnobBounds {
    bool areFactors = true;
    double low = 0.25;
    double high = 4;
};

std::pair<db::Assignment, KnobBounds> parseKnob(const std::string& text) {
    const std::optional<db::Assignment> assignment = db::parseAssignment(text);
    if (const std::optional<db::Assignment> bare = db::parseAssignment(text + "="); !assignment && bare) {
        return {*bare, {}};
    }
    const std::vector<std::string> parts = splitList(assignment ? assignment->value : "", ":");
    const auto number = [&](std::size_t i) {
        return parts.size() == 2 ? numberIn(nullptr, parts[i], DecimalMark::Point).value_or(-1) : -1;
    };
    if (!assignment || assignment->op == db::Assignment::Op::Add || number(0) < 0 || number(1) <= number(0)) {
        throw db::Error(inQuotes(text), LabText::tr("This is not a cell with its bounds. Write Monster[Bat].Hp, "
                                                    "Monster[Bat].Hp=5:40 or Monster[*].Attack*=0.5:2."));
    }
    return {*assignment, {assignment->op == db::Assignment::Op::Multiply, number(0), number(1)}};
}

std::optional<Knob> knobOf(const std::string& address, const Column& column, std::string_view text, DecimalMark mark,
                           const KnobBounds& bounds) {
    const double value = toNumber(effectiveValue(column, text, mark)).value_or(0);
    const double scale = bounds.areFactors ? value : 1;
    Knob knob{address, value, std::max({bounds.low * scale, column.min.value_or(0), value / 1000}),
              std::min(bounds.high * scale, column.max.value_or(1e15)), column.type == CellType::Integer};
    knob.low = knob.isWhole ? std::ceil(knob.low) : knob.low;
    knob.high = knob.isWhole ? std::floor(knob.high) : knob.high;
    return value > 0 && !isNone(&column, text) && knob.low <= knob.high ? std::optional(knob) : std::nullopt;
}

bool isReadByView(const db::ProjectState& state, const db::Table& table) {
    return state.viewResults && std::ranges::any_of(state.viewResults->views, [&](const auto& view) {
               return view->revisions.contains(table.name());
           });
}

/// Whether `value` is a cell of the game's as it stands, in a column with no fraction. Its field may be an integer.
bool holdsIntegers(const db::ProjectState& state, const db::SourceCell& cell, double value) {
    const db::Table& table = state.tables().at(cell.table);
    const std::size_t column = table.columnNamed(cell.column).value();
    const auto numberOf = [&](const db::Row& row) {
        return numberIn(nullptr, row.cells[column], table.decimalMark()).value_or(0);
    };
    return numberOf(table.row(cell.row)) == value && std::ranges::all_of(table.rows(), [&](const db::Row& row) {
               return numberOf(row) == std::floor(numberOf(row));
           });
}

/// Whether it is a viewed rule whose game has neither a size nor a budget for it, as where one monster comes at a time.
bool hasOnlyAnInterval(const db::ProjectState& state, const SpawnRow& rule) {
    const db::Table& table = state.table(TableId::StageMonster);
    return db::isViewed(rule.row) && db::isPreviewOnly(state, table, rule.row, table.columnOf(&SpawnRow::sizeStart)) &&
           db::isPreviewOnly(state, table, rule.row, table.columnOf(&SpawnRow::budget));
}

} // namespace

double Knob::stepAt(double number) const {
    return std::max(isWhole ? 1 : 0.0, std::pow(10, std::floor(std::log10(number)) - 1));
}

double Knob::rounded(double wanted) const {
    const double step = stepAt(std::clamp(wanted, low, high));
    const double least = std::ceil(snapDecimal(low / stepAt(low))) * stepAt(low);
    const double most = std::floor(snapDecimal(high / stepAt(high))) * stepAt(high);
    return snapDecimal(least <= most ? std::clamp(std::round(wanted / step) * step, least, most)
                                     : std::clamp(wanted, low, high));
}

std::vector<Knob> knobsOf(const db::ProjectState& state, const std::vector<std::string>& cells, bool movesPreviewOnly,
                          std::vector<std::string>& notes) {
    std::vector<Knob> knobs;
    static const Column anyNumber{.type = CellType::Number};
    std::set<std::tuple<std::string, RowId, std::string>> seen;
    std::set<std::string> unread;
    std::size_t formulas = 0;
    for (std::size_t group = 0; group < cells.size(); ++group) {
        const auto [assignment, bounds] = parseKnob(cells[group]);
        const db::Table& table = db::requireTable(state, assignment.table);
        const std::size_t index = db::requireColumn(table, assignment.column);
        const bool isSetting = &table == &state.table(TableId::Setting);
        const Column* column = isSetting ? settingsSchema().findColumn(assignment.key)
                               : table.columns()[index].builtIn == nullptr && isReadByView(state, table)
                                   ? &anyNumber
                                   : table.columns()[index].builtIn;
        if (column == nullptr || !column->isNumeric() || column->isKey) {
            throw db::Error(
                assignment.address(),
                LabText::tr(
                    "This is no number that a run reads, so it cannot be tuned. Name one such as Monster[Bat].Hp."));
        }
        const std::vector<const db::Row*> rows =
            isSetting ? std::vector{db::findSettingRow(table, *column)} : db::selectRows(table, assignment);
        const std::vector<std::string> keys = table.rowAddresses();
        for (const db::Row* row : rows) {
            const std::string address = table.name() + "[" +
                                        (isSetting ? column->name : keys[*table.findRow(row->id)]) + "]." +
                                        db::exportedName(table, table.columns()[index]);
            const RowId id = row != nullptr ? row->id : RowId();
            std::optional<Knob> knob =
                knobOf(address, *column, row != nullptr ? row->cells[index] : "", table.decimalMark(), bounds);
            if (!movesPreviewOnly && db::isPreviewOnly(state, table, id, index)) {
                if (knob || !db::isViewed(id)) {
                    unread.insert(table.name() + "." + table.columns()[index].name);
                }
                continue;
            }
            const std::optional<db::Trace> trace = knob ? db::traceOf(state, table, id, index) : std::nullopt;
            const bool isTraced = trace && !trace->formula.empty();
            const bool hasFormula =
                isTraced ? !trace->isEditable : row != nullptr && !table.formulaAt(*row, index).empty();
            formulas += hasFormula ? 1 : 0;
            // Viewed cells that are made from one cell of the game's move as one.
            const db::SourceCell cell =
                isTraced ? trace->source
                         : db::SourceCell{table.name(), id, isSetting ? column->name : table.columns()[index].name};
            if (knob && !hasFormula && seen.emplace(cell.table, cell.row, cell.column).second) {
                knob->isWhole =
                    knob->isWhole || ((column == &anyNumber || isTraced) && holdsIntegers(state, cell, knob->value));
                knobs.emplace_back(*knob).group = group;
            }
        }
    }
    if (!unread.empty()) {
        notes.push_back(LabText::tr("Your game does not read %1, so they stay. Allow preview-only cells to move them.")
                            .arg(joined({unread.begin(), unread.end()})));
    }
    if (formulas > 0) {
        notes.push_back(LabText::tr("%1 with a formula stayed.").arg(LabText::tr("%n cell(s)", nullptr, formulas)));
    }
    return knobs;
}

std::vector<std::string> strengthCells(const Trial& trial, bool movesPreviewOnly, std::optional<int> onlyWave) {
    const GameData& data = *trial.data();
    const db::Table& table = trial.state().table(TableId::Monster);
    std::set<std::string> monsters;
    for (const StageId stage : data.stagesOf(trial.setup().played())) {
        std::vector<SpawnRow> rules = data.wavesOf(stage).empty() ? data.rulesOf(stage) : std::vector<SpawnRow>();
        for (const WavePlan& wave : data.wavesOf(stage)) {
            if (onlyWave.value_or(wave.wave.number) == wave.wave.number) {
                append(rules, wave.rules);
            }
        }
        for (const SpawnRow& rule : rules) {
            for (const PoolShare& member : data.mixOf(rule.monster)) {
                if (!data.standInMonsters.contains(member.monster->id)) {
                    monsters.insert(member.monster->id);
                }
            }
        }
    }
    std::vector<std::string> cells;
    for (const std::string& id : monsters) {
        const RowId row = data.monsters.find(id)->row;
        if (movesPreviewOnly ||
            (db::isViewed(row) ? !db::isPreviewOnly(trial.state(), table, row, table.columnOf(&MonsterRow::hp))
                               : !trial.state().isPreviewOnly(table))) {
            cells.insert(cells.end(), {"Monster[" + id + "].Hp", "Monster[" + id + "].Attack"});
        }
    }
    if (cells.empty()) {
        cells = countCells(trial, onlyWave);
        // They all move one way, in which a chance would undo its interval.
        std::erase_if(cells, [](const std::string& cell) { return cell.ends_with(".SpawnChance"); });
    }
    return cells;
}

std::vector<std::string> countCells(const Trial& trial, std::optional<int> onlyWave) {
    std::vector<std::string> cells;
    const auto addRow = [&](TableId id, RowId row, const std::vector<ColumnHandle>& columns) {
        const db::Table& table = trial.state().table(id);
        const std::string head = table.name() + "[" + table.rowAddresses().at(*table.findRow(row)) + "].";
        for (const ColumnHandle column : columns) {
            cells.push_back(head + nameOf(column));
        }
    };
    const GameData& data = *trial.data();
    for (const StageId stage : data.stagesOf(trial.setup().played())) {
        const bool hasWaves = !data.wavesOf(stage).empty();
        for (const SpawnRow& rule : hasWaves ? std::vector<SpawnRow>() : data.rulesOf(stage)) {
            if (rule.isQuota) {
                addRow(TableId::StageQuota, rule.row, {&QuotaRow::minAlive});
            } else if (!rule.event && !data.bringsBoss(rule) && hasOnlyAnInterval(trial.state(), rule)) {
                addRow(TableId::StageMonster, rule.row, {&SpawnRow::intervalSec});
            } else if (!rule.event && !data.bringsBoss(rule)) {
                addRow(TableId::StageMonster, rule.row,
                       {&SpawnRow::sizeStart, &SpawnRow::sizeMax, &SpawnRow::budget, &SpawnRow::aliveCap,
                        &SpawnRow::minAlive});
            }
        }
        for (const WaveSpawnRow& row : data.waveSpawns) {
            if (hasWaves && row.stage == stage && row.intervalSec != 0 && onlyWave.value_or(row.wave) == row.wave) {
                addRow(TableId::WaveSpawn, row.row,
                       {&WaveSpawnRow::chancePercent, &WaveSpawnRow::intervalSec, &WaveSpawnRow::minAlive});
            }
        }
    }
    return cells;
}

std::vector<std::string> assignmentsOf(const std::vector<Knob>& knobs, const std::vector<double>& numbers) {
    std::vector<std::string> assignments;
    for (std::size_t i = 0; i < knobs.size(); ++i) {
        if (numbers[i] != knobs[i].value) {
            assignments.push_back(knobs[i].address + "=" + formatNumber(numbers[i]));
        }
    }
    return assignments;
}

} // namespace hs::lab
