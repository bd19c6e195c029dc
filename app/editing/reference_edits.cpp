#include "app/editing/reference_edits.h"

#include "core/base/translation.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

namespace hs::app {

std::optional<db::Target> definitionOf(const db::ProjectState& state, const CellRef& cell) {
    const db::Row* row = rowAt(state, cell);
    if (row == nullptr || !cell.column || *cell.column >= row->cells.size()) {
        return std::nullopt;
    }
    const std::vector<db::Target> targets = db::targetsOf(state, state.tables().at(cell.table), *row, *cell.column);
    const db::Target* found =
        findIf(targets, [&](const db::Target& any) { return db::findTarget(state, any) != nullptr; });
    return targets.empty()
               ? std::nullopt
               : std::optional(found != nullptr && found->key == targets.front().key ? *found : targets.front());
}

std::optional<db::Target> thingAt(const db::ProjectState& state, const CellRef& cell) {
    const db::Row* row = rowAt(state, cell);
    if (std::optional<db::Target> named = definitionOf(state, cell); named || row == nullptr) {
        return named;
    }
    const db::Table& table = state.tables().at(cell.table);
    return table.hasUniqueKey() ? std::optional(db::Target{cell.table, table.keyOf(*row)}) : std::nullopt;
}

std::optional<db::Target> missingRowOf(const db::ProjectState& state, const Problem& problem) {
    if (problem.code != "unknown-monster" && problem.code != "unknown-stage" && problem.code != "unknown-wave" &&
        problem.code != "unknown-status" && problem.code != "unknown-boss" && problem.code != "unknown-move" &&
        problem.code != "unknown-reference") {
        return std::nullopt;
    }
    const db::Table& table = state.tables().at(problem.table);
    const CellRef cell{problem.table, problem.row, table.findColumn(problem.column)};
    if (const db::Row* row = problem.code == "unknown-reference" && cell.column ? rowAt(state, cell) : nullptr) {
        const std::vector<db::Target> named = db::targetsOf(state, table, *row, *cell.column); // A list has several.
        const db::Target* missing = findIf(named, [&](const db::Target& any) { return !db::findTarget(state, any); });
        return missing != nullptr ? std::optional(*missing) : std::nullopt;
    }
    return definitionOf(state, cell);
}

db::ChangeSet addMissingRow(const db::ProjectState& state, const GameData& data, const db::Target& target,
                            RowContext context) {
    const db::Table& table = state.tables().at(target.table);
    const MonsterRow* standIn = target.table == TableId::Monster ? data.monsters.find(target.key) : nullptr;
    context.owner = target.key;
    db::ChangeSet changes = standIn != nullptr ? db::insertRows(table, std::nullopt, {cellsOfStandIn(*standIn)})
                            : table.keyCount() > 1 || table.schema() == nullptr
                                ? db::insertRows(table, std::nullopt, {table.keyCells(target.key, table.keyCount())})
                                : addRow(state, data, table, context, std::nullopt);
    changes.label = EditText::tr("Add %1 %2").arg(target.table, target.key);
    return changes;
}

} // namespace hs::app
