#include "app/workbench/bosses/boss_focus.h"

#include "app/editing/boss_edits.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "db/edit/references.h"

#include <algorithm>

namespace hs::ui {

CellRef BossFocus::cell(const Document& document) const {
    const db::Target target = pattern.empty() ? db::Target{nameOf(TableId::BossPhase), phaseKey()}
                                              : db::Target{nameOf(TableId::BossPattern), phaseKey() + "," + pattern};
    const db::Row* row = db::findTarget(document.state(), target);
    return {target.table, row != nullptr ? std::optional(row->id) : std::nullopt,
            document.table(target.table)
                ->columnOf(pattern.empty() ? ColumnHandle(&BossPhaseRow::entryMove) : &BossPatternRow::move)};
}

std::string BossFocus::move(const Document& document) const {
    const CellRef at = cell(document);
    const db::Table& table = *document.table(at.table);
    return at.row ? table.keyPart(table.row(*at.row), *at.column) : "";
}

const PhasePlan* BossFocus::plan(const Document& document) const {
    const auto found = document.data()->bossPlans.find(boss);
    return found != document.data()->bossPlans.end() ? found->second.findPhase(phase) : nullptr;
}

std::vector<int> phasesOf(const Document& document, const std::string& boss) {
    std::vector<int> numbers;
    for (const auto& entry : app::phaseRowsOf(document.state(), boss)) {
        numbers.push_back(entry.first);
    }
    return numbers.empty() ? std::vector{1} : numbers;
}

std::vector<std::string> patternsOf(const Document& document, const std::string& boss) {
    const db::Table& table = document.state().table(TableId::BossPattern);
    std::vector<std::string> ids;
    for (const db::Row& row : table.rows()) {
        if (const std::string id = table.keyPart(row, 2);
            table.keyPart(row, 0) == boss && !id.empty() && std::count(ids.begin(), ids.end(), id) == 0) {
            ids.push_back(id);
        }
    }
    return ids;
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

} // namespace hs::ui
