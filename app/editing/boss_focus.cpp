#include "app/editing/boss_focus.h"

#include "app/editing/boss_edits.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "db/edit/references.h"

#include <QString>

#include <algorithm>

namespace hs::app {
namespace {

/// `table` is BossPhase or BossPattern.
BossFocus focusOfGridRow(const db::Table& table, const db::Row& row) {
    return {.boss = table.keyPart(row, 0),
            .phase = QString::fromStdString(table.keyPart(row, 1)).toInt(),
            .pattern = table.name() == TableId::BossPattern ? table.keyPart(row, 2) : ""};
}

std::optional<BossFocus> focusOfMove(const db::ProjectState& state, const std::string& move, const BossFocus& current) {
    if (current.move(state) == move) {
        return current;
    }
    std::optional<BossFocus> found;
    for (const db::Use& use : db::findUses(state, {nameOf(TableId::BossMove), move})) {
        const db::Table& table = state.tables().at(use.table);
        if (const db::Row& row = table.row(*use.row);
            use.table != TableId::BossStep &&
            (!found || (found->boss != current.boss && table.keyPart(row, 0) == current.boss))) {
            found = focusOfGridRow(table, row);
        }
    }
    return found;
}

} // namespace

CellRef BossFocus::cell(const db::ProjectState& state) const {
    const db::Target target = pattern.empty() ? db::Target{nameOf(TableId::BossPhase), phaseKey()}
                                              : db::Target{nameOf(TableId::BossPattern), phaseKey() + "," + pattern};
    const db::Row* row = db::findTarget(state, target);
    return {target.table, row != nullptr ? std::optional(row->id) : std::nullopt,
            state.tables()
                .at(target.table)
                .columnOf(pattern.empty() ? ColumnHandle(&BossPhaseRow::entryMove) : &BossPatternRow::move)};
}

std::string BossFocus::move(const db::ProjectState& state) const {
    const CellRef at = cell(state);
    const db::Table& table = state.tables().at(at.table);
    return at.row ? table.keyPart(table.row(*at.row), *at.column) : "";
}

const PhasePlan* BossFocus::plan(const GameData& data) const {
    const auto found = data.bossPlans.find(boss);
    return found != data.bossPlans.end() ? found->second.findPhase(phase) : nullptr;
}

void BossCursor::setBoss(const db::ProjectState& state, const GameData& data, const std::string& boss) {
    focus_ = {boss};
    forgetRows();
    follow(state, data);
    const std::vector<std::string> ids = patternsOf(state, focus_.boss);
    setCell(focus_.phase, ids.empty() ? "" : ids.front());
}

void BossCursor::setCell(int phase, const std::string& pattern) {
    focus_.phase = phase;
    focus_.pattern = pattern;
    cell_ = {};
}

void BossCursor::forgetRows() {
    bossRow_.reset();
    cell_ = {};
}

void BossCursor::follow(const db::ProjectState& state, const GameData& data) {
    const db::Table& bosses = state.table(TableId::Boss);
    const db::Row* row = db::findTarget(state, {nameOf(TableId::Boss), focus_.boss});
    row = row != nullptr                          ? row
          : bossRow_ && bosses.findRow(*bossRow_) ? &bosses.row(*bossRow_)
          : bosses.rows().empty()                 ? nullptr
                                                  : &bosses.rows().front();
    bossRow_ = row != nullptr ? std::optional(row->id) : std::nullopt;
    focus_.boss = row != nullptr ? bosses.keyOf(*row) : "";

    if (const db::Row* kept = rowAt(state, cell_)) {
        const BossFocus same = focusOfGridRow(state.tables().at(cell_.table), *kept);
        focus_.phase = same.phase;
        focus_.pattern = same.pattern;
    }
    const std::vector<int> phases = phasesOf(state, focus_.boss);
    focus_.phase = *std::lower_bound(phases.begin(), phases.end() - 1, focus_.phase);
    if (const std::vector<std::string> ids = patternsOf(state, focus_.boss);
        !focus_.pattern.empty() && !contains(ids, focus_.pattern)) {
        focus_.pattern = ids.empty() ? "" : ids.front();
    }
    const std::vector<const MonsterRow*> monsters = monstersOf(data, focus_.boss);
    if (std::ranges::none_of(monsters, [&](const MonsterRow* m) { return m->id == focus_.monster; })) {
        focus_.monster = monsters.empty() ? "" : monsters.front()->id;
    }
    cell_ = focus_.cell(state);
}

std::optional<BossFocus> focusOfRow(const db::ProjectState& state, const CellRef& cell, const BossFocus& current) {
    const db::Row* row = rowAt(state, cell);
    if (row == nullptr) {
        return std::nullopt;
    }
    const db::Table& table = state.tables().at(cell.table);
    const bool isOfGrid = cell.table == TableId::BossPhase || cell.table == TableId::BossPattern;
    const std::optional<BossFocus> focus = cell.table == TableId::BossStep
                                               ? focusOfMove(state, table.keyPart(*row, 0), current)
                                           : cell.table == TableId::Boss ? BossFocus{table.keyPart(*row, 0)}
                                           : isOfGrid                    ? std::optional(focusOfGridRow(table, *row))
                                                                         : std::nullopt;
    return focus && db::findTarget(state, {nameOf(TableId::Boss), focus->boss}) != nullptr ? focus : std::nullopt;
}

std::vector<int> phasesOf(const db::ProjectState& state, const std::string& boss) {
    const std::vector<int> numbers = transformed(phaseRowsOf(state, boss), &std::pair<int, RowId>::first);
    return numbers.empty() ? std::vector{1} : numbers;
}

std::vector<std::string> patternsOf(const db::ProjectState& state, const std::string& boss) {
    const db::Table& table = state.table(TableId::BossPattern);
    std::vector<std::string> ids;
    for (const db::Row& row : table.rows()) {
        if (const std::string id = table.keyPart(row, 2); table.keyPart(row, 0) == boss && !id.empty()) {
            ids.push_back(id);
        }
    }
    return distinct(ids);
}

std::vector<const MonsterRow*> monstersOf(const GameData& data, const std::string& boss) {
    std::vector<const MonsterRow*> monsters;
    for (const MonsterRow& monster : data.monsters) {
        if (monster.behavior == Behavior::Boss && !boss.empty() && monster.boss == boss) {
            monsters.insert(monster.id == boss ? monsters.begin() : monsters.end(), &monster);
        }
    }
    return monsters;
}

} // namespace hs::app
