// The weapons' measured damage a second, for the weapon page and the command line.
#pragma once

#include "app/present/chart.h"
#include "core/balance/weapon_dps.h"
#include "db/model/project_state.h"

#include <string>
#include <vector>

namespace hs::app {

/// A weapon to measure. Two that are equal have the same result, also in two versions of a project.
struct DpsCase {
    std::string weapon;
    /// The text of all that its measurement reads.
    std::string basis;

    auto operator<=>(const DpsCase&) const = default;
};

/// The weapons that have no error, in the table's order.
std::vector<DpsCase> dpsCases(const db::ProjectState& state, const GameData& data);

struct WeaponDps {
    std::string weapon;
    std::vector<LevelDps> levels;
};

/// A line for each weapon, over its levels. That of `chosen`, if there is one, comes first and stands out.
Chart dpsChart(const GameData& data, const std::vector<WeaponDps>& weapons, bool againstCrowd,
               const std::string& chosen);

} // namespace hs::app
