#pragma once

#include "app/workbench/document/document.h"
#include "core/model/boss_plan.h"

#include <string>
#include <vector>

namespace hs::ui {

/// The cell of the boss editor's grid that is being worked on. It reads the tables' text, so that a row with an error
/// keeps its place.
struct BossFocus {
    std::string boss;
    /// The one of the boss's monsters that the preview and the dodge check show. Empty when it has none.
    std::string monster{};
    int phase = 1;
    /// Empty for the phase's entry move.
    std::string pattern{};

    std::string phaseKey() const { return boss + "," + std::to_string(phase); }
    /// In BossPattern, or for an entry move in BossPhase. Its row is none for an empty cell.
    CellRef cell(const Document& document) const;
    /// Empty for an empty cell.
    std::string move(const Document& document) const;
    /// Null unless the boss and the phase are valid.
    const PhasePlan* plan(const Document& document) const;

    bool operator==(const BossFocus&) const = default;
};

/// The grid's columns and its rows below the entry moves.
std::vector<int> phasesOf(const Document& document, const std::string& boss);
std::vector<std::string> patternsOf(const Document& document, const std::string& boss);

/// The monsters that fight as the boss.
std::vector<const MonsterRow*> monstersOf(const GameData& data, const std::string& boss);

} // namespace hs::ui
