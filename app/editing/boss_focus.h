#pragma once

#include "app/editing/cell_ref.h"
#include "core/model/boss_plan.h"

#include <string>
#include <vector>

namespace hs::app {

/// The cell of the boss editor's grid that is being worked on. It reads the tables' text, so that a row with an error
/// keeps its place.
struct BossFocus {
    std::string boss;
    /// Which of the boss's monsters the preview and the dodge check show. Empty when it has none.
    std::string monster{};
    int phase = 1;
    /// Empty for the phase's entry move.
    std::string pattern{};

    std::string phaseKey() const { return boss + "," + std::to_string(phase); }
    /// In BossPattern, or for an entry move in BossPhase. Its row is none for an empty cell.
    CellRef cell(const db::ProjectState& state) const;
    /// Empty for an empty cell.
    std::string move(const db::ProjectState& state) const;
    /// Null unless the boss and the phase are valid.
    const PhasePlan* plan(const GameData& data) const;

    bool operator==(const BossFocus&) const = default;
};

/// A BossFocus that follows its rows through edits: to a new name, or to a neighbour when they are deleted.
class BossCursor {
public:
    const BossFocus& focus() const { return focus_; }
    /// None when the project has no boss.
    std::optional<RowId> bossRow() const { return bossRow_; }
    const CellRef& cell() const { return cell_; }

    /// Goes to the boss's first pattern. An unknown name, or none, gives the first boss.
    void setBoss(const db::ProjectState& state, const GameData& data, const std::string& boss);
    /// Call follow() after these two.
    void setCell(int phase, const std::string& pattern);
    void setMonster(const std::string& monster) { focus_.monster = monster; }
    /// Row ids mean nothing in another project.
    void forgetRows();
    /// Makes the focus valid again. Call after each edit.
    void follow(const db::ProjectState& state, const GameData& data);

private:
    BossFocus focus_;
    std::optional<RowId> bossRow_;
    CellRef cell_;
};

/// The grid cell that shows a row of Boss, BossPhase, BossPattern or BossStep. None for other rows, and for those of no
/// boss. Of the cells that play a step's move it prefers `current`, and then one of the same boss.
std::optional<BossFocus> focusOfRow(const db::ProjectState& state, const CellRef& cell, const BossFocus& current);

/// The grid's columns, and its rows below the entry moves.
std::vector<int> phasesOf(const db::ProjectState& state, const std::string& boss);
std::vector<std::string> patternsOf(const db::ProjectState& state, const std::string& boss);

/// The monsters that fight as the boss.
std::vector<const MonsterRow*> monstersOf(const GameData& data, const std::string& boss);

} // namespace hs::app
