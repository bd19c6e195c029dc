#pragma once

#include "core/game/state/world.h"
#include "core/model/rows/build_rows.h"

#include <string>
#include <vector>

namespace hs {

/// The recipes that lead to the weapon, from the first on. Empty for one that can be had as it is. An evolved weapon
/// keeps what the levels of its earlier forms gave, so it is shown with them.
std::vector<const EvolutionRow*> recipesLeadingTo(const GameData& data, const std::string& weapon);

/// The lowest level at which the weapon is ever held.
int firstLevelOf(const GameData& data, const WeaponRow& weapon);

void beginWeaponShow(World& world);
void stepWeaponShow(World& world);

} // namespace hs
